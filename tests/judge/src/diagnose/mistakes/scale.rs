//! Mistakes that only a large case shows.
//!
//! The code is right up to some size. That size says which of its numbers or types is to blame.

use harness::{Answer, Case, Ending};
use mazebook::{Cost, Step, say};

use crate::catalogue::exercise::{Asks, Frontier};
use crate::catalogue::question::Question;
use crate::catalogue::variants::search::Search;
use crate::diagnose::evidence::Evidence::{self, Against, For, Silent, Telling};
use crate::diagnose::evidence::{Clues, Mistake, Way};
use crate::diagnose::limits::{self, Limit};
use crate::diagnose::sizes::{Sizes, TINY_CELLS};
use crate::diagnose::trial::Trial;

pub static RECURSION: Mistake = Mistake {
    id: "recursion",
    ways: |_| {
        vec![Way::on_any_case(|trial| match trial.run.ending {
            Ending::OutOfStack if trial.question.is_small() => Against,
            Ending::OutOfStack => Telling,
            _ => Silent,
        })]
    },
};

/// It would finish, but its time grows faster than the maze does.
pub static TOO_SLOW: Mistake = Mistake {
    id: "too-slow",
    ways: |clues| {
        // The measure is rough, so only its class is told.
        let sign = match clues.sizes {
            Some(Sizes::Slow { power: ..1.7 }) => say!("sign.time-triples"),
            Some(Sizes::Slow { power: ..2.6 }) => say!("sign.time-quadruples"),
            Some(Sizes::Slow { .. }) => say!("sign.time-explodes"),
            Some(Sizes::Limit { .. }) if keeps_copies(clues) => say!("sign.memory-grows"),
            _ => return vec![],
        };
        vec![Way::telling(Trial::ran_out).shown_by(sign)]
    },
};

/// Whether it runs out of memory, and copies something.
fn keeps_copies(clues: &Clues) -> bool {
    clues.first.run.ending == Ending::OutOfMemory
        && ["clone", "to_vec", "concat"].into_iter().any(|word| clues.has(word))
}

/// The sizes of a question that code may have to count or to hold. With each is the factor by
/// which it can pass a limit before that shows: a queue may overwrite itself unnoticed, and a float
/// may round rightly.
fn measures(question: &Question) -> [(f64, f64); 8] {
    let case = &question.case;
    let answer = match question.expected.answer() {
        Some(Answer::Text(digits)) => digits.parse().unwrap_or(0.0),
        Some(&Answer::Number(number)) => number as f64,
        Some(Answer::Points(cells)) => cells.len() as f64,
        _ => 0.0,
    };
    let cost = question.distance().or(question.region().map(|cell| question.costs()[cell]).max());
    let [queue, stack] =
        [Frontier::Queue, Frontier::Stack].map(|it| Search::with(it).walk(question));
    [
        (case.height() as f64, 1.05),
        (case.width() as f64, 1.05),
        (case.area() as f64, 1.05),
        (queue.entries.len() as f64, 1.05),
        (cost.map_or(0.0, Cost::to_f64), 1.05),
        (answer, if answer > 1e7 { 1e3 } else { 1.05 }),
        (queue.most_waiting as f64, 2.5),
        (stack.most_waiting as f64, 2.5),
    ]
}

/// Of the code's types and of its numbers, the highest that the failure has just outgrown.
fn outgrown(clues: &Clues) -> [Option<Limit>; 2] {
    let Some(Sizes::Limit { right, wrong }) = clues.sizes else { return [None, None] };
    let (right, wrong) = (measures(right), measures(wrong));
    let is_outgrown = |&Limit { size, .. }: &Limit| {
        let mut pairs = right.iter().zip(&wrong);
        pairs.any(|(&(right, slack), &(wrong, _))| {
            right <= size * slack + 2.0 && wrong >= size * 0.98 - 2.0
        })
    };
    // A small maze meets small numbers by chance.
    let mut numbers = limits::numbers(clues.code);
    numbers.retain(|number| number.size >= 32.0 && !clues.first.question.is_small());
    let [kind, number] = [limits::types(clues.code), numbers].map(|limits| {
        limits.into_iter().filter(is_outgrown).max_by(|one, other| one.size.total_cmp(&other.size))
    });
    // The earlier cases, which went well, have most likely been past the lower of the two.
    [kind.filter(|kind| number.as_ref().is_none_or(|number| number.size <= kind.size)), number]
}

fn overflows(trial: &Trial) -> bool {
    let signs = [
        "add with overflow",
        "multiply with overflow",
        "shift left with overflow",
        "TryFromIntError",
    ];
    signs.iter().any(|sign| trial.panicked_with(sign))
}

/// The way of code that only fails on large cases, with the `limit` that it has outgrown.
fn outgrowing(limit: Option<Limit>) -> Way {
    let way = Way::telling(|trial| trial.case().area() > TINY_CELLS);
    match limit {
        Some(Limit { token, .. }) => way.shown_by(say!("sign.outgrown", token)),
        None => way,
    }
}

/// A number outgrows its type.
pub static NARROW_NUMBER: Mistake = Mistake {
    id: "narrow-number",
    ways: |clues| match outgrown(clues) {
        [kind, _] if overflows(clues.first) && clues.sizes.is_some() => vec![outgrowing(kind)],
        // A case can be too large for closing in on the limit.
        _ if overflows(clues.first)
            && clues.first.question.is_large()
            && !limits::types(clues.code).is_empty() =>
        {
            vec![outgrowing(None)]
        }
        // An index past the end of a table says that the table is too small.
        [_, Some(_)] if clues.first.bad_index().is_some() => vec![],
        [Some(kind), _] => vec![outgrowing(Some(kind))],
        // With a bit for each cell, even a small maze can be too large.
        _ => {
            vec![Way::failing(|trial| trial.panicked_with("shift left") && trial.case().area() > 8)]
        }
    },
};

/// A table, a loop or an "infinity" has a size that was chosen in advance.
pub static FIXED_CAPACITY: Mistake = Mistake {
    id: "fixed-capacity",
    ways: |clues| {
        let [_, number] = outgrown(clues);
        let mut ways = number.map_or(vec![], |number| vec![outgrowing(Some(number))]);
        for Limit { token, size } in
            limits::numbers(clues.code).into_iter().filter(|it| it.size > 4.0)
        {
            let limited = limited_to(size as usize, &clues.first.question).into_iter();
            ways.extend(limited.map(|way| way.shown_by(say!("sign.outgrown", token))));
        }
        let (sign, way) = match (clues.asks, clues.first.run.answer().cloned()) {
            (Asks::Region, _) => ("sign.few-rounds", Way::new(floods_for_a_while)),
            (Asks::Design, plan @ Some(Answer::Text(_))) => (
                "sign.one-size",
                Way::new(move |trial| Evidence::of_model(trial.run.answer() == plan.as_ref())),
            ),
            _ => ("sign.gives-up", Way::failing(gives_up_at_the_area)),
        };
        ways.push(way.shown_by(say!(sign)));
        ways
    },
};

/// It indexes past a table of this `size`, or sees only so many rows or columns of the failed maze.
fn limited_to(size: usize, Question { exercise, case: failed, .. }: &Question) -> Vec<Way> {
    let is_past = move |trial: &Trial| {
        // A table whose length is that of a side, or of the ring, was not sized in advance.
        let case = trial.case();
        let is_fitted = [case.height(), case.width(), case.area(), case.slots].contains(&size);
        match trial.bad_index() {
            Some((length, _)) if length == size && is_fitted => Silent,
            index => Evidence::of_rare(trial, index.is_some_and(|(length, _)| length == size)),
        }
    };
    let crops = [(failed.height(), [size, usize::MAX]), (failed.width(), [usize::MAX, size])];
    let crops = crops
        .into_iter()
        .filter(|crop| crop.0 > size && exercise.format().is_none())
        .map(|crop| Way::misreading(cropped(crop.1)));
    crops.chain([Way::on_any_case(is_past)]).collect()
}

/// Walls up all but so many rows and columns in the top-left corner.
fn cropped([height, width]: [usize; 2]) -> impl Fn(&mut Case) {
    move |case| {
        for cell in case.cells.points().filter(|cell| cell.row >= height || cell.col >= width) {
            case.cells[cell] = if cell == case.start { case.cells[cell] } else { b'#' };
        }
    }
}

/// It finds no path, where finding one takes about as many moves as there are cells.
fn gives_up_at_the_area(trial: &Trial) -> bool {
    let is_move = |step: &&Step| matches!(step, Step::Advance { .. } | Step::Backtrack { .. });
    let moves = match trial.question.expected.answer() {
        Some(&Answer::Number(moves)) => moves,
        _ => trial.run.steps.iter().filter(is_move).count(),
    };
    trial.run.answer() == Some(&Answer::Nothing) && moves >= trial.case().area()
}

/// It reaches all the near cells of a tile, and lacks only far ones.
fn floods_for_a_while(trial: &Trial) -> Evidence {
    let Some(cells) = trial.run.points().filter(|_| trial.failed()) else { return Silent };
    let costs = trial.question.costs();
    let is_sound =
        cells.iter().all(|&cell| costs.get(cell).is_some_and(|&cost| cost < Cost::INFINITE));
    let nearest =
        trial.question.region().filter(|cell| !cells.contains(cell)).map(|cell| costs[cell]).min();
    match nearest {
        Some(cost) if is_sound && cost > Cost::whole(12) => Telling,
        Some(cost) if is_sound && cost > Cost::whole(7) => For,
        _ => Against,
    }
}
