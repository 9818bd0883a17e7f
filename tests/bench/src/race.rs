//! Times every search on one map, and checks every answer.

use std::collections::HashMap;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use mazebook::{Cost, Maze, Point};

use crate::maps::Map;
use crate::runners::Prepare;

/// For each search by name, its mean time for a query, in seconds.
pub type Times = HashMap<&'static str, f64>;

/// The searches take turns, so that a busy spell on the machine does not fall on one alone. Noise
/// only ever adds time, so each query counts with its quickest pass.
pub fn run(map: &Map, searches: &[(&'static str, Prepare)], passes: usize) -> Result<Times> {
    let maze = &map.maze;
    let no_times = vec![Duration::MAX; map.queries.len()];
    let prepare = |&(name, prepare): &(_, Prepare)| (name, prepare(maze), no_times.clone());
    let mut runners: Vec<_> = searches.iter().map(prepare).collect();
    let mut agreed = HashMap::new();
    for _ in 0..passes {
        for (name, runner, quickest) in &mut runners {
            for (&(start, goal), quickest) in map.queries.iter().zip(quickest) {
                let (time, path) = runner(start, goal);
                *quickest = time.min(*quickest);
                let query = || format!("{name} on {}, from {start} to {goal}", map.name);
                let cost = path.map(|path| certify(maze, start, goal, &path));
                let cost = cost.transpose().with_context(query)?;
                let others = *agreed.entry((start, goal)).or_insert(cost);
                ensure!(cost == others, "{} paid {cost:?}, and the others {others:?}", query());
            }
        }
    }
    let mean = |times: &[Duration]| times.iter().sum::<Duration>() / times.len() as u32;
    Ok(runners.iter().map(|(name, _, times)| (*name, mean(times).as_secs_f64())).collect())
}

/// The cost of `path`, if it leads from `start` to `goal` by legal moves.
fn certify(maze: &Maze, start: Point, goal: Point, path: &[Point]) -> Result<Cost> {
    ensure!(path.first() == Some(&start) && path.last() == Some(&goal), "the ends are wrong");
    for pair in path.windows(2) {
        let (from, to) = (pair[0], pair[1]);
        ensure!(maze.neighbors(from).any(|next| next == to), "{from} to {to} is no move");
    }
    Ok(maze.cost_of(path))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::runners::FOUR_MOVES;

    fn ring() -> Map {
        let maze: Maze = "S..\n.#G\n...".parse().unwrap();
        Map::of("ring".into(), maze.clone(), vec![(maze.start(), maze.goal())])
    }

    /// What the race says of a search that always answers with the given cells.
    macro_rules! verdict {
        ($($cell:expr),*) => {{
            let rogue: Prepare = |_| {
                let path = vec![$($cell),*].into_iter().map(|(row, col)| Point::new(row, col));
                Box::new(move |_, _| (Duration::ZERO, Some(path.clone().collect())))
            };
            let result = run(&ring(), &[FOUR_MOVES[0], ("rogue", rogue)], 1);
            result.unwrap_err().root_cause().to_string()
        }};
    }

    #[test]
    fn every_search_is_timed() {
        assert_eq!(run(&ring(), FOUR_MOVES, 1).unwrap().len(), FOUR_MOVES.len());
    }

    #[test]
    fn a_wrong_answer_stops_the_race() {
        assert_eq!(verdict![(0, 0), (0, 1)], "the ends are wrong");
        assert_eq!(verdict![(0, 0), (0, 1), (1, 1), (1, 2)], "(0, 1) to (1, 1) is no move");
        assert_eq!(
            verdict![(0, 0), (1, 0), (2, 0), (2, 1), (2, 2), (1, 2)],
            "rogue on ring, from (0, 0) to (1, 2) paid Some(5), and the others Some(3)"
        );
    }
}
