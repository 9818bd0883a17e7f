//! Thin walls, as in `+--+`, `o---o`, `┌──┐` or `|_ _|`. Each room, wall and post becomes a cell.

use crate::maze::read::cells::{Cells, Origin, gcd};
use crate::maze::read::{Options, Role, Symbol};
use crate::say;
use Stroke::{Dash, Post, Upright};

/// The byte of the one symbol that all the strokes become. No text holds it.
const WALL: u8 = 0;

#[derive(Clone, Copy, PartialEq)]
enum Stroke {
    Upright,
    Dash,
    Post,
}

/// The same maze in blocks, if `cells` are the characters of a drawing with thin walls.
pub fn fold(cells: &Cells, options: &Options) -> Option<Cells<'static>> {
    // Strokes that are named as wall characters are cells. As one symbol among others they are not.
    if options.wall.as_ref().is_some_and(|it| !it.contains(',')) || options.weights.is_some() {
        return None;
    }
    let corner = &cells.names[usize::from(cells.ids[0])].text;
    let strokes = Vec::from_iter(cells.names.iter().map(|name| stroke(&name.text, corner)));
    let stroke = |id: u8| strokes[usize::from(id)];
    let has_upright = |row: &[u8]| row.iter().take(999).any(|&it| stroke(it) == Some(Upright));
    cells.ids.chunks(cells.width).take(8).position(has_upright).filter(|&row| row > 0)?;

    // An underscore is the wall below its room, so there each line holds two rows.
    let is_underscored = cells.ids[..cells.width].contains(&b'_');
    let row_of = |line: usize, id| match is_underscored {
        true => (2 * line).saturating_sub(usize::from(id != b'_')),
        false => line,
    };
    let shown = cells.ids.iter().copied().enumerate().filter(|&(_, id)| id != b' ');
    let shown = shown.map(|(at, id)| (row_of(at / cells.width, id), at % cells.width, id));
    let last = [row_of(cells.height() - 1, b'_'), cells.width - 1];
    let pitches = shown.clone().fold(last, |[down, across], (row, col, id)| match stroke(id) {
        Some(Upright) => [down, gcd(across, col)],
        Some(Dash) => [gcd(down, row), across],
        Some(Post) => [gcd(down, row), gcd(across, col)],
        None => [down, across],
    });
    let [down, across] = Some(pitches).filter(|it| it[0] > 1 && it[1] > 1 && *it != last)?;
    let block = |at: usize, pitch: usize| at / pitch + at.div_ceil(pitch);
    let (height, width) = (block(last[0], down) + 1, block(last[1], across) + 1);
    let is_post = |index: usize| ((index / width) | (index % width)).is_multiple_of(2);
    let undrawn = |index| if is_underscored && is_post(index) { WALL } else { b' ' };
    let (mut ids, mut drawn) = (Vec::from_iter((0..height * width).map(undrawn)), Vec::new());
    for (row, col, id) in shown {
        let index = block(row, down) * width + block(col, across);
        let is_wall = stroke(id).is_some() || is_post(index);
        drawn.extend(Some(id).filter(|id| is_wall && !drawn.contains(id)));
        let id = if is_wall { WALL } else { id };
        // Two symbols in one room show that it is no room.
        ids[index] = [b' ', id].contains(&ids[index]).then_some(id)?;
    }
    let mut names = cells.names.clone();
    let text = String::from_iter(drawn.iter().map(|&id| &*names[usize::from(id)].text));
    names[usize::from(WALL)] = Symbol::new(text, Some(Role::Wall));
    let notes = [&cells.notes[..], &[say!("note.thin")]].concat();
    Some(Cells { notes, ..Cells::new(Origin::Text, ids, width, names) })
}

/// Whatever stands in the top left `corner` is a post too.
fn stroke(text: &str, corner: &str) -> Option<Stroke> {
    match text.parse().ok()? {
        '|' | '│' | '┃' | '║' => Some(Upright),
        '-' | '_' | '─' | '━' | '═' => Some(Dash),
        '+' | '┌'..='╿' => Some(Post),
        _ => (text == corner && text != " ").then_some(Post),
    }
}
