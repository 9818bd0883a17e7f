//! Word ladders: a graph whose vertices are words.

use super::shortest_path;

/// A shortest ladder through `words`, or `None` if there is none or an end is not among them.
///
/// ```
/// use mazebook::chapters::graphs::ladder::ladder;
///
/// let words = ["cat", "cog", "cot", "cut", "dog"];
/// assert_eq!(ladder(&words, "cat", "dog"), Some(vec!["cat", "cot", "cog", "dog"]));
/// ```
pub fn ladder<'a>(words: &[&'a str], from: &str, to: &str) -> Option<Vec<&'a str>> {
    let start = words.iter().position(|&word| word == from)?;
    let path = shortest_path(start, |here| words[here] == to, |here| rungs(words, here), ())?;
    Some(path.into_iter().map(|index| words[index]).collect())
}

/// The indexes of the words that can follow the one at `here`.
pub fn rungs(words: &[&str], here: usize) -> Vec<usize> {
    (0..words.len()).filter(|&next| is_one_letter_apart(words[here], words[next])).collect()
}

fn is_one_letter_apart(one: &str, other: &str) -> bool {
    let changes = one.chars().zip(other.chars()).filter(|(a, b)| a != b).count();
    changes == 1 && one.chars().count() == other.chars().count()
}
