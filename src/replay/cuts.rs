//! Scenes of a maze that is being shrunk.

use super::{Frame, Scene};
use crate::chapters::testing::{cuts, fewest_moves, suspect, without};
use crate::words::Text;
use crate::{Cut, Step, say};

impl Scene<'_> {
    /// Shows the smallest maze that has been kept, as the search under test leaves it.
    pub(super) fn make_cuts(&mut self) {
        let mut tried = None;
        for step in self.taken() {
            match (step, tried) {
                (Step::Cut { cut, .. }, _) => tried = Some(cut),
                (Step::Found { .. }, Some(cut)) if cuts(&self.maze).contains(&cut) => {
                    *self.maze.to_mut() = without(&self.maze, cut);
                }
                _ => {}
            }
        }
        self.frame = Frame::new(&self.maze);
        suspect(&self.maze, &mut self.frame);
    }

    pub(super) fn cut_counters(&self) -> Vec<(Text, usize)> {
        let open = self.maze.open().cells();
        let tried = self.taken().filter(|step| matches!(step, Step::Cut { .. }));
        vec![
            (say!("shrink.cells"), open.len()),
            (say!("shrink.walls"), open.iter().filter(|&&open| !open).count()),
            (say!("shrink.tried"), tried.count()),
        ]
    }

    pub(super) fn cut_sentence(&self) -> Text {
        let (height, width) = (self.maze.height(), self.maze.width());
        match self.last().map(|last| last.step) {
            Some(Step::Cut { cut, still_fails: true }) => say!("shrink.fails", part = cut.name()),
            Some(Step::Cut { cut, .. }) => say!("shrink.passes", part = cut.name()),
            Some(Step::Start { .. }) => self.disagreement(),
            Some(_) => say!("shrink.keep", height, width),
            None if self.position == 0 => say!("step.none"),
            None if self.run.steps().is_empty() => say!("shrink.needless"),
            None => say!("shrink.end", height, width),
        }
    }

    fn disagreement(&self) -> Text {
        let fewest = fewest_moves(&self.maze).unwrap_or_default();
        match suspect(&self.maze, ()) {
            Some(path) => say!("shrink.longer", moves = path.len() - 1, fewest),
            None => say!("shrink.missed", fewest),
        }
    }
}

impl Cut {
    /// What it takes away, in words.
    pub fn name(self) -> Text {
        match self {
            Self::Row(row) => say!("shrink.row", row),
            Self::Column(col) => say!("shrink.column", col),
            Self::Wall(cell) => say!("shrink.wall", cell),
        }
    }
}
