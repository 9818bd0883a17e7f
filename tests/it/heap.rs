//! Chapter 6's heap, against a sorted list, and its every step.

use mazebook::chapters::{heap::Heap, random::seeded};
use mazebook::course::Lesson;
use mazebook::replay::{Language::English, Run};
use mazebook::{Cost, Step};
use rand::RngExt;

use crate::snapshot::snapshot;

#[test]
fn it_pops_what_a_sorted_list_would_and_stays_a_heap() {
    for seed in 0..200 {
        let (mut rng, mut heap, mut sorted) = (seeded(seed), Heap::of(&[], ()), Vec::new());
        for _ in 0..80 {
            if rng.random_bool(0.6) {
                let item = rng.random_range(0..30);
                heap.push(item);
                sorted.push(item);
                sorted.sort_by(|one, other| other.cmp(one));
            } else {
                assert_eq!(heap.pop(), sorted.pop(), "seed {seed}");
            }
            let items = heap.items();
            assert!((1..items.len()).all(|at| items[(at - 1) / 2] <= items[at]), "{items:?}");
        }
    }
}

/// Each item is less than all before it, so it rises all the way.
#[test]
fn a_push_or_a_pop_swaps_at_most_once_a_level() {
    let mut steps = Vec::new();
    let mut heap = Heap::of(&[], &mut steps);
    (0..1000).rev().for_each(|item| heap.push(item));
    while heap.pop().is_some() {}
    let swaps = steps.split(|step| !matches!(step, Step::Swap { .. })).map(<[Step]>::len);
    assert_eq!(swaps.max(), Some(1000_usize.ilog2() as usize));
}

fn record(lesson: &str, items: &[usize]) -> Run {
    Run::record_heap(Lesson::named(lesson).unwrap(), items).unwrap()
}

fn array(run: &Run, position: usize) -> Vec<Cost> {
    run.scene(position).waiting.iter().flat_map(|entry| entry.cost).collect()
}

#[test]
fn the_stepper_shows_the_array_that_the_code_has() {
    let as_shown = |items: &[usize]| Vec::from_iter(items.iter().map(|&item| Cost::whole(item)));
    for seed in 0..30 {
        let mut rng = seeded(seed);
        let items = Vec::from_iter((0..=seed % 12).map(|_| rng.random_range(0..20)));
        let (pushes, pops) = (record("heap-push", &items), record("heap-pop", &items));
        let mut heap = Heap::of(&items, ());
        assert_eq!(array(&pushes, pushes.end()), as_shown(heap.items()));
        for (position, next) in pops.steps().iter().enumerate() {
            if matches!(next.step, Step::Examine { .. }) {
                assert_eq!(array(&pops, position), as_shown(heap.items()));
                heap.pop();
            }
        }
        assert_eq!((heap.pop(), array(&pops, pops.end())), (None, vec![]));
    }
}

#[test]
fn every_step_of_the_books_pushes_and_pops() {
    for (lesson, name) in [("heap-push", "heap_push"), ("heap-pop", "heap_pop")] {
        let run = record(lesson, &[5, 8, 3, 9, 6, 4, 7, 2, 10, 1]);
        let tell = |position| {
            let items = Vec::from_iter(array(&run, position).iter().map(Cost::to_string));
            format!("{}\n    [{}]\n", run.scene(position).sentence(English), items.join(", "))
        };
        snapshot!("dijkstra", name, String::from_iter((0..=run.end()).map(tell)));
    }
}
