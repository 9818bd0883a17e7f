//! Mazes as rows of `#`, `.`, `S` and `G`.

use std::{error::Error, fmt, str::FromStr};

use super::{Grid, Maze, Point};

impl FromStr for Maze {
    type Err = Box<dyn Error>;

    /// An end without a marker is a corner: top left for the start, bottom right for the goal.
    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let rows: Vec<&str> = text.split_whitespace().collect();
        let width = rows.first().ok_or("there is no maze here")?.len();
        if let Some(row) = rows.iter().position(|row| row.len() != width) {
            return Err(format!("row {row} is not as long as the first").into());
        }
        if let Some(stray) = rows.concat().chars().find(|&cell| !"#.SG".contains(cell)) {
            return Err(format!("`{stray}` is not one of # . S G").into());
        }
        let cells = Grid::from_cells(width, rows.concat().into_bytes()).ok_or("ragged rows")?;
        let find = |marker: u8| cells.points().find(|&point| cells[point] == marker);
        let start = find(b'S').unwrap_or_default();
        let goal = find(b'G').unwrap_or(Point::new(rows.len() - 1, width - 1));
        Ok(Self::new(cells.map(|&cell| cell != b'#'), start, goal)?)
    }
}

impl fmt::Display for Maze {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut cells = self.open.map(|&open| if open { '.' } else { '#' });
        cells[self.goal] = 'G';
        cells[self.start] = 'S';
        cells.rows().try_for_each(|row| writeln!(f, "{}", String::from_iter(row)))
    }
}
