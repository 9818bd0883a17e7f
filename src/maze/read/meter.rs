//! Noticing, while text is still arriving, that it is too long for any maze.

/// Enough for a five-digit number with a comma and a space, and a share of the brackets.
const MOST_BYTES_A_CELL: usize = 8;

/// How many bytes are judged together to be numbers or symbols.
const STRETCH: usize = 65_536;

/// A count of cells that is never much too high. The exact check comes once the rows are known.
#[derive(Clone, Default)]
pub struct Meter {
    bytes: usize,
    cells: usize,
}

impl Meter {
    /// Whether `text`, which has only grown since the last call, must have over `limit` cells.
    pub fn is_over(&mut self, text: &[u8], limit: usize) -> bool {
        // Titles and comments look like cells from here, so they get a hundredth to spare.
        let allowed = limit + limit / 100;
        if text.len() > allowed {
            self.cells += text[self.bytes..].chunks(STRETCH).map(fewest_cells_in).sum::<usize>();
            self.bytes = text.len();
        }
        self.cells > allowed || text.len() > MOST_BYTES_A_CELL * limit
    }
}

/// How many separated numbers there are, or else how many symbols.
fn fewest_cells_in(text: &[u8]) -> usize {
    // So many blanks in a row can only be open cells, with at most a gap or a line end each.
    if text.trim_ascii_start().is_empty() {
        return text.len().div_ceil(2);
    }
    let is_gap = |byte: u8| matches!(byte, b' ' | b',' | b';' | b'\t');
    let is_filler = |byte: u8| is_gap(byte) | matches!(byte, b'\n' | b'"' | b'\'');
    let pairs = text.iter().zip(&text[1..]);
    let numbers: u32 = pairs.map(|(&a, &b)| u32::from(a.is_ascii_digit() & is_gap(b))).sum();
    let symbols: u32 = text.iter().map(|&byte| u32::from(!is_filler(byte))).sum();
    (if numbers > 0 { numbers } else { symbols }) as usize
}

#[cfg(test)]
mod tests {
    use super::Meter;

    /// How many copies of `cell` arrive before a limit of 200 cells is passed.
    fn accepted(cell: &str) -> usize {
        let (mut meter, mut text) = (Meter::default(), Vec::new());
        let mut fits = |_: &usize| {
            text.extend(cell.bytes());
            !meter.is_over(&text, 200)
        };
        (0..2000).take_while(&mut fits).count()
    }

    #[test]
    fn a_cell_counts_once_however_it_is_spelled() {
        for cell in ["#", "0", "0\n", "'#', ", "123, ", "0.0\t"] {
            assert_eq!(accepted(cell), 202, "{cell:?}");
        }
    }

    #[test]
    fn blanks_or_separators_alone_do_not_go_on_for_ever() {
        assert_eq!([accepted(" \n"), accepted(",")], [202, 1600]);
    }
}
