//! Sentences, kept apart from the code so that a language is one set of files.
//!
//! The files are `book/LANGUAGE/words/*.txt`, with a line for each sentence:
//!
//! ```text
//! # A comment.
//! found.path = Found: a path of {cells} {cells: cell|cells} to {end}.
//! list.comma = ", "
//! ```
//!
//! `{name}` stands for a value, and `{name: one|many}` for `one` if that value is 1 and otherwise
//! for `many`. `\n` begins a new line. Quotes round the whole sentence keep the spaces at its ends.
//!
//! Code makes a [`Text`] with [`say!`](crate::say). Only whoever shows it picks the [`Language`].

use std::{env, fmt, io};

/// A language that the course is written in.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub enum Language {
    /// English.
    #[default]
    English,
    /// Simplified Chinese.
    Chinese,
}

/// The [`Words`] in the named files of every language. `$book` leads from the calling file to `book`.
#[macro_export]
macro_rules! words {
    ($book:literal: $($file:literal),+) => {
        $crate::words::Words(&[
            $crate::words!(English "en" in $book: $($file),+),
            $crate::words!(Chinese "zh" in $book: $($file),+),
        ])
    };
    ($language:ident $code:literal in $book:literal: $($file:literal),+) => {(
        $crate::words::Language::$language,
        $code,
        concat!($(include_str!(concat!($book, "/", $code, "/words/", $file, ".txt"))),+),
    )};
}

/// The sentence with this key among the calling crate's `WORDS`, and the values for its blanks.
/// A value is written `name = expression`, or just `name` for a variable.
#[macro_export]
#[expect(clippy::crate_in_macro_def, reason = "each crate has words of its own")]
macro_rules! say {
    ($key:expr $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        crate::WORDS.sentence($key, vec![$((stringify!($name), $crate::say!(@ $name $($value)?))),*])
    };
    (@ $name:ident) => { $crate::say!(@ $name $name) };
    (@ $name:ident $value:expr) => {{
        use $crate::words::ToText as _;
        ($value).to_text()
    }};
}

impl Language {
    /// The environment variable that overrides the system's language, as in `MAZEBOOK_LANG=zh`.
    pub const SETTING: &str = "MAZEBOOK_LANG";

    /// Every language, English first.
    pub fn all() -> impl Iterator<Item = Self> {
        crate::WORDS.0.iter().map(|&(language, ..)| language)
    }

    /// Its ISO 639 code, which is the name of its folder in `book`.
    pub fn code(self) -> &'static str {
        crate::WORDS.row(self).1
    }

    /// The language of a code or a locale, such as `zh`, `zh-Hans-CN` or `zh_CN.UTF-8`.
    pub fn named(locale: &str) -> Option<Self> {
        let code = locale.split(['-', '_', '.']).next()?;
        Self::all().find(|language| language.code().eq_ignore_ascii_case(code))
    }

    /// The language of [`SETTING`](Self::SETTING), or else the system's, or else English.
    pub fn of_user() -> Self {
        let locales = env::var(Self::SETTING).into_iter().chain(sys_locale::get_locale());
        locales.into_iter().find_map(|locale| Self::named(&locale)).unwrap_or_default()
    }
}

/// A crate's sentences: each language with its code and the text of its files.
#[derive(PartialEq, Eq)]
pub struct Words(pub &'static [(Language, &'static str, &'static str)]);

impl Words {
    /// What [`say!`](crate::say) calls.
    pub fn sentence(&'static self, key: &str, values: Vec<(&'static str, Text)>) -> Text {
        Text(Phrase::Sentence { words: self, key: key.to_owned(), values })
    }

    /// Every key, with its sentence in `language`.
    pub fn entries(&self, language: Language) -> impl Iterator<Item = (&str, &str)> {
        entries(self.row(language).2)
    }

    fn row(&self, language: Language) -> &(Language, &'static str, &'static str) {
        self.0.iter().find(|row| row.0 == language).expect("`words!` lists every language")
    }
}

impl fmt::Debug for Words {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Words")
    }
}

/// Each key in the text of a word file, with its sentence.
pub fn entries(file: &str) -> impl Iterator<Item = (&str, &str)> {
    let lines = file.lines().filter(|line| !line.starts_with('#'));
    lines.filter_map(|line| line.split_once('=')).map(|(key, sentence)| {
        let sentence = sentence.trim();
        let quoted = sentence.strip_prefix('"').and_then(|rest| rest.strip_suffix('"'));
        (key.trim(), quoted.unwrap_or(sentence))
    })
}

/// Something to say, in no language yet. Texts join with `+`, and with `collect`.
///
/// It has no `Display`, so that nothing is shown in English by oversight.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Text(Phrase);

#[derive(Debug, Clone, PartialEq, Eq)]
enum Phrase {
    /// The same in every language: a number, a picture, or what a user wrote.
    Verbatim(String),
    Sentence {
        words: &'static Words,
        key: String,
        values: Vec<(&'static str, Text)>,
    },
    Joined(Vec<Text>),
}

impl Text {
    /// The `texts`, with `between` between each two.
    pub fn join(texts: impl IntoIterator<Item = impl ToText>, between: impl ToText) -> Self {
        let pairs = texts.into_iter().flat_map(|text| [between.to_text(), text.to_text()]);
        pairs.skip(1).collect()
    }

    /// Why a file could not be used. The system's own words, which are often English whatever
    /// the user's language, are left for the rarer causes.
    pub fn of_error(error: &io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::NotFound => say!("system.not-found"),
            io::ErrorKind::PermissionDenied => say!("system.denied"),
            io::ErrorKind::IsADirectory => say!("system.folder"),
            io::ErrorKind::StorageFull => say!("system.full"),
            _ => error.to_text(),
        }
    }

    /// What it says in `language`. Panics if a word file lacks one of its sentences.
    pub fn in_language(&self, language: Language) -> String {
        match &self.0 {
            Phrase::Verbatim(text) => text.clone(),
            Phrase::Joined(texts) => texts.iter().map(|text| text.in_language(language)).collect(),
            Phrase::Sentence { words, key, values } => {
                // Only a line that may be the one is taken apart.
                let lines = words.row(language).2.lines().filter(|line| line.starts_with(key));
                let found = lines.flat_map(entries).find(|entry| entry.0 == key);
                let (_, sentence) = found.unwrap_or_else(|| panic!("{language:?} lacks `{key}`"));
                filled(&sentence.replace("\\n", "\n"), values, language)
            }
        }
    }
}

/// `sentence` with its blanks filled. Braces round anything but a value's name stay as they are.
fn filled(sentence: &str, values: &[(&str, Text)], language: Language) -> String {
    let fill = |piece: &str| {
        let (blank, rest) = piece.split_once('}')?;
        let (name, forms) = blank.split_once(": ").unwrap_or((blank, ""));
        let value = values.iter().find(|value| value.0 == name)?.1.in_language(language);
        Some(match forms.split_once('|') {
            Some((one, many)) => [if value == "1" { one } else { many }, rest].concat(),
            None => value + rest,
        })
    };
    let mut pieces = sentence.split('{');
    let opening = pieces.next().unwrap_or_default().to_owned();
    pieces.fold(opening, |text, piece| text + &fill(piece).unwrap_or_else(|| format!("{{{piece}")))
}

impl Default for Text {
    fn default() -> Self {
        Self(Phrase::Joined(Vec::new()))
    }
}

impl FromIterator<Text> for Text {
    fn from_iter<I: IntoIterator<Item = Text>>(texts: I) -> Self {
        Self(Phrase::Joined(texts.into_iter().collect()))
    }
}

impl<T: ToText> std::ops::Add<T> for Text {
    type Output = Self;

    fn add(self, more: T) -> Self {
        [self, more.to_text()].into_iter().collect()
    }
}

/// What can fill a blank: a [`Text`], or anything that prints alike in every language.
pub trait ToText {
    /// The value as a text.
    fn to_text(&self) -> Text;
}

impl ToText for Text {
    fn to_text(&self) -> Text {
        self.clone()
    }
}

impl<T: fmt::Display + ?Sized> ToText for T {
    fn to_text(&self) -> Text {
        Text(Phrase::Verbatim(self.to_string()))
    }
}
