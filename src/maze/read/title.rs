//! Telling a title from a row, even from one with a typo.

use super::legend::{Kind, Legend};
use super::sheet::Sheet;

/// What a line looks like.
pub struct Signs {
    /// Three letters together, or two Chinese characters.
    pub has_word: bool,
    /// How many of its characters are cells. If it has nothing but digits, they all are.
    cells: usize,
    /// How many are not cells, separators aside.
    others: usize,
}

impl Signs {
    pub fn of(line: &[u8], sheet: &Sheet, legend: &Legend) -> Self {
        let line = &line[..line.len().min(1000)];
        let is_letter = |&byte: &u8| {
            let is_letter =
                matches!(sheet.character(byte), 'a'..='z' | 'A'..='Z' | 'À'..='\u{1fff}');
            is_letter && !legend.is_floor_or_wall(byte)
        };
        // From here up are the scripts of East Asia, and the mark of a byte that is not UTF-8.
        let is_ideograph =
            |byte: u8| sheet.character(byte) >= '\u{3040}' && !legend.is_floor_or_wall(byte);
        let runs = line.chunk_by(|a, b| is_letter(a) && is_letter(b));
        // `OOO` is more likely three zeros than a word.
        let is_word = |run: &[u8]| run.len() >= 3 && run.iter().any(|&letter| letter != run[0]);
        let outside_words = runs.clone().filter(|run| !is_word(run)).flatten();
        let has_word = runs.clone().any(is_word)
            || line.iter().filter(|&&byte| is_ideograph(byte)).count() >= 2;

        let shown = line.iter().filter(|&&byte| !legend.is_separator(byte)).count();
        let cells = match line.iter().filter(|byte| byte.is_ascii_digit()).count() {
            digits if digits == shown => digits,
            _ => outside_words.filter(|&&byte| is_cell(byte, legend)).count(),
        };
        Self { has_word, cells, others: shown - cells }
    }

    pub fn is_mostly_cells(&self) -> bool {
        self.cells > self.others
    }

    pub fn is_row(&self) -> bool {
        self.is_mostly_cells() && !self.has_word
    }
}

/// Whether `line`, which is not clearly a row, is too like the row `model` to pass as a title.
pub fn is_mistyped_row(line: &[u8], model: &[u8], sheet: &Sheet, legend: &Legend) -> bool {
    let fields = |row| legend.fields(row).count();
    let is_as_long = line.len() == model.len();
    let is_as_wide = if fields(line) == fields(model) {
        is_as_long || fields(model) > 1
    } else {
        // Only in a grid of symbols may a space be a cell.
        is_as_long && !model[0].is_ascii_digit()
    };
    let Signs { has_word, cells, others } = Signs::of(line, sheet, legend);
    let is_alike = is_as_wide && cells > 0 && (cells >= others || !has_word);

    // As in `maze = """#####`, where the first row shares its line with something else.
    let tail = line.rsplit(|byte| b":=\"".contains(byte)).next().unwrap_or(line).trim_ascii();
    let has_same_form =
        tail.len() == model.len() && tail.len() > 2 && fields(tail) == fields(model);

    // As in `top 0 1 0 0` or `0100 <- top`, where most of a row stands beside some words.
    let count = |part: &[u8]| part.iter().filter(|&&byte| legend.is_floor_or_wall(byte)).count();
    let longest = line.split(|&byte| legend.kind(byte) == Kind::Stray).map(count).max();
    let holds_row = longest.is_some_and(|cells| cells >= 4 && cells + 1 >= count(model));
    is_alike || holds_row || has_same_form && Signs::of(tail, sheet, legend).is_row()
}

fn is_cell(byte: u8, legend: &Legend) -> bool {
    !matches!(legend.kind(byte), Kind::Separator | Kind::Stray)
}
