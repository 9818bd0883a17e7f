//! The word files: that every language has every sentence, and that the code asks for just those.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use mazebook::words::{Language, Text, ToText, Words, entries};
use pretty_assertions::assert_eq;

/// Every file under `folder` that has one of the `extensions`.
fn files(folder: &Path, extensions: &[&str]) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let found = paths.flat_map(|path| match path.is_dir() {
        // A learner's files may hold anything.
        true if path.ends_with("node_modules") || path.ends_with("exercises") => vec![],
        true => files(&path, extensions),
        false => vec![path],
    });
    found.filter(|path| extensions.iter().any(|it| path.extension() == Some(it.as_ref()))).collect()
}

/// Each key of `language`, with the names of its blanks.
fn blanks(language: Language) -> BTreeMap<String, BTreeSet<String>> {
    let mut blanks = BTreeMap::new();
    for file in files(&Path::new("book").join(language.code()).join("words"), &["txt"]) {
        for (key, sentence) in entries(&fs::read_to_string(&file).unwrap()) {
            let names = sentence.split('{').skip(1).flat_map(|it| it.split(['}', ':']).next());
            let twin = blanks.insert(key.to_owned(), names.map(str::to_owned).collect());
            assert!(twin.is_none(), "`{key}` stands twice, once in {}", file.display());
        }
    }
    blanks
}

fn source() -> String {
    let folders = ["src", "book", "tests/judge", "tests/learn", "tests/bench"];
    let all = folders.iter().flat_map(|folder| files(folder.as_ref(), &["rs", "js"]));
    all.map(|file| fs::read_to_string(file).unwrap()).collect()
}

#[test]
fn every_language_has_the_same_sentences_with_the_same_blanks() {
    for language in Language::all() {
        assert_eq!(blanks(Language::English), blanks(language), "{language:?}");
    }
}

#[test]
fn every_sentence_that_the_code_asks_for_exists() {
    let (known, source) = (blanks(Language::English), source());
    let calls = source.split("say!(").chain(source.split(" say(")).map(str::trim_start);
    let keys = calls.filter_map(|call| call.strip_prefix('"')?.split('"').next());
    assert_eq!(Vec::from_iter(keys.filter(|key| !known.contains_key(*key))), [""; 0]);
}

#[test]
fn every_sentence_is_used() {
    let source = source();
    let quoted = BTreeSet::from_iter(source.split(['"', '`']));
    // A key is written out, or else put together from a family's name and a blank.
    let is_used = |key: &&String| {
        let family = key.split('.').next().unwrap();
        let has = |start: String| {
            quoted.range(start.as_str()..).next().is_some_and(|it| it.starts_with(&start))
        };
        quoted.contains(key.as_str()) || has(format!("{family}.{{")) || has(format!("{family}.${{"))
    };
    let known = blanks(Language::English);
    assert_eq!(Vec::from_iter(known.keys().filter(|key| !is_used(key))), [""; 0]);
}

static WORDS: Words = Words(&[
    (Language::English, "en", "# a = b\nfound = {n} {n: cell|cells} {x}\\n{…}\nand = \" & \""),
    (Language::Chinese, "zh", "found = {x}{n} 格\nand = 和"),
]);

#[test]
fn blanks_are_filled_once_and_in_the_readers_language() {
    let and = WORDS.sentence("and", vec![]);
    let found = |n: usize| {
        let x = Text::join(["{n}", "\\n"], and.clone());
        WORDS.sentence("found", vec![("n", n.to_text()), ("x", x)])
    };
    assert_eq!(found(1).in_language(Language::English), "1 cell {n} & \\n\n{…}");
    assert_eq!(found(2).in_language(Language::English), "2 cells {n} & \\n\n{…}");
    assert_eq!((found(2) + "。").in_language(Language::Chinese), "{n}和\\n2 格。");
}

#[test]
fn a_locale_names_a_language() {
    for locale in ["zh", "ZH", "zh-Hans-CN", "zh_TW.UTF-8"] {
        assert_eq!(Language::named(locale), Some(Language::Chinese));
    }
    assert_eq!(["C", "", "zha"].map(Language::named), [None; 3]);
}
