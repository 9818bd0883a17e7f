//! The key to a picture, drawn with the picture's own shapes.

use super::shapes::{self, Shape};
use crate::maze::Terrain;
use crate::replay::{Kind, Language, Run};
use crate::{Direction, Point};

/// What the pictures of `run` use: a small `<svg>` for each mark, and what it means.
pub fn legend(run: &Run, language: Language) -> Vec<(String, &'static str)> {
    let entry = |drawing: &str, english, chinese| {
        let icon = r#"<svg class="maze" viewBox="0 0 20 20" aria-hidden="true">"#;
        (format!("{icon}{drawing}</svg>"), language.pick(english, chinese))
    };
    let shape = |shape: Shape, english, chinese| {
        entry(&drawn(|out| shape.draw(out, [Point::default()])), english, chinese)
    };
    let number = |ink: &str, english, chinese| {
        entry(
            &format!(r#"<text class="{ink}" x="10" y="15" font-size="14">3</text>"#),
            english,
            chinese,
        )
    };

    let waiting = shape(Shape::Waiting, "waiting", "等待中");
    let examined = shape(Shape::Examined, "examined", "已考察");
    let arrow = drawn(|out| shapes::arrows(out, [(Point::default(), Direction::Left)]));
    let arrow = format!(r#"<g transform="matrix(2.5 0 0 2.5 9 -15)">{arrow}</g>"#);
    let arrow = entry(&arrow, "to predecessor", "指向前驱");
    let path =
        entry(r#"<path class="stroke ink-route" stroke-width="4" d="M3 10h14"/>"#, "path", "路径");
    let mut entries = match run.kind() {
        Kind::Stack | Kind::Queue => vec![waiting, examined, arrow, path],
        Kind::Heap { estimates } => {
            let cost = match estimates {
                true => number("number ink-text", "cost so far + estimate", "已付代价 + 估计"),
                false => number("number ink-text", "cost so far", "已付代价"),
            };
            vec![waiting, examined, arrow, path, cost]
        }
        Kind::Path => vec![path, shape(Shape::Backtracked, "backtracked", "已回溯")],
        Kind::Unlisted => vec![examined, path],
        Kind::Count => {
            vec![number("number ink-text", "shortest paths to here", "到此的最短路径数")]
        }
        Kind::Queens => {
            vec![shape(Shape::Queen, "queen", "皇后"), shape(Shape::Attacked, "attacked", "受攻击")]
        }
        Kind::Making => vec![path],
    };
    entries.extend(match run.maze().terrain() {
        Terrain::Flat => None,
        Terrain::Enter(_) => Some(number("ink-weight", "cost to enter", "进入代价")),
        Terrain::Climb(_) => Some(number("ink-weight", "height", "高度")),
    });
    entries.push(shape(Shape::Focus, "this step", "当前一步"));
    entries
}

fn drawn(draw: impl FnOnce(&mut String) -> std::fmt::Result) -> String {
    let mut out = String::new();
    draw(&mut out).expect("writing to a string cannot fail");
    out
}
