//! The small types that every chapter stands on, at their edges.

use mazebook::chapters::{bfs, dfs, dijkstra, labyrinth};
use mazebook::course::{Algorithm, CHAPTERS, Chapter, Diagram, Lesson};
use mazebook::maze::{MazeError, Moves, Terrain};
use mazebook::{Cost, Grid, Maze, Point, Watch, listing, words::Language};

#[test]
#[should_panic(expected = "(0, 3) is outside a grid of 2 rows and 3 columns")]
fn a_column_past_the_edge_does_not_wrap_into_the_next_row() {
    let _ = Grid::new(2, 3, 0)[Point::new(0, 3)];
}

#[test]
fn cells_must_make_whole_rows() {
    assert_eq!(Grid::from_cells(2, vec![1, 2, 3]), None);
    assert_eq!(Grid::<u8>::from_cells(0, vec![]), None);
}

#[test]
fn a_maze_refuses_parts_that_do_not_fit() {
    let (open, inside, outside) = (Grid::new(2, 3, true), Point::new(1, 2), Point::new(2, 1));
    assert_eq!(Maze::new(open.clone(), outside, inside), Err(MazeError::Outside(outside)));
    assert_eq!(Maze::new(open.clone(), inside, outside), Err(MazeError::Outside(outside)));

    let maze = Maze::new(open, inside, inside).unwrap();
    let sideways = Terrain::Climb(Grid::new(3, 2, 0));
    assert_eq!(maze.with_terrain(sideways), Err(MazeError::WeightsDoNotFit));
}

#[test]
fn the_dearest_possible_path_is_still_finite_and_exact() {
    let dearest = Cost::DIAGONAL * usize::from(u16::MAX) * mazebook::maze::MAX_CELLS;
    assert!(dearest + dearest < Cost::INFINITE);
    assert_eq!((Cost::whole(65_535) * 99_999_999).to_string(), "6553499934465");
}

#[test]
fn only_a_search_with_a_heap_claims_weights_or_diagonals() {
    let plain: Maze = "S.\n.G".parse().unwrap();
    let hilly = plain.clone().with_terrain(Terrain::Climb(Grid::new(2, 2, 1))).unwrap();
    for maze in [hilly, plain.with_moves(Moves::Eight)] {
        assert!(Algorithm::Dijkstra.suits(&maze) && Algorithm::Astar.suits(&maze));
        for search in Algorithm::all().filter(|search| search.suits(&maze)) {
            assert!(matches!(search.lesson().diagram, Diagram::Heap(_)), "{search:?}");
        }
    }
}

#[test]
fn every_chapter_has_its_number_and_a_title_in_every_language() {
    for (chapter, number) in CHAPTERS.iter().zip(1..) {
        assert_eq!(Chapter::named(chapter.name).map(Chapter::number), Some(number));
        assert!(Language::all().all(|language| !chapter.title().in_language(language).is_empty()));
        for lesson in chapter.lessons {
            assert!(lesson.source.starts_with(&format!("//! Chapter {number}")), "{lesson:?}");
        }
    }
}

#[test]
fn every_lesson_has_tagged_pseudocode_and_a_loop_that_fits_on_a_screen() {
    for lesson in Lesson::all() {
        let verbs = listing::pseudocode(lesson.source).into_iter().filter_map(|line| line.verb);
        assert!(verbs.count() >= 3, "{lesson:?}");

        let lines = lesson.listing().lines;
        assert!((10..40).contains(&lines.len()) && lines.last() == Some(&"}"), "{lesson:?}");
    }
}

#[test]
fn what_a_learner_holds_can_be_printed_whatever_is_watching() {
    fn printed(maze: &Maze, mut watch: impl Watch) -> [String; 4] {
        [
            format!("{:#?}", dfs::Trail::new(maze, &mut watch)),
            format!("{:#?}", bfs::Signs::new(maze, &mut watch)),
            format!("{:#?}", labyrinth::Laby::new(maze, &mut watch)),
            format!("{:#?}", dijkstra::Routes::new(maze, &mut watch)),
        ]
    }
    let rows = ["[true, false],", "[Available, Wall],", "nback: 0", "[∞, ∞],"];
    for (text, row) in printed(&"S#\n.G".parse().unwrap(), ()).iter().zip(rows) {
        assert!(text.contains(row), "{text}");
    }
}
