//! Ratios, a row for each map. The book reads its figures from these tables.

use std::io::{self, Write};

/// Prints each line as it comes, since a race takes minutes, and keeps a copy.
#[derive(Default)]
pub struct Report(pub String);

impl Report {
    pub fn line(&mut self, line: &str) -> io::Result<()> {
        self.0.extend([line, "\n"]);
        writeln!(io::stdout(), "{line}")
    }

    /// Reports each of the named `rows`, and then the mean and the worst of each column.
    pub fn table<'a>(
        &mut self,
        name: &str,
        headings: &[&str],
        rows: impl Iterator<Item = anyhow::Result<(&'a str, Vec<f64>)>>,
    ) -> anyhow::Result<()> {
        self.row(&format!("\n{name:16}"), headings.iter().map(ToString::to_string))?;
        let mut columns = vec![Vec::new(); headings.len()];
        for row in rows {
            let (map, ratios) = row?;
            self.ratios(map, ratios.iter().copied())?;
            columns.iter_mut().zip(ratios).for_each(|(column, ratio)| column.push(ratio));
        }
        self.ratios("mean", columns.iter().map(|column| geometric_mean(column)))?;
        Ok(self.ratios("worst", columns.into_iter().map(least))?)
    }

    fn ratios(&mut self, name: &str, ratios: impl Iterator<Item = f64>) -> io::Result<()> {
        self.row(name, ratios.map(|ratio| format!("{ratio:.2}")))
    }

    fn row(&mut self, name: &str, cells: impl Iterator<Item = String>) -> io::Result<()> {
        self.line(&cells.fold(format!("{name:16}"), |line, cell| format!("{line}  {cell:>11}")))
    }
}

/// The fair average of ratios: twice as fast on one map and half as fast on another is a draw.
fn geometric_mean(ratios: &[f64]) -> f64 {
    (ratios.iter().map(|ratio| ratio.ln()).sum::<f64>() / ratios.len() as f64).exp()
}

pub fn least(values: impl IntoIterator<Item = f64>) -> f64 {
    values.into_iter().fold(f64::INFINITY, f64::min)
}
