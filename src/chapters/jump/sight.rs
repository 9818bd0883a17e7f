//! The last jump of a path. The table cannot hold it, since each query has another goal.

use super::corners::{Corner, Corners};
use super::lanes::Lanes;
use super::ways::{bend, legs};
use crate::{Direction, Point};

/// Tells whether the goal is in sight: whether diagonal moves and then straight ones reach it.
#[derive(Debug)]
pub struct Sight {
    goal: Point,
    /// The room from the goal in each straight direction.
    round_goal: [usize; 4],
    /// One more than the room from each corner in each diagonal direction. Zero until asked for.
    round_corners: Vec<[u32; 4]>,
}

impl Sight {
    pub fn new(corners: &Corners) -> Self {
        let round_corners = vec![[0; 4]; corners.count()];
        Self { goal: Point::default(), round_goal: [0; 4], round_corners }
    }

    /// Takes another `goal`, which must be open.
    pub fn aim(&mut self, goal: Point, lanes: &Lanes) {
        self.goal = goal;
        self.round_goal = Direction::STRAIGHT.map(|way| lanes.room(goal, way));
    }

    /// Whether the goal is in sight from an open `cell`.
    pub fn at_cell(&self, cell: Point, lanes: &Lanes) -> bool {
        in_sight(cell, self.goal, self.round_goal, |way| lanes.room(cell, way))
    }

    /// The same for a corner, without measuring any of its diagonals twice.
    #[inline]
    pub fn at_corner(&mut self, corner: Corner, cell: Point, lanes: &Lanes) -> bool {
        in_sight(cell, self.goal, self.round_goal, |way| {
            let room = &mut self.round_corners[corner as usize][way as usize % 4];
            if *room == 0 {
                *room = 1 + lanes.room(cell, way) as u32;
            }
            *room as usize - 1
        })
    }
}

/// The straight leg is tried first, since it costs next to nothing and seldom fits.
#[inline]
fn in_sight(
    cell: Point,
    goal: Point,
    round_goal: [usize; 4],
    room: impl FnOnce(Direction) -> usize,
) -> bool {
    let ((diagonal, straight), bend) = (legs(cell, goal), bend(cell, goal));
    goal.direction_to(bend).is_none_or(|way| straight <= round_goal[way as usize])
        && cell.direction_to(bend).is_none_or(|way| diagonal <= room(way))
}
