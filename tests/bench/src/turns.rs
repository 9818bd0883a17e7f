//! Timing long jobs on a machine that has other things to do.

use std::time::Duration;

use anyhow::Result;

/// A job that has taken this long has averaged out its own noise, and is not run again.
const ENOUGH: Duration = Duration::from_secs(2);

/// The least time, in seconds, that each of so many `jobs` takes in up to so many `passes`. They
/// take turns, so that a busy spell does not fall on one alone.
pub fn quickest(
    jobs: usize,
    passes: usize,
    mut time: impl FnMut(usize) -> Result<Duration>,
) -> Result<Vec<f64>> {
    let mut times = vec![Vec::new(); jobs];
    for _ in 0..passes {
        for (job, times) in times.iter_mut().enumerate() {
            if times.iter().sum::<Duration>() < ENOUGH {
                times.push(time(job)?);
            }
        }
    }
    Ok(times.iter().filter_map(|times| times.iter().min()).map(Duration::as_secs_f64).collect())
}

#[cfg(test)]
mod tests {
    use super::{Duration, quickest};

    #[test]
    fn the_quickest_pass_counts_and_a_long_job_runs_once() {
        let mut millis = [30, 5000, 10, 20].into_iter();
        let times = quickest(2, 3, |_| Ok(Duration::from_millis(millis.next().unwrap())));
        assert_eq!(times.unwrap(), [0.01, 5.0]);
    }
}
