//! A maze, and an account of how it was read.

use std::{fmt, mem};

use super::cells::{Cells, Format};
use super::ends::{self, End};
use super::error::{Choice, Place, ReadError, Result};
use super::options::{Options, Weights};
use super::symbol::{Role, Symbol, tally};
use super::{legend, scenario::Query};
use crate::maze::{Moves, Terrain};
use crate::words::{Language, Text};
use crate::{Grid, Maze, Point, say};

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
    /// Where a Moving AI map has water, if it has any.
    water: Option<Grid<bool>>,
}

impl Reading {
    pub(super) fn new(mut cells: Cells, options: &Options) -> Result<Self> {
        let mut legend = legend::of(&cells, options)?;
        let given = ends::given(&cells, &legend, options)?;
        let water = water(&cells, &mut legend, options)?;
        let walls =
            Vec::from_iter(legend.iter().filter(|it| it.role == Some(Role::Wall)).map(|it| it.id));
        let open = Grid::from_cells(cells.width, open(mem::take(&mut cells.ids), &walls))
            .expect(WHOLE_ROWS);

        // Where the corners are walls, the reason may be that `1` is the floor.
        let may_be_inverted = walls == b"1" && options.wall.is_none() && given == [None, None];
        let ends = ends::complete(&open, given, options).map_err(|mut error| {
            let options = Options { wall: Some("0".into()), ..options.clone() };
            let inverted =
                may_be_inverted.then(|| Choice { label: say!("choice.inverted"), options });
            error.choices.splice(..0, inverted);
            error
        })?;
        let mut notes = cells.notes;
        notes.extend(
            (may_be_inverted && ends[0].reason == say!("end.gap")).then(|| say!("note.inverted")),
        );
        let weights = Grid::from_cells(cells.width, cells.weights).expect(WHOLE_ROWS);
        let terrain = match options.weights {
            None => Terrain::Flat,
            Some(Weights::Enter) => Terrain::Enter(weights),
            Some(Weights::Climb) => Terrain::Climb(weights),
        };
        let maze = Maze::new(open, ends[0].point, ends[1].point)?.with_terrain(terrain)?;
        Ok(Self { maze: maze.with_moves(options.moves), legend, ends, notes, water })
    }

    /// Refuses an end that was put in a wall. A [`Maze`] allows that, but it is usually a slip.
    pub fn check_ends(&self) -> Result<()> {
        let walled_in = self.ends.iter().find(|end| !self.maze.is_open(end.point));
        walled_in.map_or(Ok(()), |end| Err(end.error("end.in-wall", (0, 0))))
    }

    /// Refuses a row of a scenario that asks for this map at another size, or for its water.
    pub fn check_query(&self, query: &Query) -> Result<()> {
        query.check(&self.maze)?;
        match self.water.as_ref().is_some_and(|water| water[query.start] || water[query.goal]) {
            true => {
                Err(ReadError::new(Place { line: query.line, column: 1 }, say!("scenario.water")))
            }
            false => Ok(()),
        }
    }

    /// What was decided, as a name and a value for each line of a table.
    pub fn account(&self) -> Vec<(Text, Text)> {
        let (height, width) = (self.maze.height(), self.maze.width());
        let moves = if self.maze.moves() == Moves::Four { 4 } else { 8 };
        let mut rows = vec![(say!("account.size"), say!("account.shape", height, width, moves))];
        for (name, role) in [(say!("account.walls"), Role::Wall), (Role::Floor.name(), Role::Floor)]
        {
            let symbols =
                Vec::from_iter(self.legend.iter().filter(|it| it.role == Some(role)).cloned());
            rows.push((
                name,
                if symbols.is_empty() { say!("account.none") } else { tally(&symbols) },
            ));
        }
        rows.extend(match self.maze.terrain() {
            Terrain::Flat => None,
            Terrain::Enter(_) => Some((say!("account.costs"), say!("account.enter"))),
            Terrain::Climb(_) => Some((say!("account.costs"), say!("account.climb"))),
        });
        let end =
            |it: &End| (it.role.name(), say!("account.end", point = it.point, reason = it.reason));
        rows.extend(self.ends.iter().map(end));
        rows.extend(self.notes.iter().map(|note| (say!("account.note"), note.clone())));
        rows
    }
}

impl fmt::Display for Reading {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let english = |text: &Text| text.in_language(Language::English);
        self.account()
            .iter()
            .try_for_each(|(name, value)| writeln!(f, "{:<6} {}", english(name), english(value)))
    }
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

/// Moving AI's water cannot be entered from land, so a path with both ends in it stays in it.
fn water(cells: &Cells, legend: &mut [Symbol], options: &Options) -> Result<Option<Grid<bool>>> {
    if cells.format != Format::MovingAi
        || options.wall.is_some()
        || legend.iter().all(|it| it.id != b'W')
    {
        return Ok(None);
    }
    let is_afloat = |end: Option<Point>| end.is_some_and(|end| cells.at(end) == Some(b'W'));
    match [options.start, options.goal].map(is_afloat) {
        _ if options.start == options.goal => {}
        [false, false] => return Ok(None),
        [true, true] => legend
            .iter_mut()
            .for_each(|it| it.role = Some(if it.id == b'W' { Role::Floor } else { Role::Wall })),
        _ => return Err(say!("reader.water").into()),
    }
    Ok(Grid::from_cells(cells.width, cells.ids.iter().map(|&id| id == b'W').collect()))
}
