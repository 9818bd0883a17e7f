//! Predictions for Kruskal's method. Its next door is left to chance, but not what a merge rules out.

use mazebook::chapters::making::rooms_beside;
use mazebook::replay::{Mark, Run, Scene};
use mazebook::words::Text;
use mazebook::{Point, say};

use super::turns::Turn;

/// The first few merges that leave some solid door with one set on both sides.
pub fn telling(run: &Run) -> Vec<Turn<'_>> {
    let turn = |position| {
        let (asked, deciding) = (run.scene(position), run.scene(position - 1));
        let is_ruled_out = |&door: &Point| is_futile(&asked, door) && !is_futile(&deciding, door);
        let right = Vec::from_iter(asked.numbers.points().filter(is_ruled_out));
        let turn = Turn { asked, deciding, answered: position, from: None, right, jump: None };
        (!turn.right.is_empty()).then_some(turn)
    };
    (1..run.end()).filter_map(turn).take(4).collect()
}

/// Why the right doors are right.
pub fn because(turn: &Turn) -> Text {
    let [set, _] = sets_beside(&turn.asked, turn.next()).unwrap_or_default();
    let doors = Text::join(&turn.right, say!("because.and"));
    say!("because.sets", doors, set, count = turn.right.len())
}

/// Why the merge has not ruled out `cell`.
pub fn miss(turn: &Turn, cell: Point) -> Text {
    match sets_beside(&turn.asked, cell) {
        None => say!("miss.no-door"),
        Some([one, other]) if one == other => say!("miss.joined-before"),
        Some([one, other]) => say!("miss.two-sets", one, other),
    }
}

/// The sets on the two sides of `door`, if it is a door and is solid.
fn sets_beside(scene: &Scene, door: Point) -> Option<[f64; 2]> {
    let [one, other] = rooms_beside(door).map(|room| *scene.numbers.get(room)?);
    (scene.frame.cells[door].mark == Mark::Wall).then_some([one?, other?])
}

fn is_futile(scene: &Scene, door: Point) -> bool {
    sets_beside(scene, door).is_some_and(|[one, other]| one == other)
}
