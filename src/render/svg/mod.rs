//! A frame as an SVG picture: the one painter behind the book's figures, the stepper and
//! `solve --svg`.
//!
//! Every state has a shape as well as a colour. The colours are in `book/theme/ink.css`.

mod board;
mod dark;
mod graph;
mod legend;
mod scale;
mod shapes;
mod text;

use std::fmt::{self, Display, Formatter};

pub use legend::legend;
pub use scale::Room;

use crate::course::Diagram;
use crate::graph::Graph;
use crate::replay::{Frame, Language, Mark, Scene};
use crate::{Maze, Point, Step, say};
use scale::{EDGE, LEGIBLE, LETTERED, Scale};
use shapes::{CELL, Shape};

/// The palette, for a picture that has no page to take it from.
const INK: &str = include_str!("../../../book/theme/ink.css");

/// The longest side at which an arrowhead can be made out.
const ARROWED: usize = 32;
/// The longest side at which there is room for a shape in each cell.
const SHAPED: usize = 48;

/// A whole SVG file. Print it to get the text, which is never all in memory.
///
/// ```
/// use mazebook::{chapters::bfs, maze::samples, render::svg, replay::Frame};
///
/// let maze = samples::deng();
/// let mut frame = Frame::new(&maze);
/// bfs::search(&maze, &mut frame);
/// assert!(svg::document(&maze, &frame).to_string().starts_with("<svg xmlns="));
/// ```
pub fn document<'a>(maze: &'a Maze, frame: &'a Frame) -> impl Display + 'a {
    Picture {
        maze,
        frame,
        scene: None,
        language: Language::English,
        scale: Scale::new(maze, Room::PAGE),
    }
}

/// An `<svg>` element for a page that has the palette. It is all on one line.
pub fn inline<'a>(scene: &'a Scene<'a>, language: Language, room: Room) -> impl Display + 'a {
    let maze = scene.run.maze();
    Picture {
        maze: &scene.maze,
        frame: &scene.frame,
        scene: Some(scene),
        language,
        scale: scene
            .run
            .graph()
            .map_or_else(|| Scale::new(maze, room), |it| graph::scale(it, room)),
    }
}

struct Picture<'a> {
    maze: &'a Maze,
    frame: &'a Frame,
    /// A picture without one stands alone.
    scene: Option<&'a Scene<'a>>,
    language: Language,
    scale: Scale,
}

impl Display for Picture<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        self.open(f)?;
        if let Some((scene, graph)) = self.scene.zip(self.drawn_graph()) {
            return self.graph(f, scene, graph).and_then(|()| f.write_str("</svg>"));
        }
        match self.scene {
            Some(scene) if self.diagram() == Diagram::Queens => board::draw(f, scene)?,
            _ if self.side() <= SHAPED => self.near_view(f)?,
            _ => self.far_view(f)?,
        }
        if self.diagram() != Diagram::Queens {
            shapes::route(f, &self.frame.cells, (self.side() / 10).max(4))?;
        }
        if let (Some(scene), Diagram::Dark(_)) = (self.scene, self.diagram()) {
            dark::draw(f, scene)?;
        }
        if self.scale.is_lettered {
            self.lettering(f)?;
        }
        if let Some(scene) = self.scene {
            if let Some(Step::Flood { corner, .. }) = scene.last().map(|last| last.step) {
                shapes::tile(f, self.maze, corner)?;
            }
            Shape::Waiting.draw(f, scene.passed_over())?;
            Shape::Focus.draw(f, scene.focus())?;
            Shape::FocusOnWall.draw(f, scene.focus().into_iter().filter(|&it| self.is_wall(it)))?;
        }
        if self.diagram() != Diagram::Queens && !self.diagram().is_dug() {
            self.ends(f)?;
        }
        f.write_str("</svg>")
    }
}

impl Picture<'_> {
    fn diagram(&self) -> Diagram {
        self.scene.map_or(Diagram::Plain, |scene| scene.run.diagram())
    }

    fn drawn_graph(&self) -> Option<&Graph> {
        self.scene?.run.graph()
    }

    fn side(&self) -> usize {
        self.maze.height().max(self.maze.width())
    }

    fn marked(&self, test: impl Fn(Mark) -> bool) -> impl Iterator<Item = Point> {
        self.frame.cells.points().filter(move |&cell| test(self.frame.cells[cell].mark))
    }

    fn is_wall(&self, cell: Point) -> bool {
        // A digger's steps take walls away. A search that steps into one does not.
        match self.diagram() {
            Diagram::Tunnel => self.frame.cells[cell].mark == Mark::Wall,
            Diagram::Rock(_) => {
                matches!(
                    self.frame.cells[cell].mark,
                    Mark::Wall | Mark::Waiting | Mark::Backtracked
                )
            }
            _ => !self.maze.is_open(cell),
        }
    }

    fn open(&self, f: &mut Formatter<'_>) -> fmt::Result {
        // A maze that shrinks keeps the room that it began with, so nothing moves on the page.
        let whole = self.scene.map_or(self.maze, |scene| scene.run.maze());
        let (rows, cols) = (whole.height(), whole.width());
        let (height, width) = (rows * CELL, cols * CELL);
        let Scale { cell, left, top, .. } = self.scale;
        let wide = (left + cols as f64 * cell + EDGE).round();
        let high = (top + rows as f64 * cell + EDGE).round();
        let view =
            [-left, -top, wide, high].map(|it| format!("{:.2}", self.scale.units(it))).join(" ");
        let name = match self.drawn_graph() {
            Some(graph) => say!("mark.graph", vertices = graph.nodes().len()),
            None => say!("mark.grid", rows = self.maze.height(), cols = self.maze.width()),
        };
        let name = name.in_language(self.language);
        write!(
            f,
            "<svg xmlns=\"http://www.w3.org/2000/svg\" class=\"maze\" role=\"img\" \
             aria-label=\"{name}\" width=\"{wide}\" height=\"{high}\" viewBox=\"{view}\">",
        )?;
        if self.scene.is_none() {
            write!(f, "<style>{INK}</style>")?;
        }
        if self.diagram() == Diagram::Cuts {
            // The scripts find the cells by the first rectangle.
            write!(f, r#"<rect fill="none" width="{width}" height="{height}"/>"#)?;
        }
        let (height, width) = (self.maze.height() * CELL, self.maze.width() * CELL);
        write!(f, r#"<rect class="solid ink-floor" width="{width}" height="{height}"/>"#)
    }

    /// Shades heavier or higher ground darker, in four bands.
    fn ground(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let Some(weights) = self.maze.terrain().weights() else { return Ok(()) };
        let lowest = usize::from(weights.cells().iter().copied().min().unwrap_or(0));
        let highest = usize::from(weights.cells().iter().copied().max().unwrap_or(0));
        let range = (highest - lowest).max(8);
        let band = |cell| (4 * (usize::from(weights[cell]) - lowest)).div_ceil(range);
        (1..=4).try_for_each(|level| {
            let ink = format!("ground band-{level}");
            shapes::area(f, &ink, self.maze, |cell| band(cell) == level)
        })
    }

    fn near_view(&self, f: &mut Formatter<'_>) -> fmt::Result {
        self.ground(f)?;
        shapes::rules(f, self.maze, 1, "rule")?;
        shapes::area(f, "wall", self.maze, |cell| self.is_wall(cell))?;
        if self.diagram() == Diagram::Tiles {
            shapes::rules(f, self.maze, 8, "tile")?;
        }
        // Round corners are lost on small cells, and are slow to paint by the thousand.
        let examined = if self.side() <= LETTERED { Shape::Examined } else { Shape::SmallExamined };
        let pool = self.scene.map(Scene::goals_pool);
        let is_goals = |cell: &Point| pool.as_ref().is_some_and(|pool| pool[*cell]);
        let done = || self.marked(|mark| matches!(mark, Mark::Examined | Mark::Route));
        if !matches!(self.diagram(), Diagram::Rock(_)) {
            examined.draw(f, done().filter(|cell| !is_goals(cell)))?;
        }
        Shape::GoalsPool.draw(f, done().filter(is_goals))?;
        Shape::GoalsMark.draw(f, self.frame.cells.points().filter(is_goals))?;
        Shape::Scanned.draw(f, self.marked(|mark| mark == Mark::Scanned))?;
        Shape::Waiting.draw(f, self.marked(|mark| mark == Mark::Waiting))?;
        if !self.diagram().is_dug() {
            Shape::Backtracked.draw(f, self.marked(|mark| mark == Mark::Backtracked))?;
        }
        if self.side() > ARROWED || self.diagram().is_dug() {
            return Ok(());
        }
        let reached = self.marked(|mark| matches!(mark, Mark::Waiting | Mark::Examined));
        shapes::arrows(f, reached.filter_map(|it| Some((it, self.frame.cells[it].incoming?))))
    }

    /// Plain colours, a strip of cells at a time, which keeps a large picture small.
    fn far_view(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let mark = |cell| self.frame.cells[cell].mark;
        self.ground(f)?;
        if !self.diagram().is_dug() {
            // Passing under the walls joins many short strips into a few long ones.
            let is_done = |it| !matches!(mark(it), Mark::Unseen | Mark::Waiting);
            shapes::area(f, "examined", self.maze, is_done)?;
        }
        shapes::area(f, "waiting", self.maze, |cell| mark(cell) == Mark::Waiting)?;
        shapes::area(f, "wall", self.maze, |cell| self.is_wall(cell))
    }

    fn ends(&self, f: &mut Formatter<'_>) -> fmt::Result {
        // The size at which a badge's letter can be read.
        let readable = self.scale.units(LEGIBLE) / shapes::LETTER;
        let ends = [(self.maze.goal(), shapes::GOAL, 'G'), (self.maze.start(), shapes::START, 'S')];
        ends.into_iter().try_for_each(|(cell, badge, letter)| {
            // An end makes way for its cell's number, and never gets too small to see.
            let has_number = self.scene.is_some_and(|scene| scene.numbers[cell].is_some());
            let (offset, size) = match has_number && self.scale.is_lettered {
                true => (2, readable.min(0.55)),
                false if self.scale.is_lettered => (CELL / 2, readable.max(0.85)),
                false => (CELL / 2, self.scale.units(0.8).max(0.85)),
            };
            let (x, y) = (cell.col * CELL + offset, cell.row * CELL + offset);
            write!(f, r#"<g transform="translate({x} {y}) scale({size:.3})">{badge}"#)?;
            if size >= readable {
                write!(f, r#"<text class="letter ink-floor" y="3.1">{letter}</text>"#)?;
            }
            f.write_str("</g>")
        })
    }
}
