//! Thin walls, as in `+--+`, `o---o`, `┌──┐` or `|_ _|`. Each room, wall and post becomes a cell.

use super::cells::{Cells, Format, Name};
use super::symbol::Role;
use crate::say;

/// The byte of the one symbol that all the strokes become. No text holds it.
const WALL: u8 = 0;

#[derive(Clone, Copy, PartialEq)]
enum Stroke {
    Upright,
    Dash,
    Post,
}

/// The same maze in blocks, if `cells` are the characters of a drawing with thin walls.
pub fn fold(cells: &Cells) -> Option<Cells<'static>> {
    let strokes = Vec::from_iter((0..=u8::MAX).zip(&cells.names).map(|(id, name)| {
        match name.text.parse().ok()? {
            '|' | '│' | '┃' | '║' => Some(Stroke::Upright),
            '-' | '_' | '─' | '━' | '═' => Some(Stroke::Dash),
            other => {
                (other != ' ' && id == cells.ids[0] || ('┌'..='╿').contains(&other) || other == '+')
                    .then_some(Stroke::Post)
            }
        }
    }));
    let stroke = |id: u8| strokes[usize::from(id)];
    let mut top = cells.ids.iter().take(8 * cells.width);
    top.position(|&id| stroke(id) == Some(Stroke::Upright)).filter(|&at| at >= cells.width)?;

    // An underscore is the wall below its room, so there each line holds two rows.
    let is_underscored = cells.ids[..cells.width].contains(&b'_');
    let shown = || {
        cells.ids.chunks(cells.width).enumerate().flat_map(|(line, ids)| {
            let row = move |id| {
                if is_underscored {
                    (2 * line).saturating_sub(usize::from(id != b'_'))
                } else {
                    line
                }
            };
            ids.iter()
                .enumerate()
                .filter(|it| *it.1 != b' ')
                .map(move |(col, &id)| (row(id), col, id))
        })
    };
    let last = [(cells.height() - 1) << u8::from(is_underscored), cells.width - 1];
    let [down, across] = shown().fold(last, |[down, across], (row, col, id)| match stroke(id) {
        Some(Stroke::Upright) => [down, gcd(across, col)],
        Some(Stroke::Dash) => [gcd(down, row), across],
        Some(Stroke::Post) => [gcd(down, row), gcd(across, col)],
        None => [down, across],
    });
    if down < 2 || across < 2 || [down, across] == last {
        return None;
    }
    let block = |at: usize, pitch: usize| at / pitch + at.div_ceil(pitch);
    let (height, width) = (block(last[0], down) + 1, block(last[1], across) + 1);
    let is_post = |index: usize| ((index / width) | (index % width)).is_multiple_of(2);
    let mut ids = Vec::from_iter(
        (0..height * width).map(|it| if is_underscored && is_post(it) { WALL } else { b' ' }),
    );
    let mut drawn = Vec::new();
    for (row, col, id) in shown() {
        let index = block(row, down) * width + block(col, across);
        let is_wall = stroke(id).is_some() || is_post(index);
        drawn.extend(Some(id).filter(|id| is_wall && !drawn.contains(id)));
        let id = if is_wall { WALL } else { id };
        ids[index] = [b' ', id].contains(&ids[index]).then_some(id)?;
    }
    let mut names = cells.names.clone();
    let text = drawn.iter().map(|&id| &*names[usize::from(id)].text).collect();
    names[usize::from(WALL)] = Name { text, usual: Some(Role::Wall), has_number: false };
    let notes = [&cells.notes[..], &[say!("note.thin")]].concat();
    Some(Cells { notes, ..Cells::new(Format::Text, ids, width, names) })
}

pub fn gcd(a: usize, b: usize) -> usize {
    if b == 0 { a } else { gcd(b, a % b) }
}
