//! Expected runs for the exercises whose model solutions call the chapters, which a reader may
//! have broken.

use harness::{Answer, Case, Dice, reference};
use mazebook::{Step, Watch};

pub fn stack(case: &Case, watch: &mut dyn Watch) -> Answer {
    reference::with_stack(&case.maze(), watch).into()
}

pub fn queue(case: &Case, watch: &mut dyn Watch) -> Answer {
    reference::with_queue(&case.maze(), watch).into()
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
