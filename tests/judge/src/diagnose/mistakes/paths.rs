//! Mistakes in the path that a search returns, or in returning one at all.

use harness::{Answer, Ending, Record};
use mazebook::{Point, Step};

use crate::catalogue::checks::{self, FaultKind};
use crate::catalogue::exercise::Asks;
use crate::catalogue::exercise::Frontier;
use crate::diagnose::evidence::Evidence::{self, Against, For, Silent, Telling};
use crate::diagnose::evidence::Mistake;
use crate::diagnose::models;
use crate::diagnose::trial::Trial;

/// The path is right once it is turned round, or given its missing ends.
pub static PATH_ENDS: Mistake = Mistake {
    id: "path-ends",
    can_occur: |rules| matches!(rules.asks, Asks::Path | Asks::Bottlenecks),
    variants: 7,
    evidence: |trial, variant| {
        let [reversed, lacks_start, lacks_goal] = [1, 2, 4].map(|bit| (variant + 1) & bit != 0);
        let question = &trial.question;
        let (Some(path), Some([_, ..])) = (trial.run.points(), question.expected.points()) else {
            return Silent;
        };
        let mut path = path.to_vec();
        if reversed {
            path.reverse();
        }
        if lacks_start {
            path.insert(0, question.case.start);
        }
        if lacks_goal && let Some(&last) = path.last().or(Some(&question.case.start)) {
            path.extend(question.maze.neighbors(last).find(|&cell| question.is_goal(cell)));
        }
        let mended = Record::bare(Ending::Returned(Answer::Points(path)));
        Evidence::of_answer(trial, checks::accepts(question, &mended))
    },
};

/// All is well until there is no path.
pub static UNREACHABLE: Mistake = Mistake {
    id: "unreachable",
    can_occur: |rules| rules.asks != Asks::Region,
    variants: 1,
    evidence: |trial, _| {
        let has_no_path = match trial.question.expected.answer() {
            Some(Answer::Nothing) => true,
            Some(Answer::Points(cells)) => cells.is_empty(),
            Some(Answer::Text(count)) => count == "0",
            _ => false,
        };
        match (has_no_path, trial.kind()) {
            (true, Some(FaultKind::Panic | FaultKind::Invented | FaultKind::Wrong)) => For,
            (true, None) if trial.question.region().count() > 1 && has_one_goal(trial) => Against,
            (false, Some(_)) => Against,
            _ => Silent,
        }
    },
};

fn has_one_goal(trial: &Trial) -> bool {
    trial.case().cells.points().filter(|&cell| trial.question.is_goal(cell)).count() == 1
}

/// All is well until the start is the goal, or an end is a wall.
pub static ODD_ENDS: Mistake = Mistake {
    id: "odd-ends",
    can_occur: |_| true,
    variants: 1,
    evidence: |trial, _| match (trial.failed(), trial.question.has_odd_ends()) {
        (false, _) => Silent,
        (true, false) => Against,
        // Code that ends the program has seen the odd end, and only answers it badly.
        (true, true) if trial.kind() == Some(FaultKind::Exit) => Silent,
        // A single cell is also an odd size, so it tells less.
        (true, true) if trial.case().area() == 1 => Silent,
        (true, true) => Telling,
    },
};

/// The path is the right one, with cells in it that the search had given up.
pub static DEAD_END_KEPT: Mistake = Mistake {
    id: "dead-end-kept",
    can_occur: |rules| rules.asks == Asks::Path,
    variants: 1,
    evidence: |trial, _| {
        if let [.., before, last @ Step::Backtrack { .. }] = trial.run.steps[..] {
            // With the dead end still on top, it gives up the same cell for ever.
            return Evidence::when(trial.ran_away() && before == last);
        }
        let (Some(path), Some(expected @ [_, ..])) =
            (trial.run.points(), trial.question.expected.points())
        else {
            return Silent;
        };
        if !trial.question.is_small() || path == expected {
            return Silent;
        }
        let frontier = trial.question.exercise.rules.frontier.unwrap_or(Frontier::Path);
        let entered = models::walk(&trial.question, frontier, 0).marked;
        let is_dead_end = |cell: &Point| entered.contains(cell) && !expected.contains(cell);
        let mut rest: Vec<Point> = path.iter().copied().filter(|cell| !is_dead_end(cell)).collect();
        let kept_one = rest.len() < path.len();
        rest.dedup();
        if rest == expected { Evidence::when(kept_one) } else { Against }
    },
};
