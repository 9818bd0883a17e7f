//! Checks that choices are fair: by exact odds on small cases, and by counting on large ones.
//!
//! Odds never wrong a fair answer. The counted cases have the same dice on every seed, and fewer
//! than one fair method in a billion would be unlucky with them.

use std::collections::BTreeMap;

use harness::{Answer, LONGEST_SLICE, Landing, Odds, Record};
use mazebook::words::Text;
use mazebook::{Point, Step};

use super::fault::{Checked, fault, require};
use crate::catalogue::question::Question;

pub fn fair_shuffles(question: &Question, run: &Record) -> Checked {
    let items = question.case.width();
    match run.answer() {
        Some(Answer::Numbers(numbers)) => counted_shuffles(numbers, items),
        Some(Answer::Odds(odds)) => even_shuffles(odds, items),
        _ => Err(fault!(Wrong, "fault.wrong")),
    }
}

fn even_shuffles(odds: &Odds, items: usize) -> Checked {
    let orders = (1..=items as u64).fold(1, u64::saturating_mul);
    if let Some((Answer::Numbers(order), percent)) = favourite(odds, orders) {
        let (order, fair) = (format!("{order:?}"), fair_percent(orders));
        return Err(fault!(Unfair, "shuffle.odds", order, percent, fair));
    }
    if let Some(Landing { item, place, chance }) = odds.favourite {
        let share = Odds::CERTAIN / items as u64;
        let decimals = if percent(chance) == percent(share) { 8 } else { 4 };
        let [percent, fair] = [chance, share].map(|chance| percent_to(decimals, chance));
        return Err(fault!(Unfair, "shuffle.landing", item, place, percent, fair));
    }
    if let Some(kept) = odds.numbers_kept.filter(|kept| kept % items as u64 != 0) {
        require!(!is_coarse(kept as f64, items), Unfair, "shuffle.kept", kept, items);
    }
    // No power of two can be shared evenly among the orders of three items or more.
    if let Some(flips) = odds.fixed_throws.as_ref().map(Vec::len).filter(|_| items > 2) {
        // At best, some order is half of one of the coin's ways off its share.
        let needed: f64 = (1..=items)
            .map(|it| it as f64)
            .chain([Odds::BILLION as f64 / 2.0])
            .map(f64::log2)
            .sum();
        // Thirty flips make a billion numbers. With fewer for each item, they must all be one number.
        let is_short = flips < 30 * (items - 1) && odds.idle_runs().any(|length| length < 29);
        require!(flips as f64 >= needed && !is_short, Unfair, "shuffle.fixed", flips, items);
    }
    // A number that is long enough for a few items may be too short for thousands.
    if let Some(flips) = odds.flips_per_item {
        // Of a fraction only a few flips tell, but of a remainder all do that have not been lost.
        let is_as_long_here = odds.telling_flips.len() >= flips * (items - 1);
        let is_remainder = odds.telling_run() >= 20;
        let flips =
            if is_as_long_here && is_remainder { flips.min(odds.telling_run()) } else { flips };
        let (ways, items) = ((flips as f64).exp2(), LONGEST_SLICE);
        require!(!is_coarse(ways, items), Unfair, "shuffle.coarse", flips, items);
    }
    Ok(())
}

/// Whether a draw among so many `outcomes` must be too biased, if it comes of so many equal `ways`.
/// Unless they share out evenly, some outcome is half a way off its share, or more.
fn is_coarse(ways: f64, outcomes: usize) -> bool {
    outcomes as f64 / 2.0 / ways > 1.0 / Odds::BILLION as f64
}

/// Whether each available neighbour is as likely to be advanced to as any other.
pub fn even_advances(question: &Question, run: &Record) -> Checked {
    let Some(Answer::Odds(odds)) = run.answer() else { return counted_advances(question, run) };
    // It may have seen that the goal is walled in, and made no choice at all.
    if odds.chances.iter().any(|entry| entry.0 == Answer::Nothing) {
        return Ok(());
    }
    let (cell, start) = (question.case.middle(), question.case.start);
    let ways = question.maze.neighbors(cell).filter(|&next| next != start).count() as u64;
    if let Some((Answer::Points(to), percent)) = favourite(odds, ways) {
        let (to, fair) = (to.first().unwrap_or(&cell), fair_percent(ways));
        return Err(fault!(Unfair, "probe.odds", cell, to, percent, fair));
    }
    let is_small = |&faces: &usize| is_coarse(faces as f64, ways as usize);
    let dice = &odds.thirdless_dice;
    let is_uneven = ways == 3 && !dice.is_empty() && dice.iter().all(is_small);
    require!(!is_uneven, Unfair, "probe.no-thirds", cell, faces = Text::join(dice, ", "));
    match uneven_throws(odds, ways).filter(|throws| throws.iter().all(is_small)) {
        Some(faces) => Err(fault!(
            Unfair,
            "probe.fixed",
            cell,
            ways,
            faces = Text::join(faces.iter().take(12), ", ")
        )),
        None => Ok(()),
    }
}

/// The likeliest of so many `outcomes`, with its chance, if that is more than its share.
fn favourite(odds: &Odds, outcomes: u64) -> Option<(&Answer, String)> {
    let (outcome, chance) = odds.chances.iter().max_by_key(|entry| entry.1)?;
    let share = Odds::CERTAIN / outcomes.max(1);
    (*chance > share + share / Odds::BILLION).then(|| (outcome, percent(*chance)))
}

/// The throws that it always makes, if their results cannot be shared evenly among `outcomes`.
fn uneven_throws(odds: &Odds, outcomes: u64) -> Option<&[usize]> {
    let throws = odds.fixed_throws.as_deref()?;
    let times = |rest: u64, &faces: &usize| rest * (faces as u64 % outcomes) % outcomes;
    (outcomes > 1 && throws.iter().fold(1, times) != 0).then_some(throws)
}

fn percent(chance: u64) -> String {
    percent_to(4, chance)
}

fn percent_to(decimals: usize, chance: u64) -> String {
    let digits = format!("{:.decimals$}", 100.0 * chance as f64 / Odds::CERTAIN as f64);
    digits.trim_end_matches('0').trim_end_matches('.').to_owned()
}

fn fair_percent(outcomes: u64) -> String {
    percent(Odds::CERTAIN / outcomes)
}

/// How often something happened, and how likely it was each time that it could have.
#[derive(Clone, Copy)]
struct Frequency {
    count: usize,
    tries: usize,
    chance: f64,
}

impl Frequency {
    /// By Chernoff's bound, fair dice stray this far with a chance of under e⁻³², or 10⁻¹³.
    fn is_unfair(self) -> bool {
        let part = |seen: f64, fair: f64| if seen > 0.0 { seen * (seen / fair).ln() } else { 0.0 };
        let seen = self.count as f64 / self.tries as f64;
        let divergence = part(seen, self.chance) + part(1.0 - seen, 1.0 - self.chance);
        self.tries as f64 * divergence > 32.0
    }

    fn fair(self) -> f64 {
        (self.tries as f64 * self.chance).round()
    }
}

/// `numbers` is many shuffles of `0..items`, one after another.
fn counted_shuffles(numbers: &[usize], items: usize) -> Checked {
    // The items and the places are each cut into eighths.
    let eighth = items.div_ceil(8);
    let (mut moved, mut stayed, mut in_order) = ([[0; 8]; 8], 0, 0);
    for order in numbers.chunks(items) {
        let mut places = vec![None; items];
        for (place, &item) in order.iter().enumerate() {
            require!(places.get(item) == Some(&None), Wrong, "shuffle.lost", item);
            places[item] = Some(place);
            moved[item / eighth][place / eighth] += 1;
            stayed += usize::from(item == place);
        }
        in_order += places.windows(2).filter(|pair| pair[0] < pair[1]).count();
    }
    let rounds = numbers.len() / items;
    let frequency = Frequency { count: stayed, tries: numbers.len(), chance: 1.0 / items as f64 };
    require!(
        rounds == 1 || !frequency.is_unfair(),
        Unfair,
        "shuffle.stayed",
        stayed,
        fair = rounds
    );
    let frequency = Frequency { count: in_order, tries: numbers.len() - rounds, chance: 0.5 };
    require!(
        rounds == 1 || !frequency.is_unfair(),
        Unfair,
        "shuffle.in-order",
        in_order,
        fair = frequency.fair()
    );
    let parts = (0..items).step_by(eighth).map(|first| first..items.min(first + eighth));
    for (from, counts) in parts.clone().zip(moved).filter(|_| rounds > 1) {
        for (to, count) in parts.clone().zip(counts) {
            let chance = to.len() as f64 / items as f64;
            let frequency = Frequency { count, tries: rounds * from.len(), chance };
            if frequency.is_unfair() {
                let [from, to] = [from, to].map(|part| format!("{part:?}"));
                return Err(fault!(
                    Unfair,
                    "shuffle.moved",
                    from,
                    to,
                    count,
                    fair = frequency.fair()
                ));
            }
        }
    }
    Ok(())
}

/// Counts the sides taken, for each set of available sides: in all, and after each kind of move.
fn counted_advances(question: &Question, run: &Record) -> Checked {
    let mut available = question.maze.open().clone();
    let mut taken = BTreeMap::<([bool; 4], Option<(usize, bool)>), [usize; 4]>::new();
    // Where the search stood before, and whether it has come back from there.
    let mut last = (question.case.start, false);
    for &step in run.steps.iter().filter(|_| !question.is_small()) {
        match step {
            Step::Advance { cell, from: Some(from) } => {
                let sides = from.beside();
                let side_of = |cell: Point| sides.iter().position(|&side| side == cell);
                let choices = sides.map(|side| available.get(side) == Some(&true));
                let past = side_of(last.0).map(|side| (side, last.1));
                for past in [None].into_iter().chain(past.map(Some)) {
                    taken.entry((choices, past)).or_default()[side_of(cell).unwrap_or(0)] += 1;
                }
                (available[cell], last) = (false, (from, false));
            }
            Step::Advance { cell, from: None } => available[cell] = false,
            Step::Backtrack { cell } => last = (cell, true),
            _ => {}
        }
    }
    for ((choices, _), counts) in taken {
        let (ways, tries) = (choices.iter().filter(|&&it| it).count(), counts.iter().sum());
        let count = counts.into_iter().max().unwrap_or(0);
        let frequency = Frequency { count, tries, chance: 1.0 / ways as f64 };
        require!(
            ways < 2 || !frequency.is_unfair(),
            Unfair,
            "probe.counted",
            tries,
            ways,
            count,
            fair = frequency.fair()
        );
    }
    Ok(())
}
