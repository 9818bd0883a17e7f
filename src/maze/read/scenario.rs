//! Moving AI's `.scen` files: lists of ends, each pair with the length of its shortest path.

use super::error::{Place, ReadError};
use crate::{Cost, Maze, Point, say, words::Text};

/// One row of a scenario.
#[derive(Debug, Clone, PartialEq)]
pub struct Query {
    /// The row's line in the file, from 1.
    pub line: usize,
    /// The map as the row names it, often in a folder that does not exist.
    pub map: String,
    /// Where the path begins.
    pub start: Point,
    /// Where the path ends.
    pub goal: Point,
    /// The published length of a shortest path with eight moves.
    pub length: f64,
    /// The height and the width that the row expects of its map.
    size: (usize, usize),
    /// How far rounding may have moved `length`.
    tolerance: f64,
}

impl Query {
    /// The map's file name without its folders.
    pub fn map_name(&self) -> &str {
        self.map.rsplit(['/', '\\']).next().unwrap_or(&self.map)
    }

    /// Whether `length` rounds to the published one.
    pub fn accepts(&self, length: f64) -> bool {
        (length - self.length).abs() <= self.tolerance
    }

    /// Whether the row agrees with a search that found a path at this `cost`, or none. Where two
    /// ends are not joined, the published length is 0.
    pub fn agrees_with(&self, cost: Option<Cost>) -> bool {
        match cost {
            Some(cost) => self.accepts(cost.to_f64()),
            None => self.length == 0.0 && self.start != self.goal,
        }
    }

    /// Refuses a `map` that is not the one this row was made for.
    pub fn check(&self, map: &Maze) -> Result<(), ReadError> {
        if self.size == (map.height(), map.width()) {
            return Ok(());
        }
        let ((height, width), map) = (self.size, (self.map_name(), map.height(), map.width()));
        let message =
            say!("scenario.scaled", height, width, map = map.0, rows = map.1, columns = map.2);
        Err(self.error(message))
    }

    pub(super) fn error(&self, message: Text) -> ReadError {
        ReadError::new(Place { line: self.line, column: 1 }, message)
    }
}

/// Reads the rows of a scenario.
///
/// ```
/// use mazebook::{Point, maze::read};
///
/// let queries = read::scenario("version 1\n0 maps/a.map 4 3 0 0 2 1 2.41")?;
/// assert_eq!((queries[0].map_name(), queries[0].goal), ("a.map", Point::new(1, 2)));
/// assert!(queries[0].accepts(1.0 + 2f64.sqrt()));
/// # Ok::<(), read::ReadError>(())
/// ```
pub fn scenario(text: &str) -> Result<Vec<Query>, ReadError> {
    let text = text.trim_start_matches('\u{feff}');
    let lines = (1..).zip(text.split(if text.contains('\n') { '\n' } else { '\r' }));
    let mut lines = lines.filter(|(_, row)| !row.trim().is_empty());
    let (line, first) = lines.next().unwrap_or((1, ""));
    if !matches!(first.split_whitespace().collect::<Vec<_>>()[..], ["version", "1" | "1.0"]) {
        return Err(ReadError::new(Place { line, column: 1 }, say!("scenario.version")));
    }
    let mut fields = Vec::new();
    lines.map(|(line, row)| query(line, row, &mut fields)).collect()
}

/// `fields` is room to work in, which the rows share.
fn query<'a>(line: usize, row: &'a str, fields: &mut Vec<&'a str>) -> Result<Query, ReadError> {
    let offset = |field: &str| field.as_ptr().addr() - row.as_ptr().addr();
    let error = |field: &str, key: &str| {
        ReadError::new(Place { line, column: 1 + row[..offset(field)].chars().count() }, say!(key))
    };
    fields.clear();
    fields.extend(row.split_ascii_whitespace());
    // Counting from the right lets a map's name have spaces in it.
    let &[_, ref name @ .., width, height, start_x, start_y, goal_x, goal_y, length] = &fields[..]
    else {
        return Err(error(row, "scenario.fields"));
    };
    let name = name.first().ok_or_else(|| error(row, "scenario.fields"))?;
    let map = row[offset(name)..offset(width)].trim_end().into();

    let whole = |field: &str| field.parse().map_err(|_| error(field, "scenario.whole"));
    let size: (usize, usize) = (whole(height)?, whole(width)?);
    let point = |x, y| {
        let point = Point::new(whole(y)?, whole(x)?);
        let is_inside = point.row < size.0 && point.col < size.1;
        if is_inside { Ok(point) } else { Err(error(x, "scenario.outside")) }
    };
    let (start, goal) = (point(start_x, start_y)?, point(goal_x, goal_y)?);

    let has_two_decimals = length.split_once('.').is_some_and(|(_, decimals)| decimals.len() == 2);
    let parsed = length.parse().ok().filter(|length: &f64| length.is_finite());
    let length = parsed.ok_or_else(|| error(length, "scenario.length"))?;
    // Lengths are published to two decimals, or to at least six significant digits.
    let tolerance = f64::max(length * 1e-5, if has_two_decimals { 0.0051 } else { 0.0 });
    Ok(Query { line, map, start, goal, length, size, tolerance })
}
