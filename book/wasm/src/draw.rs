//! The ways in which a reader gets a new maze: by drawing, or from a recipe.

use mazebook::chapters::{labyrinth::random_walls, making, random::seeded};
use mazebook::maze::{MazeError, Terrain};
use mazebook::{Grid, Maze, Point};

use crate::request::{Recipe, Tool};

/// A tool that is down on the maze.
#[derive(Clone, Copy)]
pub struct Stroke {
    tool: Tool,
    cost: u16,
    at: Point,
}

impl Stroke {
    /// Any tool picks up an end, and the wall tool takes walls away if it begins on one.
    pub fn begin(maze: &Maze, at: Point, tool: Tool, cost: u16) -> Self {
        let tool = match tool {
            Tool::Start | Tool::Goal => tool,
            _ if at == maze.start() => Tool::Start,
            _ if at == maze.goal() => Tool::Goal,
            Tool::Wall if !maze.is_open(at) => Tool::Erase,
            _ => tool,
        };
        Self { tool, cost, at }
    }

    /// `maze` as it is once the tool has moved `to` a cell.
    pub fn apply(&mut self, maze: &Maze, to: Point) -> Result<Maze, MazeError> {
        let mut maze = maze.clone();
        let (start, goal) = (maze.start(), maze.goal());
        let mut cells = line(std::mem::replace(&mut self.at, to), to);
        cells.retain(|&cell| maze.open().contains(cell));
        match self.tool {
            Tool::Start if maze.is_open(to) => maze.set_ends(to, goal)?,
            Tool::Goal if maze.is_open(to) => maze.set_ends(start, to)?,
            Tool::Start | Tool::Goal => {}
            Tool::Wall => {
                cells.retain(|&cell| cell != start && cell != goal);
                cells.iter().for_each(|&cell| maze.set_open(cell, false));
            }
            Tool::Erase => return clear(maze, &cells, None),
            Tool::Cost => return clear(maze, &cells, Some(self.cost)),
        }
        Ok(maze)
    }
}

/// The cells that a quick hand skipped between two reports of the pointer.
fn line(from: Point, to: Point) -> Vec<Point> {
    let moves = from.row.abs_diff(to.row).max(from.col.abs_diff(to.col)).max(1);
    let blend = |from, to, done| (from * (moves - done) + to * done + moves / 2) / moves;
    let after = |done| Point::new(blend(from.row, to.row, done), blend(from.col, to.col, done));
    (0..=moves).map(after).collect()
}

/// Opens `cells` and gives them a `weight`, or else that of plain ground.
fn clear(mut maze: Maze, cells: &[Point], weight: Option<u16>) -> Result<Maze, MazeError> {
    cells.iter().for_each(|&cell| maze.set_open(cell, true));
    let (mut weights, plain, terrain): (_, _, fn(_) -> _) = match maze.terrain() {
        Terrain::Flat => (maze.grid_of(1), 1, Terrain::Enter),
        Terrain::Enter(tolls) => (tolls.clone(), 1, Terrain::Enter),
        Terrain::Climb(heights) => (heights.clone(), 0, Terrain::Climb),
    };
    cells.iter().for_each(|&cell| weights[cell] = weight.unwrap_or(plain));
    let is_flat = plain == 1 && weights.cells().iter().all(|&weight| weight == 1);
    maze.with_terrain(if is_flat { Terrain::Flat } else { terrain(weights) })
}

pub fn generate(recipe: Recipe, height: usize, width: usize, seed: u64) -> Result<Maze, MazeError> {
    let rng = &mut seeded(seed);
    Ok(match recipe {
        Recipe::Empty => {
            let corner = Point::new(height - 1, width - 1);
            Maze::new(Grid::new(height, width, true), Point::default(), corner)?
        }
        Recipe::Walls => random_walls(height, width, 0.25, rng)?,
        Recipe::Perfect => making::perfect(height, width, rng, ())?,
        Recipe::Loops => {
            let mut maze = making::perfect(height, width, rng, ())?;
            making::add_loops(&mut maze, 0.15, rng);
            maze
        }
    })
}
