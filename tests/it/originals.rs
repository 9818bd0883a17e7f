//! The originals' printouts, byte for byte. No snapshot tool can rewrite what these expect.

use mazebook::chapters::labyrinth::{Cell, Eswn, Status};
use mazebook::{Grid, Maze, Point, course::Algorithm, maze::samples, render, trace};
use pretty_assertions::assert_eq;

/// Whatever `print` writes.
pub fn printed(print: impl FnOnce(&mut Vec<u8>) -> std::io::Result<()>) -> String {
    let mut out = Vec::new();
    print(&mut out).unwrap();
    String::from_utf8(out).unwrap()
}

#[test]
fn dfs_prints_songs_run() {
    let run = printed(|out| trace::song(Algorithm::Dfs, &samples::song(), out));
    assert_eq!(run, include_str!("../../snapshots/originals/stack-dfs-5.out"));
}

#[test]
fn bfs_prints_songs_run() {
    let run = printed(|out| trace::song(Algorithm::Bfs, &samples::song(), out));
    assert_eq!(run, include_str!("../../snapshots/originals/queue-bfs-5.out"));
}

#[test]
fn labyrinth_prints_the_notes_run() {
    let run = printed(|out| trace::deng(Algorithm::Labyrinth, &samples::deng(), out));
    assert_eq!(run, include_str!("../../snapshots/originals/labyrinth-16.out"));
}

#[test]
fn the_cell_printer_gives_x_before_y() {
    let cell = Cell { status: Status::Route, incoming: Eswn::West, outgoing: Eswn::South };
    let line = printed(|out| render::deng::print_laby_cell(Point::new(10, 3), cell, out));
    assert_eq!(line, "3 -> (3, 10) -> 2\n");
}

#[test]
fn songs_program_starts_even_from_a_wall() {
    let open = Grid::from_cells(2, vec![false, true]).unwrap();
    let maze = Maze::new(open, Point::new(0, 0), Point::new(0, 1)).unwrap();
    let run = printed(|out| trace::song(Algorithm::Dfs, &maze, out));
    assert_eq!(run, "2 2 \n*********\n(0, 1)\n(0, 0)\n");
}

#[test]
fn songs_program_prints_its_last_grid_before_giving_up() {
    let run = printed(|out| trace::song(Algorithm::Dfs, &"S#G".parse().unwrap(), out));
    assert_eq!(run, "2 1 0 \n*********\nNo path!\n");
}
