//! Mazes as text that [`read`](super::read) takes back.

use std::fmt::{self, Write};

use super::{Grid, Maze, Point};

/// Rows of `#`, `.`, `S` and `G`, or of numbers if the maze has weights.
///
/// The text does not say which moves are allowed, nor what the weights mean.
///
/// ```
/// use mazebook::{Grid, Maze, maze::Terrain};
///
/// let maze: Maze = "S#.\n..G".parse()?;
/// assert_eq!(maze.to_string(), "S#.\n..G\n");
///
/// let tolls = Grid::from_cells(3, vec![1, 1, 5, 2, 10, 3]).unwrap();
/// assert_eq!(maze.with_terrain(Terrain::Enter(tolls))?.to_string(), "S1  #  5\n 2 10 G3\n");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
impl fmt::Display for Maze {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (height, width) = (self.height(), self.width());
        if !self.can_mark_ends() {
            writeln!(f, "Laby Size = {width} x {height}")?;
            writeln!(f, "Start = ({}, {})", self.start.col, self.start.row)?;
            writeln!(f, "Goal = ({}, {})", self.goal.col, self.goal.row)?;
        } else if width <= 2 && self.terrain.weights().is_some() {
            // Otherwise a first row of one or two numbers could pass for the size.
            writeln!(f, "{height} x {width}")?;
        }
        match self.terrain.weights() {
            None => self.write_packed(f),
            Some(weights) => self.write_numbers(weights, f),
        }
    }
}

impl Maze {
    /// A marker takes a whole cell, and makes it an open one.
    fn can_mark_ends(&self) -> bool {
        self.start != self.goal && self.is_open(self.start) && self.is_open(self.goal)
    }

    fn markers(&self) -> impl Iterator<Item = (Point, &'static str)> {
        self.can_mark_ends().then_some([(self.start, "S"), (self.goal, "G")]).into_iter().flatten()
    }

    fn write_packed(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (row, cells) in self.open.rows().enumerate() {
            let mut line: String = cells.iter().map(|&open| if open { '.' } else { '#' }).collect();
            for (end, marker) in self.markers().filter(|(end, _)| end.row == row) {
                line.replace_range(end.col..=end.col, marker);
            }
            writeln!(f, "{line}")?;
        }
        Ok(())
    }

    fn write_numbers(&self, weights: &Grid<u16>, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let largest = weights.cells().iter().max().copied().unwrap_or_default();
        let widest_marked = [self.start, self.goal].map(|end| weights[end].to_string().len() + 1);
        let column = widest_marked.into_iter().fold(largest.to_string().len(), usize::max);
        // The comma tells one number a row from a row of packed digits.
        let row_end = if self.width() == 1 { ",\n" } else { "\n" };
        let mut word = String::new();
        for cell in weights.points() {
            let marker = self.markers().find(|&(end, _)| end == cell);
            word.clear();
            match (self.open[cell], weights[cell]) {
                (false, 1) => write!(word, "#"),
                (false, weight) => write!(word, "#{weight}"),
                (true, weight) => write!(word, "{}{weight}", marker.map_or("", |(_, it)| it)),
            }?;
            let after = if cell.col + 1 == self.width() { row_end } else { " " };
            write!(f, "{word:>column$}{after}")?;
        }
        Ok(())
    }
}
