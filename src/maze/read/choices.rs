//! The plausible readings of a grid whose symbols leave doubt.

use super::cells::{Cells, Origin};
use super::error::Offer;
use super::options::{Options, Weights};
use super::symbol::{END_NAMES, Role, Symbol, quote};
use crate::{Direction, Point, say, words::Text};

/// With more unknown symbols than this, no guess is worth making.
const MOST_UNKNOWN: usize = 6;
const MOST_READINGS: usize = 6;

pub fn for_legend(legend: &[Symbol], cells: &Cells, options: &Options) -> Vec<Offer> {
    let unknown = with(legend, None);
    let is_whole = |it: &&Symbol| it.text == "…" || it.text.parse::<u16>().is_ok();
    let may_be_ends = unknown.len() <= 2 && unknown.iter().all(|symbol| symbol.count == 1);
    let has_weights = unknown.iter().all(is_whole) && unknown.iter().any(|it| !it.is_any_of("01"));
    let mut choices = Vec::new();
    if options.weights.is_none() && !may_be_ends && has_weights {
        let with = |weights| Options { weights: Some(weights), ..options.clone() };
        choices.push((say!("choice.enter"), with(Weights::Enter)));
        choices.push((say!("choice.climb"), with(Weights::Climb)));
    }
    let is_bad_weight = |it: &Symbol| options.weights.is_some() && it.number() >= Some(0);
    let is_hopeless =
        unknown.iter().any(|it| is_slip(it, legend) || is_bad_weight(it) || is_fragment(it, cells))
            || legend.len() == 1
            || is_ruled(legend, cells)
            || unknown.len() > if choices.is_empty() { MOST_UNKNOWN } else { 3 };
    if !is_hopeless && (options.weights.is_none() || !unknown.is_empty()) {
        let (walls, ends) = (wall_sets(legend, cells), end_sets(legend, options));
        let pairs = walls.iter().flat_map(|walls| ends.iter().map(move |ends| (walls, ends)));
        let readings = pairs.map(|(walls, ends)| reading(legend, walls, ends));
        choices.extend(readings.take(MOST_READINGS).map(|it| choice(&it, legend, options)));
    }
    choices
}

/// Whether `symbol` is no cell: a control character, or a lone `l` or `NaN`.
pub fn is_slip(symbol: &Symbol, legend: &[Symbol]) -> bool {
    let is_matrix = legend.iter().any(|it| it.is_any_of("01") && it.role.is_some());
    let is_look_alike = symbol.is_any_of(if is_matrix { "OolI#." } else { "01" });
    let is_no_number =
        is_matrix && symbol.text.len() > 2 && symbol.text.is_ascii() && symbol.number().is_none();
    symbol.text.contains(|c: char| c.is_control() || c == char::REPLACEMENT_CHARACTER)
        || symbol.count == 1 && (is_look_alike || is_no_number && lateness(symbol) == 0)
}

/// Whether `symbol` is less than a cell. It fills whole columns, as a separator or a prefix does,
/// or it always has the same other symbol on its right, as in `[]`.
fn is_fragment(symbol: &Symbol, cells: &Cells) -> bool {
    let leads = |other: u8, distance: usize| {
        let mut pairs = cells.ids.iter().zip(&cells.ids[distance..]);
        pairs.all(|(&one, &later)| (one == symbol.id) == (later == other))
    };
    let next = cells.at(symbol.first.step(Direction::Right)).filter(|_| symbol.count > 3);
    symbol.count > 1 && leads(symbol.id, cells.width) || next.is_some_and(|it| leads(it, 1))
}

/// Whether there are strokes between the cells, as in a table, or thin walls that could not be read.
fn is_ruled(legend: &[Symbol], cells: &Cells) -> bool {
    let count =
        |stroke| with(legend, None).iter().find(|it| it.text == stroke).map_or(0, |it| it.count);
    let has_walls = !with(legend, Some(Role::Wall)).is_empty();
    count("|") > 0 && count("_") > 0
        || has_walls && count("|") > 2 * cells.height() && count("+") > 4
}

/// Two symbols as the start and the goal: by their names, numbers in their order, and others as they come.
pub fn as_ends([one, other]: [&Symbol; 2]) -> [&Symbol; 2] {
    let rank = |symbol: &Symbol| (lateness(symbol), symbol.number(), symbol.first);
    if rank(one) < rank(other) { [one, other] } else { [other, one] }
}

/// -1 if `symbol` begins a name of the start, 1 if of the goal, and otherwise 0.
fn lateness(symbol: &Symbol) -> i8 {
    let text = symbol.text.to_ascii_lowercase();
    let [start, goal] = END_NAMES.map(|names| names.iter().any(|name| name.starts_with(&text)));
    i8::from(goal) - i8::from(start)
}

fn with(legend: &[Symbol], role: Option<Role>) -> Vec<&Symbol> {
    legend.iter().filter(|symbol| symbol.role == role).collect()
}

/// Which symbols could be the walls. A character that occurs only once never is.
fn wall_sets<'a>(legend: &'a [Symbol], cells: &Cells) -> Vec<Vec<&'a Symbol>> {
    let [walls, floors, mut unknown] =
        [Some(Role::Wall), Some(Role::Floor), None].map(|it| with(legend, it));
    let is_outer_wall_in_doubt = unknown.is_empty();
    unknown.retain(|it| it.count > 1 || it.text == "-1");
    let lacks_role = !unknown.is_empty() && (walls.is_empty() || floors.is_empty());
    // Custom is no sure guide to numbers and colours: a 0 is often a wall.
    let is_loose = cells.origin != Origin::Text || walls.iter().all(|it| it.number().is_some());
    let mut sets = Vec::new();
    if is_outer_wall_in_doubt {
        sets.push(legend.iter().filter(|symbol| symbol.id == cells.ids[0]).collect());
    }
    let is_framed = cells.at(Point::new(1, 0)) == Some(b'|');
    if !walls.is_empty() && !is_framed || unknown.len() + floors.len() < 2 {
        sets.push(walls.clone());
    }
    if !floors.is_empty() {
        sets.push([&walls[..], &unknown].concat());
    }
    if lacks_role && is_loose {
        let zeros = floors.into_iter().filter(|symbol| symbol.text == "0");
        // Of two symbols, the floor is usually the commoner.
        unknown.truncate(3);
        let outer = Vec::from_iter(walls.into_iter().filter(|symbol| symbol.usual.is_none()));
        sets.extend(unknown.into_iter().rev().chain(zeros).map(|it| [&outer[..], &[it]].concat()));
    }
    sets.dedup();
    sets
}

/// Which of the symbols that occur once could be the ends that nothing else gives.
fn end_sets<'a>(legend: &'a [Symbol], options: &Options) -> Vec<Vec<(&'a Symbol, Role)>> {
    let is_free = |&end: &Role| !options.gives(end) && with(legend, Some(end)).is_empty();
    let free = Vec::from_iter([Role::Start, Role::Goal].into_iter().filter(is_free));
    let mut lone = with(legend, None);
    lone.retain(|symbol| symbol.count == 1 && symbol.text != "-1");
    match (&free[..], &lone[..]) {
        ([], _) | (_, []) => vec![Vec::new()],
        ([_, _], &[one, other, ..]) => vec![as_ends([one, other]).into_iter().zip(free).collect()],
        _ => free.iter().flat_map(|&end| lone.iter().map(move |&it| vec![(it, end)])).collect(),
    }
}

/// `legend` with these walls, these further ends, and everything else as floor.
fn reading(legend: &[Symbol], walls: &[&Symbol], ends: &[(&Symbol, Role)]) -> Vec<Symbol> {
    let role = |symbol: &Symbol| {
        let end = ends.iter().find(|end| end.0 == symbol).map(|end| end.1);
        let other = if walls.contains(&symbol) { Role::Wall } else { Role::Floor };
        end.or(symbol.role.filter(|role| role.is_end())).unwrap_or(other)
    };
    legend.iter().map(|symbol| Symbol { role: Some(role(symbol)), ..symbol.clone() }).collect()
}

/// The label gives the whole `reading`, and the options only what custom does not.
fn choice(reading: &[Symbol], legend: &[Symbol], options: &Options) -> Offer {
    let part = |role: Role| {
        let symbols = Vec::from_iter(with(reading, Some(role)).iter().map(|it| quote(&it.text)));
        let part =
            say!("choice.role", role = role.name(), symbols = Text::join(symbols.clone(), " "));
        (!symbols.is_empty()).then_some(part)
    };
    let label = Text::join(Role::ALL.into_iter().filter_map(part), say!("reader.comma"));
    let is_new = |it: &Symbol| it.role != it.usual || !legend.contains(it);
    // Naming one wall replaces all the usual ones, and so does naming none that is new.
    let names_walls = reading == legend || with(reading, Some(Role::Wall)).into_iter().any(is_new);
    let is_named = |it: &&Symbol| is_new(it) || names_walls && it.role == Some(Role::Wall);
    (label, options.with_legend(&Vec::from_iter(reading.iter().filter(is_named).cloned())))
}
