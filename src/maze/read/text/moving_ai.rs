//! Moving AI's `.map` files, whose letters are kinds of terrain.

use super::header::{Size, number};
use super::sheet::{Sheet, lines};
use super::{layout::Layout, rows, shape::Shape};
use crate::maze::read::{Reading, Role, cells::Origin, error::Result};
use crate::{Grid, Point, say};

/// The rows of the map, if the sheet opens as one does.
pub fn layout(sheet: &Sheet) -> Result<Option<Layout<'_>>> {
    let header = lines(&sheet.bytes).map(<[u8]>::trim_ascii).filter(|line| !line.is_empty());
    let header = Vec::from_iter(header.take(4));
    let Some(kind) = header.first().filter(|line| line.starts_with(b"type octile")) else {
        return Ok(None);
    };
    let side = |name: &[u8]| {
        header.iter().find_map(|line| number(sheet.text(line.strip_prefix(name)?).trim()))
    };
    let (Some(height), Some(width), &[_, text, _, map @ b"map"]) =
        (side(b"height"), side(b"width"), &header[..])
    else {
        return Err(sheet.error(kind, say!("reader.map-header")));
    };
    let size = Some(Size { text, sides: [height, width], is_ordered: true });
    Ok(Some(Layout { lines: &sheet.bytes[sheet.end(map)..], size, ..Layout::default() }))
}

pub fn read(shape: &Shape) -> Result<Reading> {
    let (mut cells, options) = (rows::cells(shape)?, shape.alphabet.options);
    if let Some(size) = shape.layout.size {
        size.check(cells.height(), cells.width, shape.alphabet.sheet)?;
    }
    let has_water = options.wall.is_none() && cells.ids.contains(&b'W');
    let is_afloat = |end: Option<Point>| has_water && end.and_then(|it| cells.at(it)) == Some(b'W');
    // A scenario's map is read with any one cell for both ends.
    let is_for_scenario = options.start == options.goal;
    // Water cannot be entered from land, so a path with both ends in it stays in it.
    let floor = match [options.start, options.goal].map(|end| is_afloat(end) && !is_for_scenario) {
        [false, false] => ".GS",
        [true, true] => "W",
        _ => return Err(say!("reader.water").into()),
    };
    for symbol in &mut cells.names {
        let role = if symbol.is_any_of(floor) { Role::Floor } else { Role::Wall };
        symbol.usual = symbol.is_any_of(".GS@OTW").then_some(role);
    }
    let water = || Grid::from_cells(cells.width, cells.ids.iter().map(|&id| id == b'W').collect());
    let water = (has_water && is_for_scenario).then(water).flatten();
    cells.origin = Origin::MovingAi;
    let mut reading = Reading::new(cells, options)?;
    reading.water = water;
    Ok(reading)
}
