//! The live page's server: the exercise last saved, run on the judge's maze or the learner's own.
//!
//! A request can run the learner's code, so its address must begin with a secret. All that it can
//! bring is a maze. `mazebook_server` keeps to the loopback address, and checks `Host` and `Origin`.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard};
use std::thread;

use anstream::adapter::strip_str;
use anyhow::Result;
use judge::page::{self, View};
use judge::{Compiled, Exercise, Input, Judge, Replay, Status, Trouble, Verdict};
use mazebook::maze::Moves;
use mazebook::maze::read::{self, Options, Weights};
use mazebook::words::Text;
use mazebook::{Maze, say};
use mazebook_server::{Changes, Request, Response, Server};

use crate::show;

/// The running server.
pub struct Live {
    /// Where the page is, secret included.
    pub address: String,
    shared: Arc<Shared>,
}

struct Shared {
    judge: Arc<Judge>,
    changes: Changes,
    state: Mutex<State>,
}

#[derive(Clone)]
struct State {
    exercise: &'static Exercise,
    /// The verdict on the code last saved, or why there is none.
    verdict: Result<Verdict, String>,
    /// The exercise's last code that compiled, and whether that is the code last saved.
    compiled: Option<Arc<Compiled>>,
    is_current: bool,
    /// The maze that the learner has drawn for each exercise.
    drawn: HashMap<&'static str, Maze>,
}

impl State {
    /// Runs the code on the learner's own maze, or else on `usual`.
    fn run(&self, usual: Input) -> Result<Option<Replay>> {
        let input = self.drawn.get(self.exercise.name).cloned().map_or(usual, Input::Own);
        self.compiled.as_ref().map(|compiled| compiled.run(input, page::PRINTABLE)).transpose()
    }
}

impl Live {
    /// Starts serving, on any free port.
    pub fn serve(judge: Arc<Judge>, exercise: &'static Exercise) -> Result<Self> {
        let server = Server::bind(0)?;
        let mut secret = [0; 16];
        getrandom::fill(&mut secret).map_err(|error| anyhow::anyhow!("{error}"))?;
        let root = format!("/{:032x}/", u128::from_le_bytes(secret));
        let (verdict, drawn) = (Ok(judge.not_started(exercise)), HashMap::new());
        let state = State { exercise, verdict, compiled: None, is_current: true, drawn };
        let shared = Arc::new(Shared { judge, changes: Changes::default(), state: state.into() });
        let live = Self { address: server.origin()? + &root, shared: Arc::clone(&shared) };
        // Held weakly, so that the programs and their folders go when `watch` ends.
        let shared = Arc::downgrade(&shared);
        thread::spawn(move || {
            server.run(|request| match (request.path.strip_prefix(&root), shared.upgrade()) {
                (Some(path), Some(shared)) => shared.answer(Request { path, ..request }),
                _ => Response::text(403, "403"),
            })
        });
        Ok(live)
    }

    /// Judges the learner's file, and has the page show it.
    pub fn check(&self, exercise: &'static Exercise) -> Result<Verdict> {
        let (verdict, compiled) = match self.shared.judge.check_and_keep(exercise) {
            Ok((verdict, compiled)) => (Ok(verdict), compiled.map(Arc::new)),
            Err(error) => (Err(error), None),
        };
        let is_blank = verdict.as_ref().is_ok_and(|it| it.status == Status::NotStarted);
        let mut state = self.shared.state();
        state.is_current = compiled.is_some();
        if state.is_current || state.exercise.name != exercise.name || is_blank {
            state.compiled = compiled;
        }
        state.exercise = exercise;
        state.verdict = verdict.as_ref().map(Verdict::clone).map_err(show::error);
        self.shared.changes.announce();
        if is_blank {
            // The learner has yet to write anything, so this is done while nobody waits.
            let judge = Arc::clone(&self.shared.judge);
            thread::spawn(move || judge.vouch_for_chapters(exercise));
        }
        verdict
    }

    /// Runs the code on the learner's maze, or else on the example, and tells what came of it.
    pub fn run(&self) -> Result<String> {
        let state = self.shared.state().clone();
        let compiled = state.compiled.as_ref().filter(|_| state.is_current);
        let compiled = compiled.ok_or(Trouble(say!("run.no-program")))?;
        let replay = state.run(Input::Example)?.expect("there is a program");
        Ok(strip_str(&show::run(&self.shared.judge, compiled, &replay)).to_string())
    }
}

impl Shared {
    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().expect("changing the state does not panic")
    }

    fn answer(&self, request: Request) -> Response {
        match (request.path, request.posted) {
            ("", None) => {
                let version = self.changes.version();
                Response::html(self.show(|view| view.live_page(version, Changes::SCRIPT)))
            }
            ("view", None) => Response::html(self.show(|view| view.markup(true))),
            ("changes", None) => self.changes.wait(request),
            ("maze", Some(text)) => match self.draw(text, request.query) {
                Ok(()) => Response::text(200, ""),
                Err(refusal) => Response::text(422, &self.judge.tell(&refusal)),
            },
            _ => Response::text(404, "404"),
        }
    }

    /// Takes the maze in `text` for the learner's own. With no text, goes back to the judge's.
    fn draw(&self, text: &[u8], query: &str) -> Result<(), Text> {
        let maze = (!text.is_empty()).then(|| maze(text, query)).transpose()?;
        let mut state = self.state();
        // Another exercise may have been saved while the maze was being drawn.
        let named = query.split('&').find_map(|setting| setting.strip_prefix("exercise="));
        let exercise = named.and_then(Exercise::named).unwrap_or(state.exercise);
        match maze {
            Some(maze) => {
                page::check_size(&maze)?;
                exercise.case_of(&maze)?;
                state.drawn.insert(exercise.name, maze)
            }
            None => state.drawn.remove(exercise.name),
        };
        self.changes.announce();
        Ok(())
    }

    /// Runs the code, and gives `render` the view of it.
    fn show(&self, render: impl FnOnce(View) -> String) -> String {
        let (judge, state) = (&self.judge, self.state().clone());
        let (replay, verdict) = match state.run(Input::Failing) {
            Ok(replay) => (replay, state.verdict),
            Err(error) => (None, Err(show::error(&error))),
        };
        let text = strip_str(verdict.as_ref().map_or_else(|why| why, |it| &it.report)).to_string();
        let verdict = verdict.ok();
        let status = verdict.as_ref().map(|verdict| verdict.status);
        let has_run = status == Some(Status::NotStarted) || (status.is_some() && state.is_current);
        let (report, obstacle) = if has_run { (text, None) } else { (String::new(), Some(text)) };
        let source = match &state.compiled {
            Some(compiled) => compiled.source().to_owned(),
            None => judge.course.source(state.exercise).unwrap_or_default(),
        };
        render(View {
            exercise: state.exercise,
            source: &source,
            replay: replay.as_ref(),
            status,
            score: verdict.as_ref().and_then(|it| it.score.as_ref()),
            mistake: verdict.as_ref().and_then(|it| judge.mistake_title(it.mistake?).ok()),
            report,
            obstacle,
            language: judge.language,
        })
    }
}

/// A maze as the page's editor writes it. The query has the rules that its text cannot hold.
fn maze(text: &[u8], query: &str) -> Result<Maze, Text> {
    let mut options = Options::default();
    for setting in query.split('&') {
        match setting {
            "weights=enter" => options.weights = Some(Weights::Enter),
            "weights=climb" => options.weights = Some(Weights::Climb),
            "moves=8" => options.moves = Moves::Eight,
            _ => {}
        }
    }
    let reading = read::text(&String::from_utf8_lossy(text), &options);
    Ok(reading.map_err(|error| error.text())?.maze)
}
