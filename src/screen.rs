//! Taking over the terminal, and giving it back however the program ends.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, LazyLock, Mutex, Once, PoisonError};
use std::{io, panic, thread};

pub use console::Key;
use console::Term;

/// These switch screens, and hide and show the cursor.
const ENTER: &str = "\x1b[?1049h\x1b[?25l";
const LEAVE: &str = "\x1b[?25h\x1b[?1049l";

/// What gives the terminal back, for as long as it is taken.
static UNDO: Mutex<Option<Box<dyn FnOnce() + Send>>> = Mutex::new(None);

/// Whether a signal has come that ends the program.
static IS_ENDING: LazyLock<Arc<AtomicBool>> = LazyLock::new(Arc::default);

/// The terminal's second screen. A drop, a panic or a signal brings back what was there before.
#[derive(Debug)]
pub struct Screen(Term);

impl Screen {
    /// Takes over standard output, or gives `None` if that is no terminal.
    pub fn open() -> io::Result<Option<Self>> {
        let terminal = Term::buffered_stdout();
        if !terminal.is_term() || console::is_dumb() {
            return Ok(None);
        }
        // On Windows, asking this is what turns escape codes on.
        terminal.features().colors_supported();
        *UNDO.lock().unwrap_or_else(PoisonError::into_inner) = Some(Box::new(undoing()?));
        static GUARDS: Once = Once::new();
        GUARDS.call_once(set_guards);
        terminal.write_str(ENTER)?;
        terminal.flush().map(|()| Some(Self(terminal)))
    }

    /// Its rows and columns.
    pub fn size(&self) -> (usize, usize) {
        let (rows, columns) = self.0.size();
        (rows.into(), columns.into())
    }

    /// Shows `text` in place of what is there.
    pub fn draw(&self, text: &str) -> io::Result<()> {
        // Writing over the last picture, and not clearing it first, avoids a flicker.
        self.0.write_str(&format!("\x1b[H{}\x1b[J", text.replace('\n', "\x1b[K\n")))?;
        self.0.flush()
    }

    /// Waits for a key, on any thread. Ctrl-C is a key like another.
    pub fn key() -> io::Result<Key> {
        let key = Term::stdout().read_key_raw();
        // A signal cuts the wait short, and must not pass for a key.
        while IS_ENDING.load(Ordering::SeqCst) {
            thread::park();
        }
        key
    }
}

impl Drop for Screen {
    fn drop(&mut self) {
        give_back();
    }
}

fn give_back() {
    // The lock is held to the end, so that no other thread ends the program halfway through.
    let mut undo = UNDO.lock().unwrap_or_else(PoisonError::into_inner);
    if let Some(undo) = undo.take() {
        undo();
    }
}

fn set_guards() {
    // A panic's message would otherwise vanish with the second screen.
    let report = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        give_back();
        report(panic);
    }));
    #[cfg(unix)]
    {
        use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};
        let endings = [SIGHUP, SIGINT, SIGQUIT, SIGTERM];
        let Ok(mut signals) = signal_hook::iterator::Signals::new(endings) else { return };
        for signal in endings {
            let _ = signal_hook::flag::register(signal, IS_ENDING.clone());
        }
        thread::spawn(move || {
            for signal in signals.forever() {
                give_back();
                let _ = signal_hook::low_level::emulate_default_handler(signal);
            }
        });
    }
}

/// What leaves the screen, and brings back the echo that is off while a thread waits for a key.
#[cfg(unix)]
fn undoing() -> io::Result<impl FnOnce() + Send> {
    use rustix::termios::{OptionalActions, tcgetattr, tcsetattr};
    let mode = tcgetattr(io::stdout())?;
    Ok(move || {
        let _ = tcsetattr(io::stdout(), OptionalActions::Now, &mode);
        // This takes no lock on standard output, which another thread may hold.
        let _ = rustix::io::write(io::stdout(), LEAVE.as_bytes());
    })
}

/// What leaves the screen. Waiting for a key does not change the echo of a Windows console.
#[cfg(not(unix))]
fn undoing() -> io::Result<impl FnOnce() + Send> {
    Ok(|| _ = Term::stdout().write_str(LEAVE))
}
