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
const EMPTY: &str = "use {harness, mazebook, mazebook_runtime::MEMORY}; fn main() {}";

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
        // The rare builds inline what they call or replace `memcpy` in it, so they are linked whole.
        let runtime = self.toolchain.runtime.clone().filter(|_| build == Build::Quick);
        let (argument, substitute) = runtime::link(runtime.as_deref());
        let rustc = |source: &str, options: &[String]| {
            let options = [options, argument.as_slice()].concat();
            self.rustc(&scratch, &exercise.file(), &format!("{source}{substitute}"), &options)
        };
        // Fails unless rustc can `emit` this, in the same way, for an exercise with nothing in it.
        let check_machine = |emit: &str| -> Result<()> {
            let result =
                rustc(EMPTY, &[self.libraries(), vec![format!("--emit={emit}")]].concat())?;
            result.map_err(|errors| Trouble(say!("trouble.toolchain", errors = errors.text)).into())
        };
        let mut options = self.toolchain.externs("harness", "harness");
        options.extend(self.library_for(exercise, &scratch)?);
        options.extend(["--cfg=judged".to_owned(), format!("-o{}", program.display())]);
        options.extend(build.options().iter().map(|&option| option.to_owned()));
        let text = format!("{source}{ENDING}");
        let meter = Vec::from_iter((build >= Build::Metered).then(|| "--cfg=metered".to_owned()));
        let metered = [options.clone(), meter].concat();
        let is_unlinked = |result: &Result<(), Errors>| {
            result.as_ref().is_err_and(|errors| errors.first_line.is_none())
        };
        let mut result = rustc(&text, &metered)?;
        if is_unlinked(&result) {
            // A full disk, or a call to a function that is nowhere? Only the second fails alone.
            check_machine("link")?;
            result = rustc(&text, &metered)?;
        }
        if is_unlinked(&result) && metered != options {
            // A linker that allows no second `memcpy` would leave whole exercises without a verdict.
            result = rustc(&text, &options)?;
        }
        if let Err(errors) = result {
            check_machine("metadata")?;
            return self.rejection(exercise, source, errors, &scratch).map(Err);
        }
        Ok(Ok(Program::new(exercise, build, program, runtime, scratch)))
    }

    /// Finds the cause of the `errors`, by taking away in turn what may have caused them.
    fn rejection(
        &self,
        exercise: &Exercise,
        source: &str,
        errors: Errors,
        scratch: &Scratch,
    ) -> Result<Rejection> {
        // As cargo would: with nothing added and nothing off limits.
        let options = [self.libraries(), vec!["--emit=obj".to_owned()]].concat();
        Ok(match (self.rustc(scratch, &exercise.file(), source, &options)?, errors.first_line) {
            (Err(own), _) => Rejection::Errors(own.text),
            (Ok(()), Some(line)) if line > source.lines().count() => Rejection::Unjudged,
            (Ok(()), Some(line)) if !exercise.rules.off_limits.is_empty() => {
                Rejection::OffLimits(line)
            }
            (Ok(()), _) => Rejection::Errors(errors.text),
        })
    }

    /// The arguments for the libraries that cargo gives an exercise.
    fn libraries(&self) -> Vec<String> {
        ["harness", "judge", "mazebook"].map(|it| self.toolchain.externs(it, it)).concat()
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
