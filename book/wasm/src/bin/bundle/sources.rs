//! The course's table holds each chapter's whole source, of which a page needs only the loops.

use mazebook::{course::Lesson, listing::item};

/// Turns the rest of that source into spaces, which pack to almost nothing. No line moves.
pub fn blank_unlisted(module: &mut [u8]) {
    for source in Lesson::all().flat_map(|lesson| [lesson.source, lesson.main_loop.0]) {
        if let Some(at) = module.windows(source.len()).position(|it| it == source.as_bytes()) {
            module[at..][..source.len()].copy_from_slice(only_loops(source).as_bytes());
        }
    }
}

fn only_loops(source: &str) -> String {
    let lessons = Lesson::all().filter(|lesson| lesson.main_loop.0 == source);
    let loops = lessons.filter_map(|lesson| item(source, lesson.main_loop.1));
    let spans = Vec::from_iter(loops.map(|it| it.first_line..it.first_line + it.lines.len()));
    let lines = (1..).zip(source.split('\n')).map(|(number, line)| {
        let is_listed = spans.iter().any(|span| span.contains(&number));
        if is_listed { line.to_owned() } else { " ".repeat(line.len()) }
    });
    Vec::from_iter(lines).join("\n")
}
