//! Fits a text and a footer to the screen.

use console::{measure_text_width, truncate_str};
use mazebook::say;

use crate::show::tell;

/// A text, and how far it has been scrolled.
#[derive(Default)]
pub struct Pager {
    text: String,
    top: usize,
}

impl Pager {
    pub fn new(text: String) -> Self {
        Self { text, top: 0 }
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    /// Moves down by `lines`, or up if that is negative.
    pub fn scroll(&mut self, lines: isize) {
        let last = self.text.lines().count().saturating_sub(1);
        self.top = self.top.saturating_add_signed(lines).min(last);
    }

    /// As much of the text as fits, with `footer` on the last rows.
    pub fn page(&self, footer: &str, (rows, columns): (usize, usize)) -> String {
        let height = |line: &str| measure_text_width(line).div_ceil(columns.max(1)).max(1);
        let mut room = rows.saturating_sub(footer.lines().map(height).sum::<usize>() + 1);
        let mut lines = self.text.lines().skip(self.top).peekable();
        let mut page = String::new();
        while let Some(line) = lines.next_if(|line| height(line) <= room) {
            room -= height(line);
            page.extend([line, "\n"]);
        }
        let more = match lines.count() {
            0 => String::new(),
            lines => tell(say!("watch.more", lines)),
        };
        // A colour may have been left on where the text was cut.
        format!("{page}\x1b[0m{}{}\n{footer}", "\n".repeat(room), truncate_str(&more, columns, ""))
    }
}
