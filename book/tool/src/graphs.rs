//! The graphs that pages ask for by name.

use anyhow::{Context, Result, bail};
use mazebook::chapters::graphs::ladder::ladder;
use mazebook::course::{Lesson, Subject};
use mazebook::graph::Graph;
use mazebook::replay::Run;

use crate::files::{read, repository};

/// A run of `lesson` on a board, on items such as `5,8,3` or on a file of `book/graphs`.
/// `None` if `name` is a maze's.
pub fn record(lesson: &'static Lesson, name: &str) -> Result<Option<Run>> {
    Ok(Some(match lesson.subject {
        Subject::Puzzle(_) => Run::record_puzzle(lesson, name.parse()?)?,
        Subject::Heap(_) => {
            let items: Result<Vec<usize>, _> = name.split(',').map(str::parse).collect();
            Run::record_heap(lesson, &items?)?
        }
        Subject::Graph(_) if name.contains('.') => Run::record_graph(lesson, named(name)?)?,
        _ => return Ok(None),
    }))
}

/// A shortest ladder through the book's list of words.
pub fn climb(from: &str, to: &str) -> Result<String> {
    let words = read(&repository().join("book/graphs/words.txt"))?;
    let ladder = ladder(&Vec::from_iter(words.split_whitespace()), from, to);
    Ok(ladder.context("there is no ladder")?.join(" → "))
}

fn named(name: &str) -> Result<Graph> {
    let parse = match name.rsplit('.').next() {
        Some("lists") => Graph::of_lists,
        Some("words") => Graph::of_words,
        Some("keys") => Graph::of_keys,
        _ => bail!("a graph's file ends in .lists, .words or .keys"),
    };
    parse(&read(&repository().join("book/graphs").join(name))?).context("this is no graph")
}
