//! The library with some functions taken out, for the exercises whose task is to write them.
//!
//! An exercise is compiled against this under the name `mazebook`, so the compiler decides whether
//! it calls one. An alias or a glob hides nothing, and a comment or a `#[test]` is no call.

use std::collections::BTreeMap;

/// The source of a crate that is `library`, but for the functions and types at the paths in `off_limits`.
pub fn source(off_limits: &[&str]) -> String {
    // The table of chapters can run any search, so a private module takes its name.
    format!("pub enum OffLimits {{}}\nmod course {{}}\n{}", module("library", off_limits))
}

/// An item of a module's own wins over one that a glob brings in.
fn module(original: &str, off_limits: &[&str]) -> String {
    let mut text = format!("pub use {original}::*;\n");
    let mut inner = BTreeMap::<&str, Vec<&str>>::new();
    for path in off_limits {
        match path.split_once("::") {
            Some((name, rest)) => inner.entry(name).or_default().push(rest),
            // It can be imported, for the learner's tests to use, but never called or made.
            None if path.starts_with(char::is_uppercase) => {
                text += &format!("pub enum {path} {{}}\n")
            }
            None => text += &format!("pub fn {path}(_: crate::OffLimits) {{}}\n"),
        }
    }
    for (name, paths) in inner {
        text +=
            &format!("pub mod {name} {{\n{}}}\n", module(&format!("{original}::{name}"), &paths));
    }
    text
}
