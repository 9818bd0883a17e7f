//! Printing that costs nothing once a screenful has been printed.
//!
//! The judge builds an exercise with these macros in place of the standard ones. A right answer
//! that prints its whole queue on every turn then still finishes the largest maze in time.
//! Under `--cfg silent` they do not even work out what to print. Under `--cfg optimised` as well they
//! do nothing at all, so the optimiser can drop a loop that only prints.

use std::fmt::{self, Write as _};
use std::io::{self, Write as _};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

/// The bytes that the current case may still print.
static ALLOWANCE: AtomicUsize = AtomicUsize::new(0);
/// How often it has tried to.
static CALLS: AtomicUsize = AtomicUsize::new(0);

/// Begins a case.
pub(crate) fn allow(bytes: usize) {
    ALLOWANCE.store(bytes, Relaxed);
    CALLS.store(0, Relaxed);
}

/// Whether it has printed so often that the loops round the printing take real time.
pub(crate) fn is_chattering() -> bool {
    CALLS.load(Relaxed) > 1_000_000
}

/// Notes that the code has tried to print.
pub fn count_print() {
    CALLS.store(CALLS.load(Relaxed) + 1, Relaxed);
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
pub fn show(text: fmt::Arguments, end: &str) {
    if ALLOWANCE.load(Relaxed) > 0 {
        crate::clock::uncounted(|| _ = write!(Capped, "{text}{end}"));
    }
}

#[doc(hidden)]
#[macro_export]
macro_rules! show {
    ($end:literal, $($argument:tt)*) => {{
        if !cfg!(optimised) {
            $crate::count_print();
        }
        if !cfg!(silent) {
            $crate::show(format_args!($($argument)*), $end);
        }
    }};
}

/// As [`std::print`], capped.
#[macro_export]
macro_rules! print {
    ($($argument:tt)*) => { $crate::show!("", $($argument)*) };
}

/// As [`std::println`], capped.
#[macro_export]
macro_rules! println {
    () => { $crate::print!("\n") };
    ($($argument:tt)*) => { $crate::show!("\n", $($argument)*) };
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
