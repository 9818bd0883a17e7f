//! Worksheets, read back from their pictures and traced again as their instructions say.

use std::collections::{BTreeMap, BTreeSet};

use crate::checkout::Checkout;

type Cell = (i32, i32);

/// A problem as it is printed.
#[derive(Default)]
struct Picture {
    /// The toll of each open cell.
    tolls: BTreeMap<Cell, i32>,
    ends: Vec<Cell>,
    numbers: BTreeMap<Cell, i32>,
}

impl Picture {
    fn read(article: &str) -> Self {
        let mut picture = Self::default();
        for shape in article.split(" class=\"").skip(1) {
            let parts = Vec::from_iter(shape.split('"'));
            let cell =
                (parts[4].parse::<i32>().unwrap() / 40, parts[2].parse::<i32>().unwrap() / 40);
            let number = || parts[5].split(['>', '<']).nth(1).unwrap().parse().unwrap();
            match parts[0] {
                "open" => _ = picture.tolls.insert(cell, 1),
                "toll" => _ = picture.tolls.insert(cell, number()),
                "number" => _ = picture.numbers.insert(cell, number()),
                "end" => picture.ends.push(cell),
                _ => {}
            }
        }
        picture
    }

    /// Right, down, left and up.
    fn neighbors(&self, (row, col): Cell) -> Vec<Cell> {
        let beside = [(row, col + 1), (row + 1, col), (row, col - 1), (row - 1, col)];
        beside.into_iter().filter(|cell| self.tolls.contains_key(cell)).collect()
    }

    /// Each cell's turn, when the next is the waiting one with the lowest `rank` of its cost, its
    /// estimate, its place among those added, and itself. Also what it costs to reach the goal.
    fn turns<R: Ord>(&self, rank: fn(i32, i32, i32, Cell) -> R) -> (BTreeMap<Cell, i32>, i32) {
        let (start, goal) = (self.ends[0], self.ends[1]);
        let estimate = |cell: Cell| (cell.0 - goal.0).abs() + (cell.1 - goal.1).abs();
        let is_flat = self.tolls.values().all(|&toll| toll == 1);
        let (mut known, mut turns) = (BTreeMap::from([(start, (0, 0))]), BTreeMap::new());
        while !turns.contains_key(&goal) {
            let waiting = known.iter().filter(|(cell, _)| !turns.contains_key(*cell));
            let first =
                waiting.min_by_key(|&(&cell, &(cost, age))| rank(cost, estimate(cell), age, cell));
            let (&here, &(cost, _)) = first.unwrap();
            turns.insert(here, turns.len() as i32 + 1);
            for next in self.neighbors(here) {
                let offer = (cost + self.tolls[&next], known.len() as i32);
                if known.get(&next).is_none_or(|old| !is_flat && offer.0 < old.0) {
                    known.insert(next, offer);
                }
            }
        }
        (turns, known[&goal].0)
    }

    /// The order in which a walk that backs out of dead ends enters cells, and its path's moves.
    fn walk(&self) -> (BTreeMap<Cell, i32>, i32) {
        let (mut path, mut turns) = (vec![self.ends[0]], BTreeMap::from([(self.ends[0], 1)]));
        while let Some(&here) = path.last().filter(|&&here| here != self.ends[1]) {
            match self.neighbors(here).into_iter().find(|next| !turns.contains_key(next)) {
                Some(next) => _ = (turns.insert(next, turns.len() as i32 + 1), path.push(next)),
                None => _ = path.pop(),
            }
        }
        (turns, path.len() as i32 - 1)
    }

    /// The shortest paths to each cell that is nearer than the goal, and to the goal.
    fn counts(&self) -> (BTreeMap<Cell, i32>, i32) {
        let (mut counts, mut level) = (BTreeMap::new(), BTreeMap::from([(self.ends[0], 1)]));
        while !level.contains_key(&self.ends[1]) {
            counts.extend(level.clone());
            for (cell, paths) in std::mem::take(&mut level) {
                let further =
                    self.neighbors(cell).into_iter().filter(|it| !counts.contains_key(it));
                further.for_each(|next| *level.entry(next).or_default() += paths);
            }
        }
        counts.insert(self.ends[1], level[&self.ends[1]]);
        (counts, level[&self.ends[1]])
    }
}

/// The problems of the sheets, and those of the key.
fn print(course: &Checkout, options: &str, seed: u64) -> [Vec<String>; 2] {
    course.expect(&format!("learn worksheet --seed {seed} {options}"), 0, "key-");
    ["sheets", "key"].map(|side| {
        let page = course.read(&format!("target/worksheets/{side}-{seed}.html"));
        let articles = page.split("<article>").skip(1);
        articles.map(|it| it.split("</article>").next().unwrap().to_owned()).collect()
    })
}

#[test]
fn the_key_is_what_following_the_instructions_gives() {
    let [sheets, key] = print(&Checkout::fresh(), "--students 40 --chapters 1-7", 1);
    assert_eq!([sheets.len(), key.len()], [240; 2]);
    for (index, (sheet, key)) in sheets.iter().zip(&key).enumerate() {
        let problem = Picture::read(sheet);
        let (numbers, answer) = match index % 6 {
            0 => problem.turns(|_, _, age, _| -age),
            1 => problem.walk(),
            2 => problem.turns(|_, _, age, _| age),
            3 => problem.counts(),
            4 => problem.turns(|cost, _, _, cell| (cost, cell)),
            _ => problem.turns(|cost, estimate, _, cell| (cost + estimate, estimate, cell)),
        };
        assert_eq!(Picture::read(key).numbers, numbers, "problem {index}");
        assert!(key.contains(&format!("<b>{answer}</b>")), "problem {index}");
        assert!(
            problem.numbers.is_empty() && !sheet.contains("<polyline") && !sheet.contains("<b>")
        );
    }
    assert_eq!(BTreeSet::from_iter(&sheets).len(), sheets.len());
}

#[test]
fn a_problem_depends_on_its_seed_and_its_sheet_alone() {
    let course = Checkout::fresh();
    let [all, _] = print(&course, "--students 3 --chapters 1-3", 1);
    assert_eq!(print(&course, "--students 2 --chapters 3", 1)[0], [&*all[2], &*all[5]]);
    assert_ne!(print(&course, "--chapters 3", 2)[0], [&*all[2]]);
    course.expect("learn worksheet --seed 1 --chapters 8", 2, "no search to trace");
}
