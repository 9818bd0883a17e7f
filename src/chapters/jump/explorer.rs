//! A\* from corner to corner, in memory that one search hands on to the next.

use std::iter;

use super::corners::{Corner, Corners};
use super::lanes::Lanes;
use super::queue::Queue;
use super::table::{Jump, Table};
use crate::chapters::astar::octile;
use crate::{Cost, Point};

/// What a search knows of one corner.
#[derive(Debug, Clone, Copy)]
struct Note {
    cost: Cost,
    /// The corner before it on the cheapest route, or itself if that is one jump from the start.
    predecessor: Corner,
    is_examined: bool,
}

const UNREACHED: Note = Note { cost: Cost::INFINITE, predecessor: 0, is_examined: false };

/// The search, and all that it remembers.
#[derive(Debug)]
pub struct Explorer {
    notes: Vec<Note>,
    /// The corners that the last search reached: the only notes that the next must wipe.
    reached: Vec<Corner>,
    /// The jumps whose corners wait their turn, by cost plus estimate.
    queue: Queue<Jump>,
}

impl Explorer {
    pub fn new(corners: &Corners) -> Self {
        let notes = vec![UNREACHED; corners.count()];
        Self { notes, reached: Vec::new(), queue: Queue::new() }
    }

    /// Examines corners in order of cost plus `estimate`, which must be consistent, and returns
    /// the first that `is_last`.
    pub fn search(
        &mut self,
        corners: &Corners,
        table: &mut Table,
        start: Point,
        estimate: impl Fn(Corner) -> Cost,
        mut is_last: impl FnMut(Corner, &Lanes) -> bool,
    ) -> Option<Corner> {
        self.forget();
        let (mut here, mut cost) = (None, Cost::ZERO);
        let mut jumps = table.all_round(start, corners);
        loop {
            let from = here.map_or(start, |corner| corners.cell(corner));
            for &jump in jumps {
                let (corner, cost) = (jump.to, cost + octile(from, corners.cell(jump.to)));
                if cost < self.cost(corner) {
                    self.relax(corner, here.unwrap_or(corner), cost);
                    self.queue.push(cost + estimate(corner), jump);
                }
            }
            let next = self.examine_next()?;
            if is_last(next.to, table.lanes()) {
                return Some(next.to);
            }
            (here, cost) = (Some(next.to), self.cost(next.to));
            jumps = table.after(next.to, next.way, corners);
        }
    }

    /// The corners that the last search reached.
    pub fn reached(&self) -> &[Corner] {
        &self.reached
    }

    /// The cost of the cheapest route to `corner` that the last search found.
    #[inline]
    pub fn cost(&self, corner: Corner) -> Cost {
        self.notes[corner as usize].cost
    }

    /// The corners along that route, from `last` back to the first.
    pub fn retrace(&self, last: Corner) -> impl Iterator<Item = Corner> {
        iter::successors(Some(last), |&corner| {
            Some(self.notes[corner as usize].predecessor).filter(|&before| before != corner)
        })
    }

    fn forget(&mut self) {
        self.reached.drain(..).for_each(|corner| self.notes[corner as usize] = UNREACHED);
        self.queue.clear();
    }

    #[inline]
    fn relax(&mut self, corner: Corner, predecessor: Corner, cost: Cost) {
        self.notes[corner as usize] = Note { cost, predecessor, is_examined: false };
        // A corner that gets cheaper is listed twice, which costs less than asking.
        self.reached.push(corner);
    }

    /// A corner's cheapest entry comes out first, so any later one is out of date.
    #[inline]
    fn examine_next(&mut self) -> Option<Jump> {
        loop {
            let jump = self.queue.pop()?;
            let note = &mut self.notes[jump.to as usize];
            if !note.is_examined {
                note.is_examined = true;
                return Some(jump);
            }
        }
    }
}
