//! All that exercises have in common, linked once into a shared library: the harness, the course's
//! library, the standard one and the allocator. An exercise then has only its own code to link.
//!
//! The standard library goes inside it too. On Windows and macOS, the shared one that comes with
//! rustc would allocate behind the back of the allocator that counts.

use std::env::consts::{DLL_PREFIX, DLL_SUFFIX, EXE_SUFFIX};
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, io, iter};

use anyhow::{Result, ensure};

/// `harness::main!` looks for the allocator under this name.
const NAME: &str = "mazebook_runtime";

const SOURCE: &str = "
    #[global_allocator]
    pub static MEMORY: harness::serve::Memory = harness::serve::memory();";

/// Succeeds if what the standard library allocates is counted, and a panic can be caught.
const PROBE: &str = "
    fn main() {
        let before = mazebook_runtime::MEMORY.allocated();
        let _held = std::env::current_exe();
        assert!(mazebook_runtime::MEMORY.allocated() > before);
        assert!(std::panic::catch_unwind(|| panic!()).is_err());
    }";

/// Where the system looks for shared libraries, as cargo lists them under "Dynamic library paths".
const SEARCH_PATH: &str = if cfg!(windows) {
    "PATH"
} else if cfg!(target_os = "macos") {
    "DYLD_FALLBACK_LIBRARY_PATH"
} else {
    "LD_LIBRARY_PATH"
};

/// The runtime for this `version` of the libraries, which is built in the folder `home` unless it
/// is there. `rustc` makes a call that knows of `harness` and the [`static_std`].
///
/// Some targets, such as musl, can have none. It only saves time, so there is no error to tell.
pub fn of(version: &str, home: &Path, rustc: impl Fn() -> Command) -> Option<PathBuf> {
    let _turn = take_turn(home).ok()?;
    let runtime = home.join(version).join(format!("{DLL_PREFIX}{NAME}{DLL_SUFFIX}"));
    if probe(&runtime).is_err() {
        // Each is many megabytes, and every edit to a chapter makes another.
        _ = fs::remove_dir_all(home);
        build(&runtime, rustc).and_then(|()| probe(&runtime)).ok()?;
    }
    Some(runtime)
}

/// The argument that makes `runtime` known to a program.
pub fn argument(runtime: &Path) -> String {
    format!("--extern={NAME}={}", runtime.display())
}

/// The arguments that name the static standard library, given rustc's `target-libdir`.
///
/// Left to itself, rustc pairs any shared library with the shared standard one. It does not promise
/// these files' names, nor that it can be told otherwise, so only a runtime rests on that.
pub fn static_std(folder: &Path) -> Vec<String> {
    let names = fs::read_dir(folder).into_iter().flatten().flatten();
    let names = names.map(|file| file.file_name().display().to_string());
    let is_wanted = |name: &String| {
        name.starts_with("libstd-") && (name.ends_with(".rlib") || name.ends_with(".rmeta"))
    };
    let argument = |name| format!("--extern=std={}", folder.join(name).display());
    names.filter(is_wanted).map(argument).collect()
}

/// What a program must have in it if it is linked without a runtime.
pub fn substitute() -> String {
    format!("mod {NAME} {{ {SOURCE} }}")
}

/// A call to `program` that lets it find its `runtime`.
pub fn command(program: &Path, runtime: Option<&Path>) -> Command {
    let mut command = Command::new(program);
    if let Some(folder) = runtime.and_then(Path::parent) {
        let usual = env::var_os(SEARCH_PATH);
        let folders = iter::once(folder.to_owned()).chain(usual.iter().flat_map(env::split_paths));
        // A folder that cannot be listed there fails the probe.
        command.envs(env::join_paths(folders).map(|folders| (SEARCH_PATH, folders)));
    }
    command
}

/// Waits for any other judge that is building one.
fn take_turn(home: &Path) -> io::Result<File> {
    fs::create_dir_all(home)?;
    let lock = File::create(home.with_extension("lock"))?;
    // Not every file system has locks.
    _ = lock.lock();
    Ok(lock)
}

/// Builds `runtime`, and then its probe.
fn build(runtime: &Path, rustc: impl Fn() -> Command) -> Result<()> {
    let folder = runtime.with_file_name("");
    fs::create_dir_all(folder.join("probe"))?;
    fs::write(folder.join("lib.rs"), SOURCE)?;
    fs::write(folder.join("probe.rs"), PROBE)?;
    let mut options = vec!["lib.rs", "--crate-name", NAME, "--crate-type=dylib", "-Copt-level=2"];
    // As other systems do unasked, it binds the library's calls to itself now, not at every start.
    options.extend(cfg!(target_os = "linux").then_some("-Clink-arg=-Wl,-Bsymbolic-functions"));
    run(rustc().args(options), &folder)?;
    run(rustc().args(["probe.rs", "--out-dir=probe"]).arg(argument(runtime)), &folder)
}

/// Fails unless `runtime` is there, and the limits can be kept with it on this system.
fn probe(runtime: &Path) -> Result<()> {
    // Windows may tell of a missing library in a dialog, and wait.
    ensure!(runtime.exists());
    // From a folder of its own, it must find the runtime as an exercise does.
    let folder = runtime.with_file_name("probe");
    run(&mut command(&folder.join(format!("probe{EXE_SUFFIX}")), Some(runtime)), &folder)
}

fn run(command: &mut Command, folder: &Path) -> Result<()> {
    ensure!(command.current_dir(folder).output()?.status.success());
    Ok(())
}
