//! A\* from corner to corner, in memory that one search hands on to the next.

use std::cmp::Ordering;
use std::collections::BinaryHeap;
use std::iter;

use super::corners::{Corner, Corners};
use super::lanes::Lanes;
use super::table::Table;
use crate::chapters::astar::octile;
use crate::{Cost, Direction, Point};

/// What a search knows of one corner.
#[derive(Debug, Clone, Copy)]
struct Note {
    cost: Cost,
    /// The corner before it on the cheapest route, or itself if that is one jump from the start.
    predecessor: Corner,
    is_examined: bool,
}

const UNREACHED: Note = Note { cost: Cost::INFINITE, predecessor: 0, is_examined: false };

/// A corner that waits its turn.
#[derive(Debug, Clone, Copy, Eq)]
struct Entry {
    /// Its cost plus its estimate, which alone decides the order.
    sum: Cost,
    corner: Corner,
    way: Direction,
}

/// The search, and all that it remembers.
#[derive(Debug)]
pub struct Explorer {
    notes: Vec<Note>,
    /// The corners that the last search reached: the only notes that the next must wipe.
    reached: Vec<Corner>,
    heap: BinaryHeap<Entry>,
    /// Entries whose sum is that of the last corner examined. None can be lower, so they need no
    /// sorting, and the newest goes first.
    ties: Vec<Entry>,
}

impl Explorer {
    pub fn new(corners: &Corners) -> Self {
        let notes = vec![UNREACHED; corners.count()];
        Self { notes, reached: Vec::new(), heap: BinaryHeap::new(), ties: Vec::new() }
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
        let (mut here, mut cost, mut sum) = (None, Cost::ZERO, Cost::ZERO);
        let mut jumps = table.all_round(start, corners);
        loop {
            let from = here.map_or(start, |corner| corners.cell(corner));
            for jump in jumps {
                let (corner, cost) = (jump.to, cost + octile(from, corners.cell(jump.to)));
                if cost < self.cost(corner) {
                    self.relax(corner, here.unwrap_or(corner), cost);
                    let entry = Entry { sum: cost + estimate(corner), corner, way: jump.way };
                    if entry.sum == sum { self.ties.push(entry) } else { self.heap.push(entry) }
                }
            }
            let next = self.examine_next()?;
            if is_last(next.corner, table.lanes()) {
                return Some(next.corner);
            }
            (here, cost, sum) = (Some(next.corner), self.cost(next.corner), next.sum);
            jumps = table.after(next.corner, next.way, corners);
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
        self.heap.clear();
        self.ties.clear();
    }

    #[inline]
    fn relax(&mut self, corner: Corner, predecessor: Corner, cost: Cost) {
        self.notes[corner as usize] = Note { cost, predecessor, is_examined: false };
        // A corner that gets cheaper is listed twice, which costs less than asking.
        self.reached.push(corner);
    }

    /// A corner's cheapest entry comes out first, so any later one is out of date.
    #[inline]
    fn examine_next(&mut self) -> Option<Entry> {
        loop {
            let entry = self.ties.pop().or_else(|| self.heap.pop())?;
            let note = &mut self.notes[entry.corner as usize];
            if !note.is_examined {
                note.is_examined = true;
                return Some(entry);
            }
        }
    }
}

/// A heap pops its greatest item, so the lower sum must count as the greater.
impl Ord for Entry {
    #[inline]
    fn cmp(&self, other: &Self) -> Ordering {
        other.sum.cmp(&self.sum)
    }
}

impl PartialOrd for Entry {
    #[inline]
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl PartialEq for Entry {
    fn eq(&self, other: &Self) -> bool {
        self.sum == other.sum
    }
}
