//! Expected runs for the exercises whose model solutions call the chapters, which a reader may
//! have broken, and for those whose verdicts show the reason for an answer.

pub use harness::robots::{gold, theseus};
use harness::{Answer, Case, Dice, lines, reference};
use mazebook::{Cost, Point, Step, Watch};

use super::lines::solutions;
use super::variants::heap::Repairs;
use super::variants::suspects;

pub fn stack(case: &Case, watch: &mut dyn Watch) -> Answer {
    reference::with_stack(&case.maze(), watch).into()
}

pub fn queue(case: &Case, watch: &mut dyn Watch) -> Answer {
    reference::with_queue(&case.maze(), watch).into()
}

/// A shortest path, with no steps to follow.
pub fn shortest(case: &Case, _: &mut dyn Watch) -> Answer {
    suspects::shortest(case).into()
}

pub fn labyrinth(case: &Case, watch: &mut dyn Watch) -> Answer {
    reference::probing(&case.maze(), &mut |_| 0, watch).into()
}

/// The walk of [`labyrinth`], in the verbs of chapter 1.
pub fn depth_first(case: &Case, watch: &mut dyn Watch) -> Answer {
    let mut steps = Vec::new();
    let answer = labyrinth(case, &mut steps);
    for step in steps {
        match step {
            Step::Advance { cell, from: None } => watch.see(Step::Start { cell }),
            Step::Advance { cell, from: Some(from) } => watch.see(Step::Visit { cell, from }),
            Step::Backtrack { .. } => {}
            step => watch.see(step),
        }
    }
    answer
}

pub fn random(case: &Case, watch: &mut dyn Watch) -> Answer {
    let mut dice = Dice::of(case);
    reference::probing(&case.maze(), &mut |count| dice.below(count), watch).into()
}

pub fn dijkstra(case: &Case, watch: &mut dyn Watch) -> Answer {
    reference::cheapest_first(&case.maze(), 0, watch).into()
}

pub fn astar(case: &Case, watch: &mut dyn Watch) -> Answer {
    reference::cheapest_first(&case.maze(), 1, watch).into()
}

pub fn count(case: &Case, _: &mut dyn Watch) -> Answer {
    reference::shortest_paths(&case.maze()).into()
}

pub fn bottlenecks(case: &Case, _: &mut dyn Watch) -> Answer {
    let layers = reference::shortest_layers(&case.maze());
    Vec::from_iter(layers.iter().filter(|layer| layer.len() == 1).map(|layer| layer[0])).into()
}

pub fn groups(case: &Case, _: &mut dyn Watch) -> Answer {
    lines::with_edges(case, solutions::groups).len().into()
}

pub fn ladder(case: &Case, _: &mut dyn Watch) -> Answer {
    solutions::ladder(&lines::words(case)).into()
}

pub fn terms(case: &Case, _: &mut dyn Watch) -> Answer {
    lines::with_edges(case, solutions::longest_chain).ok().map(|chain| chain.len()).into()
}

pub fn pours(case: &Case, _: &mut dyn Watch) -> Answer {
    lines::with_jugs(case, solutions::pours).map(|states| states.len() - 1).into()
}

pub fn slides(case: &Case, _: &mut dyn Watch) -> Answer {
    solutions::slides(case).map(|slides| slides.len()).into()
}

pub fn heap(case: &Case, _: &mut dyn Watch) -> Answer {
    Repairs::SOUND.after(&lines::calls(case).unwrap_or_default()).into()
}

pub fn doors(case: &Case, _: &mut dyn Watch) -> Answer {
    let doors = lines::with_doors(case, solutions::cheapest_doors).ok();
    doors.map(|doors| doors.iter().map(|&(_, _, price)| price).sum::<usize>()).into()
}

/// With no flood at all: each move away from the goal adds 2 to a cell's cost plus its estimate.
pub fn rounds(case: &Case, _: &mut dyn Watch) -> Answer {
    let costs = reference::costs(&case.maze(), case.start);
    let estimate = |cell| reference::manhattan(cell, case.goal);
    let round = |cell: Point| {
        let moves = (costs[cell] < Cost::INFINITE).then(|| costs[cell].to_f64() as usize)?;
        Some((moves + estimate(cell) - estimate(case.start)) / 2)
    };
    let Some(last) = round(case.goal) else { return Answer::Nothing };
    let mut rounds = vec![Vec::new(); last + 1];
    for cell in costs.points() {
        if let Some(cells) = round(cell).and_then(|round| rounds.get_mut(round)) {
            cells.push(cell);
        }
    }
    rounds.into()
}
