//! Compiles one exercise by calling rustc directly, which takes a fraction of cargo's time.

use std::path::{Path, PathBuf};
use std::{env, fs};

use anyhow::{Context, Result, bail};
use mazebook::say;

use super::program::Program;
use super::scratch::Scratch;
use super::stand_in;
use super::toolchain::{Toolchain, hash};
use crate::catalogue::exercise::Exercise;
use crate::trouble::Trouble;

/// The harness's printing macros, and the `main` that keeps the limits: a learner's never runs.
/// At the end of a file, this moves no line.
const ENDING: &str = "\n#[macro_use]\nextern crate harness;\nharness::main!(SOLVER);\n";

/// How to build an exercise.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Build {
    /// As quickly as can be.
    Quick,
    /// Without its printing, and optimised so that the loops round the printing go too.
    Silent,
}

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
}

/// What rustc had against some code.
struct Errors {
    text: String,
    first_line: usize,
}

impl Compiler {
    /// A compiler for the repository at `root`, which keeps its files in `folder`.
    pub fn new(root: &Path, folder: PathBuf) -> Result<Self> {
        Ok(Self { toolchain: Toolchain::of(root, &folder.join("toolchain"))?, folder })
    }

    /// Whether the libraries are as they were when it was made.
    pub fn is_current(&self) -> bool {
        self.toolchain.is_current()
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
        let scratch = Scratch::new(&self.folder).with_context(|| self.cannot_write())?;
        let program = scratch.path.join("exercise").with_extension(env::consts::EXE_EXTENSION);
        let mut options = self.toolchain.externs("harness", "harness");
        options.extend(self.library_for(exercise, &scratch)?);
        options.extend(["--cfg=judged".to_owned(), format!("-o{}", program.display())]);
        if build == Build::Silent {
            let silent = ["--cfg=silent", "-Copt-level=2", "-Cdebug-assertions=on"];
            options.extend(silent.map(String::from));
        }
        match self.rustc(&scratch, &exercise.file(), &[source, ENDING].concat(), &options)? {
            Ok(()) => Ok(Ok(Program::new(program, scratch))),
            Err(errors) => self.rejection(exercise, source, errors, &scratch).map(Err),
        }
    }

    /// Finds whose fault the `errors` are, by taking away in turn what may have caused them.
    fn rejection(
        &self,
        exercise: &Exercise,
        source: &str,
        errors: Errors,
        scratch: &Scratch,
    ) -> Result<Rejection> {
        let libraries = ["harness", "mazebook"].map(|name| self.toolchain.externs(name, name));
        let options = [&libraries.concat()[..], &["--emit=metadata".to_owned()]].concat();
        let check = |source| self.rustc(scratch, &exercise.file(), source, &options);
        if let Err(Errors { text, .. }) = check("use {harness, mazebook}; fn main() {}")? {
            bail!(Trouble(say!("trouble.toolchain", errors = text)));
        }
        Ok(match check(source)? {
            Err(own) => Rejection::Errors(own.text),
            Ok(()) if errors.first_line > source.lines().count() => Rejection::Unjudged,
            Ok(()) if exercise.rules.off_limits.is_empty() => Rejection::Errors(errors.text),
            Ok(()) => Rejection::OffLimits(errors.first_line),
        })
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

    /// Compiles `source` under the name `file`. Errors count only if they are about the code.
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
        rustc
            .current_dir(&scratch.path)
            .arg(file)
            .args(options)
            .args(["--edition=2024", "-Awarnings"]);
        rustc.args(["--error-format=json", "--json=diagnostic-rendered-ansi"]);
        rustc.args(["-Cstrip=debuginfo", "-Cembed-bitcode=no", "-Ccodegen-units=2"]);
        let result = rustc.output().context(Trouble(say!("trouble.no-tool", tool = "rustc")))?;
        if result.status.success() {
            return Ok(Ok(()));
        }
        let (text, first_line) = diagnostics(&String::from_utf8_lossy(&result.stderr), file);
        // A full disk, a missing linker and a killed compiler point at no line.
        match first_line.filter(|_| result.status.code() == Some(1)) {
            Some(first_line) => Ok(Err(Errors { text, first_line })),
            None => bail!(Trouble(say!("trouble.compiler", status = result.status, errors = text))),
        }
    }

    fn cannot_write(&self) -> Trouble {
        Trouble(say!("trouble.disk", folder = self.folder.display()))
    }
}

/// What rustc's JSON `output` says, and where its first error about the code is. The line is 0 if
/// the error is in none of the lines of `file`.
fn diagnostics(output: &str, file: &str) -> (String, Option<usize>) {
    let (mut text, mut first_line) = (String::new(), None);
    for line in output.lines() {
        let message = jzon::parse(line).unwrap_or(jzon::Null);
        text += &message["rendered"].as_str().map_or_else(|| format!("{line}\n"), str::to_owned);
        let is_about_code = !message["spans"].is_empty() || !message["code"].is_null();
        if message["level"] == "error" && is_about_code {
            // Through the macros that it came from, to where the file calls them.
            let calls = |span| {
                std::iter::successors(Some(span), |span: &&jzon::JsonValue| {
                    Some(&span["expansion"]["span"]).filter(|call| !call.is_null())
                })
            };
            let spans = message["spans"].members().filter(|span| span["is_primary"] == true);
            let own = spans.flat_map(calls).find(|span| span["file_name"] == file);
            first_line
                .get_or_insert(own.and_then(|span| span["line_start"].as_usize()).unwrap_or(0));
        }
    }
    (text, first_line)
}
