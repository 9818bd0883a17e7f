//! Finding the cells in a picture: the lines on which its edges lie.

use std::iter::zip;

use super::pixels::{Area, DARK, GREEN, LIGHT, PURPLE, Pixels, RED, contrast};
use crate::maze::read::cells::gcd;
use crate::{say, words::Text};

/// An area of a picture, and how many cells it has down and across.
type Lattice = (Area, [usize; 2]);

/// How far down, and how far across, the colour changes.
type Edges = [Vec<usize>; 2];

/// A picture with one pixel for each cell, and what the user should be told about it.
/// With `has_points` the user has given both ends, which without cells can only be pixels.
pub fn find(pixels: Pixels, scale: Option<usize>, has_points: bool) -> Option<(Pixels, Vec<Text>)> {
    let whole = pixels.whole();
    // A strip has no room for a margin or for larger cells.
    let scale = scale.or((whole[0].len().min(whole[1].len()) < 3).then_some(1));
    let stated = scale.map(|scale| lengths(&whole).map(|it| (it / scale.max(1)).max(1)));
    let (area, counts) =
        stated.map(|it| (whole.clone(), it)).or_else(|| frame(&pixels, has_points))?;
    if counts == lengths(&whole) {
        return Some((pixels, Vec::new()));
    }
    let is_quartered = scale.is_none() && is_quartered(&pixels, &area, counts);
    let kept =
        |axis| centres(&area, counts, axis).into_iter().step_by(1 + usize::from(is_quartered));
    let [rows, cols] = [0, 1].map(kept).map(Vec::from_iter);
    let pitch = (area[1].len() + cols.len() / 2) / cols.len();
    let may_be_thin = scale.is_none() && !is_quartered && pitch > 2;
    let thin = may_be_thin.then(|| thin_walls(&pixels, &area, [&rows, &cols])).flatten();
    let notes =
        [("note.margin", area != whole), ("note.scale", pitch > 1), ("note.thin", thin.is_some())];
    let notes = notes.into_iter().filter(|note| note.1).map(|note| say!(note.0, pitch)).collect();
    let samples = rows.iter().flat_map(|&row| cols.iter().map(move |&col| (row, col)));
    let (colours, width) =
        thin.unwrap_or_else(|| (samples.map(|(y, x)| pixels.at(y, x)).collect(), cols.len()));
    // A mark that no cell caught would silently lose an end. Between purple and yellow lies green.
    let is_lost =
        |mark| !colours.contains(&mark) && pixels.rows(&area).any(|it| it.contains(&mark));
    let is_sound = scale.is_some() || colours.contains(&PURPLE) || !is_lost(GREEN) && !is_lost(RED);
    // Between thin walls, a dark room is more likely shaded than solid.
    let rooms = colours.chunks(width).skip(1).step_by(2).flat_map(|row| row[1..].iter().step_by(2));
    let is_sound = is_sound && (width == cols.len() || rooms.clone().all(|&room| room != DARK));
    is_sound.then_some((Pixels { colours, width, ..pixels }, notes))
}

fn lengths(area: &Area) -> [usize; 2] {
    [area[0].len(), area[1].len()]
}

fn centres(area: &Area, counts: [usize; 2], axis: usize) -> Vec<usize> {
    let (side, count) = (&area[axis], counts[axis]);
    (0..count).map(|index| side.start + (2 * index + 1) * side.len() / (2 * count)).collect()
}

/// Whether the cells come in equal fours with no lines between the fours. A plot's grid lines run
/// through the middles of the true cells, and cut them so.
fn is_quartered(pixels: &Pixels, area: &Area, counts: [usize; 2]) -> bool {
    let [rows, cols] = [0, 1].map(|axis| centres(area, counts, axis));
    let colour = |row: usize, col: usize| pixels.at(rows[row], cols[col]);
    let mut cells = (0..rows.len()).flat_map(|row| (0..cols.len()).map(move |col| (row, col)));
    let is_ruled = |(row, col): (usize, usize)| {
        let mut between = (cols[col - 1]..cols[col]).map(|x| pixels.at(rows[row], x));
        colour(row, col - 1) == colour(row, col) && between.any(|it| contrast(it, colour(row, col)))
    };
    counts.iter().all(|count| count.is_multiple_of(2))
        && counts != lengths(area)
        && cells.clone().all(|(row, col)| colour(row, col) == colour(row & !1, col & !1))
        && !cells.clone().filter(|(_, col)| *col > 0 && col % 2 == 0).any(is_ruled)
        && cells.any(|(row, col)| contrast(colour(row, col), colour(0, 0)))
}

/// Tells the maze from its margin.
fn frame(pixels: &Pixels, has_points: bool) -> Option<Lattice> {
    let whole = pixels.whole();
    let is_small =
        pixels.colours.len() <= 64 || pixels.is_crisp && lengths(&whole).iter().all(|&it| it <= 32);
    let by_cells = |area: &Area| Some((area.clone(), counts(pixels, area)?));
    let by_pixels = |area: &Area| {
        let is_plain = has_points || is_small || pixels.is_fine_grained(area);
        is_plain.then(|| (area.clone(), lengths(area)))
    };
    let [ink, core] = pixels.inked().unwrap_or([whole.clone(), whole.clone()]);
    let margins = [0, 1].map(|axis| [ink[axis].start, whole[axis].end - ink[axis].end]);
    let has_margin = !margins.as_flattened().contains(&0);
    if ink != whole && pixels.is_walled(&ink, if has_margin { 70 } else { 85 }) {
        return by_cells(&ink).or_else(|| by_pixels(&ink));
    } else if !has_margin {
        return by_cells(&whole).or_else(|| by_pixels(&whole));
    }
    // Without a wall, a margin nearly as wide as a cell could be floor.
    let is_narrow = |(_, counts): &Lattice| {
        (0..2)
            .all(|it| margins[it].iter().all(|margin| 4 * margin * counts[it] < 3 * ink[it].len()))
    };
    // A plot has a frame, with ticks and labels outside it.
    let plot = || pixels.is_walled(&core, 90).then(|| by_cells(&core))?;
    match by_cells(&ink) {
        None => plot().or_else(|| by_pixels(&whole).filter(|_| has_points)),
        found => found.filter(is_narrow),
    }
}

/// How many cells `area` has each way, if they are regular and larger than a pixel.
fn counts(pixels: &Pixels, area: &Area) -> Option<[usize; 2]> {
    let all = edges(pixels, area, 0, |a, b| a != b);
    let exact = all.as_ref().and_then(|all| exact_counts(all, lengths(area)));
    let rough = |edges: Option<Edges>| rough_counts(pixels, area, &edges?);
    // A few edges fit many a rough lattice by chance.
    exact
        .filter(|counts| counts.iter().all(|&count| count <= 12))
        .or_else(|| rough(edges(pixels, area, 0, contrast)))
        .or_else(|| rough(all))
        // Smoothing rounds the corners, so that only the straight edges keep to the lines.
        .or_else(|| rough(edges(pixels, area, 3, contrast)).filter(|_| !pixels.is_crisp))
        .or(exact)
}

/// The counts of the largest square cells that have every edge exactly between them.
fn exact_counts(edges: &Edges, lengths: [usize; 2]) -> Option<[usize; 2]> {
    let side = edges.iter().flatten().chain(&lengths).fold(0, |side, &edge| gcd(edge, side));
    (side > 1 && edges[0].len() + edges[1].len() >= 3).then(|| lengths.map(|length| length / side))
}

/// The counts of the largest cells that have every edge nearly between them.
fn rough_counts(pixels: &Pixels, area: &Area, edges: &Edges) -> Option<[usize; 2]> {
    let lengths = lengths(area);
    let fits = |percent| [0, 1].map(|axis| fits(&edges[axis], lengths[axis], percent));
    let is_square = |&[rows, cols]: &[usize; 2]| {
        12 * (lengths[0] * cols).abs_diff(lengths[1] * rows) < lengths[1] * rows
    };
    let ([rows, cols], [all_rows, all_cols]) = (fits(60), fits(100));
    let pairs = rows.iter().flat_map(|&rows| cols.iter().map(move |&cols| [rows, cols]));
    // Cells may be stretched, but then only an edge on every line is evidence enough.
    let stretched = zip(all_rows, all_cols).take(1).map(<[usize; 2]>::from);
    let mut likely = pairs.filter(is_square).chain(stretched.filter(|it| it[0].min(it[1]) >= 5));
    likely.next().filter(|&counts| is_flat(pixels, area, counts))
}

/// The edges in `area` that go on straight for `reach` more pixels.
/// `None` if they lie nearly everywhere.
fn edges(
    pixels: &Pixels,
    area: &Area,
    reach: usize,
    differ: impl Fn(u8, u8) -> bool + Copy,
) -> Option<Edges> {
    let (rows, width) = (pixels.rows(area), area[1].len());
    let mut across = vec![false; width];
    for (index, (row, lower)) in zip(rows.clone(), rows.clone().skip(reach)).enumerate() {
        let found =
            zip(differences(row, &row[1..], differ), differences(lower, &lower[1..], differ));
        zip(&mut across[1..], found).for_each(|(edge, (upper, lower))| *edge |= upper & lower);
        if index.is_power_of_two() && 10 * across.iter().filter(|&&edge| edge).count() > 9 * width {
            return None;
        }
    }
    let is_edge = |(upper, lower): (&[u8], &[u8])| {
        let all = || differences(upper, lower, differ);
        upper != lower && zip(all(), all().skip(reach)).any(|(left, right)| left & right)
    };
    let down = zip(1.., zip(rows.clone(), rows.skip(1))).filter(|it| is_edge(it.1)).map(|it| it.0);
    Some([down.collect(), (0..width).filter(|&col| across[col]).collect()])
}

fn differences(a: &[u8], b: &[u8], differ: impl Fn(u8, u8) -> bool) -> impl Iterator<Item = bool> {
    zip(a, b).map(move |(&a, &b)| differ(a, b))
}

/// Each number of cells along `length` that has all `edges` near the lines between them, and an
/// edge on so many `percent` of those lines.
fn fits(edges: &[usize], length: usize, percent: usize) -> Vec<usize> {
    let fits = |count: usize, inset: usize| {
        let pitch = (length - inset) as f64 / count as f64;
        let places = edges.iter().map(|&edge| (edge as f64 - inset as f64 / 2.0) / pitch);
        let is_near = places.clone().all(|place| (place - place.round()).abs() < 0.24);
        let mut met = Vec::from_iter(places.take_while(|_| is_near).map(|it| it.round() as usize));
        met.retain(|line| (1..count).contains(line));
        met.dedup();
        (inset == 0 || pitch >= 6.0) && 100 * met.len() >= percent * (count - 1)
    };
    // A thin outer wall stands astride the first line.
    let (inset, most) =
        (edges.first().map_or(0, |&it| it), (2 * length / 5).min(2 * edges.len() + 1));
    (3..=most).filter(|&count| fits(count, 0) || fits(count, inset)).take(4).collect()
}

/// Whether the middle of each cell is all dark or all light.
fn is_flat(pixels: &Pixels, area: &Area, counts: [usize; 2]) -> bool {
    let [down, across] = [0, 1].map(|axis| area[axis].len() / counts[axis] / 6);
    let is_flat = |y: usize, x: usize| {
        let corners =
            [y - down, y + down].map(|y| [x - across, x + across].map(|x| pixels.at(y, x)));
        !corners.as_flattened().iter().any(|&corner| contrast(corner, pixels.at(y, x)))
    };
    let cols = centres(area, counts, 1);
    centres(area, counts, 0).into_iter().all(|y| cols.iter().all(|&x| is_flat(y, x)))
}

/// A cell for each room, wall and post, if the lines between the `centres` are walls.
/// Grid lines are dark from end to end, but a line of walls has doors in it.
fn thin_walls(pixels: &Pixels, area: &Area, centres: [&[usize]; 2]) -> Option<(Vec<u8>, usize)> {
    let [rows, cols] = [0, 1].map(|axis| {
        let stops = [&[area[axis].start], centres[axis], &[area[axis].end - 1]].concat();
        let spans = stops.windows(2).flat_map(|pair| [pair[0]..pair[1] + 1, pair[1]..pair[1] + 1]);
        Vec::from_iter(spans.take(2 * centres[axis].len() + 1))
    });
    let (height, width) = (rows.len(), cols.len());
    let is_dark = |y: usize, col: usize| cols[col].clone().any(|x| pixels.at(y, x) & DARK != 0);
    let block = |row: usize, col: usize| match (row % 2, col % 2) {
        (1, 1) => pixels.at(rows[row].start, cols[col].start),
        (0, 0) => DARK,
        _ => [LIGHT, DARK][usize::from(rows[row].clone().any(|y| is_dark(y, col)))],
    };
    let has_doors = |lines: usize, length: usize, block: &dyn Fn(usize, usize) -> u8| {
        (2..lines - 1).step_by(2).any(|line| {
            let is_between_rooms =
                |&at: &usize| block(line - 1, at) & block(line + 1, at) & LIGHT != 0;
            let sides = (1..length).step_by(2).filter(is_between_rooms);
            sides.fold(0, |seen, at| seen | block(line, at)) == DARK | LIGHT
        })
    };
    let is_thin = has_doors(height, width, &block) || has_doors(width, height, &|x, y| block(y, x));
    is_thin.then(|| ((0..height * width).map(|it| block(it / width, it % width)).collect(), width))
}
