//! Printing that costs nothing once a screenful has been printed.
//!
//! The judge builds an exercise with these macros in place of the standard ones. A right answer
//! that prints its whole queue on every turn then still finishes the largest maze in time.
//! Under `--cfg silent` they print nothing, so the optimiser can drop a loop that only prints.

use std::fmt::{self, Write as _};
use std::io::{self, Write as _};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

/// The bytes that the current case may still print.
static ALLOWANCE: AtomicUsize = AtomicUsize::new(0);

pub(crate) fn allow(bytes: usize) {
    ALLOWANCE.store(bytes, Relaxed);
}

struct Capped;

impl fmt::Write for Capped {
    /// Failing stops the formatting, which is where the time would go.
    fn write_str(&mut self, text: &str) -> fmt::Result {
        let left = ALLOWANCE.load(Relaxed);
        let end = (0..=left.min(text.len())).rfind(|&end| text.is_char_boundary(end)).unwrap_or(0);
        ALLOWANCE.store(left.saturating_sub(text.len()), Relaxed);
        io::stdout().write_all(&text.as_bytes()[..end]).map_err(|_| fmt::Error)?;
        if end == text.len() { Ok(()) } else { Err(fmt::Error) }
    }
}

/// Prints as much of `text` and `end` as is still allowed.
#[inline]
pub fn show(is_aloud: bool, text: fmt::Arguments, end: &str) {
    if is_aloud && ALLOWANCE.load(Relaxed) > 0 {
        crate::clock::uncounted(|| _ = write!(Capped, "{text}{end}"));
    }
}

/// As [`std::print`], capped.
#[macro_export]
macro_rules! print {
    ($($argument:tt)*) => { $crate::show(!cfg!(silent), format_args!($($argument)*), "") };
}

/// As [`std::println`], capped.
#[macro_export]
macro_rules! println {
    () => { $crate::print!("\n") };
    ($($argument:tt)*) => { $crate::show(!cfg!(silent), format_args!($($argument)*), "\n") };
}

/// As [`std::eprint`], capped.
#[macro_export]
macro_rules! eprint {
    ($($argument:tt)*) => { $crate::print!($($argument)*) };
}

/// As [`std::eprintln`], capped.
#[macro_export]
macro_rules! eprintln {
    ($($argument:tt)*) => { $crate::println!($($argument)*) };
}

/// As [`std::dbg`], capped, and on one line.
#[macro_export]
macro_rules! dbg {
    () => { $crate::println!("[line {}]", line!()) };
    ($value:expr $(,)?) => {
        match $value {
            value => {
                $crate::println!("[line {}] {} = {:?}", line!(), stringify!($value), &value);
                value
            }
        }
    };
    ($($value:expr),+ $(,)?) => { ($($crate::dbg!($value)),+,) };
}
