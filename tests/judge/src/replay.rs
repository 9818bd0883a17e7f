//! One run of the learner's code, made to be looked at: on a maze of their choice, step by step.

use std::process::ExitCode;
use std::sync::{Arc, Mutex};
use std::time::Duration;
use std::{panic, path::Path};

use anyhow::Result;
use harness::{Case, Record, Solver, serve};
use mazebook::Maze;
use mazebook::words::Language;

use crate::catalogue::checks::FaultKind;
use crate::catalogue::exercise::Exercise;
use crate::catalogue::question::Question;
use crate::diagnose::Trial;
use crate::run::program::{Program, Reply};
use crate::trouble::Trouble;
use crate::{report, source};

/// What to run the code on.
#[derive(Debug, Clone)]
pub enum Input {
    /// The smallest maze on which the judge saw it fail, or the scored one on which it did worst, or
    /// else the example.
    Failing,
    /// The task's example.
    Example,
    /// A maze of the learner's own.
    Own(Maze),
    /// A file of their own, for a task that takes no maze, or a maze in letters of its own.
    Lines(Vec<u8>),
}

/// Code that has compiled, and can be run again.
pub struct Compiled {
    /// The exercise that it answers.
    pub exercise: &'static Exercise,
    pub(crate) source: String,
    /// Locked for each run, so that however many are asked for, one at a time runs.
    pub(crate) program: Mutex<Program>,
    /// The judge's smallest failing case, and how it failed.
    pub(crate) failure: Option<(Arc<Question>, FaultKind)>,
    /// The scored maze on which it did worst.
    pub(crate) weakest: Option<Arc<Question>>,
}

/// One run, with all that it printed.
pub struct Replay {
    pub(crate) input: Input,
    /// Whether the example stands in for a failing case that cannot be drawn.
    pub(crate) hides_failure: bool,
    pub(crate) trial: Trial,
    /// Kept apart from the trial, whose report would show only the first lines.
    pub(crate) printed: String,
    /// For each step, how many bytes of that came before it.
    pub(crate) printed_before: Vec<usize>,
}

impl Compiled {
    pub(crate) fn new(exercise: &'static Exercise, source: &str, program: Program) -> Self {
        Self {
            exercise,
            source: source.to_owned(),
            program: program.into(),
            failure: None,
            weakest: None,
        }
    }

    /// The code.
    pub fn source(&self) -> &str {
        &self.source
    }

    /// Runs it on `input`, and keeps up to `printable` bytes of what it prints.
    pub fn run(&self, input: Input, printable: usize) -> Result<Replay> {
        let failure = self.failure.as_ref();
        let drawable = failure.map(|it| &it.0).filter(|question| is_drawable(&question.case));
        let hides_failure =
            matches!(input, Input::Failing) && failure.is_some() && drawable.is_none();
        let (question, input) = match (input, drawable.or(self.weakest.as_ref())) {
            (Input::Failing, Some(question)) => (Arc::clone(question), Input::Failing),
            (Input::Own(maze), _) => {
                let case = self.exercise.case_of(&maze).map_err(Trouble)?;
                (Question::new(self.exercise, case).into(), Input::Own(maze))
            }
            (Input::Lines(bytes), _) => {
                let case = self.exercise.case_of_text(&source::decode(&bytes)).map_err(Trouble)?;
                (Question::new(self.exercise, case).into(), Input::Lines(bytes))
            }
            _ => (Question::new(self.exercise, self.exercise.example()).into(), Input::Example),
        };
        // Nobody should wait a second time to learn that it never ends.
        let never_ends =
            failure.is_some_and(|(it, kind)| it.is_small() && *kind == FaultKind::OutOfTime);
        let millis = if never_ends { 50 + question.case.area() / 10 } else { question.millis() };
        let mut program = self.program.lock().expect("running a program does not panic");
        let reply = program.trace(&question.case, millis, printable)?;
        let mut replay = Replay { hides_failure, ..Replay::new(input, question, reply) };
        // Past the task's size, its steps might not fit in the memory.
        if self.exercise.admits(replay.trial.case()) {
            let checked = replay.trial.clone().with_steps_checked(&mut program)?;
            replay.trial = if checked.failed() { checked } else { replay.trial };
        }
        Ok(replay)
    }
}

/// A case that is run for every fall of the dice has no one run to show.
fn is_drawable(case: &Case) -> bool {
    case.area() <= Record::MAX_TRACED_CELLS && case.replays == 0
}

impl Replay {
    fn new(input: Input, question: Arc<Question>, mut reply: Reply) -> Self {
        let printed = std::mem::take(&mut reply.printed);
        let printed_before = std::mem::take(&mut reply.printed_before);
        Self {
            input,
            hides_failure: false,
            trial: Trial::new(question, reply),
            printed,
            printed_before,
        }
    }

    /// Whether the code did what the task asks.
    pub fn is_right(&self) -> bool {
        !self.trial.failed()
    }

    /// What it returned, and whether that is right. `source` is the code that ran.
    pub fn report(&self, source: &str, language: Language) -> String {
        report::one_run(&self.trial, source, language)
    }

    /// All that the code printed.
    pub fn printed(&self) -> &str {
        &self.printed
    }
}

/// The `main` of an exercise under `cargo run`. It runs the task's example in this very process,
/// with no limit on time, so that a debugger can stop in it.
pub fn run_example(solver: Solver, file: &'static str) -> ExitCode {
    let name = Path::new(file).file_stem().unwrap_or_default().to_string_lossy();
    let Some(exercise) = Exercise::named(&name) else {
        eprintln!("{}", Trouble(mazebook::say!("run.no-such-exercise", name)));
        return ExitCode::from(2);
    };
    let question = Arc::new(Question::new(exercise, exercise.example()));
    let print_panic = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        serve::remember_panic(panic);
        print_panic(panic);
    }));
    let run = serve::record(solver, &question.case, file, question.steps);
    let reply = Reply { run, printed: String::new(), printed_before: vec![], time: Duration::ZERO };
    let replay = Replay::new(Input::Example, question, reply);
    let source = crate::Course::open().and_then(|course| course.source(exercise));
    print!("{}", replay.report(&source.unwrap_or_default(), Language::of_user()));
    ExitCode::from(u8::from(!replay.is_right()))
}
