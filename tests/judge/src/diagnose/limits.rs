//! The limits that a learner has written into the code: narrow types, and round numbers.
//!
//! One is only ever blamed if the runs go wrong just where it is passed.

/// A piece of the code, and the size from which it would give trouble.
#[derive(Clone)]
pub struct Limit {
    pub token: String,
    pub size: f64,
}

/// Each type that a task's numbers can outgrow, and how many bits it has for them.
#[rustfmt::skip]
const TYPES: [(&str, i32); 13] = [
    ("i8", 7), ("u8", 8), ("i16", 15), ("u16", 16), ("f32", 24), ("i32", 31), ("u32", 32),
    ("f64", 53), ("i64", 63), ("u64", 64), ("usize", 64), ("i128", 127), ("u128", 128),
];

/// The types that the tokens in `code` have chosen.
pub fn types(code: &[String]) -> Vec<Limit> {
    let used = TYPES.into_iter().filter(|&(name, _)| uses_of_type(code, name).next().is_some());
    used.map(|(name, bits)| Limit { token: name.to_owned(), size: 2_f64.powi(bits) }).collect()
}

/// The places in which they choose the type called `name`.
pub fn uses_of_type(code: &[String], name: &str) -> impl Iterator<Item = usize> {
    // The task itself gives a grid as `&[Vec<u8>]` or `&[u8]`.
    let is_given = |at: usize| {
        let near = code[at.saturating_sub(3)..code.len().min(at + 3)].concat();
        near.ends_with("[Vec<u8>]") || near.contains("[u8]")
    };
    // A type may be the suffix of a number.
    let bare =
        |at: usize| code[at].trim_start_matches(|c: char| c.is_ascii_digit() || "._".contains(c));
    (0..code.len()).filter(move |&at| bare(at) == name && !is_given(at))
}

/// The numbers among them, including those that are written as `1 << 10`.
pub fn numbers(code: &[String]) -> Vec<Limit> {
    let value =
        |token: &str| token.split(char::is_alphabetic).next()?.replace('_', "").parse().ok();
    let number = |at: usize| {
        let (token, size): (_, f64) = (code[at].clone(), value(&code[at])?);
        Some(match code[..at].last_chunk() {
            Some(before) if *before == ["1", "<", "<"] => {
                Limit { token: format!("1 << {token}"), size: size.exp2() }
            }
            _ => Limit { token, size },
        })
    };
    (0..code.len()).filter_map(number).collect()
}
