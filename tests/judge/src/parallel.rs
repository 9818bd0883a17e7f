//! Work shared among the processors.

use std::num::NonZero;
use std::sync::Mutex;
use std::thread;

/// The result of `work` on each of the `items`, in their order.
pub fn map<'a, T: Sync, U: Send>(items: &'a [T], work: impl Fn(&'a T) -> U + Sync) -> Vec<U> {
    let mut results = Vec::from_iter(items.iter().map(|_| None));
    let jobs = Mutex::new(items.iter().zip(&mut results));
    let take = || jobs.lock().expect("taking a job does not panic").next();
    thread::scope(|scope| {
        for _ in 0..thread::available_parallelism().map_or(1, NonZero::get) {
            scope.spawn(|| {
                while let Some((item, result)) = take() {
                    *result = Some(work(item));
                }
            });
        }
    });
    results.into_iter().flatten().collect()
}
