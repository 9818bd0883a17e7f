//! The chapters that count, place and dig.

use std::collections::HashMap;

use mazebook::chapters::count::{self, BigUint};
use mazebook::chapters::labyrinth::{rand_laby, random_walls};
use mazebook::chapters::{making, queens::queens, random::seeded};
use mazebook::course::{Generate, generators};
use mazebook::maze::MazeError;
use mazebook::{Grid, Maze, Point};

use crate::{any_maze, oracle, snapshot::snapshot};

fn room(side: usize) -> Maze {
    Maze::new(Grid::new(side, side, true), Point::new(0, 0), Point::new(side - 1, side - 1))
        .unwrap()
}

#[test]
fn counting_and_listing_agree_with_brute_force() {
    for maze in any_maze::plain(300, 4) {
        let mut expected = oracle::all_paths(&maze);
        let fewest = expected.iter().map(Vec::len).min();
        expected.retain(|path| Some(path.len()) == fewest);
        expected.sort();

        let mut listed: Vec<_> = count::shortest_paths(&maze).collect();
        listed.sort();
        assert_eq!(listed, expected, "on\n{maze}");
        assert_eq!(count::count(&maze, ()), BigUint::from(expected.len()), "on\n{maze}");
    }
}

#[test]
fn a_count_too_large_for_u64_is_exact() {
    let factorial = |n: u32| (1..=n).map(BigUint::from).product::<BigUint>();
    let paths = count::count(&room(35), ());
    assert_eq!(paths, factorial(68) / factorial(34).pow(2));
    assert!(paths > BigUint::from(u64::MAX));
}

#[test]
fn listing_builds_only_the_paths_asked_for() {
    assert_eq!(count::shortest_paths(&room(35)).take(3).count(), 3);
}

#[test]
fn queens_finds_every_solution_once() {
    for (size, known) in [1, 1, 0, 0, 2, 10, 4, 40, 92].into_iter().enumerate() {
        let mut solutions = Vec::new();
        queens(size, |columns| solutions.push(columns.to_vec()), ());
        assert_eq!(solutions.len(), known, "size {size}");
        assert!(solutions.is_sorted_by(|a, b| a < b));
        for columns in solutions {
            let at_peace =
                |a: usize, b: usize| ![0, a - b].contains(&columns[a].abs_diff(columns[b]));
            assert!((0..size).all(|a| (0..a).all(|b| at_peace(a, b))), "{columns:?}");
        }
    }
}

fn has_outer_wall(maze: &Maze) -> bool {
    let is_inside = |cell: Point| {
        (1..maze.height() - 1).contains(&cell.row) && (1..maze.width() - 1).contains(&cell.col)
    };
    maze.open().points().all(|cell| is_inside(cell) || !maze.is_open(cell))
}

fn open_cells(maze: &Maze) -> Vec<Point> {
    maze.open().points().filter(|&cell| maze.is_open(cell)).collect()
}

#[test]
fn a_perfect_maze_has_one_path_to_every_room() {
    let sizes = [(3, 3), (3, 8), (4, 4), (9, 5), (7, 10), (8, 7), (12, 3), (11, 11)];
    let cases = generators().flat_map(|(_, generate)| sizes.map(|size| (generate, size)));
    for ((generate, (height, width)), seed) in cases.zip(0..) {
        let mut maze = generate(height, width, &mut seeded(seed), &mut ()).unwrap();
        let (cells, rooms) = (open_cells(&maze), ((height - 1) / 2) * ((width - 1) / 2));
        assert_eq!((maze.height(), maze.width()), (height, width));
        assert_eq!(cells.len(), 2 * rooms - 1, "on\n{maze}");
        assert_eq!((maze.start(), maze.goal()), (cells[0], cells[cells.len() - 1]));
        assert!(has_outer_wall(&maze), "on\n{maze}");
        for cell in cells {
            maze.set_ends(maze.start(), cell).unwrap();
            assert_eq!(oracle::all_paths(&maze).len(), 1, "on\n{maze}");
        }
    }
}

/// How often each different maze of 3 × 3 rooms came up, when `each` was a fair share.
fn times_made(generate: Generate, each: usize) -> Vec<usize> {
    let (mut rng, mut times) = (seeded(0), HashMap::new());
    for _ in 0..192 * each {
        let maze = generate(7, 7, &mut rng, &mut ()).unwrap();
        *times.entry(maze.open().cells().to_vec()).or_insert(0) += 1;
    }
    times.into_values().collect()
}

/// Whether the `times` could be those of a fair method. One exceeds this once in a thousand seeds.
fn looks_uniform(times: &[usize], each: usize) -> bool {
    let squares: usize = times.iter().map(|&seen| seen.abs_diff(each).pow(2)).sum();
    times.len() == 192 && squares / each < 257
}

#[test]
fn wilsons_method_makes_every_maze_alike() {
    let wilson = generators().find(|(name, _)| *name == "wilson").unwrap().1;
    assert!(looks_uniform(&times_made(wilson, 12), 12));
}

/// The book's table. Kruskal's bias takes this many mazes to show.
#[test]
#[ignore = "it takes ten seconds; add `-- --ignored`"]
fn no_other_generator_makes_every_maze_alike() {
    let row = |(name, generate)| {
        let times = times_made(generate, 1000);
        assert_eq!(looks_uniform(&times, 1000), name == "wilson", "{name}");
        let [rarest, commonest] = [times.iter().min(), times.iter().max()].map(Option::unwrap);
        format!("| `{name}` | {} | {rarest} | {commonest} |\n", times.len())
    };
    snapshot!("making", "fairness", generators().map(row).collect::<String>());
}

#[test]
fn loops_open_the_asked_share_of_doors_and_nothing_else() {
    let perfect = making::perfect(41, 62, &mut seeded(2), ()).unwrap();
    let opened = |chance| {
        let mut maze = perfect.clone();
        making::add_loops(&mut maze, chance, &mut seeded(3));
        assert!(has_outer_wall(&maze));
        open_cells(&maze).len() - open_cells(&perfect).len()
    };
    // A tree on 20 × 30 rooms leaves 19 × 29 doors shut.
    assert_eq!((opened(0.0), opened(1.0)), (0, 19 * 29));
    assert!((110..165).contains(&opened(0.25)));
}

#[test]
fn dengs_recipe_is_followed() {
    let mazes: Vec<Maze> = (0..100).map(rand_laby).collect();
    for maze in &mazes {
        assert!(maze.height() == maze.width() && has_outer_wall(maze));
        assert!(maze.is_open(maze.start()) && maze.is_open(maze.goal()));
    }
    let sides = || mazes.iter().map(Maze::width);
    assert_eq!((sides().min(), sides().max()), (Some(20), Some(39)));

    let inside: usize = sides().map(|side| (side - 2).pow(2)).sum();
    let open: usize = mazes.iter().map(|maze| open_cells(maze).len()).sum();
    assert!((open as f64 / inside as f64 - 0.75).abs() < 0.01);
}

#[test]
fn generators_refuse_sizes_that_they_cannot_make() {
    let too_large = MazeError::TooLarge { height: 10_001, width: 10_000 };
    for (height, width, error) in
        [(2, 9, MazeError::TooSmall), (9, 2, MazeError::TooSmall), (10_001, 10_000, too_large)]
    {
        for (_, generate) in generators() {
            assert_eq!(generate(height, width, &mut seeded(0), &mut ()), Err(error));
        }
        assert_eq!(random_walls(height, width, 0.25, &mut seeded(0)), Err(error));
    }
}
