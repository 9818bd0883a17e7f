//! The dice and the coin, and the odds of what code does with them.
//!
//! To work the odds out, the code is run once for each way that the dice can fall, in the order
//! of an odometer. Code that throws again after an unsuitable number has no end of ways, so a run
//! is given up once it is too unlikely, and the odds found are lower bounds.

use std::cell::{Cell, RefCell};
use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};
use std::iter;
use std::panic::{self, AssertUnwindSafe};

use mazebook::{Point, Step, Watch};

use crate::{Answer, Case, Odds, Solver, draws};

/// Code that is still throwing after so many unlucky throws would go on for ever.
const STREAK: usize = 120;

/// Random numbers that the judge can repeat.
#[derive(Debug)]
pub struct Dice {
    rng: fastrand::Rng,
    is_scripted: bool,
}

impl Dice {
    /// The dice for `case`.
    pub fn of(case: &Case) -> Self {
        let script = SCRIPT.with_borrow(|script| script.as_ref().map(|script| script.run));
        let seed = case.seed.wrapping_add(script.unwrap_or(0));
        Self { rng: fastrand::Rng::with_seed(seed), is_scripted: script.is_some() }
    }

    /// One of `0..count`, each as likely as any other. Panics if `count` is zero.
    #[track_caller]
    pub fn below(&mut self, count: usize) -> usize {
        assert!(count > 0, "there is no number below 0");
        let scripted = || SCRIPT.with_borrow_mut(|script| script.as_mut()?.throw(count));
        let face = if self.is_scripted && count > 1 { scripted() } else { None };
        let face = face.unwrap_or_else(|| self.rng.u64(..count as u64) as usize);
        if self.is_scripted && count > 1 {
            SCRIPT.with_borrow_mut(|script| script.as_mut().map(|script| script.shown.push(face)));
        }
        face
    }
}

/// A fair coin that the judge can repeat.
#[derive(Debug)]
pub struct Coin(Dice);

impl Coin {
    pub(crate) fn of(case: &Case) -> Self {
        IS_SHUFFLING.set(true);
        Self(Dice::of(case))
    }

    /// `true` or `false`, each as likely as the other.
    pub fn flip(&mut self) -> bool {
        self.0.below(2) == 1
    }
}

thread_local! {
    /// An exercise makes its own dice, so this is how they learn what to show.
    static SCRIPT: RefCell<Option<Script>> = const { RefCell::new(None) };
    /// Whether the exercise has asked for a coin, which is only ever for a shuffle.
    static IS_SHUFFLING: Cell<bool> = const { Cell::new(false) };
}

/// How the dice are to fall in one run, and how they fell.
#[derive(Default)]
struct Script {
    /// Which run this is, so that each has other luck once its script has ended.
    run: u64,
    /// What the first throws show, or their highest face if that is less. Later ones show 0.
    faces: Vec<usize>,
    /// Throws follow the script while the run is at least this likely.
    floor: u64,
    /// How likely the throws so far were. Zero once the run has been given up.
    chance: u64,
    /// How many faces each throw had.
    throws: Vec<usize>,
    /// What each throw showed.
    shown: Vec<usize>,
    /// How many of the throws followed the script.
    scripted: usize,
    /// The outcome, once it is known. Later throws make no difference to it.
    outcome: Option<Answer>,
}

impl Script {
    fn throw(&mut self, count: usize) -> Option<usize> {
        if self.outcome.is_some() {
            return None;
        }
        let face = self.faces.get(self.throws.len()).map(|&face| face.min(count - 1));
        self.throws.push(count);
        self.chance /= count as u64;
        if self.chance < self.floor {
            self.chance = 0;
            return face;
        }
        self.scripted += 1;
        face.or(Some(0))
    }

    /// The faces of the run after this one, unless it was the last.
    fn next_faces(mut self) -> Option<Vec<usize>> {
        self.faces.resize(self.scripted, 0);
        let turning = (0..self.scripted).rfind(|&at| self.faces[at] + 1 < self.throws[at])?;
        self.faces.truncate(turning + 1);
        self.faces[turning] += 1;
        Some(self.faces)
    }
}

/// Takes a search's first advance from this cell as the outcome of its run.
struct Crossing(Point);

impl Watch for Crossing {
    fn see(&mut self, step: Step) {
        if let Step::Advance { cell, from } = step
            && from == Some(self.0)
        {
            SCRIPT.with_borrow_mut(|script| {
                script.as_mut().map(|script| script.outcome.get_or_insert(vec![cell].into()));
            });
        }
    }
}

/// The answer of `solver`, or its [`Odds`] or [`repeats`] if the case asks for those.
pub(crate) fn answer(solver: Solver, case: &Case, watch: &mut dyn Watch) -> Answer {
    SCRIPT.set(None);
    IS_SHUFFLING.set(false);
    if case.replays == 0 {
        return solver(case, watch);
    }
    if let Answer::Text(_) = solver(case, &mut ()) {
        return repeats(solver, case).into();
    }
    let mut replays = Replays { solver, case, runs: 0, throws: Vec::new(), dice: BTreeSet::new() };
    let floors = [4, 7, 10, 14, 20, 30].map(|bits| Odds::CERTAIN >> bits);
    let mut chances = Vec::new();
    for found in floors.into_iter().map_while(|floor| replays.chances(floor)) {
        chances = found;
        if Odds::CERTAIN - chances.iter().map(|entry| entry.1).sum::<u64>() < floors[5] {
            break;
        }
    }
    // What is thrown again is nearly always the lowest number or the highest. Luck so rare may
    // overflow a fair method's arithmetic, so a panic only says that its throws can vary.
    let throws_alike = |faces| {
        let run = panic::catch_unwind(AssertUnwindSafe(|| replays.run(faces, u64::MAX)));
        run.is_ok() && replays.throws.len() == 1
    };
    // A method that stops as soon as it can tell may take alike at both extremes, but not between.
    let mut luck = iter::repeat_n(Vec::new(), 30).chain([vec![0; 1000], vec![usize::MAX; 1000]]);
    let is_fixed = luck.all(throws_alike);
    let fixed_throws = replays.throws.pop().filter(|_| is_fixed);
    let mut odds = Odds { chances, fixed_throws, ..Odds::default() };
    if IS_SHUFFLING.take() {
        let mut shuffle = |items, faces: &[usize], seed| shuffled(solver, items, faces, seed);
        odds.favourite = draws::favourite(&mut shuffle, case.width())
            .or_else(|| draws::rounded(&mut shuffle, case.width()));
        if !is_fixed {
            odds.numbers_kept = draws::numbers_kept(&mut shuffle, case.width());
        }
        let flips = odds.fixed_throws.as_ref().map(Vec::len);
        if let Some(flips) = flips.filter(|flips| *flips <= case.replays) {
            odds.telling_flips = draws::telling_flips(&mut shuffle, case.width(), flips);
            if odds.idle_runs().count() > 1 {
                odds.flips_per_item = draws::flips_per_item(&mut shuffle);
            }
        }
    } else if !is_fixed && replays.knows_no_thirds() {
        odds.thirdless_dice = replays.dice.into_iter().collect();
    }
    Answer::Odds(odds.into())
}

/// How often each answer comes of so many seeds. To make a maze takes too many throws to try them all.
fn repeats(solver: Solver, case: &Case) -> Vec<usize> {
    let mut counts = BTreeMap::new();
    for seed in 0..case.replays as u64 {
        if let Answer::Text(text) = solver(&Case { seed, ..case.clone() }, &mut ()) {
            *counts.entry(text).or_default() += 1;
        }
    }
    counts.into_values().collect()
}

/// A [`draws::Shuffle`] by `solver`.
fn shuffled(
    solver: Solver,
    items: usize,
    faces: &[usize],
    seed: u64,
) -> Option<(Vec<usize>, usize)> {
    SCRIPT.set(Some(Script {
        run: seed,
        faces: faces.to_vec(),
        floor: u64::MAX,
        ..Script::default()
    }));
    let answer = panic::catch_unwind(|| solver(&Case::room(1, items), &mut ()));
    match (answer, SCRIPT.take()) {
        (Ok(Answer::Numbers(order)), Some(script)) => Some((order, script.throws.len())),
        _ => None,
    }
}

/// Runs of one case.
struct Replays<'a> {
    solver: Solver,
    case: &'a Case,
    runs: usize,
    /// The throws of the first run, and of one that threw otherwise if there has been one.
    throws: Vec<Vec<usize>>,
    /// How many faces the dice of any run have had.
    dice: BTreeSet<usize>,
}

impl Replays<'_> {
    /// The chance of each outcome, from all the runs that are as likely as `floor`.
    /// `None` if there are more of those than the case allows.
    fn chances(&mut self, floor: u64) -> Option<Vec<(Answer, u64)>> {
        let mut chances = Vec::<(Answer, u64)>::new();
        let mut next = Some(Vec::new());
        while let Some(faces) = next {
            let mut script = (self.runs < self.case.replays).then(|| self.run(faces, floor))?;
            if let Some(outcome) = script.outcome.take().filter(|_| script.chance > 0) {
                match chances.iter_mut().find(|entry| entry.0 == outcome) {
                    Some(entry) => entry.1 += script.chance,
                    None => chances.push((outcome, script.chance)),
                }
            }
            next = script.next_faces();
        }
        Some(chances)
    }

    /// Whether no die has a multiple of three faces, and no luck keeps it throwing. A chance of
    /// one in three takes one or the other.
    fn knows_no_thirds(&mut self) -> bool {
        let has_thirds = |dice: &BTreeSet<usize>| dice.iter().any(|faces| faces % 3 == 0);
        if has_thirds(&self.dice) {
            return false;
        }
        let mut runs = Vec::from_iter((0..300).map(|_| {
            let mut script = self.run(Vec::new(), u64::MAX);
            script.shown.truncate(script.throws.len().min(12));
            script.shown
        }));
        // The longest runs have had to throw again, if any has. The same faces then do so again.
        runs.sort_by_key(|faces| Reverse(faces.len()));
        let places =
            runs[..8].iter().flat_map(|faces| (0..faces.len()).map(|at| faces.split_at(at)));
        let mut luck = places.flat_map(|(before, after)| {
            let rounds = (1..=after.len().min(4)).map(|length| &after[..length]);
            let rounds = rounds.chain([&[0][..], &[usize::MAX]]);
            rounds.map(move |round| [before, &round.repeat(STREAK)].concat())
        });
        let is_limited = luck.all(|faces| {
            let run = panic::catch_unwind(AssertUnwindSafe(|| self.run(faces, u64::MAX)));
            run.is_ok_and(|script| script.throws.len() < STREAK)
        });
        is_limited && !has_thirds(&self.dice)
    }

    fn run(&mut self, faces: Vec<usize>, floor: u64) -> Script {
        self.runs += 1;
        let (run, chance) = (self.runs as u64, Odds::CERTAIN);
        SCRIPT.set(Some(Script { run, faces, floor, chance, ..Script::default() }));
        let answer = (self.solver)(self.case, &mut Crossing(self.case.middle()));
        let mut script = SCRIPT.take().expect("it was set above");
        script.outcome.get_or_insert(answer);
        self.dice.extend(&script.throws);
        if self.throws.len() < 2 && !self.throws.contains(&script.throws) {
            self.throws.push(script.throws.clone());
        }
        script
    }
}
