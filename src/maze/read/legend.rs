//! The role of each symbol: from the options, from custom, or from strong evidence.
//!
//! No evidence has anything to do with whether there is a path.

use super::cells::{Cells, Origin, is_regular, rim};
use super::choices;
use super::error::{ReadError, Result};
use super::options::{Options, Weights};
use super::symbol::{Role, Symbol, quote, tally};
use crate::{Direction, Point, say};

/// In fewer cells than 5 × 7, no shape is evidence enough against custom.
const SMALLEST_IN_DOUBT: usize = 35;

/// Every symbol of `cells` with its role, the commonest first.
pub fn of(cells: &Cells, options: &Options) -> Result<Vec<Symbol>> {
    let mut legend = Legend { symbols: cells.symbols(), cells, options };
    legend.doubt_custom();
    legend.obey_options()?;
    let doubt = if options.weights.is_none() { legend.weigh_evidence() } else { None };
    let Some(error) = doubt.or_else(|| legend.stray()) else { return Ok(legend.symbols) };
    let choices = choices::for_legend(&legend.symbols, cells, options);
    Err(ReadError { legend: legend.symbols.into(), ..error }.offer(choices))
}

struct Legend<'a> {
    symbols: Vec<Symbol>,
    cells: &'a Cells<'a>,
    options: &'a Options,
}

impl Legend<'_> {
    fn with(&self, role: Option<Role>) -> impl Iterator<Item = &Symbol> {
        self.symbols.iter().filter(move |symbol| symbol.role == role)
    }

    fn count(&self, is_wanted: impl Fn(&Symbol) -> bool) -> usize {
        self.symbols.iter().filter(|it| is_wanted(it)).map(|symbol| symbol.count).sum()
    }

    fn has(&self, role: Role) -> bool {
        self.with(Some(role)).next().is_some()
    }

    fn set(&mut self, role: Option<Role>, is_wanted: impl Fn(&Symbol) -> bool) {
        self.symbols.iter_mut().filter(|it| is_wanted(it)).for_each(|symbol| symbol.role = role);
    }

    /// Takes the usual meaning from the symbols that cannot have it here.
    fn doubt_custom(&mut self) {
        let (cells, is_end) = (self.cells, |it: &Symbol| it.role.is_some_and(Role::is_end));
        if cells.origin != Origin::Text {
            return self.set(None, |it| is_end(it) && it.count > 1);
        }
        // A digit among signs is a typo, and so is a sign among digits.
        let is_digit = |it: &Symbol| it.role.is_some() && it.number().is_some();
        let is_sign = |it: &Symbol| it.role.is_some() && it.is_any_of("#%█.");
        let is_matrix = self.count(is_digit) >= self.count(is_sign).max(1);
        if self.options.weights.is_none() {
            self.set(None, |it| if is_matrix { is_sign(it) } else { is_digit(it) });
        }
        // Beside spaces a `0` is no floor, and a lone wall may be an end if another sign is alone too.
        let has_spaces = self.options.weights.is_none() && self.count(|it| it.text == " ") > 0;
        let common = Vec::from_iter(self.symbols.iter().filter(|symbol| symbol.count > 1));
        let has_others = common.len() > 1
            && common.iter().any(|symbol| symbol.role.is_none())
            && self.with(None).any(|symbol| symbol.count == 1);
        self.set(None, |it| {
            it.text == "0" && has_spaces
                || it.role == Some(Role::Wall) && it.count == 1 && has_others
        });
        // A common `P` is more likely path than Pacman, and a `B` all round is black.
        let has_floor = self.has(Role::Floor);
        let is_cell = |it: &Symbol| is_end(it) && is_common(it, cells) && !it.is_any_of("SsGg");
        self.set(None, |it| is_cell(it) && (!has_floor || forms_outer_wall(it, cells)));

        // In a Pacman layout the dots are goals, and ghosts and capsules are no obstacle.
        if !is_matrix && self.count(|it| it.is_any_of("Pp") && is_end(it)) > 0 {
            self.set(Some(Role::Floor), |it| it.text == "o");
            let dots = self.count(|it| it.text == ".");
            if dots == 1 || dots > 1 && self.count(|it| it.is_any_of("% ")) > 0 {
                self.set(Some(Role::Floor), |it| it.role == Some(Role::Goal));
                self.set(Some(Role::Goal), |it| it.text == ".");
            }
        }
    }

    /// Symbols that are named for a wall or an end take the place of the usual ones.
    fn obey_options(&mut self) -> Result<()> {
        let texts = Vec::from_iter(self.symbols.iter().map(|symbol| symbol.text.clone()));
        let is_word = |text: &str| texts.iter().any(|it| it == text) || text == "-1";
        let named =
            Role::ALL.map(|role| self.options.named(role, |it| role.is_end() || is_word(it)));
        for (role, named) in Role::ALL.into_iter().zip(&named).filter(|it| !it.1.is_empty()) {
            if role.is_end() && !texts.contains(&named[0]) {
                let (role, symbol, symbols) = (role.name(), quote(&named[0]), tally(&self.symbols));
                return Err(say!("reader.absent", role, symbol, symbols).into());
            }
            self.set(Some(Role::Floor), |it| it.role == Some(role));
            self.set(Some(role), |it| named.contains(&it.text));
        }
        Ok(())
    }

    /// Gives roles to the unknown symbols that leave no doubt, and returns a doubt about a known one.
    fn weigh_evidence(&mut self) -> Option<ReadError> {
        let outer = self.outer_wall();
        // What runs all round is wall, unless it has a role already or would leave no floor.
        let is_floor = |it: &Symbol| {
            Some(it) != outer.as_ref()
                && it.role.is_none_or(|role| role == Role::Floor)
                && is_common(it, self.cells)
        };
        let is_wall =
            outer.as_ref().is_some_and(|it| it.role.is_none()) && self.count(is_floor) > 0;
        let doubt = outer.as_ref().filter(|_| !is_wall).map(|it| {
            say!("reader.floor-or-wall", symbol = quote(&it.text), symbols = tally(&self.symbols))
        });
        self.set(Some(Role::Wall), |it| is_wall && Some(it) == outer.as_ref());
        if let Some((id, role)) = self.other_common().filter(|_| doubt.is_none()) {
            self.set(Some(role), |it| it.id == id);
        }
        if let Some([start, goal]) = self.lone_pair() {
            self.set(Some(Role::Start), |it| it.id == start);
            self.set(Some(Role::Goal), |it| it.id == goal);
            self.doubt_digits();
        }
        doubt.map(ReadError::from)
    }

    /// A matrix that has its own signs for the ends need not follow custom in its `0` and `1`.
    /// It is a question if an end has a `1` beside it, but no `0`.
    fn doubt_digits(&mut self) {
        let is_shut_in = |end: &Symbol| {
            let beside = Direction::STRAIGHT.map(|way| self.cells.at(end.first.step(way)));
            beside.contains(&Some(b'1')) && !beside.contains(&Some(b'0'))
        };
        let is_in_doubt = self.count(|it| it.role.is_some_and(Role::is_end) && is_shut_in(it)) > 0;
        if self.options.wall.is_none() && self.count(|it| it.text == "0") > 0 && is_in_doubt {
            self.set(None, |it| it.is_any_of("01"));
        }
    }

    /// The symbol in the corner, if it lies as an outer wall does and is not known to be wall or floor.
    fn outer_wall(&self) -> Option<Symbol> {
        let cells = self.cells;
        let outer = self.symbols.iter().find(|it| it.id == cells.ids[0] && !self.is_settled(it))?;
        // However many its gaps, it may be wall if it has every post, and either the ends stand
        // elsewhere or it has too few cells to join the posts, as corridors would.
        let posts = cells.height().div_ceil(2) * cells.width.div_ceil(2);
        let has_posts = (self.has(Role::Start) || outer.count + 1 < 2 * posts)
            && is_regular(cells.height(), cells.width, &|cell| cells.at(cell) == Some(outer.id));
        (has_posts || forms_outer_wall(outer, cells)).then(|| outer.clone())
    }

    /// Whether the format, the options or custom leave no doubt about `symbol`, which is in the corner.
    fn is_settled(&self, symbol: &Symbol) -> bool {
        let (cells, Options { wall, floor, original, start, .. }) = (self.cells, self.options);
        let written = cells.written(Role::Start).and_then(|start| start.numbers);
        let start = start.or(written.filter(|&it| it == [0, 0]).map(|_| Point::default()));
        let others = rim(cells.height(), cells.width).filter(|&it| cells.at(it) != Some(symbol.id));
        // A small field often has an open rim, and an outer wall with one gap would have no way out.
        let is_weak = cells.ids.len() < SMALLEST_IN_DOUBT
            || !self.has(Role::Start) && others.take(2).count() == 1;
        let is_field = is_weak && cells.origin == Origin::Text
            || start.and_then(|start| cells.at(start)) == Some(symbol.id)
            || original.is_some();
        matches!(cells.origin, Origin::MovingAi | Origin::Picture { is_ours: true })
            || wall.is_some()
            || floor.is_some()
            || symbol.role == Some(Role::Wall)
            || symbol.role.is_some() && is_field
            || symbol.is_any_of(". ") && self.has(Role::Wall)
    }

    /// The one other common symbol takes the role that is left, unless it could be a weight.
    fn other_common(&self) -> Option<(u8, Role)> {
        let (cells, mut unknown) = (self.cells, self.with(None));
        let other = unknown.next().filter(|it| !it.is_any_of(",;\t\"'"))?;
        if self.options.wall.is_some() {
            let floor = self.count(|it| it.role == Some(Role::Floor) && it.text != " ");
            let spaces = self.count(|it| it.text == " ");
            return (other.count > floor.max(spaces / 4).max(1)).then_some((other.id, Role::Floor));
        }
        let role = match (self.has(Role::Wall), self.has(Role::Floor)) {
            (true, false) => Role::Floor,
            (false, true) => Role::Wall,
            _ => return None,
        };
        let fits = match (other.usual.filter(|it| !it.is_end()), other.number()) {
            (Some(usual), _) => usual == role,
            (None, number) => number.is_none_or(|number| number < 0 && role == Role::Wall),
        };
        let is_alone = is_common(other, cells) && !unknown.any(|it| is_common(it, cells));
        (fits && is_alone).then_some((other.id, role))
    }

    /// Where no ends are marked, the only two symbols left are the ends, if each occurs once.
    fn lone_pair(&self) -> Option<[u8; 2]> {
        let is_marked = |end| self.has(end) || self.options.gives(end);
        let is_unmarked = !is_marked(Role::Start)
            && !is_marked(Role::Goal)
            && matches!(self.cells.ends, [None, None]);
        let pair: [&Symbol; 2] = Vec::from_iter(self.with(None)).try_into().ok()?;
        let is_lone = |it: &&Symbol| it.count == 1 && !choices::is_slip(it, &self.symbols);
        // Among known symbols, two odd ones may be typos if corners or gaps could be the ends.
        let cells = self.cells;
        let is_floor = |id| cells.names[usize::from(id)].usual == Some(Role::Floor);
        let is_known = self.with(Some(Role::Wall)).all(|it| it.usual.is_some());
        let has_gaps =
            rim(cells.height(), cells.width).any(|it| cells.at(it).is_some_and(is_floor));
        let may_be_typos = cells.origin == Origin::Text
            && is_known
            && has_gaps
            && pair.iter().any(|it| it.number().is_none());
        let is_pair =
            is_unmarked && !may_be_typos && self.has(Role::Floor) && pair.iter().all(is_lone);
        is_pair.then(|| choices::as_ends(pair).map(|symbol| symbol.id))
    }

    /// What is wrong with the first symbol that has no role, or no height where it needs one.
    fn stray(&self) -> Option<ReadError> {
        let (weights, cells) = (self.options.weights, self.cells);
        let is_flat = |it: &&Symbol| it.role != Some(Role::Wall) && !it.has_number;
        let flat = self.symbols.iter().find(is_flat).filter(|_| weights == Some(Weights::Climb));
        let stray = self.with(None).min_by_key(|symbol| symbol.first).or(flat)?;
        let key = match stray.role {
            Some(_) => "reader.no-height",
            None if stray.text.contains(char::REPLACEMENT_CHARACTER) => "reader.not-utf8",
            None if weights.is_some() && stray.number().is_some() => "reader.not-weight",
            None if self.count(|it| it.role.is_none()) == 1 => "reader.typo",
            None => "reader.unknown",
        };
        let (symbol, symbols) = (quote(&stray.text), tally(&self.symbols));
        Some(cells.error(stray.first, say!(key, symbol, symbols, most = u16::MAX)))
    }
}

/// Whether a symbol is too frequent to be a typo.
fn is_common(symbol: &Symbol, cells: &Cells) -> bool {
    symbol.count >= (cells.ids.len() / 20).max(3)
}

/// Whether `symbol` runs all round the grid but for a few gaps, with corridors inside it.
/// The floor of an open field runs all round too, but what lies in a field is sparse or scattered.
fn forms_outer_wall(symbol: &Symbol, cells: &Cells) -> bool {
    let (height, width) = (cells.height(), cells.width);
    let is_other = |cell: &Point| cells.at(*cell).is_some_and(|id| id != symbol.id);
    let length = 2 * (height + width) - 4;
    let gaps = rim(height, width).filter(is_other).take(length / 20 + 3).count();
    let lacks_corner = is_other(&Point::new(height - 1, width - 1));
    if gaps > length / 20 + 2 || height.min(width) < 5 || lacks_corner {
        return false;
    }
    let inner = (0..cells.ids.len().min(1 << 16)).map(|at| Point::new(at / width, at % width));
    let is_lone = |cell: &Point| !Direction::STRAIGHT.iter().any(|&it| is_other(&cell.step(it)));
    let ring = rim(height - 2, width - 2).map(|cell| cell.step(Direction::DownRight));
    (gaps == 0 || inner.clone().filter(is_other).filter(is_lone).count() <= inner.len() / 200)
        && 5 * ring.filter(is_other).count() > 3 * (length - 8)
}
