//! The runs of the snapshot review: chapter 3's BFS, and the same after each of six changes.

use std::iter;

use mazebook::Direction::{Down, Left, Right, Up};
use mazebook::course::Algorithm;
use mazebook::replay::{Logged, Run};
use mazebook::words::Language;
use mazebook::{Maze, Step};

use super::search::{Marks, Search, Stops, orders};
use crate::catalogue::exercise::{Exercise, Frontier};
use crate::catalogue::question::Question;

/// The steps before any change, and after each in the order of [`harness::testing::DIFFS`].
pub fn runs(exercise: &'static Exercise) -> (Vec<Step>, [Vec<Step>; 6]) {
    let question = Question::new(exercise, exercise.example());
    let bfs = Search::with(Frontier::Queue);
    let changed = [
        Search { marks: Marks::OnPop { skips: false }, ..bfs },
        Search { order: [Down, Right, Up, Left], ..bfs },
        Search::with(Frontier::Stack),
        Search { order: [Right, Down, Left, Left], ..bfs },
        Search { stops: Stops::AfterPush, ..bfs },
        // The first difference is harmless, and hides a later one that is not.
        Search { order: [Right, Down, Up, Left], marks: Marks::NotTheStart, ..bfs },
    ];
    (bfs.steps(&question), changed.map(|search| search.steps(&question)))
}

/// A sentence for each of the `steps`, as a snapshot has it.
pub fn told(maze: &Maze, steps: &[Step], language: Language) -> Vec<String> {
    let logged = steps.iter().map(|&step| Logged { step, line: 0 }).collect();
    let run = Run::new(Algorithm::Bfs, maze.clone(), logged).expect("it is small").of_own_code();
    (1..=steps.len()).map(|position| run.scene(position).sentence(language)).collect()
}

/// The number, from 1, of the first of `steps` that no right BFS would take after those before it.
pub(crate) fn first_wrong_step(question: &Question, steps: &[Step]) -> Option<usize> {
    let bfs = Search::with(Frontier::Queue);
    let stopping = |order| {
        let stops = [Stops::InItsTurn, Stops::AfterPush, Stops::AfterTurn];
        stops.map(|stops| Search { order, stops, ..bfs }.steps(question))
    };
    let agreed = |right| iter::zip(right, steps).take_while(|(one, other)| one == *other).count();
    let most = orders().flat_map(stopping).map(agreed).max()?;
    (most < steps.len()).then_some(most + 1)
}
