//! The project's score: a robot's moves against the shortest paths, and the medal that it earns.

use harness::{Case, Record, Solver, robots, serve};
use mazebook::say;
use mazebook::words::Text;

use crate::catalogue::checks::robots::journey;
use crate::catalogue::question::Question;

/// The score of a robot that could see the maze.
const PERFECT: usize = 1000;
/// How many moves of the first run count as much as one of the second.
const WEIGHT: usize = 30;

/// A medal, from the lowest up.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Medal {
    Bronze,
    Silver,
    Gold,
}

impl Medal {
    /// Its name in every language, for programs to read.
    pub fn name(self) -> &'static str {
        match self {
            Self::Bronze => "bronze",
            Self::Silver => "silver",
            Self::Gold => "gold",
        }
    }

    fn text(self) -> Text {
        say!(&format!("medal.{}", self.name()))
    }

    /// How far a score may fall short of its robot's, since the way that ties fall is luck.
    /// Luck has less hold on a robot that proves its route.
    fn margin(self) -> usize {
        if self == Self::Gold { 5 } else { 15 }
    }
}

/// The moves of one robot, added up over some mazes.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Moves {
    mazes: usize,
    shortest: usize,
    first: usize,
    second: usize,
}

impl Moves {
    /// The moves of `run`.
    pub fn of(question: &Question, run: &Record) -> Self {
        Self::default().and(question, run)
    }

    fn and(self, question: &Question, run: &Record) -> Self {
        let moves = Vec::from_iter(journey(question, run).moves());
        let shortest = question.distance().expect("the task promises a way").to_f64() as usize;
        Self {
            mazes: self.mazes + 1,
            shortest: self.shortest + shortest,
            first: self.first + moves[0],
            second: self.second + moves[moves.len() - 1],
        }
    }

    fn spent(self) -> usize {
        self.first + WEIGHT * self.second
    }

    fn points(self) -> usize {
        (PERFECT * (1 + WEIGHT) * self.shortest).checked_div(self.spent()).unwrap_or(PERFECT)
    }

    /// The moves, and the sum that makes a score of them.
    pub fn told(self) -> Text {
        let Self { mazes, shortest, first, second } = self;
        let sum = format!(
            "{PERFECT} × ({shortest} + {WEIGHT} × {shortest}) / ({first} + {WEIGHT} × {second})"
        );
        say!("score.moves", mazes, shortest, first, second, sum, points = self.points())
    }
}

/// How a robot did on the mazes of a contest, beside the judge's robots on the same mazes.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Score {
    moves: Moves,
    rivals: [(Medal, Moves); 3],
    /// The maze on which it does worst against the gold robot, and the moves of each there.
    weakest: Box<(Case, [Moves; 2])>,
}

impl Score {
    /// The score of `runs` that have passed.
    pub(crate) fn of(runs: &[(&Question, &Record)]) -> Self {
        let moves = runs.iter().fold(Moves::default(), |sum, (it, run)| sum.and(it, run));
        let moves_of = |robot: Solver| {
            let run = |it: &Question| serve::record(robot, &it.case, "", it.steps);
            runs.iter().fold(Moves::default(), |sum, (it, _)| sum.and(it, &run(it)))
        };
        // The expected runs are the gold robot's.
        let gold = runs.iter().fold(Moves::default(), |sum, (it, _)| sum.and(it, &it.expected));
        let rivals = [
            (Medal::Bronze, moves_of(robots::bronze)),
            (Medal::Silver, moves_of(robots::silver)),
            (Medal::Gold, gold),
        ];
        let duels =
            runs.iter().map(|&(it, run)| (it, [run, &it.expected].map(|run| Moves::of(it, run))));
        let weakest = duels.max_by_key(|(_, [own, gold])| own.spent() as i64 - gold.spent() as i64);
        let (question, duel) = weakest.expect("a contest has mazes");
        Self { moves, rivals, weakest: Box::new((question.case.clone(), duel)) }
    }

    /// The maze that has most to teach it.
    pub(crate) fn weakest(&self) -> &Case {
        &self.weakest.0
    }

    /// Out of 1,000.
    pub fn points(&self) -> usize {
        self.moves.points()
    }

    /// The points that each medal needs, from the lowest up.
    pub fn bars(&self) -> [(Medal, usize); 3] {
        self.rivals.map(|(medal, moves)| (medal, moves.points() - medal.margin()))
    }

    /// The best medal that it earns.
    pub fn medal(&self) -> Option<Medal> {
        let earned = self.bars().into_iter().filter(|&(_, bar)| self.points() >= bar);
        earned.map(|(medal, _)| medal).max()
    }

    /// The points and the medal, in a few words.
    pub fn headline(&self) -> Text {
        let medal = self.medal().map_or_else(|| say!("medal.none"), Medal::text);
        say!("score.headline", points = self.points(), medal)
    }

    /// What each medal needs, and why, on a line each.
    pub fn medals(&self) -> Text {
        let lines = self.rivals.iter().zip(self.bars()).map(|(&(medal, moves), (_, bar))| {
            let (Moves { first, second, .. }, points) = (moves, moves.points());
            say!("score.bar", medal = medal.text(), bar, points, first, second)
        });
        Text::join(lines, "\n")
    }

    /// All of that, how the points were worked out, and where most were lost.
    pub(crate) fn report(&self) -> Text {
        let [Moves { first, second, .. }, gold] = self.weakest.1;
        let weakest = say!(
            "score.weakest",
            first,
            second,
            gold_first = gold.first,
            gold_second = gold.second
        );
        Text::join([self.headline(), self.moves.told(), self.medals(), weakest], "\n\n")
    }
}
