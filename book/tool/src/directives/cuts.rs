//! The prediction for a maze that is being shrunk: which cut is kept next?

use mazebook::chapters::testing::{cuts, disagrees, fewest_moves, without};
use mazebook::replay::Run;
use mazebook::words::{Language, Text};
use mazebook::{Cut, Maze, Point, Step, say};
use serde_json::Value;

use super::predictions::question;

/// A question for each cut that is kept, asked as its round begins.
pub fn questions(run: &Run, language: Language) -> Vec<Value> {
    let (mut questions, mut begins) = (Vec::new(), 1);
    for (position, logged) in (1..).zip(run.steps()) {
        let Step::Cut { cut, still_fails: true } = logged.step else { continue };
        let asked = run.scene(begins);
        let reply = |cell| reply(&asked.maze, cut, cell);
        questions.push(question(&asked, position, &prompt(cut), reply, language));
        begins = position + 1;
    }
    questions
}

/// A cell is in a row and in a column, so the question says which kind of cut it is about.
fn prompt(kept: Cut) -> Text {
    match kept {
        Cut::Row(_) => say!("ask.cut-row"),
        Cut::Column(_) => say!("ask.cut-column"),
        Cut::Wall(_) => say!("ask.cut-wall"),
    }
}

fn reply(maze: &Maze, kept: Cut, cell: Point) -> (&'static str, Text) {
    let because = say!("because.cut", part = kept.name());
    let chosen = match kept {
        Cut::Row(_) => Cut::Row(cell.row),
        Cut::Column(_) => Cut::Column(cell.col),
        Cut::Wall(_) => Cut::Wall(cell),
    };
    let miss = match (cuts(maze).contains(&chosen), chosen) {
        _ if !maze.open().contains(cell) => say!("miss.cut-away"),
        _ if chosen == kept => return ("right", say!("reply.right", because)),
        (false, Cut::Wall(_)) => say!("miss.no-wall"),
        (false, _) => say!("miss.holds-an-end"),
        (true, _) if disagrees(&without(maze, chosen)) => {
            return ("fair", say!("reply.fair", miss = say!("miss.later-cut"), because));
        }
        (true, _) if fewest_moves(&without(maze, chosen)).is_none() => {
            say!("miss.cut-off", part = chosen.name())
        }
        (true, _) => say!("miss.cut-mends", part = chosen.name()),
    };
    ("wrong", say!("reply.wrong", miss, because))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_click_is_told_why_its_cut_is_not_the_one() {
        let maze = "......\n.S#.G.\n..#...\n#.#..#".parse().unwrap();
        for (kept, (row, col), verdict, words) in [
            (Cut::Row(2), (2, 5), "right", "without row 2"),
            (Cut::Row(2), (3, 0), "fair", "tried later"),
            (Cut::Row(2), (1, 0), "wrong", "holds an end"),
            (Cut::Row(2), (0, 0), "wrong", "no path at all"),
            (Cut::Row(2), (4, 0), "wrong", "cut away"),
            (Cut::Column(0), (0, 2), "wrong", "never steps into row 0"),
            (Cut::Wall(Point::new(3, 0)), (0, 0), "wrong", "no wall"),
        ] {
            let (given, text) = reply(&maze, kept, Point::new(row, col));
            let text = text.in_language(Language::English);
            assert!(given == verdict && text.contains(words), "{text}");
        }
    }
}
