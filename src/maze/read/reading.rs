//! A maze, and an account of how it was read.

use std::fmt;

use super::ends::{self, Clues, End};
use super::{Options, ReadError, error::rows_and_columns};
use crate::maze::{Moves, Terrain};
use crate::{Grid, Maze};

/// A maze that has no ends yet.
pub(super) struct Plan {
    pub open: Grid<bool>,
    pub terrain: Terrain,
    /// What counted as a wall, in words. Empty if nothing did.
    pub walls: String,
    pub notes: Vec<String>,
}

/// A maze that has been read. It displays as a few lines that say how.
///
/// ```
/// use mazebook::maze::read::{self, Options};
///
/// let account = read::text("S#.\n...", &Options::default())?.to_string();
/// assert!(account.contains("goal   (1, 2), a corner"));
/// # Ok::<(), read::ReadError>(())
/// ```
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Reading {
    /// The maze.
    pub maze: Maze,
    walls: String,
    ends: [End; 2],
    notes: Vec<String>,
}

impl Reading {
    pub(super) fn new(plan: Plan, clues: &Clues, options: &Options) -> Result<Self, ReadError> {
        let Plan { open, terrain, walls, mut notes } = plan;
        let ends = ends::find(&open, clues, options)?;
        if clues.may_be_inverted && ends.iter().all(|end| end.reason == ends::GAP) {
            notes.push("if 1 means open, use --wall 0".into());
        }
        let maze = Maze::new(open, ends[0].point, ends[1].point)?.with_terrain(terrain)?;
        Ok(Self { maze: maze.with_moves(options.moves), walls, ends, notes })
    }

    /// Refuses an end that was put in a wall. A [`Maze`] allows that, but it is usually a slip.
    pub fn check_ends(&self) -> Result<(), ReadError> {
        let walled_in = self.ends.iter().find(|end| !self.maze.is_open(end.point));
        walled_in.map_or(Ok(()), |end| Err(end.error("is in a wall")))
    }
}

impl fmt::Display for Reading {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let moves = if self.maze.moves() == Moves::Four { 4 } else { 8 };
        let size = rows_and_columns(self.maze.height(), self.maze.width());
        writeln!(f, "size   {size}, {moves} moves")?;
        writeln!(f, "walls  {}", if self.walls.is_empty() { "none" } else { &self.walls })?;
        match self.maze.terrain() {
            Terrain::Flat => {}
            Terrain::Enter(_) => {
                writeln!(f, "costs  a cell's number to enter it, or 1 if it has none")?
            }
            Terrain::Climb(_) => {
                writeln!(f, "costs  a move's length plus the height that it gains")?
            }
        }
        for End { role, point, reason, .. } in &self.ends {
            writeln!(f, "{:<6} {point}, {reason}", role.to_string())?;
        }
        self.notes.iter().try_for_each(|note| writeln!(f, "note   {note}"))
    }
}
