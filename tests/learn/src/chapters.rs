//! The value of `--chapters`.

use std::ops::RangeInclusive;
use std::str::FromStr;

use mazebook::course::{CHAPTERS, Chapter};
use mazebook::say;

use crate::show::tell;

/// Some of the chapters, written as `3`, `1-3` or `1-3,6`. By default, all of them.
#[derive(Clone)]
pub struct Chapters(Vec<RangeInclusive<usize>>);

impl Chapters {
    /// Whether the chapter called `name` is among them.
    pub fn contains(&self, name: &str) -> bool {
        let number = Chapter::named(name).map_or(0, Chapter::number);
        self.0.iter().any(|range| range.contains(&number))
    }
}

impl Default for Chapters {
    fn default() -> Self {
        Self(vec![1..=CHAPTERS.len()])
    }
}

impl FromStr for Chapters {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let last = CHAPTERS.len();
        let number = |text: &str| text.trim().parse().ok().filter(|it| (1..=last).contains(it));
        let range = |text: &str| {
            let (from, to) = text.split_once(['-', '–']).unwrap_or((text, text));
            Some(number(from)?..=number(to)?).filter(|range| !range.is_empty())
        };
        let ranges = text.split([',', '，']).map(range).collect::<Option<_>>();
        ranges.map(Self).ok_or_else(|| tell(say!("chapters.unknown", last)))
    }
}
