//! How fast this computer is, so that a limit on time allows the same work on every one.

use std::hint::black_box;
use std::time::{Duration, Instant};

/// What one [`lap`] takes on the computer for which the limits are stated.
const STANDARD_LAP: Duration = Duration::from_micros(50);

/// How many times as long as on that computer a piece of work takes here and now.
pub fn measure() -> f64 {
    // A lap is so short that the system interrupts few, however busy it is.
    let mut laps = [(); 11].map(|()| lap());
    laps.sort();
    // The bounds keep a false measure from failing sound code, or from holding the judge up.
    laps[laps.len() / 2].div_duration_f64(STANDARD_LAP).clamp(0.5, 20.0)
}

/// Like a debug build, it spends its time on small calls that pass their values through memory.
fn lap() -> Duration {
    let began = Instant::now();
    for number in 0..50_000 {
        black_box(is_same(&number, &usize::MAX));
    }
    began.elapsed()
}

#[inline(never)]
fn is_same(one: &usize, other: &usize) -> bool {
    black_box(one) == black_box(other)
}
