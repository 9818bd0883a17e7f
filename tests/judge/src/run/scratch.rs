//! Folders to compile in, which do not outlast their use.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::{io, process};

/// A folder that is removed after use or, failing that, by the next judge.
pub struct Scratch {
    pub path: PathBuf,
    /// Shared by all who have a folder. The system releases it however a process ends.
    _in_use: File,
}

impl Scratch {
    /// A new folder somewhere inside `parent`.
    pub fn new(parent: &Path) -> io::Result<Self> {
        static COUNT: AtomicUsize = AtomicUsize::new(0);
        let all = parent.join("scratch");
        fs::create_dir_all(parent)?;
        let lock = all.with_extension("lock");
        let open =
            || File::options().read(true).write(true).create(true).truncate(false).open(&lock);
        let alone = open()?;
        if alone.try_lock().is_ok() {
            _ = fs::remove_dir_all(&all);
        }
        drop(alone);
        let in_use = open()?;
        // Where the file system has no locks, nobody sweeps either.
        _ = in_use.lock_shared();
        let path = all.join(format!("{}-{}", process::id(), COUNT.fetch_add(1, Ordering::Relaxed)));
        fs::create_dir_all(&path).map(|()| Self { path, _in_use: in_use })
    }
}

impl Drop for Scratch {
    fn drop(&mut self) {
        _ = fs::remove_dir_all(&self.path);
    }
}
