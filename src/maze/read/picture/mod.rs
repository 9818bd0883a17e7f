//! A PNG to cells. Its symbols are a few colours.

mod lattice;
mod pixels;

use std::io::{Cursor, Read};

use super::cells::{Cells, Origin};
use super::{Options, ReadError, Role, Symbol, error::Result, symbol::quote};
use crate::maze::{MAX_CELLS, check_size};
use crate::{say, words::Text};
use pixels::{BLUE, CYAN, DARK, GREEN, LIGHT, ORANGE, PINK, PURPLE, Pixels, RED, YELLOW};

/// The keyword under which a PNG may state the pixels to a cell's side, as ours do.
pub const SCALE_KEYWORD: &str = "Pixels per cell";

const COLOURS: [(u8, &str, Option<Role>); 6] = [
    (DARK, "dark", Some(Role::Wall)),
    (LIGHT, "light", Some(Role::Floor)),
    (GREEN, "green", Some(Role::Start)),
    (RED, "red", Some(Role::Goal)),
    (BLUE, "blue", None),
    (PURPLE, "purple", None),
];

/// Light colours that are floor, or a path drawn on it, unless they may be something else.
const TINTS: [(u8, &str); 4] =
    [(YELLOW, "yellow"), (ORANGE, "orange"), (CYAN, "cyan"), (PINK, "pink")];

/// `bytes` is the beginning of the file, and `rest` the rest.
pub fn cells(mut bytes: Vec<u8>, rest: impl Read, options: &Options) -> Result<Cells<'static>> {
    if options.weights.is_some() {
        return Err(say!("picture.weights").into());
    }
    let (width, height) =
        png::Decoder::new(Cursor::new(&bytes)).read_header_info().map_err(broken)?.size();
    check_size(height as usize, width as usize)?;
    // Even uncompressed, a pixel takes at most eight bytes, and a row one more.
    rest.take(10 * MAX_CELLS as u64).read_to_end(&mut bytes).map_err(broken)?;
    let (pixels, stated) = decode(&bytes).map_err(broken)?;
    let (found, notes) = find(pixels.on_white(), stated, options)?;
    let is_scaled = stated.is_none() && !notes.is_empty();
    let inked = Vec::from_iter(found.colours.iter().filter(|&&it| it & LIGHT == 0).take(3));
    if is_scaled && inked.len() < 3 && inked.iter().all(|it| [GREEN, RED].contains(it)) {
        return Err(say!("picture.no-walls").into());
    }
    let names = names(&found, options);
    let origin = Origin::Picture { is_ours: stated.is_some() };
    Ok(Cells { notes, ..Cells::new(origin, found.colours, found.width, names) })
}

fn names(found: &Pixels, options: &Options) -> Vec<Symbol> {
    let cells = &found.colours;
    let mut names = vec![Symbol::default(); 256];
    for (id, text, usual) in COLOURS {
        names[usize::from(id)] = Symbol::new(text, usual);
    }
    let [has_start, has_goal] = [GREEN, RED].map(|end| cells.contains(&end));
    let has_ends = (has_start || options.start.is_some()) && (has_goal || options.goal.is_some());
    let may_be_marked = !has_ends && found.whole().iter().all(|side| side.len() > 1);
    for (id, text) in TINTS {
        let may_be_end = may_be_marked && cells.iter().filter(|&&it| it == id).nth(2).is_none();
        // Purple and yellow are how matplotlib shows 0 and 1.
        let is_in_doubt = may_be_end || id == YELLOW && cells.contains(&PURPLE);
        names[usize::from(id)] = Symbol::new(text, (!is_in_doubt).then_some(Role::Floor));
    }
    names
}

/// A pixel for each cell. A maze with light walls is found in the negative, where they are dark.
fn find(pixels: Pixels, stated: Option<usize>, options: &Options) -> Result<(Pixels, Vec<Text>)> {
    let has_points = options.start.is_some() && options.goal.is_some();
    let find = |pixels| lattice::find(pixels, options.scale.or(stated), has_points);
    // Dark all round is an outer wall, or else the margin of a maze that is drawn in white.
    let is_dark_round = pixels.edge(&pixels.whole()).all(|it| it == DARK);
    let is_marked = pixels.colours.contains(&GREEN) || pixels.colours.contains(&RED);
    let is_told = options.wall.as_deref() == Some("light");
    let is_undecided = options.wall.is_none() && !has_points;
    let may_be_light =
        stated.is_none() && (is_dark_round || is_marked) && (is_told || is_undecided);
    let is_maze = |cells: &Pixels| cells.has_dark_walls() || is_dark_round && cells.is_enclosed();
    match may_be_light.then(|| find(pixels.negative())).flatten().filter(|it| is_maze(&it.0)) {
        None => Ok(find(pixels).ok_or(say!("picture.irregular"))?),
        Some((cells, notes)) if is_told => Ok((cells.negative(), notes)),
        Some(_) => find(pixels).filter(|it| it.0.has_dark_walls()).ok_or_else(|| {
            let choice = |wall: &str| {
                let label = say!("choice.role", role = Role::Wall.name(), symbols = quote(wall));
                (label, Options { wall: Some(wall.into()), ..options.clone() })
            };
            ReadError::from(say!("picture.negative")).offer(["light", "dark"].map(choice))
        }),
    }
}

fn broken(cause: impl ToString) -> ReadError {
    say!("picture.broken", cause = cause.to_string()).into()
}

/// The pixels, and the scale that the file states.
fn decode(bytes: &[u8]) -> std::result::Result<(Pixels, Option<usize>), png::DecodingError> {
    let limits = png::Limits { bytes: 8 * MAX_CELLS };
    let mut decoder = png::Decoder::new_with_limits(Cursor::new(bytes), limits);
    decoder.set_transformations(png::Transformations::normalize_to_color8());
    let mut reader = decoder.read_info()?;
    let (info, (kind, _)) = (reader.info(), reader.output_color_type());
    let stated = info.uncompressed_latin1_text.iter().find(|it| it.keyword == SCALE_KEYWORD);
    let stated = stated.and_then(|chunk| chunk.text.parse().ok());
    let (width, area) = (info.width as usize, info.width as usize * info.height as usize);
    let (mut colours, mut shades) = (Vec::with_capacity(area), [false; 256]);
    let mut push = |row: &[u8]| {
        if colours.len() / width % 8 == 0 {
            row.iter().step_by(kind.samples()).for_each(|&it| shades[usize::from(it)] = true);
        }
        let grey = |&it: &u8| if it < 128 { DARK } else { LIGHT };
        let veiled = |&[it, alpha]: &[u8; 2]| colour([it, it, it, alpha]);
        let opaque = |&[red, green, blue]: &[u8; 3]| colour([red, green, blue, 255]);
        match kind.samples() {
            1 => colours.extend(row.iter().map(grey)),
            2 => colours.extend(row.as_chunks().0.iter().map(veiled)),
            3 => colours.extend(row.as_chunks().0.iter().map(opaque)),
            _ => colours.extend(row.as_chunks().0.iter().copied().map(colour)),
        }
    };
    if reader.info().interlaced {
        let mut samples = vec![0; area * kind.samples()];
        reader.next_frame(&mut samples)?;
        push(&samples);
    } else {
        while let Some(row) = reader.next_row()? {
            push(row.data());
        }
    }
    let is_crisp = shades.iter().filter(|&&is_used| is_used).count() <= 16;
    // An editor may have resized the picture and kept what it stated.
    let holds = |&scale: &usize| {
        is_crisp && [width, area / width].iter().all(|it| it.is_multiple_of(scale))
    };
    Ok((Pixels { colours, width, is_crisp }, stated.filter(holds)))
}

/// The colour of a pixel that is laid on white paper.
#[inline]
fn colour([red, green, blue, alpha]: [u8; 4]) -> u8 {
    let on_paper = |it: u8| 255 - (255 - i32::from(it)) * i32::from(alpha) / 255;
    let (r, g, b) = (on_paper(red), on_paper(green), on_paper(blue));
    let is_dark = 299 * r + 587 * g + 114 * b < 128_000;
    let plain = if is_dark { DARK } else { LIGHT };
    match (g - r, g - b) {
        (-29..30, -29..30) => plain,
        (60.., 30..) => GREEN,
        (..-90, ..60) if r > b => RED,
        (-80..-50, -110..-60) if g < 40 => PURPLE,
        (..-60, ..-60) if is_dark && b <= r + 80 => PURPLE,
        (_, ..-60) if is_dark && b > r + 80 => BLUE,
        _ if is_dark || r.max(g).max(b) - r.min(g).min(b) < 40 => plain,
        (-40.., 130..) => YELLOW,
        (1.., _) => CYAN,
        (_, 1..) => ORANGE,
        _ => PINK,
    }
}
