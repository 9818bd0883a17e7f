//! A maze, and an account of how it was read.

use std::fmt;

use super::cells::Cells;
use super::ends::{self, End};
use super::error::{Offer, Result};
use super::options::{Options, Weights};
use super::symbol::{Role, Symbol, tally};
use super::{legend, scenario::Query};
use crate::maze::{Moves, Terrain};
use crate::words::{Language, Text};
use crate::{Grid, Maze, say};

const WHOLE_ROWS: &str = "every row was checked against a width above zero";

/// A maze that has been read. It displays as its [`account`](Self::account), in English.
///
/// ```
/// use mazebook::maze::read::{self, Options};
///
/// let account = read::text("S#.\n...", &Options::default())?.to_string();
/// assert!(account.contains("goal   (1, 2), a corner"));
/// # Ok::<(), read::ReadError>(())
/// ```
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Reading {
    /// The maze.
    pub maze: Maze,
    /// Every symbol of the file's grid with its role, the commonest first.
    pub legend: Vec<Symbol>,
    ends: [End; 2],
    notes: Vec<Text>,
    /// Where the map of a scenario has water, if it has any.
    pub(super) water: Option<Grid<bool>>,
}

impl Reading {
    pub(super) fn new(cells: Cells, options: &Options) -> Result<Self> {
        let legend = legend::of(&cells, options)?;
        let given = ends::given(&cells, &legend, options)?;
        let walls = legend.iter().filter(|symbol| symbol.role == Some(Role::Wall));
        let walls = Vec::from_iter(walls.map(|symbol| symbol.id));
        let open = Grid::from_cells(cells.width, open(cells.ids, &walls)).expect(WHOLE_ROWS);

        // Only an end that stands on the floor shows that the floor is not the wall.
        let is_marked = legend.iter().any(|symbol| symbol.role.is_some_and(Role::is_end));
        let inverted = inverted(&legend, options).filter(|_| is_marked || given == [None, None]);
        let may_be_inverted = inverted.is_some() && walls.contains(&b'1');
        let (ends, mut notes) = (ends::complete(&open, given, options, inverted)?, cells.notes);
        if may_be_inverted && (is_marked || ends[0].reason == say!("end.gap")) {
            notes.push(say!("note.inverted"));
        }
        let weights = Grid::from_cells(cells.width, cells.weights).expect(WHOLE_ROWS);
        let terrain = match options.weights {
            None => Terrain::Flat,
            Some(Weights::Enter) => Terrain::Enter(weights),
            Some(Weights::Climb) => Terrain::Climb(weights),
        };
        let maze = Maze::new(open, ends[0].point, ends[1].point)?.with_terrain(terrain)?;
        Ok(Self { maze: maze.with_moves(options.moves), legend, ends, notes, water: None })
    }

    /// Refuses an end that was put in a wall. A [`Maze`] allows that, but it is usually a slip.
    pub fn check_ends(&self) -> Result<()> {
        let walled_in = self.ends.iter().find(|end| !self.maze.is_open(end.point));
        walled_in.map_or(Ok(()), |end| Err(end.error("end.in-wall", (0, 0))))
    }

    /// Refuses a row of a scenario that asks for this map at another size, or for its water.
    pub fn check_query(&self, query: &Query) -> Result<()> {
        query.check(&self.maze)?;
        let is_afloat = self.water.as_ref().is_some_and(|it| it[query.start] || it[query.goal]);
        if is_afloat { Err(query.error(say!("scenario.water"))) } else { Ok(()) }
    }

    /// What was decided, as a name and a value for each line of a table.
    pub fn account(&self) -> Vec<(Text, Text)> {
        let (height, width) = (self.maze.height(), self.maze.width());
        let moves = if self.maze.moves() == Moves::Four { 4 } else { 8 };
        let symbols = |role| {
            let mut symbols = self.legend.clone();
            symbols.retain(|symbol| symbol.role == Some(role));
            if symbols.is_empty() { say!("account.none") } else { tally(&symbols) }
        };
        let mut rows = vec![
            (say!("account.size"), say!("account.shape", height, width, moves)),
            (say!("account.walls"), symbols(Role::Wall)),
            (Role::Floor.name(), symbols(Role::Floor)),
        ];
        rows.extend(match self.maze.terrain() {
            Terrain::Flat => None,
            Terrain::Enter(_) => Some((say!("account.costs"), say!("account.enter"))),
            Terrain::Climb(_) => Some((say!("account.costs"), say!("account.climb"))),
        });
        let place = |end: &End| say!("account.end", point = end.point, reason = end.reason);
        rows.extend(self.ends.iter().map(|end| (end.role.name(), place(end))));
        rows.extend(self.notes.iter().map(|note| (say!("account.note"), note.clone())));
        rows
    }
}

impl fmt::Display for Reading {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let english = |text: Text| text.in_language(Language::English);
        let mut rows = self.account().into_iter();
        rows.try_for_each(|(name, value)| writeln!(f, "{:<6} {}", english(name), english(value)))
    }
}

/// The reading that swaps wall and floor, where only custom says which is which.
fn inverted(legend: &[Symbol], options: &Options) -> Option<Offer> {
    let has = |text: &str, role| legend.iter().any(|it| it.text == text && it.role == Some(role));
    let is_usual = |[wall, floor]: &[&str; 2]| has(wall, Role::Wall) && has(floor, Role::Floor);
    let [floor, wall] = [["1", "0"], ["dark", "light"]].into_iter().find(is_usual)?;
    let swapped = Options { wall: Some(wall.into()), ..options.clone() };
    options.wall.is_none().then(|| (say!("choice.inverted", wall, floor), swapped))
}

/// Comparing with a few bytes lets the processor take many cells at once, as a table would not.
fn open(ids: Vec<u8>, walls: &[u8]) -> Vec<bool> {
    match *walls {
        [a, b] | [a @ b] => ids.into_iter().map(|id| (id != a) & (id != b)).collect(),
        _ => {
            let is_open: [bool; 256] = std::array::from_fn(|id| !walls.contains(&(id as u8)));
            ids.into_iter().map(|id| is_open[usize::from(id)]).collect()
        }
    }
}
