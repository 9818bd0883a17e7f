//! The stepper itself: the learner's steps beside a right run's, or else just the maze.

use std::iter;
use std::mem::discriminant;

use harness::Record;
use mazebook::course::{Chapter, Lesson};
use mazebook::maze::Terrain;
use mazebook::render::html::{self, Lane};
use mazebook::replay::{Logged, Run};
use mazebook::words::Language;
use mazebook::{Maze, Point, Step, say};

use crate::catalogue::exercise::Frontier;
use crate::catalogue::question::Question;
use crate::diagnose::Trial;

/// Whether a right answer reports steps on this question.
pub fn has_steps(question: &Question) -> bool {
    !question.expected.steps.is_empty()
}

/// Nothing, if the maze is too large to draw.
pub fn stepper(
    question: &Question,
    trial: Option<&Trial>,
    source: &str,
    options: &[(&str, &str)],
    language: Language,
) -> String {
    let (titles, steps) = match trial.filter(|_| has_steps(question)) {
        Some(trial) => {
            let yours = logged(&trial.run);
            let right = in_step_with(&yours, logged(&question.expected));
            let rival = if question.exercise.is_scored() { "live.gold" } else { "live.right" };
            (vec![say!("live.yours"), say!(rival)], vec![yours, right])
        }
        None => {
            let title = question.exercise.format().map(|format| format.title(&question.case));
            (vec![title.unwrap_or_else(|| say!("live.given"))], vec![Vec::new()])
        }
    };
    let graph = question.exercise.format().map(|format| format.picture(&question.case));
    let runs = steps.into_iter().map(|steps| match &graph {
        Some(graph) => Run::new(lesson(question), graph.ground().clone(), steps)
            .map(|run| run.on_graph(graph.clone())),
        None => Run::new(lesson(question), maze(question), steps),
    });
    let Ok(runs) = runs.collect::<Result<Vec<_>, _>>() else { return String::new() };
    let titles = Vec::from_iter(titles.iter().map(|title| title.in_language(language)));
    let mut lanes = vec![Lane::of_source(&titles[0], &runs[0], source)];
    // The right run's code would give the answer away.
    lanes.extend(runs.get(1).map(|run| Lane::bare(Some(&titles[1]), run)));
    html::stepper(&lanes, None, options, language)
}

/// The lesson in whose manner it is drawn. With no steps, any that takes a maze will do.
fn lesson(question: &Question) -> &'static Lesson {
    let chapter = if has_steps(question) { question.exercise.chapter } else { "dfs" };
    Chapter::named(chapter).expect("every exercise is in a chapter").into()
}

fn maze(question: &Question) -> Maze {
    let mut maze = question.maze.clone();
    // Of several exits, the one to show as the goal is the one that a right path ends at.
    let ends = question.expected.points().unwrap_or_default().iter().copied();
    if let Some(goal) = ends.chain(maze.open().points()).find(|&cell| question.is_goal(cell)) {
        maze.set_ends(maze.start(), goal).expect("both are inside");
    }
    // So that the tool for costs paints what the task has, which is heights.
    let climbs =
        matches!(question.exercise.rules.frontier, Some(Frontier::Heap | Frontier::GuidedHeap));
    if climbs && maze.terrain().weights().is_none() {
        let level = Terrain::Climb(maze.grid_of(0));
        return maze.with_terrain(level).expect("it has the maze's size");
    }
    maze
}

fn logged(run: &Record) -> Vec<Logged> {
    let steps = iter::zip(&run.steps, &run.lines);
    steps.map(|(&step, &line)| Logged { step, line: line as u32 }).collect()
}

/// Both lanes move together, so a verb that the learner never uses would put them out of step.
fn in_step_with(yours: &[Logged], mut right: Vec<Logged>) -> Vec<Logged> {
    let uses = |verb| yours.iter().any(|it| discriminant(&it.step) == verb);
    let cell = Point::default();
    for optional in [Step::Start { cell }, Step::Examine { cell }].map(|step| discriminant(&step)) {
        // Code that stopped at once has not shown what it leaves out.
        if yours.len() > 2 && !uses(optional) {
            right.retain(|it| discriminant(&it.step) != optional);
        }
    }
    right
}
