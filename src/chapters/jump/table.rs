//! The jumps from corner to corner, worked out when a search first asks, and then kept.

use super::corners::{Corner, Corners};
use super::lanes::{Lanes, StopAt};
use super::ways::{ahead, parts};
use super::ways_on;
use crate::{Direction, Maze, Point};

/// A run of diagonal moves and then one of straight moves. Either run may be empty.
/// Its cost is quicker to work out again than to fetch from a table twice the size.
#[derive(Debug, Clone, Copy)]
pub struct Jump {
    pub to: Corner,
    /// The direction of its last move.
    pub way: Direction,
}

/// The jumps that lead on from each corner, for each way of arriving there.
#[derive(Debug)]
pub struct Table<'a> {
    maze: &'a Maze,
    lanes: Lanes,
    stop_at: StopAt,
    /// For a corner and a way, where its part of `jumps` begins and ends. Zeros until it is kept.
    spans: Vec<[u32; 2]>,
    /// The first `kept` stay. Any others are the last answer, which was not kept.
    jumps: Vec<Jump>,
    kept: usize,
    /// The most jumps to keep.
    limit: u32,
}

impl<'a> Table<'a> {
    pub fn new(maze: &'a Maze, corners: &Corners, stop_at: StopAt, limit: u32) -> Self {
        let lanes = Lanes::new(maze.open(), stop_at);
        let spans = vec![[0; 2]; corners.count() * ways_in(stop_at)];
        Self { maze, lanes, stop_at, spans, jumps: Vec::new(), kept: 0, limit }
    }

    pub fn lanes(&self) -> &Lanes {
        &self.lanes
    }

    /// The jumps in every direction `from` an open cell.
    pub fn all_round(&mut self, from: Point, corners: &Corners) -> &[Jump] {
        self.jumps.truncate(self.kept);
        for way in Direction::STRAIGHT.into_iter().chain(Direction::DIAGONAL) {
            self.sweep(from, way, corners);
        }
        &self.jumps[self.kept..]
    }

    /// The jumps that may follow one that came to `corner` going this `way`.
    #[inline]
    pub fn after(&mut self, corner: Corner, way: Direction, corners: &Corners) -> &[Jump] {
        let entry = corner as usize * ways_in(self.stop_at) + way as usize;
        match self.spans[entry] {
            [0, 0] => self.work_out(entry, corners.cell(corner), way, corners),
            [begin, end] => &self.jumps[begin as usize..end as usize],
        }
    }

    #[inline(never)] // It is seldom needed, and would crowd the search's loop.
    fn work_out(
        &mut self,
        entry: usize,
        from: Point,
        way: Direction,
        corners: &Corners,
    ) -> &[Jump] {
        let begin = self.kept;
        self.jumps.truncate(begin);
        for way in ways_on(self.maze, from, Some(way)) {
            self.sweep(from, way, corners);
        }
        if self.jumps.len() <= self.limit as usize {
            self.kept = self.jumps.len();
            self.spans[entry] = [begin as u32, self.kept as u32];
        }
        &self.jumps[begin..]
    }

    /// Adds every jump that sets out `from` a cell this `way`. A diagonal does not stop when a
    /// scan beside it finds a jump point: it adds the jump to there, and goes on.
    fn sweep(&mut self, from: Point, way: Direction, corners: &Corners) {
        let Self { lanes, jumps, .. } = self;
        let mut add = |to, way| jumps.push(Jump { to: corners.at(to), way });
        let Some([across, along]) = parts(way) else {
            if let (moves, true) = lanes.going(way).scan(from) {
                add(ahead(from, way, moves), way);
            }
            return;
        };
        let (row, column) = (lanes.going(across), lanes.going(along));
        let mut here = from;
        for _ in 0..lanes.room(from, way) {
            here = here.step(way);
            if self.stop_at == StopAt::Corners && row.stops_at(here) {
                return add(here, way);
            }
            if let (moves, true) = row.scan(here) {
                add(ahead(here, across, moves), across);
            }
            if let (moves, true) = column.scan(here) {
                add(ahead(here, along, moves), along);
            }
        }
    }
}

/// In how many directions a jump can end. Only a straight scan finds a jump point.
#[inline]
fn ways_in(stop_at: StopAt) -> usize {
    match stop_at {
        StopAt::JumpPoints => 4,
        StopAt::Corners => 8,
    }
}
