//! The originals' printouts, byte for byte. No snapshot tool can rewrite what these expect.

use mazebook::{course::Algorithm, maze::samples, render};
use pretty_assertions::assert_eq;

/// Whatever `print` writes.
pub fn printed(print: impl FnOnce(&mut Vec<u8>) -> std::io::Result<()>) -> String {
    let mut out = Vec::new();
    print(&mut out).unwrap();
    String::from_utf8(out).unwrap()
}

#[test]
fn dfs_prints_songs_run() {
    let run = printed(|out| render::song::trace(Algorithm::Dfs, &samples::song(), out));
    assert_eq!(run, include_str!("../../snapshots/originals/stack-dfs-5.out"));
}

#[test]
fn bfs_prints_songs_run() {
    let run = printed(|out| render::song::trace(Algorithm::Bfs, &samples::song(), out));
    assert_eq!(run, include_str!("../../snapshots/originals/queue-bfs-5.out"));
}

#[test]
fn labyrinth_prints_the_notes_run() {
    let run = printed(|out| render::deng::trace(Algorithm::Labyrinth, &samples::deng(), out));
    assert_eq!(run, include_str!("../../snapshots/originals/labyrinth-16.out"));
}
