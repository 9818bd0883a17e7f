//! What a search of states costs.

use std::collections::HashSet;

use crate::{Point, Step, Watch};

/// Time and memory, both counted in states.
#[derive(Debug, Clone, Default)]
pub struct Work {
    /// How often a state had its turn. One that has several turns counts for each.
    pub examined: usize,
    /// The most states that were remembered at once: marked, or on the path.
    pub remembered: usize,
    marked: HashSet<Point>,
    depth: usize,
}

impl Watch for Work {
    fn see(&mut self, step: Step) {
        match step {
            Step::Start { cell } | Step::Visit { cell, .. } | Step::Relax { cell, .. } => {
                self.marked.insert(cell);
            }
            Step::Examine { .. } => self.examined += 1,
            Step::Advance { .. } => {
                self.examined += 1;
                self.depth += 1;
            }
            Step::Backtrack { .. } => self.depth -= 1,
            _ => {}
        }
        self.remembered = self.remembered.max(self.marked.len() + self.depth);
    }
}
