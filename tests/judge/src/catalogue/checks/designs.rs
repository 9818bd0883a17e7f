//! Checks of mazes that the learner's code has made.

use std::collections::HashSet;

use harness::{Answer, Record, reference};
use mazebook::{Cost, Counters, Grid, Maze};

use super::fault::{Checked, Finding, fault, require};
use crate::catalogue::question::Question;

pub fn worst_room(question: &Question, run: &Record) -> Checked {
    let Some(&[start, goal, wall]) = run.points() else { return Err(fault!(Wrong, "fault.wrong")) };
    let mut open = question.maze.open().clone();
    for cell in [start, goal, wall] {
        require!(open.contains(cell), Wrong: "cells", "room.outside", cell);
    }
    require!(wall != start && wall != goal, Wrong: "cells", "room.wall-on-end", wall);
    let is_beside = question.maze.neighbors(start).any(|cell| cell == goal);
    require!(is_beside, Wrong: "sides", "room.apart", start, goal);
    open[wall] = false;
    let maze = Maze::new(open, start, goal).expect("both ends are inside");
    let mut counters = Counters::default();
    let length = reference::probing(&maze, &mut |_| 0, &mut counters).map_or(0, |path| path.len());
    let (entered, all) = (counters.examined, question.case.area() - 1);
    require!(entered == all, Wrong, "room.entered", start, goal, wall, entered, all);
    require!(length == 2, Wrong, "room.length", start, goal, wall, length);
    Ok(())
}

/// The rows that were drawn for an answer, if they are of the size asked for.
fn plan(question: &Question, run: &Record) -> Result<Grid<u8>, Finding> {
    let text = if let Some(Answer::Text(text)) = run.answer() { text.as_str() } else { "" };
    let (height, width) = (question.case.height(), question.case.width());
    let fits = text.lines().count() == height && text.lines().all(|row| row.len() == width);
    let cells = Grid::from_cells(width, text.lines().flat_map(str::bytes).collect());
    cells.filter(|_| fits).ok_or_else(|| fault!(Wrong: "size", "plan.size", height, width))
}

pub fn trap(question: &Question, run: &Record) -> Checked {
    // A maze whose ends cannot be drawn as two letters is written with a heading.
    let has_heading = matches!(run.answer(), Some(Answer::Text(text)) if text.contains('='));
    require!(!has_heading, Wrong, "plan.odd-ends");
    let cells = plan(question, run)?;
    let find = |marker| cells.points().find(|&cell| cells[cell] == marker).unwrap_or_default();
    let maze = Maze::new(cells.map(|&cell| cell != b'#'), find(b'S'), find(b'G'));
    let maze = maze.expect("both ends were found inside");
    let paths = [10, 0].map(|weight| reference::cheapest_first(&maze, weight, &mut ()));
    let [hasty, best] = paths.map(|path| path.map_or(0, |path| path.len()));
    require!(best > 0, Wrong, "plan.no-path");
    require!(hasty > best, Wrong, "plan.not-fooled", cells = hasty);
    Ok(())
}

pub fn perfect_maze(question: &Question, run: &Record) -> Checked {
    if let Some(Answer::Numbers(repeats)) = run.answer() {
        // Of 400 tries, 200 mazes that are equally likely give about 173 different ones, each twice
        // or so. Luck takes no method that is allowed as far as these bounds.
        let (count, most) = (repeats.len(), repeats.iter().copied().max().unwrap_or(0));
        require!(
            count > 140 && most < 18,
            Unfair,
            "plan.few",
            tries = question.case.replays,
            count,
            most
        );
        return Ok(());
    }
    let cells = plan(question, run)?;
    let open = cells.map(|&cell| cell != b'#');
    let (mut rooms, mut doors) = (Vec::new(), 0);
    for cell in open.points() {
        let is_edge = cell.row % (open.height() - 1) == 0 || cell.col % (open.width() - 1) == 0;
        let (is_room, is_door) = (cell.row % 2 + cell.col % 2 == 2, cell.row % 2 != cell.col % 2);
        require!(!open[cell] || is_room || (is_door && !is_edge), Wrong: "walls", "plan.stray", cell);
        rooms.extend(is_room.then_some(cell));
        doors += usize::from(is_door && open[cell]);
    }
    if let Some(room) = rooms.iter().find(|&&room| !open[room]) {
        return Err(fault!(Wrong: "rooms", "plan.solid", room));
    }
    let maze = Maze::new(open, rooms[0], rooms[0]).expect("the first room is inside");
    let costs = reference::costs(&maze, rooms[0]);
    for &room in &rooms {
        require!(costs[room] < Cost::INFINITE, Wrong, "plan.island", room);
    }
    require!(doors + 1 == rooms.len(), Wrong, "plan.loop", doors, rooms = rooms.len());
    let is_varied = rooms.len() < 1000 || HashSet::<_>::from_iter(cells.rows()).len() > 15;
    require!(is_varied, Unfair, "plan.pattern");
    Ok(())
}
