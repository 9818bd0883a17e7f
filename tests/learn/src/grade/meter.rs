//! Says on standard error how far the grading has come.

use std::sync::Mutex;

use console::Term;
use mazebook::say;

use crate::show::tell;

pub struct Meter {
    done: Mutex<usize>,
    all: usize,
    /// Whether a log gets a line for each tenth of the work. A terminal always has a running count.
    logs: bool,
}

impl Meter {
    pub fn new(all: usize, logs: bool) -> Self {
        Self { done: Mutex::new(0), all, logs }
    }

    /// Counts one more answer. Failing to say so is no reason to stop.
    pub fn advance(&self) {
        let mut count = self.done.lock().expect("counting does not panic");
        *count += 1;
        let (done, all, terminal) = (*count, self.all, Term::stderr());
        let line = tell(say!("grade.progress", done, all));
        _ = match terminal.is_term() {
            true if done == all => terminal.clear_line(),
            true => terminal.write_str(&format!("\r{line}")),
            false if self.logs && done * 10 / all > (done - 1) * 10 / all => {
                terminal.write_line(&line)
            }
            false => Ok(()),
        };
    }
}
