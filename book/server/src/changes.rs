//! Lets a page wait for the next change to what it shows.

use std::sync::{Condvar, Mutex, MutexGuard};
use std::time::{Duration, UNIX_EPOCH};

use crate::{Request, Response};

/// How long a request is held. Its page asks again, and one that was closed frees its thread.
const PATIENCE: Duration = Duration::from_secs(20);

/// A version number that goes up with each change.
#[derive(Debug)]
pub struct Changes {
    version: Mutex<u128>,
    changed: Condvar,
}

impl Default for Changes {
    /// Counts on from the time, so that a page takes a restarted server for a change.
    fn default() -> Self {
        let version = UNIX_EPOCH.elapsed().unwrap_or_default().as_millis();
        Self { version: Mutex::new(version), changed: Condvar::new() }
    }
}

impl Changes {
    /// The page's side: a script that defines `followChanges(address, version, onChange)`.
    pub const SCRIPT: &str = include_str!("../../theme/changes.js");

    /// The current version. Take it before making the page that is to carry it.
    pub fn version(&self) -> u128 {
        *self.lock()
    }

    /// Wakes every page that is waiting.
    pub fn announce(&self) {
        *self.lock() += 1;
        self.changed.notify_all();
    }

    /// Answers a request from the script with the version, once that is not the one in its query.
    pub fn wait(&self, request: Request) -> Response {
        let is_seen = |version: &mut u128| version.to_string() == request.query;
        let waited = self.changed.wait_timeout_while(self.lock(), PATIENCE, is_seen);
        Response::text(200, &waited.expect("counting does not panic").0.to_string())
    }

    fn lock(&self) -> MutexGuard<'_, u128> {
        self.version.lock().expect("counting does not panic")
    }
}
