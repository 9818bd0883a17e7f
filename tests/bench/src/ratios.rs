//! Who is compared with whom.

use crate::race::Times;

/// A heading, one of the course's searches, and its rivals. The quickest rival on each map counts.
const CONTESTS: [(&str, &str, &[&str]); 2] =
    [("fast/crates", "fast", CRATES), ("fast/flat", "fast", &["flat-bfs", "flat-astar"])];

const CRATES: &[&str] =
    &["pathfinding-bfs", "pathfinding-bidirectional", "pathfinding-astar", "grid_pathfinding"];

/// For each contest, how many times as fast the course's search is.
pub type Ratios = [f64; CONTESTS.len()];

pub fn headings() -> [&'static str; CONTESTS.len()] {
    CONTESTS.map(|(heading, ..)| heading)
}

pub fn of(times: &Times) -> Ratios {
    CONTESTS.map(|(_, ours, rivals)| least(rivals.iter().map(|rival| times[rival])) / times[ours])
}

/// The fair average of ratios: twice as fast on one map and half as fast on another is a draw.
pub fn geometric_mean(maps: &[Ratios]) -> Ratios {
    let log_sum = |contest: usize| maps.iter().map(|ratios| ratios[contest].ln()).sum::<f64>();
    std::array::from_fn(|contest| (log_sum(contest) / maps.len() as f64).exp())
}

pub fn worst(maps: &[Ratios]) -> Ratios {
    std::array::from_fn(|contest| least(maps.iter().map(|ratios| ratios[contest])))
}

fn least(values: impl Iterator<Item = f64>) -> f64 {
    values.fold(f64::INFINITY, f64::min)
}
