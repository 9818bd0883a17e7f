//! What must hold for the searches on any maze.

use std::collections::{BinaryHeap, HashMap};

use mazebook::chapters::labyrinth::{Eswn, Laby, Status, labyrinth, next_eswn};
use mazebook::chapters::random::{seeded, shuffle};
use mazebook::chapters::{astar, bfs, both_ends, dfs, dijkstra, greedy, random};
use mazebook::course::Algorithm;
use mazebook::maze::{Moves, Terrain};
use mazebook::{Cost, Counters, Grid, Maze, Point, Step};

use crate::{any_maze, oracle};

#[test]
fn every_search_finds_a_legal_path_whenever_there_is_one() {
    for maze in any_maze::plain(300, 9) {
        let shortest = oracle::lowest_cost(&maze);
        for algorithm in Algorithm::all() {
            let cost = algorithm.run(&maze, 7, ()).map(|path| oracle::certify(&maze, &path));
            assert_eq!(cost.is_some(), shortest.is_some(), "{algorithm:?} on\n{maze}");
        }
    }
}

#[test]
fn bfs_is_never_longer_than_any_path() {
    for maze in any_maze::plain(300, 9) {
        let cost = bfs::search(&maze, ()).map(|path| oracle::certify(&maze, &path));
        assert_eq!(cost, oracle::lowest_cost(&maze), "on\n{maze}");
    }
}

#[test]
fn the_first_touch_of_both_ends_is_on_a_shortest_path() {
    for maze in any_maze::plain(500, 9) {
        let cost = both_ends::search(&maze, ()).map(|path| oracle::certify(&maze, &path));
        assert_eq!(cost, oracle::lowest_cost(&maze), "on\n{maze}");
    }
}

#[test]
fn two_floods_in_the_open_cover_about_half_the_ground_of_one() {
    let plain = Maze::new(Grid::new(81, 81, true), Point::new(40, 30), Point::new(40, 50)).unwrap();
    let (mut one, mut two) = (Counters::default(), Counters::default());
    bfs::search(&plain, &mut one);
    both_ends::search(&plain, &mut two);
    assert!((45..55).contains(&(100 * two.examined / one.examined)), "{two:?} against {one:?}");
}

#[test]
fn greedy_search_finds_a_legal_path_with_diagonals_too() {
    for maze in any_maze::plain(300, 9).map(|maze| maze.with_moves(Moves::Eight)) {
        let cost = greedy::search(&maze, ()).map(|path| oracle::certify(&maze, &path));
        assert_eq!(cost.is_some(), oracle::lowest_cost(&maze).is_some(), "on\n{maze}");
    }
}

#[test]
fn a_weight_on_the_estimate_bounds_how_much_dearer_the_path_is() {
    for (maze, weight) in any_maze::weighted(200, 7).zip([2, 3, 5].into_iter().cycle()) {
        let estimate = astar::estimate(&maze);
        let path = dijkstra::cheapest_first(&maze, |cell| estimate(cell) * weight, ());
        let (Some(path), Some(lowest)) = (path, oracle::lowest_cost(&maze)) else { continue };
        assert!(oracle::certify(&maze, &path) <= lowest * weight as f64 + 1e-8, "on\n{maze:?}");
    }
}

#[test]
fn dijkstra_astar_and_the_default_find_a_cheapest_path() {
    for maze in any_maze::weighted(400, 7) {
        let lowest = oracle::lowest_cost(&maze);
        for algorithm in [Algorithm::Dijkstra, Algorithm::Astar, Algorithm::best_for(&maze)] {
            let path = algorithm.run(&maze, 0, ());
            assert_eq!(path.is_some(), lowest.is_some(), "{algorithm:?} on\n{maze:?}");
            let (Some(path), Some(lowest)) = (path, lowest) else { continue };
            for cost in [oracle::certify(&maze, &path), maze.cost_of(&path).to_f64()] {
                assert!((cost - lowest).abs() < 1e-8, "{algorithm:?} paid {cost} on\n{maze:?}");
            }
        }
    }
}

#[test]
fn no_cell_is_examined_twice() {
    for maze in any_maze::weighted(200, 9) {
        for algorithm in [Algorithm::Dfs, Algorithm::Bfs, Algorithm::Dijkstra, Algorithm::Astar] {
            let (mut steps, mut examined) = (Vec::new(), maze.grid_of(false));
            algorithm.run(&maze, 0, &mut steps);
            for step in steps {
                let Step::Examine { cell } = step else { continue };
                assert!(!examined[cell], "{algorithm:?} came back to {cell} on\n{maze:?}");
                examined[cell] = true;
            }
        }
    }
}

#[test]
fn the_estimate_grows_with_the_lowest_toll() {
    let tolls = Grid::from_cells(3, vec![4, 0, 5, 3, 6, 7]).unwrap();
    let maze = "S#.\n..G".parse::<Maze>().unwrap().with_terrain(Terrain::Enter(tolls)).unwrap();
    assert_eq!(astar::estimate(&maze)(maze.start()), Cost::whole(3 * 3));
}

#[test]
fn astar_goes_straight_across_a_room_that_dijkstra_floods() {
    let room = Maze::new(Grid::new(20, 20, true), Point::new(0, 0), Point::new(19, 19)).unwrap();
    let (mut guided, mut blind) = (Counters::default(), Counters::default());
    astar::search(&room, &mut guided);
    dijkstra::search(&room, &mut blind);
    assert_eq!((guided.examined, blind.examined), (39, 400));
}

#[test]
fn length_is_checks_minus_backtracks_plus_one() {
    for maze in any_maze::plain(300, 12) {
        let mut counters = Counters::default();
        let mut laby = Laby::new(&maze, &mut counters);
        let path = labyrinth(&mut laby, |_, outgoing| next_eswn(outgoing)).unwrap_or_default();
        let (ncheck, nback) = (laby.ncheck, laby.nback);
        assert_eq!((ncheck, nback), (counters.checks, counters.backtracks));
        if maze.is_open(maze.start()) && maze.is_open(maze.goal()) {
            assert_eq!(path.len() + nback, ncheck + 1, "on\n{maze}");
        } else {
            assert_eq!((path.len(), ncheck, nback), (0, 0, 0), "on\n{maze}");
        }
    }
}

#[test]
fn the_labyrinths_cells_spell_out_its_path() {
    for maze in any_maze::plain(100, 12) {
        let mut laby = Laby::new(&maze, ());
        let path = labyrinth(&mut laby, |_, outgoing| next_eswn(outgoing)).unwrap_or_default();
        let toward = |cell: Point, side: Eswn| cell.step(side.direction().unwrap());
        for pair in path.windows(2) {
            assert_eq!(toward(pair[0], laby.cell(pair[0]).outgoing), pair[1]);
            assert_eq!(toward(pair[1], laby.cell(pair[1]).incoming), pair[0]);
        }
        let on_route = maze.open().points().filter(|&cell| laby.cell(cell).status == Status::Route);
        assert_eq!(on_route.count(), path.len());
    }
}

#[test]
fn no_search_needs_the_call_stack_for_a_long_corridor() {
    let length = 50_000;
    let open = Grid::new(1, length, true);
    let corridor = Maze::new(open, Point::new(0, 0), Point::new(0, length - 1)).unwrap();
    for algorithm in Algorithm::all() {
        assert_eq!(algorithm.run(&corridor, 0, ()).map(|path| path.len()), Some(length));
    }
}

#[test]
#[should_panic(expected = "the predecessors go round in a loop")]
fn a_loop_of_predecessors_is_reported_and_not_followed() {
    let maze: Maze = "S.G".parse().unwrap();
    let mut trail = dfs::Trail::new(&maze, ());
    trail.visit(Point::new(0, 1), Point::new(0, 0));
    trail.visit(Point::new(0, 0), Point::new(0, 1));
    trail.path_to(Point::new(0, 1));
}

#[test]
fn the_shuffle_is_fair() {
    let (mut rng, mut times) = (seeded(0), HashMap::new());
    for _ in 0..4800 {
        let mut order = [0, 1, 2, 3];
        shuffle(&mut order, &mut rng);
        *times.entry(order).or_insert(0) += 1;
    }
    // A fair shuffle exceeds this chi-squared once in a thousand seeds.
    let chi_squared: f64 = times.values().map(|&seen| f64::from(seen - 200).powi(2) / 200.0).sum();
    assert_eq!(times.len(), 24);
    assert!(chi_squared < 49.7, "{times:?}");
}

#[test]
fn random_probing_shuffles_afresh_in_each_cell() {
    // One order for the whole run would give at most 24 different paths.
    let room: Maze = "S...\n....\n....\n...G".parse().unwrap();
    let mut paths: Vec<_> = (0..200).map(|seed| random::search(&room, seed, ())).collect();
    paths.sort();
    paths.dedup();
    assert!(paths.len() > 24, "only {} paths", paths.len());
}

#[test]
fn the_heap_takes_the_lowest_sum_then_the_lowest_estimate_then_reading_order() {
    let in_order = [((9, 9), 1, 5), ((5, 5), 4, 3), ((0, 9), 2, 5), ((1, 0), 2, 5), ((1, 1), 2, 5)];
    let entries = in_order.map(|((row, col), cost, estimate)| {
        dijkstra::Entry::new(Point::new(row, col), Cost::whole(cost), Cost::whole(estimate))
    });
    let mut heap = BinaryHeap::from_iter(entries.into_iter().rev());
    assert_eq!(entries.map(|_| heap.pop().unwrap()), entries);
}

#[test]
fn chapter_7s_loop_with_no_estimate_takes_chapter_6s_steps() {
    for maze in any_maze::weighted(200, 9) {
        let (mut plain, mut guided) = (Vec::new(), Vec::new());
        dijkstra::search(&maze, &mut plain);
        dijkstra::cheapest_first(&maze, |_| Cost::ZERO, &mut guided);
        assert_eq!(plain, guided);
    }
}
