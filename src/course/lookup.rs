//! Finding a chapter, a lesson or a search in the table, and what follows from its row.

use std::fmt;

use super::{Algorithm, CHAPTERS, Chapter, Lesson, Subject};
use crate::listing::{Item, item};
use crate::words::Text;
use crate::{Maze, say};

impl Chapter {
    /// The chapter called `name`.
    pub fn named(name: &str) -> Option<&'static Self> {
        CHAPTERS.iter().find(|chapter| chapter.name == name)
    }

    /// Its number in the book, from 1.
    pub fn number(&self) -> usize {
        1 + CHAPTERS.iter().take_while(|chapter| chapter.name != self.name).count()
    }

    /// Its title in the book.
    pub fn title(&self) -> Text {
        say!(&format!("chapter.{}", self.name))
    }
}

impl Lesson {
    /// Every lesson, in the order of the book.
    pub fn all() -> impl Iterator<Item = &'static Self> {
        CHAPTERS.iter().flat_map(|chapter| chapter.lessons)
    }

    /// The lesson called `name`.
    pub fn named(name: &str) -> Option<&'static Self> {
        Self::all().find(|lesson| lesson.name == name)
    }

    /// The name of its method, as a heading gives it.
    pub fn title(&self) -> Text {
        say!(&format!("lesson.{}", self.name))
    }

    /// Its loop, without comments or blank lines, so that adding either renumbers no line.
    pub fn listing(&self) -> Item<'static> {
        Item { first_line: 1, lines: self.code_lines().map(|(_, line)| line).collect() }
    }

    /// Each line of the listing, with its number in the source file.
    pub(crate) fn code_lines(&self) -> impl Iterator<Item = (usize, &'static str)> + use<> {
        let function = item(self.main_loop.0, self.main_loop.1).expect("the row names a function");
        let is_code = |line: &str| !line.is_empty() && !line.starts_with("//");
        (function.first_line..).zip(function.lines).filter(move |(_, line)| is_code(line.trim()))
    }
}

impl PartialEq for Lesson {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

impl Eq for Lesson {}

impl fmt::Debug for Lesson {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name)
    }
}

/// A chapter stands for its main lesson. Panics if it has none.
impl From<&Chapter> for &Lesson {
    fn from(chapter: &Chapter) -> Self {
        &chapter.lessons[0]
    }
}

impl From<Algorithm> for &Lesson {
    fn from(algorithm: Algorithm) -> Self {
        algorithm.lesson()
    }
}

impl Algorithm {
    /// Every search, in the order of the book.
    ///
    /// ```
    /// use mazebook::{course::Algorithm, maze::samples};
    ///
    /// assert!(Algorithm::all().all(|search| search.run(&samples::song(), 0, ()).is_some()));
    /// ```
    pub fn all() -> impl Iterator<Item = Self> {
        Lesson::all().filter_map(|lesson| match lesson.subject {
            Subject::Search(algorithm) => Some(algorithm),
            _ => None,
        })
    }

    /// The search called `name`.
    pub fn named(name: &str) -> Option<Self> {
        Self::all().find(|algorithm| algorithm.name() == name)
    }

    /// The search that finds a cheapest path through `maze` with the least time and memory.
    pub fn best_for(maze: &Maze) -> Self {
        // Tiles are 8 × 8, so along a thinner ribbon they are mostly padding.
        let is_ribbon = maze.height().min(maze.width()) < 8 && maze.open().cells().len() > 100_000;
        match (maze.is_plain(), is_ribbon) {
            (true, false) => Self::Fast,
            (true, true) => Self::Bfs,
            (false, _) if maze.is_flat() => Self::Jump,
            (false, _) => Self::Astar,
        }
    }

    /// Its name on the command line.
    pub fn name(self) -> &'static str {
        self.lesson().name
    }

    /// Its row of the table.
    pub fn lesson(self) -> &'static Lesson {
        let is_own = |it: &&Lesson| matches!(it.subject, Subject::Search(search) if search == self);
        Lesson::all().find(is_own).expect("every search comes from a row")
    }

    /// The chapter that teaches it, perhaps among others.
    pub fn chapter(self) -> &'static Chapter {
        let chapter = CHAPTERS.iter().find(|chapter| chapter.lessons.contains(self.lesson()));
        chapter.expect("every lesson is in a chapter")
    }

    /// Whether it heeds the weights and the moves of `maze`.
    pub fn suits(self, maze: &Maze) -> bool {
        (self.lesson().suits)(maze)
    }
}
