//! Checks that choices are fair.

use std::collections::BTreeMap;

use harness::{Answer, Record};
use mazebook::{Direction, Step};

use super::fault::{Checked, fault, require};
use crate::catalogue::question::Question;

/// With at most 24 outcomes, fair dice exceed this less than once in a hundred million tries.
const MAX_UNEVENNESS: f64 = 85.0;

/// Pearson's χ² for counts that should be equal.
fn unevenness(counts: &[usize]) -> f64 {
    let mean = counts.iter().sum::<usize>() as f64 / counts.len() as f64;
    counts.iter().map(|&count| (count as f64 - mean).powi(2) / mean).sum()
}

pub fn fair_shuffles(question: &Question, run: &Record) -> Checked {
    let Some(Answer::Numbers(numbers)) = run.answer() else {
        return Err(fault!(Wrong, "fault.wrong"));
    };
    let (rounds, items) = (question.case.height(), question.case.width());
    let mut tally = BTreeMap::new();
    numbers.chunks(items).for_each(|order| *tally.entry(order).or_insert(0) += 1);
    for order in tally.keys() {
        let mut seen = vec![false; items];
        let is_new = |&item: &usize| item < items && !std::mem::replace(&mut seen[item], true);
        require!(order.iter().all(is_new), Wrong, "shuffle.lost");
    }
    if rounds == 1 {
        let stayed = numbers.iter().zip(0..).filter(|&(&item, place)| item == place).count();
        require!(stayed <= 20, Unfair, "shuffle.stayed", stayed, fair = 1);
        return Ok(());
    }
    let orders = (1..=items).product::<usize>();
    let mut counts = Vec::from_iter(tally.values().copied());
    counts.resize(orders, 0);
    let (order, count) = tally.iter().max_by_key(|entry| entry.1).expect("there was a shuffle");
    let (order, fair) = (format!("{order:?}"), rounds / orders);
    require!(unevenness(&counts) < MAX_UNEVENNESS, Unfair, "shuffle.counted", order, count, fair);
    Ok(())
}

/// In a large room, each available neighbour is advanced to about as often as any other.
pub fn even_advances(question: &Question, run: &Record) -> Checked {
    let mut available = question.maze.open().clone();
    // For each set of available sides, how often each side was taken.
    let mut tally = BTreeMap::<[bool; 4], [usize; 4]>::new();
    for &step in &run.steps {
        let Step::Advance { cell, from } = step else { continue };
        if let Some(sides) = from.map(|from| Direction::STRAIGHT.map(|side| from.step(side)))
            && let Some(taken) = sides.iter().position(|&side| side == cell)
        {
            let choices = sides.map(|side| available.get(side) == Some(&true));
            tally.entry(choices).or_default()[taken] += 1;
        }
        available[cell] = false;
    }
    let counts = tally.iter().map(|(choices, counts)| {
        Vec::from_iter((0..4).filter(|&side| choices[side]).map(|side| counts[side]))
    });
    let counts = Vec::from_iter(counts.filter(|counts| counts.iter().sum::<usize>() >= 50));
    let total: f64 = counts.iter().map(|counts| unevenness(counts)).sum();
    let worst = counts.iter().max_by_key(|counts| unevenness(counts) as usize);
    let counts = format!("{:?}", worst.unwrap_or(&Vec::new()));
    require!(total < MAX_UNEVENNESS, Unfair, "probe.counted", counts);
    Ok(())
}
