//! What the text around a grid says about it: its size and its ends.

use super::sheet::Sheet;
use crate::maze::read::{cells::Ends, cells::Written, error::Result};
use crate::say;

/// How Deng's files begin.
const DENG: &str = "laby size";

/// How the names of a start and of a goal begin.
const NAMES: [&[&str]; 2] = [
    &["start", "entrance", "entry", "source", "src", "sx", "起点", "入口"],
    &["goal", "end", "exit", "finish", "dest", "target", "ex", "gx", "tx", "终点", "出口"],
];

/// A size that a file claims.
#[derive(Clone, Copy)]
pub struct Size<'a> {
    /// The text that makes the claim.
    pub text: &'a [u8],
    pub sides: [usize; 2],
    /// Whether the height is known to come first. Online judges use both orders.
    pub is_ordered: bool,
}

impl Size<'_> {
    /// The width that goes with `height`, if either side is that.
    pub fn width_for(&self, height: usize) -> Option<usize> {
        match self.sides {
            [first, second] if first == height => Some(second),
            [first, second] if second == height && !self.is_ordered => Some(first),
            _ => None,
        }
    }

    /// Refuses a grid that has another size, both in cells and in rooms between walls.
    pub fn check(&self, height: usize, width: usize, sheet: &Sheet) -> Result<()> {
        let has_rooms =
            !self.is_ordered && height % 2 == 1 && width % 2 == 1 && height.min(width) > 3;
        let fits = |height, width| self.width_for(height) == Some(width);
        let [first, second] = self.sides;
        match fits(height, width) || has_rooms && fits(height / 2, width / 2) {
            true => Ok(()),
            false => Err(sheet.error(self.text, say!("reader.size", first, second, height, width))),
        }
    }
}

fn written(numbers: [usize; 2], text: &[u8], sheet: &Sheet) -> Written {
    Written { numbers, is_dengs: false, place: sheet.place(text) }
}

/// Digits as a number. One too large for the machine is still over every limit.
pub fn number(digits: &str) -> Option<usize> {
    let is_number = !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit());
    is_number.then(|| digits.parse().unwrap_or(usize::MAX))
}

/// The few numbers of a line that has nothing else, such as `5 x 7` or Deng's `Laby Size = 5`.
pub fn numbers(line: &[u8], sheet: &Sheet) -> Option<Vec<usize>> {
    let text = (line.len() < 80).then(|| sheet.text(line).to_ascii_lowercase())?;
    let text = text.strip_prefix(DENG).map_or(&*text, |it| it.trim_matches([' ', '=', ':']));
    let fields = text.split(|c| " \t,;\"x×*()".contains(c)).filter(|it| !it.is_empty());
    let value = |field: &str| number(field).filter(|_| field == "0" || !field.starts_with('0'));
    let numbers: Vec<usize> = fields.map(value).collect::<Option<_>>()?;
    ((2..=6).contains(&numbers.len()) || number(text).is_some()).then_some(numbers)
}

/// What the `lines` of bare numbers round a grid say: first a size, then a start and a goal.
pub fn of_numbers<'a>(lines: &[&'a [u8]], sheet: &Sheet) -> (Option<Size<'a>>, Ends) {
    let all = Vec::from_iter(lines.iter().filter_map(|&it| Some((it, numbers(it, sheet)?))));
    // Above a size, a `1` is an online judge's count of cases.
    let is_counted = matches!(&all[..], [(b"1", _), (_, size), ..] if size.len() > 1);
    let all = &all[usize::from(is_counted)..];
    let is_square =
        all.first().is_some_and(|it| it.1.len() == 1) && all.get(1).is_none_or(|it| it.1.len() > 1);
    let flat = all.iter().flat_map(|(line, numbers)| numbers.iter().map(move |&it| (*line, it)));
    let flat = Vec::from_iter(flat.clone().take(usize::from(is_square)).chain(flat));
    let mut pairs = flat.chunks_exact(2).map(|pair| (pair[0].0, [pair[0].1, pair[1].1]));
    let size = pairs.next().map(|(text, sides)| Size { text, sides, is_ordered: false });
    (size, [(); 2].map(|()| pairs.next().map(|(text, numbers)| written(numbers, text, sheet))))
}

/// The ends that are named in the text `around` the rows, as in `Start = (2, 1)`.
pub fn named_ends(around: [&[u8]; 2], sheet: &Sheet) -> Ends {
    let texts = around.map(|part| sheet.text(part).to_ascii_lowercase());
    let is_dengs = texts[0].lines().any(|line| line.trim_start().starts_with(DENG));
    let find = |name: &&str| {
        around.iter().zip(&texts).find_map(|(part, text)| {
            let (at, numbers) = named_pair(name, text)?;
            Some(Written { is_dengs, ..written(numbers, &part[at..], sheet) })
        })
    };
    NAMES.map(|names| names.iter().find_map(find))
}

/// Whether `line` is a letter and some numbers, as in `S: 1 1` or `G = (3, 3)`.
pub fn is_label(line: &[u8]) -> bool {
    let [b'A'..=b'z', rest @ .., b'0'..=b'9' | b')'] = line else { return false };
    matches!(rest.trim_ascii_start(), [b':' | b'=' | b'(', ..])
        && rest.iter().any(|byte| b" ,".contains(byte))
}

/// The ends that `remarks` give by their letters, as in `S: 1 1`, or as just two points, whatever
/// the words: `from (0, 0) to (0, 2)`.
pub fn unnamed_ends<'a>(remarks: &[&'a [u8]], sheet: &Sheet) -> Ends {
    let points = |line: &&'a [u8]| {
        let text = sheet.text(line);
        let pieces = text.split_inclusive(|c| !"0123456789, ".contains(c));
        // `May 1, 2024` is no point.
        let is_point =
            |it: &&str| it.ends_with([')', ']']) || it.contains(',') && !it.contains(", ");
        Vec::from_iter(pieces.filter(is_point).filter_map(pair).map(|it| (it, *line)))
    };
    let mut groups = remarks.iter().map(points).chain([remarks.iter().flat_map(points).collect()]);
    let two = groups.find(|points| points.len() == 2);
    let lettered = |letters: &[u8]| {
        let line = remarks.iter().find(|it| is_label(it) && letters.contains(&it[0]))?;
        Some((pair(&sheet.text(&line[1..]))?, *line))
    };
    let end = |at: usize| lettered([&b"Ss"[..], b"GEFTgeft"][at]).or(two.as_ref().map(|it| it[at]));
    [0, 1].map(|at| end(at).map(|(numbers, line)| written(numbers, line, sheet)))
}

/// The first two numbers in `text` to follow `name`, and how many characters precede the name.
fn named_pair(name: &str, text: &str) -> Option<(usize, [usize; 2])> {
    text.match_indices(name).find_map(|(at, _)| {
        let (before, (word, rest)) = (&text[..at], split_word(&text[at..]));
        // `start_pos` is a start, but `example` is no `ex`. C writes the length of `start[2]`.
        let is_name = !before.ends_with(|c: char| c.is_ascii_alphabetic())
            && (name.len() > 2 || word == name);
        let rest = ["[2]", "[]"].iter().find_map(|size| rest.strip_prefix(size)).unwrap_or(rest);
        pair(rest).filter(|_| is_name).map(|numbers| (before.chars().count(), numbers))
    })
}

/// A limit keeps a text of nothing but names from being read once for each of them.
fn split_word(text: &str) -> (&str, &str) {
    let word = text.chars().take(30).take_while(|&c| c.is_alphabetic() || c == '_');
    text.split_at(word.map(char::len_utf8).sum())
}

/// The two numbers that `text` opens with. Before each may stand punctuation and the name of an
/// axis, as in `{"row": 2, "col": 0}` or `= 2, sy = 0`.
fn pair(mut text: &str) -> Option<[usize; 2]> {
    let is_axis = |word: &str| {
        let axes = ["x", "y", "row", "col", "column", "int"];
        let mut stems = axes.iter().filter_map(|it| Some(word.strip_suffix(it)?.trim_matches('_')));
        stems.any(|stem| stem.len() < 2 || NAMES.iter().any(|names| names.contains(&stem)))
    };
    let mut numbers = (0..6).map_while(|_| {
        let rest = text.trim_start_matches(|c| " \t\n=:\"'([{,;".contains(c));
        let (gap, (word, after)) = (&text[..text.len() - rest.len()], split_word(rest));
        text = after.trim_start_matches(|c: char| word.is_empty() && c.is_ascii_digit());
        // A line may break after a bracket or a comma, as in JSON, but not before other numbers.
        let is_joined = !gap.contains('\n') || gap.contains(['[', ',']);
        let number = number(&rest[..rest.len() - text.len()]).filter(|_| is_joined);
        (number.is_some() || is_axis(word)).then_some(number)
    });
    Some([numbers.find_map(|it| it)?, numbers.find_map(|it| it)?])
}
