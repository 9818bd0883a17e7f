//! From a learner's source to a verdict: compile, examine, report.

use std::fs;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::sync::{Arc, Mutex};

use anyhow::{Result, bail};
use mazebook::say;
use mazebook::words::{Language, Text};

use crate::catalogue::exercise::Exercise;
use crate::course::Course;
use crate::diagnose::{Exam, Failure, Outcome};
use crate::report::{self, replay};
use crate::run::compiler::{Build, Compiler, Rejection};
use crate::source;
use crate::trouble::Trouble;

/// Where an exercise stands.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Status {
    /// Its code is as it was shipped, or its file is gone.
    NotStarted,
    /// It is right on every case.
    Passed,
    /// It is not right yet.
    Failed,
}

/// What the judge says of some code.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Verdict {
    /// In a word.
    pub status: Status,
    /// In full. It may have colours in it.
    pub report: String,
    /// The anchor of the mistake, if one was named.
    pub mistake: Option<&'static str>,
}

/// Judges code against a copy of the course.
pub struct Judge {
    /// The copy.
    pub course: Course,
    /// The language of its reports.
    pub language: Language,
    /// Chooses the random cases.
    seed: u64,
    compiler: Mutex<Option<Arc<Compiler>>>,
    /// The last exercise that was judged, since the next answer is likely to be to the same one.
    exam: Mutex<Option<(&'static str, Exam)>>,
}

impl Judge {
    /// A judge that asks the cases which `seed` gives.
    pub fn open(seed: u64, language: Language) -> Result<Self> {
        Ok(Self {
            course: Course::open()?,
            language,
            seed,
            compiler: Mutex::new(None),
            exam: Mutex::new(None),
        })
    }

    /// Compiles `source` and runs it on all of the exercise's cases.
    /// An error means that there is no verdict, through no fault of the code.
    pub fn judge(&self, exercise: &'static Exercise, source: &str) -> Result<Verdict> {
        let (status, report, mistake) = match self.examine(exercise, source)? {
            Err(rejection) => {
                (Status::Failed, self.tell(&rejected(rejection, exercise, source)), None)
            }
            Ok(Outcome::Passed { cases, printed }) => {
                (Status::Passed, self.tell(&report::passed(cases, &printed)), None)
            }
            Ok(Outcome::Failed(failure)) => {
                (Status::Failed, self.report(&failure, source)?, failure.mistake)
            }
        };
        Ok(Verdict { status, report, mistake })
    }

    /// Tells of `failure`, and saves its maze if that is too large to show.
    fn report(&self, failure: &Failure, source: &str) -> Result<String> {
        let (exercise, edition) = (failure.trial.question.exercise, self.language.code());
        let page = self.course.path(&format!("target/book/{edition}/mistakes.html"));
        let saved = report::case_file(failure).map(|maze| {
            // The name follows the maze, so that a report which was kept still points at its own.
            let hash = BuildHasherDefault::<DefaultHasher>::default().hash_one(&maze) as u16;
            let file = format!("{FOLDER}/{}-{hash:04x}.maze", exercise.name);
            fs::write(self.course.path(&file), maze).ok().map(|()| file)
        });
        let setting = report::Setting {
            language: self.language,
            source,
            file: &exercise.file(),
            appendix: &self.course.read(&format!("book/{edition}/mistakes.md"))?,
            page: page.is_file().then_some(&page),
            saved: saved.as_ref().and_then(Option::as_deref),
        };
        report::failure(failure, &setting)
    }

    /// The verdict on an exercise that has no code to judge.
    pub fn not_started(&self, exercise: &Exercise) -> Verdict {
        let report = self.tell(&say!("verdict.not-started", file = exercise.file()));
        Verdict { status: Status::NotStarted, report, mistake: None }
    }

    /// A web page that steps through the failure of `source`, or `None` if it passes.
    pub fn replay(&self, exercise: &'static Exercise, source: &str) -> Result<Option<String>> {
        match self.examine(exercise, source)? {
            Err(_) => bail!("it does not compile"),
            Ok(Outcome::Passed { .. }) => Ok(None),
            Ok(Outcome::Failed(failure)) => replay::page(&failure.trial, source).map(Some),
        }
    }

    /// The heading in the book's appendix of the mistake whose anchor is `id`.
    pub fn mistake_title(&self, id: &str) -> Result<String> {
        let appendix = self.course.read(&format!("book/{}/mistakes.md", self.language.code()))?;
        Ok(report::section(&appendix, id)?.0.to_owned())
    }

    /// `text` in the judge's language.
    pub fn tell(&self, text: &Text) -> String {
        text.in_language(self.language)
    }

    /// A name for `source` together with all else that its verdict depends on.
    pub(crate) fn fingerprint(&self, source: &str) -> Result<String> {
        Ok(format!("{:x}-{}", self.compiler()?.fingerprint(source), self.seed))
    }

    /// Makes ready for a long run, through which the course may be edited and rebuilt.
    pub fn warm_up(&self) -> Result<()> {
        let compiler = self.new_compiler()?.lasting()?;
        *self.compiler.lock().expect("finding the compiler does not panic") = Some(compiler.into());
        Ok(())
    }

    fn examine(
        &self,
        exercise: &'static Exercise,
        source: &str,
    ) -> Result<Result<Outcome, Rejection>> {
        let exam = self.exam(exercise);
        let sit = |build| match self.compiler()?.compile(exercise, source, build)? {
            Ok(mut program) => {
                exam.examine(&mut program, &source::code(source).unwrap_or_default()).map(Ok)
            }
            Err(rejection) => Ok(Err(rejection)),
        };
        let outcome = match sit(Build::Quick)? {
            Ok(Outcome::Failed(it)) if it.trial.may_have_printed_too_long() => sit(Build::Silent)?,
            outcome => outcome,
        };
        if exercise.rules.uses_chapters && !matches!(outcome, Ok(Outcome::Passed { .. })) {
            self.vouch_for_chapters(exercise, exam)?;
        }
        Ok(outcome)
    }

    /// Makes sure that the model solution passes, which it does unless a verb has been broken.
    /// That is tried once for each build of the library.
    fn vouch_for_chapters(&self, exercise: &'static Exercise, exam: Exam) -> Result<()> {
        let solution = self.course.answer(exercise, "solution")?;
        let note = self.course.path(FOLDER).join(format!("{}.vouched", exercise.name));
        let build = self.compiler()?.fingerprint(&solution).to_string();
        if fs::read_to_string(&note).ok().as_ref() != Some(&build) {
            if self.passes(exercise, &solution, &[exam])? != Some(vec![true]) {
                bail!(Trouble(say!("trouble.chapters")));
            }
            // The note only saves time.
            _ = fs::write(note, build);
        }
        Ok(())
    }

    /// Whether `source` passes each of the `exams`, without asking why. `None` if it is rejected.
    pub fn passes(
        &self,
        exercise: &Exercise,
        source: &str,
        exams: &[Exam],
    ) -> Result<Option<Vec<bool>>> {
        let Ok(mut program) = self.compiler()?.compile(exercise, source, Build::Quick)? else {
            return Ok(None);
        };
        exams.iter().map(|exam| exam.passes(&mut program).map(Some)).collect()
    }

    fn exam(&self, exercise: &'static Exercise) -> Exam {
        let mut last = self.exam.lock().expect("beginning an exam does not panic");
        last.take_if(|(name, _)| *name != exercise.name);
        last.get_or_insert_with(|| (exercise.name, Exam::new(exercise, self.seed))).1.clone()
    }

    /// Cargo is asked once, by one thread.
    fn compiler(&self) -> Result<Arc<Compiler>> {
        let mut known = self.compiler.lock().expect("finding the compiler does not panic");
        let compiler = match &*known {
            Some(compiler) => Arc::clone(compiler),
            None => Arc::new(self.new_compiler()?),
        };
        Ok(Arc::clone(known.insert(compiler)))
    }

    fn new_compiler(&self) -> Result<Compiler> {
        Compiler::new(&self.course.path(""), self.course.path(FOLDER))
    }
}

/// Where the judge keeps its own files.
pub const FOLDER: &str = "target/learn";

fn rejected(rejection: Rejection, exercise: &Exercise, source: &str) -> Text {
    match rejection {
        Rejection::Errors(errors) if source::needs_other_files(source) => {
            say!("verdict.other-files", errors)
        }
        Rejection::Errors(errors) => say!("verdict.errors", errors),
        Rejection::Unjudged => say!("verdict.unjudged", name = exercise.name),
        Rejection::OffLimits(line) => {
            let code = source.lines().nth(line.saturating_sub(1)).unwrap_or_default().trim();
            say!("verdict.off-limits", file = exercise.file(), line, code)
        }
    }
}
