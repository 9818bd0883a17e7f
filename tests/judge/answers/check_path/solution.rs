use mazebook::chapters::testing::fewest_moves;
use mazebook::{Maze, Path};

fn check(maze: &Maze, answer: Option<Path>) {
    let cells = answer.as_ref().map(|path| path.len());
    assert_eq!(cells, fewest_moves(maze).map(|moves| moves + 1));
    let Some(path) = answer else { return };
    assert_eq!(path.first(), Some(&maze.start()));
    assert_eq!(path.last(), Some(&maze.goal()));
    for pair in path.windows(2) {
        let is_move = maze.neighbors(pair[0]).any(|next| next == pair[1]);
        assert!(is_move, "{} to {}", pair[0], pair[1]);
    }
}

// The judge calls your code from here.
harness::judge!(|case, _| harness::testing::checks(case, check));
