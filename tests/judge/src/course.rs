//! The course on disk: starters, pages, the learner's files, and the verdict on each.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::{env, fs, io, process};

use anyhow::{Context, Result, bail};
use mazebook::words::Language;

use crate::catalogue::exercise::Exercise;
use crate::catalogue::pages::Page;
use crate::diagnose::{Exam, Outcome};
use crate::report::{self, replay};
use crate::run::compiler::{Build, Compiler};
use crate::run::program::Program;

/// Where an exercise stands.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Verdict {
    /// Its code is as it was shipped, or its file is gone.
    NotStarted,
    /// It is right on every case.
    Passed {
        /// How many cases there were, and some of what the code printed.
        report: String,
    },
    /// It is not right yet.
    Failed {
        /// Why not. It may have colours in it.
        report: String,
        /// The anchor of the mistake, if one was named.
        mistake: Option<String>,
    },
}

/// A copy of the repository, and the means to judge code against it.
pub struct Course {
    root: PathBuf,
    /// Chooses the random cases.
    seed: u64,
    /// Changes whenever this program is rebuilt, and so whenever the library or the judge changes.
    build: u64,
    /// Held while cargo is asked for the libraries, so that it is asked once.
    finding_compiler: Mutex<()>,
}

impl Course {
    /// The repository that this program was built from, with the cases that `seed` gives.
    pub fn open(seed: u64) -> Result<Self> {
        // Cargo's word at run time still holds after the folder has been moved.
        let package =
            env::var_os("CARGO_MANIFEST_DIR").unwrap_or(env!("CARGO_MANIFEST_DIR").into());
        let root =
            Path::new(&package).ancestors().nth(2).context("the judge is not in tests/judge")?;
        let program = env::current_exe()?.metadata()?;
        let build = hash((root, program.modified()?, program.len()));
        Ok(Self { root: root.to_owned(), seed, build, finding_compiler: Mutex::new(()) })
    }

    /// The full path of `file`, which is given from the top of the repository.
    pub fn path(&self, file: &str) -> PathBuf {
        self.root.join(file)
    }

    fn read(&self, file: &str) -> Result<String> {
        fs::read_to_string(self.path(file)).with_context(|| format!("cannot read {file}"))
    }

    /// The exercise's page in the book.
    pub fn page(&self, exercise: &Exercise) -> Result<Page> {
        let file = format!("book/en/exercises/{}.md", exercise.name);
        Page::parse(&self.read(&file)?).context(file)
    }

    /// One of the exercise's files in `tests/judge/answers`, such as `solution`.
    pub fn answer(&self, exercise: &Exercise, stem: &str) -> Result<String> {
        self.read(&format!("tests/judge/answers/{}/{stem}.rs", exercise.name))
    }

    /// The exercise's file as it is shipped: the task, and then the starter.
    pub fn starter(&self, exercise: &Exercise) -> Result<String> {
        Ok(self.page(exercise)?.as_comment(exercise.name)
            + "\n"
            + &self.answer(exercise, "starter")?)
    }

    /// The contents of `file`, unless it is missing or its code is still the starter's.
    pub fn work(&self, exercise: &Exercise, file: &Path) -> Result<Option<Vec<u8>>> {
        let source = match fs::read(file) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(None),
            source => source.with_context(|| format!("cannot read {}", file.display()))?,
        };
        let is_started =
            code(&String::from_utf8_lossy(&source)) != code(&self.answer(exercise, "starter")?);
        Ok(is_started.then_some(source))
    }

    /// The verdict on the learner's file. One that was reached before on the same text is reused.
    pub fn verdict(&self, exercise: &'static Exercise) -> Result<Verdict> {
        let Some(source) = self.work(exercise, &self.path(&exercise.file()))? else {
            return Ok(Verdict::NotStarted);
        };
        let kept = fs::read_to_string(self.verdict_file(exercise, &source)).unwrap_or_default();
        let kept = jzon::parse(&kept).unwrap_or(jzon::Null);
        let [report, mistake] =
            ["report", "mistake"].map(|key| kept[key].as_str().map(str::to_owned));
        Ok(match report {
            Some(report) if kept["passed"] == true => Verdict::Passed { report },
            Some(report) => Verdict::Failed { report, mistake },
            None => self.recheck(exercise, &source)?,
        })
    }

    /// Judges `source` afresh, and keeps the verdict for `verdict` to find.
    pub fn recheck(&self, exercise: &'static Exercise, source: &[u8]) -> Result<Verdict> {
        let verdict = self.judge(exercise, source)?;
        let kept = match verdict.clone() {
            Verdict::NotStarted => return Ok(verdict),
            Verdict::Passed { report } => jzon::object! { passed: true, report: report },
            Verdict::Failed { report, mistake } => {
                jzon::object! { report: report, mistake: mistake }
            }
        };
        fs::write(self.verdict_file(exercise, source), kept.dump())?;
        Ok(verdict)
    }

    fn verdict_file(&self, exercise: &Exercise, source: &[u8]) -> PathBuf {
        let key = hash((self.build, self.seed, source));
        self.path(&format!("target/learn/{}-{key:016x}.json", exercise.name))
    }

    /// Compiles `source` and runs it on all of the exercise's cases.
    pub fn judge(&self, exercise: &'static Exercise, source: &[u8]) -> Result<Verdict> {
        Ok(match self.examine(exercise, source)? {
            Err(errors) => Verdict::Failed {
                report: format!("It does not compile.\n\n{errors}"),
                mistake: None,
            },
            Ok(Outcome::Passed { cases, printed }) => match borrowed(exercise, source) {
                Some(name) => Verdict::Failed {
                    report: format!("It calls the library's `{name}`. Write your own.\n"),
                    mistake: None,
                },
                None => Verdict::Passed {
                    report: report::passed(cases, &printed).in_language(Language::English),
                },
            },
            Ok(Outcome::Failed(failure)) => {
                let setting = report::Setting {
                    language: Language::English,
                    source: &String::from_utf8_lossy(source),
                    file: &exercise.file(),
                    appendix: &self.read("book/en/mistakes.md")?,
                    link: "book/en/mistakes.md",
                };
                let mistake = failure.diagnosis.map(|diagnosis| diagnosis.mistake.id.to_owned());
                Verdict::Failed { report: report::failure(&failure, &setting)?, mistake }
            }
        })
    }

    /// A web page that steps through the failure of `source`, or `None` if it passes.
    pub fn replay(&self, exercise: &'static Exercise, source: &[u8]) -> Result<Option<String>> {
        match self.examine(exercise, source)? {
            Err(_) => bail!("it does not compile"),
            Ok(Outcome::Passed { .. }) => Ok(None),
            Ok(Outcome::Failed(failure)) => {
                replay::page(&failure.trial, &String::from_utf8_lossy(source)).map(Some)
            }
        }
    }

    fn examine(
        &self,
        exercise: &'static Exercise,
        source: &[u8],
    ) -> Result<Result<Outcome, String>> {
        match self.examine_build(exercise, source, Build::Quick)? {
            Ok(Outcome::Failed(failure)) if failure.trial.may_have_printed_too_long() => {
                self.examine_build(exercise, source, Build::Silent)
            }
            outcome => Ok(outcome),
        }
    }

    fn examine_build(
        &self,
        exercise: &'static Exercise,
        source: &[u8],
        build: Build,
    ) -> Result<Result<Outcome, String>> {
        let folder = Scratch::new(&self.path("target/learn"))?;
        let exam = Exam::new(exercise, self.seed);
        Ok(match self.compiler()?.compile(source, &exercise.file(), &folder.0, build)? {
            Ok(program) => Ok(exam.examine(&mut Program::new(&program))?),
            Err(errors) => Err(errors),
        })
    }

    /// Makes ready to compile, so that the first verdict comes as quickly as the rest.
    pub fn warm_up(&self) -> Result<()> {
        self.compiler().map(drop)
    }

    fn compiler(&self) -> Result<Compiler> {
        let _alone = self.finding_compiler.lock();
        let note = self.path(&format!("target/learn/compiler-{:016x}.txt", self.build));
        if let Some(compiler) = Compiler::recall(&fs::read_to_string(&note).unwrap_or_default()) {
            return Ok(compiler);
        }
        let compiler = Compiler::find(&self.root)?;
        fs::create_dir_all(self.path("target/learn"))?;
        fs::write(note, compiler.remembered())?;
        Ok(compiler)
    }
}

fn hash(value: impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    hasher.finish()
}

/// `source` without what an editor or a formatter may change: comments, blanks and commas.
fn code(source: &str) -> String {
    let lines = source.lines().flat_map(|line| line.split("//").next());
    lines
        .flat_map(str::chars)
        .filter(|&c| !c.is_whitespace() && c != ',' && c != '\u{feff}')
        .collect()
}

/// A function that `source` takes from the library, though writing it is the task.
fn borrowed(exercise: &Exercise, source: &[u8]) -> Option<&'static str> {
    let code = code(&String::from_utf8_lossy(source));
    let is_named = |name: &&str| code.contains("chapters::") && code.contains(name);
    exercise.rules.off_limits.iter().copied().find(is_named)
}

/// A folder that is removed after use.
struct Scratch(PathBuf);

impl Scratch {
    fn new(parent: &Path) -> io::Result<Self> {
        static COUNT: AtomicUsize = AtomicUsize::new(0);
        let folder =
            parent.join(format!("run-{}-{}", process::id(), COUNT.fetch_add(1, Ordering::Relaxed)));
        fs::create_dir_all(&folder).map(|()| Self(folder))
    }
}

impl Drop for Scratch {
    fn drop(&mut self) {
        _ = fs::remove_dir_all(&self.0);
    }
}
