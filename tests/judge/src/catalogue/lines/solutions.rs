//! The right answers, each with its reason: not just how many groups or moves, but which.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BinaryHeap, VecDeque};
use std::iter;

use harness::lines::Door;
use harness::{Case, lines};

/// No board of `fewest_slides` needs more.
const MOST_SLIDES: usize = 31;

/// The members of each group, by merging the smaller of two into the larger.
pub fn groups(people: usize, friends: &[(usize, usize)]) -> Vec<Vec<usize>> {
    let mut group_of = Vec::from_iter(0..people);
    let mut groups = Vec::from_iter((0..people).map(|person| vec![person]));
    for &(one, other) in friends {
        let mut pair = [group_of[one], group_of[other]];
        pair.sort_by_key(|&group| groups[group].len());
        let moved = std::mem::take(&mut groups[pair[0]]);
        moved.iter().for_each(|&person| group_of[person] = pair[1]);
        groups[pair[1]].extend(moved);
    }
    groups.retain(|group| !group.is_empty());
    groups.iter_mut().for_each(|group| group.sort_unstable());
    groups.sort_unstable();
    groups
}

/// A longest chain in which each course needs the next, or a cycle with its first again at its end.
pub fn longest_chain(courses: usize, needs: &[(usize, usize)]) -> Result<Vec<usize>, Vec<usize>> {
    let (mut unmet, mut opens) = (vec![0; courses], vec![Vec::new(); courses]);
    for &(course, need) in needs {
        unmet[course] += 1;
        opens[need].push(course);
    }
    // Courses are taken term by term, so the need that is met last has the longest chain.
    let mut queue = VecDeque::from_iter((0..courses).filter(|&course| unmet[course] == 0));
    let (mut waited_for, mut last) = (vec![None; courses], None);
    while let Some(need) = queue.pop_front() {
        last = Some(need);
        for &course in &opens[need] {
            (unmet[course], waited_for[course]) = (unmet[course] - 1, Some(need));
            queue.extend((unmet[course] == 0).then_some(course));
        }
    }
    let stuck = Vec::from_iter(needs.iter().filter(|&&(_, need)| unmet[need] > 0));
    stuck.iter().for_each(|&&(course, need)| waited_for[course] = Some(need));
    let mut chain = iter::successors(stuck.first().map(|it| it.0).or(last), |&it| waited_for[it]);
    if stuck.is_empty() {
        return Ok(chain.collect());
    }
    let first = chain.nth(courses).expect("a course that is stuck waits for another");
    Err(iter::once(first).chain(chain.take_while(|&it| it != first)).chain([first]).collect())
}

/// Whether two words of one length differ in exactly one place.
pub fn is_rung(one: &str, other: &str) -> bool {
    let (one, other) = (one.as_bytes(), other.as_bytes());
    let first = (0..one.len()).find(|&at| one[at] != other[at]);
    first.is_some_and(|at| one[at + 1..] == other[at + 1..])
}

/// The indexes of a shortest ladder from the first word to the last.
pub fn ladder(words: &[&str]) -> Option<Vec<usize>> {
    let rungs = |here: usize| (0..words.len()).filter(move |&it| is_rung(words[here], words[it]));
    nearest(0, |here| here + 1 == words.len(), |here| rungs(here).collect())
}

/// A number for each of two jugs.
pub type Litres = [usize; 2];

/// What the jugs hold after filling each, after emptying each, and after pouring into each.
pub fn jug_moves(sizes: Litres, [a, b]: Litres) -> Vec<Litres> {
    let [left, right] = sizes.map(|size| size.min(a + b));
    vec![[sizes[0], b], [a, sizes[1]], [0, b], [a, 0], [left, a + b - left], [a + b - right, right]]
}

/// What the jugs hold at first and after each of the fewest moves.
pub fn pours(sizes: Litres, wanted: usize) -> Option<Vec<Litres>> {
    nearest([0, 0], |held| held.contains(&wanted), |held| jug_moves(sizes, held))
}

/// A shortest way from `start` to a goal.
pub fn nearest<V: Copy + Ord>(
    start: V,
    is_goal: impl Fn(V) -> bool,
    neighbors: impl Fn(V) -> Vec<V>,
) -> Option<Vec<V>> {
    let (mut before, mut queue) = (BTreeMap::from([(start, None)]), VecDeque::from([start]));
    while !is_goal(*queue.front()?) {
        let here = queue.pop_front()?;
        for next in neighbors(here) {
            before.entry(next).or_insert_with(|| {
                queue.push_back(next);
                Some(here)
            });
        }
    }
    let back = Vec::from_iter(iter::successors(queue.pop_front(), |here| before[here]));
    Some(back.into_iter().rev().collect())
}

/// The tiles to slide, in order, unless that takes more than [`MOST_SLIDES`].
pub fn slides(case: &Case) -> Option<Vec<u8>> {
    let (tiles, width) = lines::tiles(case);
    let mut frame = Frame { tiles, width, slid: Vec::new() };
    let blank = frame.tiles.iter().position(|&tile| tile == 0)?;
    let others = (0..frame.tiles.len()).filter(|&at| at != blank);
    let far: usize = others.map(|at| frame.apart(at, usize::from(frame.tiles[at]) - 1)).sum();
    // A slide changes `far` by one, so only every other length can be right.
    let is_solved = (far..=MOST_SLIDES).step_by(2).any(|moves| frame.solve(blank, far, moves));
    is_solved.then_some(frame.slid)
}

struct Frame {
    tiles: Vec<u8>,
    width: usize,
    slid: Vec<u8>,
}

impl Frame {
    fn apart(&self, one: usize, other: usize) -> usize {
        lines::squares_apart(self.width, one, other)
    }

    /// Whether so many `moves` will do, when the tiles are this `far` from home in all.
    fn solve(&mut self, blank: usize, far: usize, moves: usize) -> bool {
        if far == 0 || far > moves {
            return far == 0;
        }
        for from in
            [blank + 1, blank + self.width, blank.wrapping_sub(1), blank.wrapping_sub(self.width)]
        {
            let Some(&tile) = self.tiles.get(from) else { continue };
            if self.apart(from, blank) != 1 || self.slid.last() == Some(&tile) {
                continue;
            }
            let home = usize::from(tile) - 1;
            self.tiles.swap(from, blank);
            self.slid.push(tile);
            if self.solve(from, far + self.apart(blank, home) - self.apart(from, home), moves - 1) {
                return true;
            }
            self.slid.pop();
            self.tiles.swap(from, blank);
        }
        false
    }
}

/// The doors of a cheapest way to join the rooms, by Prim's method, or a room that none leads to.
pub fn cheapest_doors(rooms: usize, doors: &[Door]) -> Result<Vec<Door>, usize> {
    let mut exits = vec![Vec::new(); rooms];
    for (index, &(one, other, price)) in doors.iter().enumerate() {
        exits[one].push(Reverse((price, index, other)));
        exits[other].push(Reverse((price, index, one)));
    }
    let (mut is_joined, mut chosen) = (vec![false; rooms], Vec::new());
    is_joined[0] = true;
    let mut edge = BinaryHeap::from_iter(exits[0].iter().copied());
    while let Some(Reverse((_, index, room))) = edge.pop() {
        if !std::mem::replace(&mut is_joined[room], true) {
            chosen.push(doors[index]);
            edge.extend(&exits[room]);
        }
    }
    is_joined.iter().position(|&it| !it).map_or(Ok(chosen), Err)
}
