//! Answers that are the same but for names, comments and layout.

use std::collections::BTreeMap;

use anyhow::Result;
use judge::{Course, Exercise, source};
use mazebook::say;
use mazebook::words::Text;

use super::hand_in::HandIn;

/// An answer must add this many tokens to its starter, about six lines, before a match means anything.
const MIN_TOKENS: usize = 60;
/// How many of the other students a note names.
const MAX_NAMES: usize = 4;
/// The words that nobody can rename.
const FIXED: &str = "as break const continue else enum fn for if impl in let loop match move mut ref \
    return self static struct trait type where while true false Some None Ok Err bool char f32 f64 \
    i8 i16 i32 i64 i128 isize u8 u16 u32 u64 u128 usize";

/// The tokens of each of a file's items, with the items in no particular order.
type Shape = Vec<Vec<String>>;

/// Each student's notes on copies.
pub fn notes(course: &Course, exercises: &[&Exercise], class: &[HandIn]) -> Result<Vec<Vec<Text>>> {
    let mut from_model = vec![Vec::new(); class.len()];
    // For each student, the exercises that they share with each group of others.
    let mut shared = vec![BTreeMap::<Vec<&str>, Vec<&str>>::new(); class.len()];
    for (index, exercise) in exercises.iter().enumerate() {
        let size = |shape: &Shape| shape.iter().map(Vec::len).sum::<usize>();
        let enough = size(&shape(&course.answer(exercise, "starter")?)) + MIN_TOKENS;
        let models = [course.answer(exercise, "solution")?, course.answer(exercise, "right")?];
        let models = models.map(|source| shape(&source));
        let has_model = |answer: &Shape| {
            let mut long = models.iter().filter(|model| size(model) >= enough);
            long.any(|model| model.iter().all(|item| answer.contains(item)))
        };
        let mut authors = BTreeMap::<Shape, Vec<usize>>::new();
        for (student, hand_in) in class.iter().enumerate() {
            let answer = hand_in.work[index].as_deref().map(shape).filter(|it| size(it) >= enough);
            match answer {
                Some(answer) if has_model(&answer) => from_model[student].push(exercise.name),
                Some(answer) => authors.entry(answer).or_default().push(student),
                None => {}
            }
        }
        for group in authors.values().filter(|group| group.len() > 1) {
            for &student in group {
                let others = group.iter().filter(|&&other| other != student);
                let others = others.map(|&other| class[other].student.as_str()).collect();
                shared[student].entry(others).or_default().push(exercise.name);
            }
        }
    }
    Ok(from_model.iter().zip(&shared).map(|(model, shared)| worded(model, shared)).collect())
}

fn worded(from_model: &[&str], shared: &BTreeMap<Vec<&str>, Vec<&str>>) -> Vec<Text> {
    let list = |items: &[&str]| Text::join(items, say!("note.comma"));
    let model = (!from_model.is_empty()).then(|| say!("note.model", names = list(from_model)));
    let shared = shared.iter().map(|(others, names)| match others.split_at_checked(MAX_NAMES) {
        Some((some, more @ [_, ..])) => {
            say!("note.common", others = list(some), more = more.len(), names = list(names))
        }
        _ => say!("note.shared", others = list(others), names = list(names)),
    });
    model.into_iter().chain(shared).collect()
}

/// What is left of `source` without its tests, names, comments and layout. Empty if it is not Rust.
fn shape(source: &str) -> Shape {
    let items = source::items(source);
    let file = items.concat();
    let token = |item: &[String], at: usize| match item[at].as_str() {
        // rustfmt adds and removes braces and semicolons.
        "{" | "}" | ";" => None,
        _ if is_chosen_name(item, at, &file) => Some("name".to_owned()),
        token => Some(token.to_owned()),
    };
    let tokens = |item: &Vec<String>| (0..item.len()).filter_map(|at| token(item, at)).collect();
    let mut shape: Shape = items.iter().map(tokens).collect();
    shape.sort();
    shape
}

/// Whether the author of `file` could have called `code[at]` something else. The methods of a
/// library are kept, since `pop_front` for `pop_back` is another answer.
fn is_chosen_name(code: &[String], at: usize, file: &[String]) -> bool {
    let word = &code[at];
    let is_word = word.chars().all(|letter| letter.is_alphanumeric() || letter == '_')
        && !word.starts_with(|letter: char| letter.is_ascii_digit());
    let is_method = matches!(&code[..at], [.., before, dot] if dot == "." && before != ".")
        && code.get(at + 1).is_some_and(|next| next == "(");
    let is_own = || file.windows(2).any(|pair| pair[0] == "fn" && pair[1] == *word);
    is_word && !FIXED.split(' ').any(|fixed| fixed == word) && (!is_method || is_own())
}
