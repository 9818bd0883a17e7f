//! Stills that are there to be compared: of several generators, and of A* under several weights.

use anyhow::{Context, Result, bail};
use mazebook::chapters::{astar, dijkstra::cheapest_first, greedy, random::seeded};
use mazebook::course::{Algorithm, Lesson, Subject};
use mazebook::render::svg::{self, Room};
use mazebook::replay::{Logged, Run};
use mazebook::{Cost, Maze, Step, say};

use super::{call::Call, steppers::SEED};
use crate::mazes;

/// The slider's weights, in halves. Greedy search comes after the last.
const HALVES: [u64; 7] = [0, 1, 2, 3, 4, 6, 10];

const THUMBNAIL: Room = Room { width: 140.0, height: 140.0, ..Room::PAGE };

/// `{{#gallery SIDE LESSON...}}`: a maze by each generator, with its share of dead ends.
pub fn gallery(call: &Call) -> Result<String> {
    let (side, names) = call.args.split_first().context("expected a side")?;
    let side: usize = side.parse()?;
    let exhibit = |name: &&str| {
        let lesson = Lesson::named(name).with_context(|| format!("no lesson called `{name}`"))?;
        let Subject::Generator(_, generate) = lesson.subject else { bail!("{name} digs no maze") };
        let maze = generate(side, side, &mut seeded(SEED), &mut ())?;
        let is_dead_end = |&cell: &_| maze.is_open(cell) && maze.neighbors(cell).count() == 1;
        let count = maze.open().points().filter(is_dead_end).count();
        let caption = call.show(say!("gallery.caption", method = lesson.title(), count));
        Ok(format!(
            "<figure>{}<figcaption>{caption}</figcaption></figure>",
            still(call, maze, &[], THUMBNAIL)?
        ))
    };
    let figures: String = names.iter().map(exhibit).collect::<Result<_>>()?;
    Ok(format!(r#"<div class="gallery">{figures}</div>"#))
}

/// `{{#weights MAZE}}`: the result under each weight, for `theme/weights.js` to choose among.
pub fn weights(call: &Call) -> Result<String> {
    let [name] = call.args()?;
    let maze = mazes::named(name)?;
    let estimate = astar::estimate(&maze);
    let mut figures = String::new();
    for halves in HALVES.map(Some).into_iter().chain([None]) {
        let mut steps = Vec::new();
        let path = match halves {
            Some(halves) => {
                let weighted = |cell| Cost::from_units(estimate(cell).units() * halves / 2);
                cheapest_first(&maze, weighted, &mut steps)
            }
            None => greedy::search(&maze, &mut steps),
        };
        let setting = match halves {
            Some(0) => say!("weights.dijkstra"),
            Some(2) => say!("weights.astar"),
            Some(halves) => say!("weights.other", weight = halves as f64 / 2.0),
            None => say!("weights.greedy"),
        };
        let cost = maze.cost_of(&path.context("there is no path")?);
        let examined = steps.iter().filter(|step| matches!(step, Step::Examine { .. })).count();
        let caption = call.show(say!("weights.caption", setting, examined, cost));
        let (hidden, picture) = (
            if halves == Some(2) { "" } else { " hidden" },
            still(call, maze.clone(), &steps, Room::PHONE)?,
        );
        figures += &format!("<figure{hidden}>{picture}<figcaption>{caption}</figcaption></figure>");
    }
    Ok(format!(r#"<div class="weights">{figures}</div>"#))
}

/// `maze` after the `steps`, drawn for the least `room` that the page gives it.
fn still(call: &Call, maze: Maze, steps: &[Step], room: Room) -> Result<String> {
    let logged = steps.iter().map(|&step| Logged { step, line: 0 }).collect();
    let run = Run::new(Algorithm::Bfs, maze, logged)?;
    Ok(svg::inline(&run.scene(steps.len()), call.language, room).to_string())
}
