//! Pictures of runs, still and moving.

use anyhow::{Context, Result};
use mazebook::course::{Algorithm, Diagram, Digging, Lesson};
use mazebook::graph::Graph;
use mazebook::render::html::{self, Lane};
use mazebook::replay::Run;
use serde_json::json;

use super::{call::Call, cuts, doors, heaps, predictions, turns, vertices};
use crate::{asides::algorithm, files, graphs, mazes};

/// The seed of every run that needs one. With it, random probing parts from the fixed order at
/// once, and both it and the digger meet a dead end.
pub const SEED: u64 = 18;

/// `{{#figure CHAPTER MAZE}}`: a still of the result.
pub fn figure(call: &Call) -> Result<String> {
    let [chapter, maze] = call.args()?;
    let run = record(chapter, maze)?;
    Ok(html::figure(&run.scene(run.result()), call.language))
}

/// `{{#stepper CHAPTER MAZE}}`: the run beside its pseudocode and its Rust, to step and draw on.
pub fn stepper(call: &Call) -> Result<String> {
    let [chapter, maze] = call.args()?;
    let run = record(chapter, maze)?;
    let pseudocode = files::pseudocode(run.lesson(), call.language)?;
    let lane = Lane { pseudocode: Some(&pseudocode), ..Lane::of_chapter(&run) };
    // On paper the result would answer the prediction above it, and a bare maze can be traced by
    // hand. Solid rock cannot.
    let still = run.maze().open_start().map(|_| 0);
    let options = [("position", "1")];
    // The editor draws mazes, but no other graph, and none that would shrink under the pen.
    let is_graph = run.graph().is_some_and(|graph| *graph != Graph::of_maze(run.maze()));
    Ok(match is_graph || run.diagram() == Diagram::Cuts {
        true => html::stepper(&[lane], still, &options, call.language),
        false => editable(call, &[lane], still, &options),
    })
}

/// `{{#predict CHAPTER MAZE}}`: asks for the next cell at a few turns of the run.
pub fn predict(call: &Call) -> Result<String> {
    let [chapter, maze] = call.args()?;
    let run = record(chapter, maze)?;
    let asked = |turn| predictions::to_json(turn, call.language);
    let turns = json!(match run.diagram() {
        Diagram::Cuts => cuts::questions(&run, call.language),
        _ => telling(&run).iter().map(asked).collect(),
    });
    let first = turns[0]["before"].as_u64().context("this run leaves nothing to predict")? as usize;
    let turns = turns.to_string();
    Ok(html::stepper(&[Lane::bare(None, &run)], Some(first), &[("turns", &turns)], call.language))
}

/// The turns of `run` that its prediction asks about.
pub fn telling(run: &Run) -> Vec<turns::Turn<'_>> {
    match run.diagram() {
        Diagram::Tree => heaps::telling(run),
        Diagram::Rock(Digging::Sets) => doors::telling(run),
        _ if run.graph().is_some() => vertices::telling(run),
        _ => turns::telling(run),
    }
}

/// `{{#race SEARCH SEARCH MAZE}}`: the results of two searches side by side, to step through.
/// As `playground` it has the drawing tools out, and as `showcase` it plays when the page opens.
pub fn race(call: &Call) -> Result<String> {
    let [left, right, maze] = call.args()?;
    let title = |search: Algorithm| call.show(search.lesson().title());
    let titles = [title(algorithm(left)?), title(algorithm(right)?)];
    let runs = [record(left, maze)?, record(right, maze)?];
    let lanes = [0, 1].map(|lane| Lane::bare(Some(&titles[lane]), &runs[lane]));
    let searches = Vec::from_iter(Algorithm::all().map(|search| (search.name(), title(search))));
    let searches = json!(searches).to_string();
    let mut options = vec![("searches", searches.as_str())];
    options.extend((call.name == "playground").then_some(("open", "")));
    options.extend((call.name == "showcase").then_some(("play", "")));
    Ok(editable(call, &lanes, None, &options))
}

/// A shared link finds its stepper by a name, which is the same in every edition.
fn editable(call: &Call, lanes: &[Lane], still: Option<usize>, options: &[(&str, &str)]) -> String {
    let (name, seed) = (call.args.join("-"), SEED.to_string());
    let options = [options, &[("name", &name), ("seed", &seed)]].concat();
    html::stepper(lanes, still, &options, call.language)
}

/// A run of the lesson on the maze, or other input, that a page names.
pub fn record(lesson: &str, maze: &str) -> Result<Run> {
    let found = Lesson::named(lesson).with_context(|| format!("no lesson called `{lesson}`"))?;
    match graphs::record(found, maze)? {
        Some(run) => Ok(run),
        None => Ok(Run::record(found, &mazes::named(maze)?, SEED)?),
    }
}
