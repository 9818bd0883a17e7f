//! One stepper's state: a maze, a seed, and a run on them for each lane.

use mazebook::course::{Algorithm, Lesson};
use mazebook::maze::{Moves, Terrain};
use mazebook::render::html;
use mazebook::{Maze, Point};
use mazebook::{replay::Run, words::Language};
use serde_json::{Value, json};

use crate::draw::{self, Stroke};
use crate::request::{Edit, Request, Result, Tool, number};

/// One stepper's state.
pub struct Session {
    /// Never empty. All have the same maze.
    runs: Vec<Run>,
    seed: u64,
    language: Language,
    stroke: Option<Stroke>,
}

impl Session {
    /// The JSON reply to a JSON `request`, the first of which opens the session.
    /// A request that fails changes nothing, and its reply has only an `error`.
    pub fn answer(session: &mut Option<Self>, request: &[u8]) -> String {
        let reply = Self::dispatch(session, request);
        reply.unwrap_or_else(|error| json!({ "error": error.to_string() })).to_string()
    }

    fn dispatch(session: &mut Option<Self>, request: &[u8]) -> Result<Value> {
        match (serde_json::from_slice(request)?, session) {
            (Request::Open { tapes, seed, language }, session) => {
                let runs: Option<Vec<Run>> = tapes.iter().map(|it| Run::from_tape(it)).collect();
                let runs = runs.filter(|runs| !runs.is_empty()).ok_or("this run is damaged")?;
                let language = Language::named(&language).unwrap_or_default();
                let seed = number("a seed", &seed)?;
                Ok(session.insert(Self { runs, seed, language, stroke: None }).setup(""))
            }
            (_, None) => Err("no run is open".into()),
            (Request::Show(position), Some(session)) => Ok(session.show(position)),
            (Request::Write {}, Some(session)) => Ok(json!(session.maze().to_string())),
            (Request::Edit(edit), Some(session)) => session.edit(edit),
        }
    }

    fn maze(&self) -> &Maze {
        self.runs[0].maze()
    }

    fn show(&self, position: usize) -> Value {
        let view = |run: &Run| {
            let scene = run.scene(position);
            json!({
                "stage": html::stage(&scene, self.language),
                "sentence": scene.sentence(self.language),
                "verb": scene.verb(),
                "lines": scene.lines(),
            })
        };
        self.runs.iter().map(view).collect()
    }

    fn edit(&mut self, edit: Edit) -> Result<Value> {
        let (mut maze, mut seed, mut account) = (self.maze().clone(), self.seed, String::new());
        let mut lessons: Vec<_> = self.runs.iter().map(Run::lesson).collect();
        match edit {
            Edit::Press { cell: (row, col), tool, cost } => {
                self.stroke = None;
                let cost = if tool == Tool::Cost { number("a cost", &cost)? } else { 0 };
                let at = Point::new(row, col);
                maze = self.stroke.insert(Stroke::begin(&maze, at, tool, cost)).apply(&maze, at)?;
            }
            Edit::Drag((row, col)) => {
                if let Some(stroke) = &mut self.stroke {
                    maze = stroke.apply(&maze, Point::new(row, col))?;
                }
            }
            Edit::Generate { recipe, rows, columns } => {
                let (height, width) = (number("rows", &rows)?, number("columns", &columns)?);
                maze = draw::generate(recipe, height, width, seed)?.with_moves(maze.moves());
            }
            Edit::Read(shared) => {
                (maze, account) = draw::read(&shared)?;
                if !shared.seed.is_empty() {
                    seed = number("a seed", &shared.seed)?;
                }
                for (lesson, name) in lessons.iter_mut().zip(shared.searches.split_whitespace()) {
                    *lesson = search(name)?;
                }
            }
            Edit::Diagonals(true) => maze = maze.with_moves(Moves::Eight),
            Edit::Diagonals(false) => maze = maze.with_moves(Moves::Four),
            Edit::Seed(text) => seed = number("a seed", &text)?,
            Edit::Search { lane, name } => {
                *lessons.get_mut(lane).ok_or("there is no such lane")? = search(&name)?;
            }
        }
        let record = |lesson| Ok(Run::record(lesson, &maze, seed)?);
        self.runs = lessons.into_iter().map(record).collect::<Result<_>>()?;
        self.seed = seed;
        Ok(self.setup(&account))
    }

    /// What the controls need to know, with an `account` of how the maze was read if it was.
    fn setup(&self, account: &str) -> Value {
        let maze = self.maze();
        json!({
            "end": self.runs.iter().map(Run::end).max(),
            "result": self.runs.iter().map(Run::result).max(),
            "rows": maze.height(),
            "columns": maze.width(),
            "weights": match maze.terrain() {
                Terrain::Flat => "",
                Terrain::Enter(_) => "enter",
                Terrain::Climb(_) => "climb",
            },
            "moves": if maze.moves() == Moves::Four { "4" } else { "8" },
            "seed": self.seed.to_string(),
            "searches": Vec::from_iter(self.runs.iter().map(|run| run.lesson().name)),
            "ignoring": Vec::from_iter(self.runs.iter().map(ignores_the_rules)),
            "account": account,
        })
    }
}

fn search(name: &str) -> Result<&'static Lesson> {
    Ok(Algorithm::named(name).ok_or_else(|| format!("no search is called `{name}`"))?.lesson())
}

/// Whether the maze has weights or diagonals that the run took no notice of.
fn ignores_the_rules(run: &Run) -> bool {
    !(run.lesson().suits)(run.maze())
}
