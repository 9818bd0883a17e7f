//! The course as a learner meets it: real cargo commands, in a copy of the repository.

mod chapters;
mod checkout;
mod chinese;
mod class;
mod day;
#[cfg(unix)]
mod machine;
mod own_code;
mod runtime;
mod snapshots;
mod toolchains;
mod update;
mod worksheet;
