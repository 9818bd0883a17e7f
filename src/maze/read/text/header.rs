//! The bare numbers round a grid: its size, and perhaps its ends.

use super::sheet::Sheet;
use crate::maze::read::{cells::Ends, cells::Written, error::Result};
use crate::say;

/// How Deng's files begin.
pub const DENG: &str = "laby size";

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
    (size, [(); 2].map(|()| pairs.next().map(|(text, it)| Written::new(it, sheet.place(text)))))
}
