//! The table of waits, whose figures stand once for both editions, in `book/times.txt`.

use anyhow::{Context, Result, ensure};

use super::call::Call;
use crate::files::{read, repository};

/// `{{#times "heading" "label"...}}`, with a label for each line of the file.
/// A line has a name, our seconds and, if it was measured, rustlings' seconds.
pub fn times(call: &Call) -> Result<String> {
    let (heading, labels) = call.words.split_first().context("expected a heading")?;
    let file = read(&repository().join("book/times.txt"))?;
    ensure!(labels.len() == file.lines().count(), "expected a label for each line of times.txt");
    let row = |(label, line): (&&str, &str)| {
        let cells = line.split_whitespace().skip(1).map(|seconds| format!(" {seconds} s |"));
        format!("| {label} |{}\n", cells.collect::<String>())
    };
    let rows: String = labels.iter().zip(file.lines()).map(row).collect();
    Ok(format!("| {heading} | mazebook | rustlings 6.5 |\n|---|--:|--:|\n{rows}"))
}
