//! The key to a picture, drawn with the picture's own shapes.

use super::shapes::{self, Shape};
use crate::course::{Diagram, Digging, Guide, Rank};
use crate::maze::Terrain;
use crate::replay::{Language, Run};
use crate::{Direction, Point, Step, say};

/// What the pictures of `run` use: a small `<svg>` for each mark, and what it means.
pub fn legend(run: &Run, language: Language) -> Vec<(String, String)> {
    let shape = |shape: Shape| drawn(|out| shape.draw(out, [Point::default()]));
    let digit = |ink: &str| format!(r#"<text class="{ink}" x="10" y="15" font-size="14">3</text>"#);
    let arrow = drawn(|out| shapes::arrows(out, [(Point::default(), Direction::Left)]));
    let line = r#"<path class="stroke ink-route" stroke-width="4" d="M3 10h14"/>"#;

    let waiting = (shape(Shape::Waiting), say!("mark.waiting"));
    let examined = (shape(Shape::Examined), say!("mark.examined"));
    let arrow =
        (format!(r#"<g transform="matrix(2.5 0 0 2.5 9 -15)">{arrow}</g>"#), say!("mark.arrow"));
    let path = (line.to_owned(), say!("mark.path"));
    let backtracked = (shape(Shape::Backtracked), say!("mark.backtracked"));
    let tile = r#"<path class="line ink-waiting" d="M1 1h18v18h-18z"/>"#;
    let number = digit("number ink-text");
    let mut entries = match run.lesson().diagram {
        Diagram::Plain | Diagram::Stack | Diagram::Queue | Diagram::Tree => {
            vec![waiting, examined, arrow, path]
        }
        Diagram::SharedQueue => {
            let pool = shape(Shape::GoalsPool) + &shape(Shape::GoalsMark);
            vec![waiting, examined, (pool, say!("mark.goals-pool")), arrow, path]
        }
        Diagram::Heap(Rank::Estimate) => {
            vec![waiting, examined, arrow, path, (number, say!("mark.estimate"))]
        }
        Diagram::Heap(_) if run.diagram() == Diagram::Heap(Rank::Sum) => {
            vec![waiting, examined, arrow, path, (number, say!("mark.sum"))]
        }
        Diagram::Heap(_) => vec![waiting, examined, arrow, path, (number, say!("mark.cost"))],
        Diagram::Path => vec![path, backtracked],
        Diagram::ShuffledPath => vec![path, backtracked, (waiting.0, say!("mark.passed"))],
        Diagram::Counts => vec![
            (number, say!("mark.count")),
            (waiting.0, say!("mark.growing")),
            (examined.0, say!("mark.final")),
        ],
        Diagram::Queens => vec![
            (shape(Shape::Queen), say!("mark.queen")),
            (shape(Shape::Attacked), say!("mark.attacked")),
        ],
        Diagram::Cuts => vec![examined, arrow, path],
        Diagram::Tunnel => vec![path],
        Diagram::Rock(Digging::Edge) => vec![waiting],
        Diagram::Rock(Digging::Sets) => vec![(number, say!("mark.set"))],
        Diagram::Rock(Digging::Walk) => vec![(path.0, say!("mark.walk"))],
        Diagram::Tiles => vec![examined, path, (tile.to_owned(), say!("mark.tile"))],
        Diagram::Dark(guide) => vec![
            (shape(Shape::Robot), say!("robot.robot")),
            (examined.0, say!("robot.walked")),
            (
                r#"<path class="solid ink-dark" d="M1 1h18v18h-18z"/>"#.to_owned(),
                say!("robot.dark"),
            ),
            match guide == Guide::Map && run.is_own() {
                true => (number, say!("robot.distance")),
                false => (path.0, say!("robot.trail")),
            },
        ],
    };
    if run.steps().iter().any(|logged| matches!(logged.step, Step::Scan { .. })) {
        entries.insert(0, (shape(Shape::Scanned), say!("mark.scanned")));
    }
    entries.extend(match run.maze().terrain() {
        Terrain::Flat => None,
        Terrain::Enter(_) => Some((digit("ink-weight"), say!("mark.toll"))),
        Terrain::Climb(_) => Some((digit("ink-weight"), say!("mark.height"))),
    });
    entries.push((shape(Shape::Focus), say!("mark.focus")));
    if run.graph().is_some() {
        entries = super::graph::legend(run);
    }
    let icon =
        |it| format!(r#"<svg class="maze" viewBox="0 0 20 20" aria-hidden="true">{it}</svg>"#);
    entries.into_iter().map(|(mark, name)| (icon(mark), name.in_language(language))).collect()
}

fn drawn(draw: impl FnOnce(&mut String) -> std::fmt::Result) -> String {
    let mut out = String::new();
    draw(&mut out).expect("writing to a string cannot fail");
    out
}
