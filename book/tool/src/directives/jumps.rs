//! The prediction for a search that jumps: where will this jump land?

use mazebook::replay::{Run, place};
use mazebook::words::Text;
use mazebook::{Direction, Point, Step, say};

/// A jump that found a jump point.
#[derive(Debug, Clone, Copy)]
pub struct Jump {
    /// The position just before its first scan.
    pub begins: usize,
    from: Point,
    way: Direction,
    pub to: Point,
    /// Where its last scan ended. That is `to`, unless a branch of a diagonal made the find.
    found: Point,
    goal: Point,
}

impl Jump {
    /// The jump whose landing is pushed by the step at `index`.
    pub fn pushed_at(run: &Run, index: usize) -> Option<Self> {
        let steps = &run.steps()[..=index];
        let (Step::Scan { cell: found, .. }, Step::Relax { cell: to, from, .. }) =
            (steps[index - 1].step, steps[index].step)
        else {
            return None;
        };
        let begins = steps[..index].iter().rposition(|it| place(it.step).1 == Some(from))?;
        Some(Self { begins, from, way: from.direction_to(to)?, to, found, goal: run.maze().goal() })
    }

    pub fn prompt(self) -> Text {
        let way = format!("way.{:?}", self.way).to_lowercase();
        say!("ask.jump", from = self.from, way = say!(&way))
    }

    pub fn because(self) -> Text {
        let Self { to, found, goal, .. } = self;
        match (found == to, found == goal) {
            (true, true) => say!("because.jump-goal", to),
            (true, false) => say!("because.jump-forced", to),
            (false, true) => say!("because.branch-goal", to),
            (false, false) => say!("because.branch-forced", to, found),
        }
    }

    /// Why it does not land on this open `cell`.
    pub fn miss(self, cell: Point) -> Text {
        let (rows, cols) = (cell.row.abs_diff(self.from.row), cell.col.abs_diff(self.from.col));
        let is_straight = Direction::STRAIGHT.contains(&self.way);
        let is_in_line =
            self.from.direction_to(cell) == Some(self.way) && (is_straight || rows == cols);
        match (is_in_line, cell.direction_to(self.to) == Some(self.way)) {
            (false, _) if cell == self.found => say!("miss.branch"),
            (false, _) => say!("miss.out-of-line", from = self.from),
            (true, false) => say!("miss.too-far"),
            (true, true) if is_straight => say!("miss.not-forced"),
            (true, true) => say!("miss.empty-branches"),
        }
    }
}
