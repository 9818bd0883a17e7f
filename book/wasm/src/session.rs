//! One stepper's state: a maze, a seed, and a run on them for each lane.

use jzon::{JsonValue, object};
use mazebook::course::{Algorithm, Lesson, Subject};
use mazebook::maze::{MazeError, Moves, Terrain};
use mazebook::render::{html, svg::Room};
use mazebook::{Maze, Point, replay::Run, words::Language};

use crate::draw::{self, Stroke};
use crate::paste::{self, Paste};
use crate::request::{Edit, Recipe, Request, Result, Tool, number, unknown};

/// One stepper's state.
#[derive(Default)]
pub struct Session {
    /// Empty until it is opened. All have the same maze.
    runs: Vec<Run>,
    seed: u64,
    /// The runs that came with the page, and their inputs. They may be of newer code than ours.
    opened: Option<(Inputs, Vec<Run>)>,
    language: Language,
    is_remote: bool,
    stroke: Option<Stroke>,
    paste: Paste,
}

/// What an edit changes, and what the runs are made from.
#[derive(PartialEq)]
struct Inputs {
    maze: Maze,
    seed: u64,
    lessons: Vec<&'static Lesson>,
}

impl Session {
    /// The JSON reply to a JSON `request`. One that fails changes no run, and gets an `error`.
    pub fn answer(&mut self, request: &[u8]) -> String {
        let request = jzon::parse(&String::from_utf8_lossy(request)).ok();
        let request = request.as_ref().and_then(Request::parse).ok_or_else(|| unknown("request"));
        let is_paste = matches!(request, Ok(Request::Edit(Edit::Paste(_) | Edit::Reread(_))));
        let reply = request.and_then(|request| self.dispatch(request));
        let mut reply =
            reply.unwrap_or_else(|it| object! { "error": it.in_language(self.language) });
        if is_paste {
            reply["reading"] = self.paste.to_json(self.language);
        }
        reply.dump()
    }

    fn dispatch(&mut self, request: Request) -> Result<JsonValue> {
        match request {
            Request::Open { tapes, seed, language, remote } => {
                let runs: Option<Vec<Run>> = tapes.iter().map(|it| Run::from_tape(it)).collect();
                self.language = Language::named(&language).unwrap_or_default();
                self.seed = number(&seed, 0, u64::MAX)?;
                self.runs = runs.filter(|runs| !runs.is_empty()).ok_or_else(|| unknown("tapes"))?;
                self.is_remote = remote;
                self.opened = Some((self.inputs()?, self.runs.clone()));
                self.setup()
            }
            Request::Show { position, room: [width, height, least_cell] } => {
                Ok(self.show(position, Room { width, height, least_cell }))
            }
            Request::Edit(edit) => {
                let mut inputs = self.inputs()?;
                self.apply(edit, &mut inputs)?;
                self.run_again(&inputs)?;
                self.setup()
            }
        }
    }

    fn show(&self, position: usize, room: Room) -> JsonValue {
        let view = |run: &Run| {
            let scene = run.scene(position);
            object! {
                "stage": html::stage(&scene, self.language, room),
                "sentence": scene.sentence(self.language),
                "verb": scene.verb(),
                "lines": scene.lines(),
            }
        };
        Vec::from_iter(self.runs.iter().map(view)).into()
    }

    fn inputs(&self) -> Result<Inputs> {
        let run = self.runs.first().ok_or_else(|| unknown("request"))?;
        let maze = match takes(run.lesson()) {
            "maze" => run.maze().clone(),
            _ => draw::generate(Recipe::Empty, run.maze().height(), run.maze().width(), 0)
                .map_err(|error| error.text())?,
        };
        Ok(Inputs { maze, seed: self.seed, lessons: self.runs.iter().map(Run::lesson).collect() })
    }

    fn apply(&mut self, edit: Edit, Inputs { maze, seed, lessons }: &mut Inputs) -> Result<()> {
        let refusal = |error: MazeError| error.text();
        match edit {
            Edit::Press { cell: (row, col), tool, cost } => {
                self.stroke = None;
                let cost = if tool == Tool::Cost { number(&cost, 0, u16::MAX)? } else { 0 };
                let at = Point::new(row, col);
                let stroke = self.stroke.insert(Stroke::begin(maze, at, tool, cost));
                *maze = stroke.apply(maze, at).map_err(refusal)?;
            }
            Edit::Drag((row, col)) => {
                if let Some(stroke) = &mut self.stroke {
                    *maze = stroke.apply(maze, Point::new(row, col)).map_err(refusal)?;
                }
            }
            Edit::Generate { recipe, rows, columns } => {
                let side = |text| number(text, 1, Run::MAX_CELLS);
                let (height, width) = (side(&rows)?, side(&columns)?);
                Run::check_size(height, width).map_err(|refusal| refusal.text())?;
                let made = draw::generate(recipe, height, width, *seed).map_err(refusal)?;
                *maze = made.with_moves(maze.moves());
            }
            Edit::Restore(state) => {
                *maze = paste::restore(&state)?;
                if !state.seed.is_empty() {
                    *seed = number(&state.seed, 0, u64::MAX)?;
                }
                for (lesson, name) in lessons.iter_mut().zip(state.searches.split_whitespace()) {
                    *lesson = if name == lesson.name { lesson } else { search(name)? };
                }
            }
            Edit::Paste(text) => *maze = self.paste.read(text, maze.moves())?,
            Edit::Reread(how) => *maze = self.paste.reread(how)?,
            Edit::Diagonals(true) => *maze = maze.clone().with_moves(Moves::Eight),
            Edit::Diagonals(false) => *maze = maze.clone().with_moves(Moves::Four),
            Edit::Seed(text) => *seed = number(&text, 0, u64::MAX)?,
            Edit::Search { lane, name } => {
                *lessons.get_mut(lane).ok_or_else(|| unknown("lane"))? = search(&name)?;
            }
        }
        Ok(())
    }

    fn run_again(&mut self, inputs: &Inputs) -> Result<()> {
        let Inputs { maze, seed, lessons } = inputs;
        if let Some((_, runs)) = self.opened.as_ref().filter(|opened| opened.0 == *inputs) {
            (self.runs, self.seed) = (runs.clone(), *seed);
            return Ok(());
        }
        let run = |&lesson| match self.is_remote {
            true => Run::new(lesson, maze.clone(), Vec::new()),
            false => Run::record(lesson, maze, *seed),
        };
        let runs = lessons.iter().map(|lesson| run(lesson).map_err(|refusal| refusal.text()));
        (self.runs, self.seed) = (runs.collect::<Result<_>>()?, *seed);
        Ok(())
    }

    /// What the controls need to know. engine.js describes it.
    fn setup(&self) -> Result<JsonValue> {
        let Inputs { maze, seed, lessons } = self.inputs()?;
        let weights = match maze.terrain() {
            Terrain::Flat => "",
            Terrain::Enter(_) => "enter",
            Terrain::Climb(_) => "climb",
        };
        let hilly = maze.clone().with_terrain(Terrain::Climb(maze.grid_of(0)));
        let slanting =
            maze.clone().with_terrain(Terrain::Flat).map(|it| it.with_moves(Moves::Eight));
        let [costs, diagonals] =
            [hilly, slanting].map(|it| it.is_ok_and(|it| (lessons[0].suits)(&it)));
        Ok(object! {
            "end": self.runs.iter().map(Run::end).max(),
            "result": self.runs.iter().map(Run::result).max(),
            "rows": maze.height(),
            "columns": maze.width(),
            "takes": takes(lessons[0]),
            "heeds": { "costs": costs, "diagonals": diagonals },
            "ignoring": Vec::from_iter(lessons.iter().map(|lesson| !(lesson.suits)(&maze))),
            "state": {
                "searches": Vec::from_iter(lessons.iter().map(|lesson| lesson.name)).join(" "),
                "weights": weights,
                "moves": if maze.moves() == Moves::Four { "4" } else { "8" },
                "seed": seed.to_string(),
                "maze": maze.to_string(),
            },
        })
    }
}

fn search(name: &str) -> Result<&'static Lesson> {
    Ok(Algorithm::named(name).ok_or_else(|| unknown(name))?.lesson())
}

/// How much of a maze the lesson's code uses.
fn takes(lesson: &Lesson) -> &'static str {
    match lesson.subject {
        Subject::Search(_)
        | Subject::Analysis(_)
        | Subject::Graph(_)
        | Subject::Puzzle(_)
        | Subject::Heap(_) => "maze",
        Subject::Generator(..) => "size",
        Subject::Board(_) => "side",
    }
}
