//! Mistakes in flooding round by round.

use std::collections::BTreeSet;

use harness::reference::manhattan;
use mazebook::{Maze, Point, say};

use crate::catalogue::exercise::Asks;
use crate::diagnose::evidence::{Mistake, Way};

/// The one thing that a flood does otherwise than the chapter's.
#[derive(Clone, Copy, PartialEq)]
enum Slip {
    FlowsUphill,
    OneWave,
    StopsAtTheGoal,
    SeedsFromTheLastWave,
}

/// Its rounds are those of a flood with one of the usual slips.
pub static WRONG_ROUNDS: Mistake = Mistake {
    id: "wrong-rounds",
    ways: |clues| {
        let slips = [
            (Slip::FlowsUphill, "sign.flows-uphill"),
            (Slip::OneWave, "sign.one-wave"),
            (Slip::StopsAtTheGoal, "sign.round-cut-short"),
            (Slip::SeedsFromTheLastWave, "sign.last-wave"),
        ];
        let way = |(slip, sign): (Slip, &str)| {
            Way::answering(move |it| Some(rounds(&it.maze, slip).into())).shown_by(say!(sign))
        };
        slips.into_iter().filter(|_| clues.asks == Asks::Rounds).map(way).collect()
    },
};

fn rounds(maze: &Maze, slip: Slip) -> Option<Vec<Vec<Point>>> {
    let goal = maze.goal();
    let height = |cell| manhattan(cell, goal);
    let beside = |cells: &BTreeSet<Point>, may_climb: bool| {
        let moves = cells.iter().flat_map(|&from| maze.neighbors(from).map(move |to| (from, to)));
        let moves = moves.filter(|&(from, to)| may_climb || height(to) < height(from));
        BTreeSet::from_iter(moves.map(|(_, to)| to))
    };
    let (mut rounds, mut wet) = (Vec::new(), BTreeSet::new());
    let mut front = BTreeSet::from_iter(maze.open_start());
    while !front.is_empty() {
        let mut flood = BTreeSet::new();
        loop {
            flood.extend(&front);
            wet.extend(&front);
            let next = &beside(&front, slip == Slip::FlowsUphill) - &wet;
            let stops =
                slip == Slip::OneWave || slip == Slip::StopsAtTheGoal && wet.contains(&goal);
            if stops || next.is_empty() {
                break;
            }
            front = next;
        }
        rounds.push(Vec::from_iter(flood.iter().copied()));
        if wet.contains(&goal) {
            return Some(rounds);
        }
        let sources = if slip == Slip::SeedsFromTheLastWave { &front } else { &flood };
        front = &beside(sources, true) - &wet;
    }
    None
}
