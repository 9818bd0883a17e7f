//! The rock that every generator digs in, and their verbs.

use std::iter;

use crate::maze::{MazeError, solid};
use crate::{Direction, Grid, Maze, Point, Step, Watch};

pub const FIRST_ROOM: Point = Point::new(1, 1);

#[derive(Clone, Copy, PartialEq)]
enum Rock {
    Solid,
    /// Still solid, but on Prim's list or on Wilson's walk.
    Marked,
    Dug,
}

/// The rock, and what has been dug out of it.
pub struct Mine<W> {
    rock: Grid<Rock>,
    watch: W,
}

impl<W: Watch> Mine<W> {
    pub fn new(height: usize, width: usize, watch: W) -> Result<Self, MazeError> {
        Ok(Self { rock: solid(height, width)?.map(|_| Rock::Solid), watch })
    }

    /// What has been dug, from the first room to the last.
    pub fn into_maze(self) -> Result<Maze, MazeError> {
        let last_odd = |side: usize| (side - 1) / 2 * 2 - 1;
        let last_room = Point::new(last_odd(self.rock.height()), last_odd(self.rock.width()));
        Maze::new(self.rock.map(|&rock| rock == Rock::Dug), FIRST_ROOM, last_room)
    }

    /// Every room, in reading order.
    pub fn rooms(&self) -> impl Iterator<Item = Point> + use<W> {
        let odd = |side: usize| (1..side - 1).step_by(2);
        let (rows, cols) = (odd(self.rock.height()), odd(self.rock.width()));
        rows.flat_map(move |row| cols.clone().map(move |col| Point::new(row, col)))
    }

    /// The rooms two cells from `room`.
    pub fn neighbors(&self, room: Point) -> impl Iterator<Item = Point> + use<W> {
        let beyond = Direction::STRAIGHT.map(|way| room.step(way).step(way));
        beyond.map(|next| self.is_inside(next).then_some(next)).into_iter().flatten()
    }

    /// Every door, once.
    pub fn doors(&self) -> Vec<Point> {
        let doors_after = |room| {
            let later = self.neighbors(room).filter(move |&next| next > room);
            later.map(move |next| door_between(room, next))
        };
        self.rooms().flat_map(doors_after).collect()
    }

    /// Whether `room` is still to be dug. The outer wall must stand, so it does not count.
    pub fn is_solid(&self, room: Point) -> bool {
        self.is_inside(room) && self.rock[room] != Rock::Dug
    }

    /// Whether `room` is dug or listed.
    pub fn is_marked(&self, room: Point) -> bool {
        self.rock[room] != Rock::Solid
    }

    pub fn is_on_walk(&self, room: Point) -> bool {
        self.rock[room] == Rock::Marked
    }

    fn is_inside(&self, room: Point) -> bool {
        room.row < self.rock.height() - 1 && room.col < self.rock.width() - 1
    }

    /// Digs `rooms` before the first step, so that they are simply there.
    pub fn begin_with(&mut self, rooms: impl IntoIterator<Item = Point>) {
        rooms.into_iter().for_each(|room| self.rock[room] = Rock::Dug);
    }

    /// Digs `cell` as the next of a tunnel.
    #[track_caller]
    pub fn dig(&mut self, cell: Point, from: Option<Point>) -> Point {
        self.rock[cell] = Rock::Dug;
        self.watch.see(Step::Advance { cell, from });
        cell
    }

    /// Digs `cell`, whose turn it is.
    #[track_caller]
    pub fn dig_out(&mut self, cell: Point) {
        self.rock[cell] = Rock::Dug;
        self.watch.see(Step::Examine { cell });
    }

    #[track_caller]
    pub fn leave_shut(&mut self, door: Point) {
        self.watch.see(Step::Skip { cell: door });
    }

    /// Marks `room` as one that waits, seen `from` a neighbour unless it is the first.
    #[track_caller]
    pub fn list(&mut self, room: Point, from: Option<Point>) -> Point {
        self.rock[room] = Rock::Marked;
        let cell = room;
        self.watch.see(from.map_or(Step::Start { cell }, |from| Step::Visit { cell, from }));
        room
    }

    /// Marks `cell` as the next of a walk through the rock.
    #[track_caller]
    pub fn walk(&mut self, cell: Point, from: Option<Point>) -> Point {
        self.rock[cell] = Rock::Marked;
        self.watch.see(Step::Advance { cell, from });
        cell
    }

    /// Walks `from` a room through the door to the next `room`, and into that unless it is dug.
    /// Returns the cells walked.
    #[track_caller]
    pub fn walk_to(&mut self, room: Point, from: Point) -> impl Iterator<Item = Point> + use<W> {
        let door = self.walk(door_between(from, room), Some(from));
        let room = if self.is_solid(room) { Some(self.walk(room, Some(door))) } else { None };
        iter::once(door).chain(room)
    }

    /// Takes `cell` off the end of a walk.
    #[track_caller]
    pub fn erase(&mut self, cell: Point) {
        self.rock[cell] = Rock::Solid;
        self.watch.see(Step::Backtrack { cell });
    }

    /// Leaves `room` for the room `before` it in a tunnel, through the door between them.
    #[track_caller]
    pub fn backtrack(&mut self, room: Point, before: Option<Point>) {
        self.watch.see(Step::Backtrack { cell: room });
        if let Some(before) = before {
            self.watch.see(Step::Backtrack { cell: door_between(room, before) });
        }
    }
}

pub fn door_between(one: Point, other: Point) -> Point {
    Point::new(one.row.midpoint(other.row), one.col.midpoint(other.col))
}

/// The rooms on the two sides of `door`.
pub fn rooms_beside(door: Point) -> [Point; 2] {
    let way = if door.row % 2 == 1 { Direction::Right } else { Direction::Down };
    [door.step(way.opposite()), door.step(way)]
}
