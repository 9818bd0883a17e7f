//! Compiles one exercise by calling rustc directly, which takes a fraction of cargo's time.

use std::path::{Path, PathBuf};
use std::{env, fs};

use anyhow::{Context, Result, bail};
use mazebook::say;

use super::build::Build;
use super::program::Program;
use super::runtime;
use super::rustc::{self, Errors};
use super::scratch::Scratch;
use super::stand_in;
use super::toolchain::{Toolchain, hash};
use crate::catalogue::exercise::Exercise;
use crate::trouble::Trouble;

/// The harness's printing macros, and the `main` that keeps the limits: a learner's never runs.
/// At the end of a file, this moves no line.
const ENDING: &str = "\n#[macro_use]\nextern crate harness;\nharness::main!(SOLVER);\n";

/// Why the learner's code makes no program.
pub enum Rejection {
    /// It does not compile, and these are rustc's errors.
    Errors(String),
    /// It has lost its `harness::judge!` line.
    Unjudged,
    /// On this line it uses the library to do the task.
    OffLimits(usize),
}

/// Makes programs of exercises.
pub struct Compiler {
    toolchain: Toolchain,
    /// The judge's own folder.
    folder: PathBuf,
    _copies: Option<Scratch>,
}

impl Compiler {
    /// A compiler for the repository at `root`, which keeps its files in `folder`.
    pub fn new(root: &Path, folder: PathBuf) -> Result<Self> {
        Ok(Self {
            toolchain: Toolchain::of(root, &folder.join("toolchain"))?,
            folder,
            _copies: None,
        })
    }

    /// The same with libraries of its own, which stay as they are when cargo rebuilds the course.
    pub fn lasting(mut self) -> Result<Self> {
        let copies = Scratch::new(&self.folder).with_context(|| self.cannot_write())?;
        self.toolchain.copy_to(&copies.path).with_context(|| self.cannot_write())?;
        Ok(Self { _copies: Some(copies), ..self })
    }

    /// A name for `source` together with all else that its verdict depends on.
    pub fn fingerprint(&self, source: &str) -> u64 {
        hash((&self.toolchain.version, source))
    }

    /// Builds `source` as an answer to `exercise`.
    pub fn compile(
        &self,
        exercise: &Exercise,
        source: &str,
        build: Build,
    ) -> Result<Result<Program, Rejection>> {
        let build = if exercise.forbids_copying() { build.max(Build::Metered) } else { build };
        let scratch = Scratch::new(&self.folder).with_context(|| self.cannot_write())?;
        let program = scratch.path.join("exercise").with_extension(env::consts::EXE_EXTENSION);
        let mut options = self.options(exercise, build, &scratch)?;
        options.push(format!("-o{}", program.display()));
        let attempt = |rest: &str, more: Vec<String>| {
            let (text, options) =
                (format!("{source}{ENDING}{rest}"), [&options[..], &more].concat());
            self.rustc(&scratch, &exercise.file(), &text, &options)
        };
        // The rare builds inline what they call or replace `memcpy` in it, so they are linked whole.
        if let Some(runtime) = self.toolchain.runtime.clone().filter(|_| build == Build::Quick) {
            let is_in_source = |line| (1..=source.lines().count()).contains(&line);
            match attempt("", self.toolchain.against(&runtime))? {
                Ok(()) => {
                    return Ok(Ok(Program::new(exercise, build, program, Some(runtime), scratch)));
                }
                Err(errors) if errors.first_line.is_some_and(is_in_source) => {
                    return self.rejection(exercise, source, errors, &scratch).map(Err);
                }
                // The runtime may be the cause, so it goes on without.
                Err(_) => {}
            }
        }
        let whole = |is_metered: bool| {
            let meter = is_metered.then(|| "--cfg=metered".to_owned());
            attempt(&runtime::substitute(), Vec::from_iter(meter))
        };
        let is_unlinked = |result: &Result<(), Errors>| {
            result.as_ref().is_err_and(|errors| errors.first_line.is_none())
        };
        let is_metered = build >= Build::Metered;
        let mut result = whole(is_metered)?;
        if is_unlinked(&result) {
            // A full disk, or a call to a function that is nowhere? Only the second fails alone.
            self.check_machine(exercise, &scratch, "link")?;
            result = whole(is_metered)?;
        }
        if is_unlinked(&result) && is_metered {
            // A linker that allows no second `memcpy` would leave whole exercises without a verdict.
            result = whole(false)?;
        }
        match result {
            Ok(()) => Ok(Ok(Program::new(exercise, build, program, None, scratch))),
            Err(errors) => self.rejection(exercise, source, errors, &scratch).map(Err),
        }
    }

    /// The arguments that do not depend on how it is linked.
    fn options(&self, exercise: &Exercise, build: Build, scratch: &Scratch) -> Result<Vec<String>> {
        let mut options = self.toolchain.externs("harness", "harness");
        options.extend(self.library_for(exercise, scratch)?);
        options.extend(["--cfg=judged"].iter().chain(build.options()).map(|&it| it.to_owned()));
        Ok(options)
    }

    /// Finds the cause of the `errors`, by taking away in turn what may have caused them.
    fn rejection(
        &self,
        exercise: &Exercise,
        source: &str,
        errors: Errors,
        scratch: &Scratch,
    ) -> Result<Rejection> {
        self.check_machine(exercise, scratch, "metadata")?;
        Ok(match (self.as_cargo_would(exercise, source, scratch, "obj")?, errors.first_line) {
            (Err(own), _) => Rejection::Errors(own.text),
            (Ok(()), Some(line)) if line > source.lines().count() => Rejection::Unjudged,
            (Ok(()), Some(line)) if !exercise.rules.off_limits.is_empty() => {
                Rejection::OffLimits(line)
            }
            (Ok(()), _) => Rejection::Errors(errors.text),
        })
    }

    /// Fails unless rustc can `emit` this for an exercise with nothing in it.
    fn check_machine(&self, exercise: &Exercise, scratch: &Scratch, emit: &str) -> Result<()> {
        let empty = "use {harness, mazebook}; fn main() {}";
        let result = self.as_cargo_would(exercise, empty, scratch, emit)?;
        result.map_err(|errors| Trouble(say!("trouble.toolchain", errors = errors.text)).into())
    }

    /// Compiles `source` with nothing added and nothing off limits, as far as `emit`.
    fn as_cargo_would(
        &self,
        exercise: &Exercise,
        source: &str,
        scratch: &Scratch,
        emit: &str,
    ) -> Result<Result<(), Errors>> {
        let libraries = ["harness", "judge", "mazebook"].map(|it| self.toolchain.externs(it, it));
        let options = [libraries.concat(), vec![format!("--emit={emit}")]].concat();
        self.rustc(scratch, &exercise.file(), source, &options)
    }

    /// The arguments that give the exercise a `mazebook` with nothing in it that is off limits.
    fn library_for(&self, exercise: &Exercise, scratch: &Scratch) -> Result<Vec<String>> {
        if exercise.rules.off_limits.is_empty() {
            return Ok(self.toolchain.externs("mazebook", "mazebook"));
        }
        let source = stand_in::source(exercise.rules.off_limits);
        let name = format!("lib{:x}.rlib", self.fingerprint(&source));
        let kept = self.folder.join("toolchain").join(&name);
        if !kept.exists() {
            let mut options = self.toolchain.externs("mazebook", "library");
            options.extend(["--crate-type=rlib".to_owned(), format!("-o{name}")]);
            if let Err(errors) = self.rustc(scratch, "stand_in.rs", &source, &options)? {
                bail!(Trouble(say!("trouble.toolchain", errors = errors.text)));
            }
            // Moved when it is whole, since another judge may be looking for it.
            let moved = fs::rename(scratch.path.join(name), &kept);
            moved.or_else(|error| kept.exists().then_some(()).ok_or(error))?;
        }
        Ok(vec![format!("--extern=mazebook={}", kept.display())])
    }

    /// Compiles `source` under the name `file`.
    fn rustc(
        &self,
        scratch: &Scratch,
        file: &str,
        source: &str,
        options: &[String],
    ) -> Result<Result<(), Errors>> {
        let path = scratch.path.join(file);
        let written = fs::create_dir_all(path.parent().unwrap_or(&scratch.path));
        written.and_then(|()| fs::write(path, source)).with_context(|| self.cannot_write())?;
        let mut rustc = self.toolchain.rustc();
        rustc.current_dir(&scratch.path).args(options).arg("-Ccodegen-units=2");
        rustc::compile(rustc, file)
    }

    fn cannot_write(&self) -> Trouble {
        Trouble(say!("trouble.disk", folder = self.folder.display()))
    }
}
