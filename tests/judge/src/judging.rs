//! From a learner's source to a verdict: compile, examine, report.

use std::fs;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::sync::{Arc, Mutex};

use anyhow::{Result, bail};
use mazebook::say;
use mazebook::words::{Language, Text};

use crate::catalogue::exercise::Exercise;
use crate::catalogue::question::Question;
use crate::course::Course;
use crate::diagnose::{Exam, Failure, Outcome, name_by_repair};
use crate::replay::Compiled;
use crate::report;
use crate::run::build::Build;
use crate::run::compiler::{Compiler, Rejection};
use crate::source;
use crate::trouble::Trouble;
use crate::verdict::{Status, Verdict};

/// Judges code against a copy of the course.
pub struct Judge {
    /// The copy.
    pub course: Course,
    /// The language of its reports.
    pub language: Language,
    /// Chooses a few more cases, unless it is 0.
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
        Ok(self.attempt(exercise, source)?.0)
    }

    /// The same, with the code ready to run again if it compiles.
    pub fn attempt(
        &self,
        exercise: &'static Exercise,
        source: &str,
    ) -> Result<(Verdict, Option<Compiled>)> {
        // Its cases are made while the compiler runs.
        let exam = self.exam(exercise);
        let (verdict, compiled) = match self.compile(exercise, source)? {
            Ok(mut compiled) => (self.examine(&exam, &mut compiled)?, Some(compiled)),
            Err(verdict) => (verdict, None),
        };
        if verdict.status == Status::Failed {
            self.vouch_for_chapters(exercise)?;
        }
        Ok((verdict, compiled))
    }

    /// `source` ready to run, or the verdict that says why it is not.
    pub fn compile(
        &self,
        exercise: &'static Exercise,
        source: &str,
    ) -> Result<Result<Compiled, Verdict>> {
        Ok(match self.compiler()?.compile(exercise, source, Build::Quick)? {
            Ok(program) => Ok(Compiled::new(exercise, source, program)),
            Err(rejection) => {
                let report = self.tell(&rejected(rejection, exercise, source));
                Err(Verdict::new(Status::Failed, report))
            }
        })
    }

    fn examine(&self, exam: &Exam, compiled: &mut Compiled) -> Result<Verdict> {
        let Compiled { exercise, source, program, failure, weakest } = compiled;
        let code = source::code(source).unwrap_or_default();
        let program = program.get_mut().expect("it has not run");
        let (mut outcome, mut last_build) = (exam.examine(program, &code)?, program.build);
        while let Outcome::Failed(failure) = &outcome
            && let Some(build) = failure.trial.build_after(last_build)
            && let Ok(mut quieter) = self.compiler()?.compile(exercise, source, build)?
            // If not, some of its work was done inside a `println!`.
            && exam.begins_well(&mut quieter)?
        {
            (outcome, last_build) = (exam.examine(&mut quieter, &code)?, build);
        }
        Ok(match outcome {
            Outcome::Passed { cases, printed, score, time_used } => {
                let case = score.as_ref().map(|score| score.weakest().clone());
                *weakest = case.map(|case| Question::new(exercise, case).into());
                let saved =
                    weakest.as_ref().and_then(|it| self.save(exercise, &it.maze.to_string()));
                let report =
                    report::passed(exercise, cases, score.as_ref(), saved.as_deref(), &printed);
                let verdict = Verdict::new(Status::Passed, self.tell(&report));
                Verdict { score, time_used, ..verdict }
            }
            Outcome::Failed(mut it) => {
                let compiler = self.compiler()?;
                let compile = |text: &str| Ok(compiler.compile(exercise, text, last_build)?.ok());
                name_by_repair(&mut it, exam, source, compile)?;
                *failure = it.trial.kind().map(|kind| (Arc::clone(&it.trial.question), kind));
                let report = self.report(&it, source)?;
                Verdict { mistake: it.mistake, ..Verdict::new(Status::Failed, report) }
            }
        })
    }

    /// Tells of `failure`, and saves its maze if that is too large to show.
    fn report(&self, failure: &Failure, source: &str) -> Result<String> {
        let (exercise, edition) = (failure.trial.question.exercise, self.language.code());
        let page = self.course.path(&format!("target/book/{edition}/mistakes.html"));
        let saved = report::case_file(failure).and_then(|maze| self.save(exercise, &maze));
        let setting = report::Setting {
            language: self.language,
            source,
            file: &exercise.file(),
            appendix: &self.course.read(&format!("book/{edition}/mistakes.md"))?,
            page: page.is_file().then_some(&page),
            saved: saved.as_deref(),
        };
        report::failure(failure, &setting)
    }

    /// Writes a `maze` for the learner to run again, and gives its file if that went well.
    fn save(&self, exercise: &Exercise, maze: &str) -> Option<String> {
        // The name follows the maze, so that a report which was kept still points at its own.
        let hash = BuildHasherDefault::<DefaultHasher>::default().hash_one(maze) as u16;
        let extension = if exercise.format().is_some() { "txt" } else { "maze" };
        let file = format!("{FOLDER}/{}-{hash:04x}.{extension}", exercise.name);
        // Someone may be reading it, if the same verdict has been given before.
        let is_there = self.course.read(&file).is_ok_and(|text| text == maze);
        (is_there || fs::write(self.course.path(&file), maze).is_ok()).then_some(file)
    }

    /// The verdict on an exercise that has no code to judge.
    pub fn not_started(&self, exercise: &Exercise) -> Verdict {
        let report = self.tell(&say!("verdict.not-started", file = exercise.file()));
        Verdict::new(Status::NotStarted, report)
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

    /// Makes sure that the model solution passes, which it does unless a verb has been broken.
    /// That is tried once for each build of the library, so a failure is told sooner if it is done ahead.
    pub fn vouch_for_chapters(&self, exercise: &'static Exercise) -> Result<()> {
        if !exercise.rules.uses_chapters {
            return Ok(());
        }
        let solution = self.course.answer(exercise, "solution")?;
        let note = self.course.path(FOLDER).join(format!("{}.vouched", exercise.name));
        let build = self.compiler()?.fingerprint(&solution).to_string();
        if fs::read_to_string(&note).ok().as_ref() != Some(&build) {
            if self.passes(exercise, &solution)? != Some(true) {
                bail!(Trouble(say!("trouble.chapters")));
            }
            // The note only saves time.
            _ = fs::write(note, build);
        }
        Ok(())
    }

    /// Whether `source` passes the cases that every seed has, without asking why. `None` if it is
    /// rejected.
    pub fn passes(&self, exercise: &'static Exercise, source: &str) -> Result<Option<bool>> {
        let exam = self.exam(exercise);
        let program = self.compiler()?.compile(exercise, source, Build::Quick)?.ok();
        program.map(|mut program| exam.passes(&mut program)).transpose()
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
