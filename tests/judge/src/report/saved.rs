//! A failing maze that is too large to draw, as a file.

use harness::Case;
use harness::lines;
use mazebook::say;
use mazebook::words::Text;

use super::pictures::{MAX_LINES, fits_a_screen};
use crate::catalogue::exercise::Given;
use crate::catalogue::question::Question;
use crate::diagnose::Failure;

/// The text of the file, if the failure needs one.
pub fn case_file(Failure { trial, .. }: &Failure) -> Option<String> {
    let (question, case) = (&trial.question, trial.case());
    if question.exercise.format().is_some() {
        return (case.height() > MAX_LINES).then(|| lines::words(case).join("\n") + "\n");
    }
    if question.exercise.rules.given == Given::Size || fits_a_screen(case) {
        return None;
    } else if reads_back(question) || question.exercise.rules.given != Given::Exits {
        return Some(question.maze.to_string());
    }
    // A `Maze` has no keys and only one goal, so these are written as the task gives them.
    let mut letters = case.cells.map(|&byte| char::from(byte));
    letters[case.start] = 'S';
    Some(letters.rows().map(|row| String::from_iter(row) + "\n").collect())
}

/// Says that the maze of `question` is in `file`, and how to run the code on it again.
pub fn told(question: &Question, file: &str) -> Text {
    if !reads_back(question) {
        return say!("given.saved", file);
    }
    let flags =
        [(question.case.is_hilly(), " --weights climb"), (question.case.diagonal, " --moves 8")];
    let flags = String::from_iter(flags.iter().filter(|flag| flag.0).map(|flag| flag.1));
    say!("given.rerun", name = question.exercise.name, file, flags)
}

/// Whether the maze alone makes the same case again.
fn reads_back(Question { exercise, case, maze, .. }: &Question) -> bool {
    exercise.case_of(maze).is_ok_and(|again| Case { seed: case.seed, ..again } == *case)
}
