//! A search for the best route that may have the moves wrong, or the keys.

use std::collections::VecDeque;
use std::iter;

use harness::Case;
use mazebook::{Direction, Point};

use crate::catalogue::exercise::Asks;
use crate::catalogue::question::Question;

/// The cells that a move from this one may lead to, if they are inside and open.
pub type MoveRule = fn(&Case, Point) -> Vec<Point>;

/// The four straight moves from `here`, less those to a cell that is not `allowed`.
pub fn straight(here: Point, allowed: impl Fn(Point) -> bool) -> Vec<Point> {
    here.beside().into_iter().filter(|&to| allowed(to)).collect()
}

/// The straight moves, and where a flat index lands after a move off each of these `sides`.
pub fn wrapping(case: &Case, here: Point, sides: &[Direction]) -> Vec<Point> {
    let (mut cells, last) = (straight(here, |_| true), case.width() - 1);
    if here.col == last && sides.contains(&Direction::Right) {
        cells.push(Point::new(here.row + 1, 0));
    }
    if here.col == 0 && sides.contains(&Direction::Left) {
        cells.push(Point::new(here.row.wrapping_sub(1), last));
    }
    cells
}

/// The straight moves and the diagonal ones, even between two walls.
pub fn around(here: Point) -> Vec<Point> {
    [Direction::STRAIGHT, Direction::DIAGONAL].concat().iter().map(|&way| here.step(way)).collect()
}

#[derive(Clone, Copy)]
pub struct Explorer {
    pub moves: MoveRule,
    /// Given the bits of the keys in hand and that of another: what is then in hand.
    pub picks_up: fn(usize, usize) -> usize,
    /// Given the keys in hand and the bit of a door: whether it opens.
    pub opens: fn(usize, usize) -> bool,
    /// What its marks hold of the keys in hand.
    pub state: fn(usize) -> usize,
    /// If that is not all: the order of its moves, on which it then depends.
    pub order: Option<[Direction; 4]>,
}

/// The one that makes no mistake.
pub const SOUND: Explorer = Explorer {
    moves: |_, here| straight(here, |_| true),
    picks_up: |keys, key| keys | key,
    opens: |keys, door| keys & door != 0,
    state: |keys| keys,
    order: None,
};

/// A cell, reached by the best route with some set of keys.
#[derive(Clone, Copy)]
pub struct Reached {
    pub cell: Point,
    /// In moves, or in walls where they may be broken.
    pub cost: usize,
    keys: usize,
    predecessor: Option<usize>,
}

impl Explorer {
    /// All that it can reach in `case`, the cheapest first.
    pub fn explore(self, case: &Case, asks: Asks) -> Vec<Reached> {
        let breaks_walls = asks == Asks::FewestWalls;
        let price = |cell| usize::from(!breaks_walls || !case.is_open(cell));
        let cost = usize::from(breaks_walls) * price(case.start);
        let mut waiting =
            VecDeque::from([Reached { cell: case.start, cost, keys: 0, predecessor: None }]);
        let (mut reached, mut marked) = (Vec::new(), case.cells.map(|_| [false; 8]));
        while let Some(here @ Reached { cell, keys, .. }) = waiting.pop_front() {
            if std::mem::replace(&mut marked[cell][(self.state)(keys)], true) {
                continue;
            }
            let in_order = self.order.map(|order| order.map(|side| cell.step(side)).to_vec());
            for next in in_order.unwrap_or_else(|| (self.moves)(case, cell)) {
                let keys = match case.cells.get(next) {
                    None => continue,
                    Some(b'#') if !breaks_walls => continue,
                    Some(door @ b'A'..=b'C') if !(self.opens)(keys, 1 << (door - b'A')) => continue,
                    Some(key @ b'a'..=b'c') => (self.picks_up)(keys, 1 << (key - b'a')) % 8,
                    Some(_) => keys,
                };
                let join =
                    if price(next) == 0 { VecDeque::push_front } else { VecDeque::push_back };
                let (cost, predecessor) = (here.cost + price(next), Some(reached.len()));
                join(&mut waiting, Reached { cell: next, cost, keys, predecessor });
            }
            reached.push(here);
        }
        reached
    }
}

/// A best route to a goal, which with keys may stand on a cell more than once.
pub fn best_route(question: &Question) -> Option<Vec<Point>> {
    let reached = SOUND.explore(&question.case, question.exercise.rules.asks);
    route(&reached, |cell| question.is_goal(cell))
}

/// The way to the first goal among all that was `reached`.
pub fn route(reached: &[Reached], is_goal: impl Fn(Point) -> bool) -> Option<Vec<Point>> {
    let goal = reached.iter().find(|it| is_goal(it.cell));
    let back = iter::successors(Some(goal?), |it| reached.get(it.predecessor?));
    let mut route = Vec::from_iter(back.map(|it| it.cell));
    route.reverse();
    Some(route)
}
