//! Searches that the book shows but the library leaves out, because each has a fault.

use anyhow::{Context, Result};
use mazebook::chapters::{astar::manhattan, dfs::Trail, dijkstra::cheapest_first};
use mazebook::{Direction, Maze, Path, Point, Watch, course::Algorithm};

/// The search called `name`.
pub fn algorithm(name: &str) -> Result<Algorithm> {
    Algorithm::named(name).with_context(|| format!("there is no search called `{name}`"))
}

/// Runs the aside called `name`, or else the course's search of that name.
pub fn run(name: &str, maze: &Maze, watch: impl Watch) -> Result<Option<Path>> {
    Ok(match name {
        "recursive" => recursive(maze, watch),
        "manhattan" => scaled_manhattan(maze, 1, watch),
        "doubled" => scaled_manhattan(maze, 2, watch),
        _ => algorithm(name)?.run(maze, 0, watch),
    })
}

/// True depth-first order, until a long path overflows the call stack.
fn recursive(maze: &Maze, watch: impl Watch) -> Option<Path> {
    let mut trail = Trail::new(maze, watch);
    let start = trail.start()?;
    explore(&mut trail, start).then(|| trail.path_to(maze.goal()))
}

fn explore(trail: &mut Trail<impl Watch>, here: Point) -> bool {
    if trail.is_goal(here) {
        return true;
    }
    for direction in Direction::STRAIGHT {
        let next = here.step(direction);
        if trail.is_available(next) {
            trail.visit(next, here);
            if explore(trail, next) {
                return true;
            }
        }
    }
    false
}

/// A* with an estimate that is too high when `factor` is above 1, or when there are diagonals.
fn scaled_manhattan(maze: &Maze, factor: usize, watch: impl Watch) -> Option<Path> {
    cheapest_first(maze, |cell| manhattan(cell, maze.goal()) * factor, watch)
}

#[cfg(test)]
mod tests {
    use mazebook::chapters::labyrinth::{self, rand_laby};

    use super::run;
    use crate::mazes;

    #[test]
    fn recursion_takes_the_path_of_the_labyrinth() {
        for maze in (0..50).map(rand_laby) {
            assert_eq!(run("recursive", &maze, ()).unwrap(), labyrinth::search(&maze, ()));
        }
    }

    #[test]
    fn the_books_high_estimates_do_miss_the_cheapest_path() {
        for (search, name) in [("doubled", "lure"), ("manhattan", "slant+8")] {
            let maze = mazes::named(name).unwrap();
            let cost = |search| maze.cost_of(&run(search, &maze, ()).unwrap().unwrap());
            assert!(cost(search) > cost("astar"), "{search} on {name}");
        }
    }
}
