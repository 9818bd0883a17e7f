//! Chapters 11 and 12, against answers that are found in other ways, and their every step.

use std::collections::HashMap;

use mazebook::chapters::graphs::{ladder::ladder, order::build_order, shortest_path};
use mazebook::chapters::states::{self, Board, Work, deepening, keys};
use mazebook::chapters::{bfs, random::seeded};
use mazebook::course::Lesson;
use mazebook::graph::{Graph, Node};
use mazebook::replay::{Language::English, Run, place};
use mazebook::{Direction, Grid, Point, Step};
use rand::RngExt;

use crate::{any_maze, snapshot::snapshot};

const FAR: usize = 1000;

fn any_lists(seed: u64) -> Vec<Vec<usize>> {
    let mut rng = seeded(seed);
    let (vertices, density) = (rng.random_range(1..9), rng.random_range(0.02..0.3));
    let list = |_| (0..vertices).filter(|_| rng.random_bool(density)).collect();
    (0..vertices).map(list).collect()
}

/// The fewest edges, one at least, from each vertex to each, by Floyd and Warshall's method.
fn distances(vertices: usize, is_edge: impl Fn(usize, usize) -> bool) -> Vec<Vec<usize>> {
    let row = |from| (0..vertices).map(|to| if is_edge(from, to) { 1 } else { FAR }).collect();
    let mut table: Vec<Vec<usize>> = (0..vertices).map(row).collect();
    for via in 0..vertices {
        for (from, to) in (0..vertices * vertices).map(|at| (at / vertices, at % vertices)) {
            table[from][to] = table[from][to].min(table[from][via] + table[via][to]);
        }
    }
    table
}

#[test]
fn on_a_maze_it_takes_the_steps_of_chapter_3() {
    for maze in any_maze::plain(100, 7).filter(|maze| maze.open_start().is_some()) {
        let (mut steps, mut expected) = (Vec::new(), Vec::new());
        let neighbors = |cell| maze.neighbors(cell).collect();
        let path = shortest_path(maze.start(), |cell| cell == maze.goal(), neighbors, &mut steps);
        assert_eq!((path, steps), (bfs::search(&maze, &mut expected), expected), "on\n{maze}");
    }
}

#[test]
fn a_path_follows_edges_and_has_the_fewest() {
    for lists in (0..300).map(any_lists).filter(|lists| lists.len() > 1) {
        let fewest = distances(lists.len(), |from, to| lists[from].contains(&to))[0][1];
        let path =
            shortest_path(0, |vertex| vertex == 1, |vertex: usize| lists[vertex].clone(), ());
        assert_eq!(path.as_ref().map_or(FAR, |path| path.len() - 1), fewest, "{lists:?}");
        assert!(path.unwrap_or_default().windows(2).all(|it| lists[it[0]].contains(&it[1])));
    }
}

#[test]
fn a_ladder_changes_one_letter_of_words_of_one_length() {
    let words = ["at", "cat", "cot", "cots", "côt", "côte"];
    assert_eq!(ladder(&words, "cat", "côt"), Some(vec!["cat", "côt"]));
    assert_eq!(ladder(&words, "cat", "cat"), Some(vec!["cat"]));
    for (from, to) in [("cat", "cots"), ("cat", "cut"), ("cut", "cat")] {
        assert_eq!(ladder(&words, from, to), None);
    }
}

#[test]
fn there_is_an_order_unless_there_is_a_cycle() {
    let mut cycles = 0;
    for needs in (0..400).map(any_lists) {
        let table = distances(needs.len(), |from, to| needs[from].contains(&to));
        let result = build_order(&needs, ());
        assert_eq!(result.is_err(), (0..needs.len()).any(|it| table[it][it] < FAR), "{needs:?}");
        match result {
            Ok(order) => {
                let turn = |vertex| order.iter().position(|&it| it == vertex).unwrap();
                assert_eq!(order.len(), needs.len());
                assert!(
                    (0..)
                        .zip(&needs)
                        .all(|(it, list)| list.iter().all(|&need| turn(need) < turn(it)))
                );
            }
            Err(cycle) => {
                let next = cycle.iter().cycle().skip(1);
                assert!(
                    !cycle.is_empty()
                        && cycle.iter().zip(next).all(|(&it, next)| needs[it].contains(next))
                );
                cycles += 1;
            }
        }
    }
    assert!((100..300).contains(&cycles), "{cycles}");
}

#[test]
fn a_long_chain_of_needs_overflows_no_stack() {
    let needs =
        Vec::from_iter((1..=50_000).map(|next| Vec::from_iter((next < 50_000).then_some(next))));
    assert_eq!(build_order(&needs, ()), Ok((0..50_000).rev().collect()));
}

/// With one key, a best walk either does without it or fetches it first.
#[test]
fn a_walk_with_a_key_is_the_better_of_two_plain_ones() {
    for seed in 0..150 {
        let mut rng = seeded(seed);
        let cells = (0..12).map(|_| b"....#Aa"[rng.random_range(0..7)]).collect();
        let mut plan = Grid::from_cells(4, cells).unwrap();
        let (start, goal) = (Point::new(1, 1), Point::new(2, 3));
        plan[start] = b'.';
        let cells = Vec::from_iter(plan.points());
        let [locked, unlocked] = [&b"#A"[..], b"#"].map(|shut| {
            let beside = |from: usize| Direction::STRAIGHT.map(|way| cells[from].step(way));
            distances(12, |from, to| {
                beside(from).contains(&cells[to]) && !shut.contains(&plan[cells[to]])
            })
        });
        let keys = (0..12).filter(|&at| plan[cells[at]] == b'a');
        let best =
            keys.map(|key| locked[5][key] + unlocked[key][11]).fold(locked[5][11], usize::min);
        let walk = keys::search(&plan, start, goal);
        assert_eq!(walk.map_or(FAR, |walk| walk.len() - 1), best, "{plan:?}");
    }
}

/// Every board within twelve moves of the goal, with its distance, by moving characters about.
fn near_boards() -> Vec<(Board, usize)> {
    let mut found = HashMap::from([(*b"123456780", 0)]);
    for moves in 0..12 {
        for tiles in Vec::from_iter(found.iter().filter(|it| *it.1 == moves).map(|it| *it.0)) {
            let blank = tiles.iter().position(|&tile| tile == b'0').unwrap();
            for to in
                (0..9).filter(|to| (blank / 3).abs_diff(to / 3) + (blank % 3).abs_diff(to % 3) == 1)
            {
                let mut next = tiles;
                next.swap(blank, to);
                found.entry(next).or_insert(moves + 1);
            }
        }
    }
    let parse =
        |(tiles, moves): ([u8; 9], _)| (str::from_utf8(&tiles).unwrap().parse().unwrap(), moves);
    let mut boards = Vec::from_iter(found.into_iter().map(parse));
    boards.sort();
    boards
}

#[test]
fn both_searches_solve_the_puzzle_in_the_fewest_moves() {
    for (board, moves) in near_boards().into_iter().step_by(7) {
        assert!(board.is_solvable() && board.manhattan() <= moves, "{board}");
        let estimate = if moves <= 7 { |_| 0 } else { Board::manhattan };
        for boards in [states::search(board, estimate, ()), deepening::search(board, estimate, ())]
        {
            let boards = boards.unwrap();
            assert_eq!((boards[0], &boards[moves..]), (board, &[Board::GOAL][..]));
            assert!(boards.windows(2).all(|pair| pair[0].neighbors().contains(&pair[1])));
        }
        let swapped = board.to_string().replace('1', "x").replace('2', "1").replace('x', "2");
        assert_eq!(deepening::search(swapped.parse().unwrap(), Board::manhattan, ()), None);
    }
}

/// Chapter 12 shows these rows. The blind searches are spared the two longest solutions.
#[test]
fn what_each_search_of_the_puzzle_costs() {
    let [mut time, mut memory] = [String::new(), String::new()];
    for board in ["430216758", "436725081", "086215374", "867254301"] {
        let board: Board = board.parse().unwrap();
        let mut works = [(); 4].map(|()| Work::default());
        let moves = states::search(board, Board::manhattan, &mut works[2]).unwrap().len() - 1;
        assert_eq!(
            deepening::search(board, Board::manhattan, &mut works[3]).unwrap().len(),
            moves + 1
        );
        if moves <= 16 {
            shortest_path(board, |board| board == Board::GOAL, Board::neighbors, &mut works[0]);
            deepening::search(board, |_| 0, &mut works[1]);
        }
        let row = |count: fn(&Work) -> usize| {
            let cell =
                |work| if count(work) == 0 { "–".to_owned() } else { count(work).to_string() };
            format!("| {moves} | {} |\n", Vec::from_iter(works.iter().map(cell)).join(" | "))
        };
        time += &row(|work| work.examined);
        memory += &row(|work| work.remembered);
    }
    snapshot!("states", "time", time);
    snapshot!("states", "memory", memory);
}

fn on_graph(lesson: &str, graph: Option<Graph>) -> Run {
    Run::record_graph(Lesson::named(lesson).unwrap(), graph.unwrap()).unwrap()
}

fn on_board(lesson: &str, board: Board) -> Run {
    Run::record_puzzle(Lesson::named(lesson).unwrap(), board).unwrap()
}

/// Each sentence, and below it the queue, the heap or the path.
fn told(run: &Run) -> String {
    assert_eq!(Run::from_tape(&run.to_tape()).as_ref(), Some(run));
    let tell = |position| {
        let scene = run.scene(position);
        let waiting = Vec::from_iter(scene.waiting.iter().map(|entry| scene.name(entry.cell)));
        format!("{}\n    [{}]\n", scene.sentence(English), waiting.join(", "))
    };
    (1..=run.end()).map(tell).collect()
}

#[test]
fn every_step_on_the_books_graphs() {
    let pets = Graph::of_words(include_str!("../../book/graphs/pets.words"));
    snapshot!("graphs", "ladder", told(&on_graph("graphs", pets)));
    let app = Graph::of_lists(include_str!("../../book/graphs/app.lists"));
    snapshot!("graphs", "order", told(&on_graph("order", app)));
    let knot = Graph::of_lists(include_str!("../../book/graphs/knot.lists"));
    snapshot!("graphs", "cycle", told(&on_graph("order", knot)));
    let vault = Graph::of_keys(include_str!("../../book/graphs/vault.keys"));
    snapshot!("states", "keys", told(&on_graph("graphs", vault)));
    snapshot!("states", "astar", told(&on_board("states", Board::SAMPLE)));
    snapshot!("states", "deepening", told(&on_board("deepening", Board::SAMPLE)));
}

#[test]
fn the_heap_of_boards_is_shown_in_the_order_in_which_it_is_taken() {
    for (board, _) in near_boards().into_iter().step_by(150) {
        let run = on_board("states", board);
        for (position, next) in run.steps().iter().enumerate() {
            if matches!(next.step, Step::Examine { .. } | Step::Skip { .. }) {
                assert_eq!(run.scene(position).waiting[0].cell, place(next.step).0, "{board}");
            }
        }
    }
}

#[test]
fn a_graph_refuses_parts_that_do_not_fit() {
    let node = |col, name| Node::new(Point::new(0, col), name);
    let fits = |nodes: &[Node], lists: &[Vec<usize>]| {
        Graph::on_open_ground(nodes.to_vec(), lists.to_vec()).is_some()
    };
    assert!(fits(&[node(0, "a"), node(1, "b")], &[vec![1], vec![]]));
    assert!(!fits(&[node(0, "a"), node(0, "b")], &[vec![1], vec![]]));
    assert!(!fits(&[node(0, "a")], &[vec![1]]));
    assert!(!fits(&[node(0, "<b>")], &[vec![]]));
}
