//! A progress bar, on standard error if that is a terminal.

use std::time::{Duration, Instant};

use console::Term;

const LENGTH: usize = 20;
const PAUSE: Duration = Duration::from_millis(100);

/// It clears its line when dropped. Failing to draw it is no reason to stop the work.
pub struct Progress {
    terminal: Option<Term>,
    total: usize,
    next_drawing: Instant,
}

impl Progress {
    pub fn new(total: usize) -> Self {
        let terminal = Some(Term::stderr()).filter(Term::is_term);
        Self { terminal, total, next_drawing: Instant::now() }
    }

    pub fn show(&mut self, done: usize) {
        if let Some(terminal) = &self.terminal
            && Instant::now() >= self.next_drawing
        {
            let bar = "#".repeat(LENGTH * done / self.total);
            let _ = terminal.write_str(&format!("\r[{bar:-<LENGTH$}] {done}/{}", self.total));
            self.next_drawing = Instant::now() + PAUSE;
        }
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        if let Some(terminal) = &self.terminal {
            let _ = terminal.clear_line();
        }
    }
}
