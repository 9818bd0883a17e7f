//! Compiles one exercise by calling rustc directly, which takes a fraction of cargo's time.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use anyhow::{Context, Result, ensure};

/// Swaps the printing macros for the harness's. At the end of a file, it moves no line.
const CAPPED_PRINTING: &[u8] = b"\n#[macro_use]\nextern crate harness;\n";

/// How to build an exercise.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Build {
    /// As quickly as can be.
    Quick,
    /// Without its printing, and optimised so that the loops round the printing go too.
    Silent,
}

/// Where rustc and the two libraries that an exercise uses are.
pub struct Compiler {
    rustc: PathBuf,
    harness: PathBuf,
    mazebook: PathBuf,
}

impl Compiler {
    /// Reads what `remembered` wrote, if those files are still there.
    pub fn recall(text: &str) -> Option<Self> {
        let paths: Vec<PathBuf> =
            text.lines().map(PathBuf::from).filter(|path| path.exists()).collect();
        let [rustc, harness, mazebook] = paths.try_into().ok()?;
        Some(Self { rustc, harness, mazebook })
    }

    /// The three paths, a line each.
    pub fn remembered(&self) -> String {
        [&self.rustc, &self.harness, &self.mazebook]
            .map(|path| format!("{}\n", path.display()))
            .concat()
    }

    /// Has cargo build the libraries of the repository at `root`, and say where they are.
    pub fn find(root: &Path) -> Result<Self> {
        let tool =
            |variable, name: &str| Command::new(env::var_os(variable).unwrap_or(name.into()));
        let build = ["build", "--quiet", "--lib", "--message-format=json-render-diagnostics"];
        let messages = output(tool("CARGO", "cargo").args(build).current_dir(root))?;
        // Going straight to the toolchain's own rustc saves starting rustup each time.
        let sysroot = output(tool("RUSTC", "rustc").arg("--print=sysroot").current_dir(root))?;
        let rustc =
            Path::new(sysroot.trim()).join("bin/rustc").with_extension(env::consts::EXE_EXTENSION);
        Ok(Self {
            rustc,
            harness: library(&messages, "harness")?,
            mazebook: library(&messages, "mazebook")?,
        })
    }

    /// Builds `source` in `folder`, calling it `shown_as`. Gives the program, or rustc's errors.
    pub fn compile(
        &self,
        source: &[u8],
        shown_as: &str,
        folder: &Path,
        build: Build,
    ) -> Result<Result<PathBuf, String>> {
        match self.attempt(&[source, CAPPED_PRINTING].concat(), shown_as, folder, build)? {
            // The errors must be about the learner's own text and nothing else.
            Err(_) => self.attempt(source, shown_as, folder, build),
            built => Ok(built),
        }
    }

    fn attempt(
        &self,
        source: &[u8],
        shown_as: &str,
        folder: &Path,
        build: Build,
    ) -> Result<Result<PathBuf, String>> {
        let file = folder.join(shown_as);
        fs::create_dir_all(file.parent().unwrap_or(folder))?;
        fs::write(file, source)?;
        let program = folder.join("exercise").with_extension(env::consts::EXE_EXTENSION);
        let prefixed =
            |prefix: &str, path: &Path| OsString::from_iter([prefix.as_ref(), path.as_os_str()]);
        let mut rustc = Command::new(&self.rustc);
        rustc.current_dir(folder).arg(shown_as).arg("-o").arg(&program);
        rustc.args(["--edition=2024", "--crate-name=exercise", "--color=always", "-Awarnings"]);
        rustc.args(["-Cstrip=debuginfo", "-Cembed-bitcode=no", "-Ccodegen-units=2"]);
        if build == Build::Silent {
            rustc.args(["--cfg=silent", "-Copt-level=2", "-Cdebug-assertions=on"]);
        }
        rustc.arg(prefixed("-Ldependency=", self.harness.parent().unwrap_or(folder)));
        rustc.arg(prefixed("--extern=harness=", &self.harness));
        rustc.arg(prefixed("--extern=mazebook=", &self.mazebook));
        let result =
            rustc.output().with_context(|| format!("cannot run {}", self.rustc.display()))?;
        let errors = String::from_utf8_lossy(&result.stderr).into_owned();
        Ok(if result.status.success() { Ok(program) } else { Err(errors) })
    }
}

fn output(command: &mut Command) -> Result<String> {
    let result = command.output().with_context(|| format!("cannot run {command:?}"))?;
    ensure!(
        result.status.success(),
        "{command:?} failed:\n{}",
        String::from_utf8_lossy(&result.stderr)
    );
    Ok(String::from_utf8(result.stdout)?)
}

/// The rlib called `name`, among cargo's messages.
fn library(messages: &str, name: &str) -> Result<PathBuf> {
    let messages = messages.lines().filter_map(|line| jzon::parse(line).ok());
    let artifacts = Vec::from_iter(messages.filter(|message| message["target"]["name"] == name));
    let files = artifacts.iter().flat_map(|artifact| artifact["filenames"].members());
    // The rlib that cargo lists may be a copy that other builds overwrite. The rmeta never is.
    let metadata = files.filter_map(|file| file.as_str()).find(|file| file.ends_with(".rmeta"));
    Ok(Path::new(metadata.with_context(|| format!("cargo did not build {name}"))?)
        .with_extension("rlib"))
}
