//! Cases for the tasks about graphs and states, whose rows are lines of text.

use std::collections::BTreeSet;
use std::fmt::Write;

use harness::{Case, lines};

use super::Cases;
use crate::catalogue::lines::solutions;

/// The most vertices, and the most edges.
pub const MOST_VERTICES: usize = 70_000;

/// A case in one line, with a slash between its rows.
pub fn listed(text: &str) -> Case {
    lines::case(&text.replace('/', "\n"))
}

/// A row for each list of numbers. They stand in columns, so that a cut takes a digit of each.
pub(super) fn table<const N: usize>(rows: impl IntoIterator<Item = [usize; N]>) -> Case {
    let rows = Vec::from_iter(rows);
    let width = rows.as_flattened().iter().max().map_or(1, |most| most.to_string().len());
    let mut text = String::new();
    for (at, number) in rows.as_flattened().iter().enumerate() {
        _ = write!(text, "{number:width$}{}", if (at + 1) % N == 0 { '\n' } else { ' ' });
    }
    lines::case(&text)
}

/// The most edges, with which a union-find that keeps no tree shallow climbs as far as any can
/// make it. A star of the first `vertices` makes one tall tree, and the rest of the edges join
/// those at its foot again. The last edge takes in one more vertex, so that nothing stops early.
pub(super) fn climbs(vertices: &[usize]) -> impl Iterator<Item = [usize; 2]> {
    let star = (1..vertices.len() - 1).map(|at| [0, at]);
    let foot = (2..).flat_map(|one| (1..one).map(move |other| [one, other]));
    let edges = star.chain(foot).take(MOST_VERTICES - 1).chain([[0, vertices.len() - 1]]);
    edges.map(|edge| edge.map(|at| vertices[at]))
}

/// The numbers below `count`, in an order that no cache can foresee.
pub(super) fn shuffled(count: usize) -> Vec<usize> {
    let mut numbers = Vec::from_iter(0..count);
    fastrand::Rng::with_seed(7).shuffle(&mut numbers);
    numbers
}

/// A case of edges without the vertices that it does not name, so that it is as small as it looks.
pub fn renumbered(case: &Case) -> Case {
    let rows = lines::numbers(case).unwrap_or_default();
    let named = Vec::from_iter(BTreeSet::from_iter(rows.concat()));
    let number = |vertex: &usize| format!("{:6}", named.partition_point(|it| it < vertex));
    lines::case(&String::from_iter(
        rows.iter().map(|row| String::from_iter(row.iter().map(number)) + "\n"),
    ))
}

/// The judge takes a case's area for its size, and gives time by it. A few digits can stand for a
/// large graph, so such a case is filled out with spaces.
fn widened_if(is_large: bool, case: Case) -> Case {
    let widened = |line| format!("{line:>width$}\n", width = 600 / case.height());
    if is_large {
        lines::case(&String::from_iter(lines::words(&case).iter().map(widened)))
    } else {
        case
    }
}

/// Graphs that go either way. Most of the random ones have no cycle when taken as directed.
pub const GRAPHS: Cases = Cases {
    max_cells: 30 * MOST_VERTICES,
    allows: |case| {
        let is_line = |row: &Vec<usize>| {
            matches!(row.len(), 1 | 2) && row.iter().all(|&it| it < MOST_VERTICES)
        };
        case.height() <= MOST_VERTICES
            && lines::numbers(case).is_some_and(|rows| rows.iter().all(is_line))
    },
    designed: |_| {
        let small = "0,2,0 0,0 1,1 0,0 1/1 0,0 1/0 1,1 1/2,0 1/2 1,0 1/1 2/0 2,0 2/0 1/1 2,\
                     0 1/1 2/2 0,0 1/2 3/3 2,0 1/1 2/2 1,1 0/1 2/2 1,0 1/0 2/1 3/2 3,0 1/2 3/1 2,\
                     0 3/0 1/1 2/2 3/3 4,4 1/4 3/3 2/2 1/1 0,1 0/2 3/3 4/4 5";
        // Each rung leads to both ends of the next, so that there are 2⁶⁰ ways down.
        let rungs = (0..120).flat_map(|at| [2, 3].map(|next| [at, at / 2 * 2 + next]));
        let legs = (0..2000).map(|leg| [2 + 33 * leg, 68_000 + leg]);
        let spider = (2..68_000).map(|at| [1, at]).chain([[0, 1]]).chain(legs);
        // A union-find with tall trees then misses the cache at each step of each climb.
        let names = shuffled(MOST_VERTICES);
        let spider = spider.map(|edge| edge.map(|at| names[at]));
        let scattered = |at: usize| at * 30_011 % MOST_VERTICES;
        let large = [
            table(rungs),
            table((0..40).flat_map(|from| (0..from).map(move |to| [from, to]))),
            table((1..1500).map(|at| [at, 0]).chain([[1500, 1499]])),
            table((0..1500).map(|at| [at, at + 1])),
            table((1..30_000).map(|at| [at - 1, at].map(|at| at * 7001 % 30_000))),
            table((0..MOST_VERTICES).map(|at| [at])),
            table(spider.clone()),
            table(spider.map(|[from, to]| [to, from])),
            table((1..MOST_VERTICES).map(|at| [scattered(at - 1), scattered(at)])),
            table((0..MOST_VERTICES).map(|at| [(at + 1) % MOST_VERTICES, at])),
        ];
        small.split(',').map(listed).chain(large).collect()
    },
    random: |rng| {
        let mut ranked = Vec::from_iter(0..rng.usize(2..=10));
        rng.shuffle(&mut ranked);
        let is_ranked = rng.usize(..4) > 0;
        let edges = (0..rng.usize(1..=3 * ranked.len() / 2)).map(|_| {
            let from = rng.usize(1..ranked.len());
            [ranked[from], ranked[rng.usize(..if is_ranked { from } else { ranked.len() })]]
        });
        table(edges)
    },
    count: 250,
    adapt: |case| case,
};

/// Lists of words, most of them from so few letters that there are many ladders.
pub const WORD_LISTS: Cases = Cases {
    max_cells: 500 * 12,
    allows: |case| {
        let is_lower = case.cells.cells().iter().all(u8::is_ascii_lowercase);
        let is_distinct = || BTreeSet::from_iter(case.cells.rows()).len() == case.height();
        case.height() <= 500 && case.width() <= 12 && is_lower && is_distinct()
    },
    designed: |_| {
        let small = "a,a/z,z/a,ab/ba,aa/bb,ab/bb/ba,abc/bca/cab,az/zz/za,aa/ab/ba/bb/bc/cc,\
                     cold/cord/card/ward/word/worm/corm/warm";
        let letter = |number: usize| char::from(b'a' + (number % 26) as u8);
        // Each word turns one more dial on by one, so it has a rung only to the next.
        let dials = |at: usize| String::from_iter((0..12).map(|dial| letter((at + dial) / 12)));
        let pairs = |at: usize| String::from_iter([letter(at / 26), letter(at)]);
        let triples = |at: usize| pairs(at * 7 % 676) + &letter(at * at / 3).to_string();
        // All 300 neighbours of the first word wait at once, and only two late ones lead on.
        let near = |at: usize| {
            String::from_iter(
                (0..12).map(|place| letter(if place == at / 25 { at % 25 + 1 } else { 0 })),
            )
        };
        let crowd = ["a".repeat(12)].into_iter().chain((0..300).map(near));
        let large = [
            crowd.chain(["a".repeat(10) + "zz"]).collect(),
            Vec::from_iter((0..=300).map(dials)),
            (0..=300).filter(|&at| at != 280).map(dials).collect(),
            (176..676).map(pairs).collect(),
            (0..500).map(triples).collect(),
            (0..499).map(pairs).map(|it| it + "aa").chain(["zzzz".to_owned()]).collect(),
        ];
        let by_letter = (0..26).map(|at| listed(&format!("aa/{0}a/{0}b/{0}c", letter(at))));
        let large = large.map(|words| listed(&words.join("/")));
        small.split(',').map(listed).chain(by_letter).chain(large).collect()
    },
    random: |rng| {
        let (length, last) = (rng.usize(2..=4), rng.char('b'..='d'));
        let words =
            (0..rng.usize(2..=20)).map(|_| (0..length).map(|_| rng.char('a'..=last)).collect());
        let mut words = Vec::from_iter(BTreeSet::<String>::from_iter(words));
        rng.shuffle(&mut words);
        listed(&words.join("/"))
    },
    ..GRAPHS
};

/// Every pair of small jugs, and large ones that take long.
pub const JUGS: Cases = Cases {
    allows: |case| match lines::numbers(case).as_deref() {
        Some([row]) => row.len() == 3 && !row[..2].contains(&0) && row.iter().all(|&it| it <= 1000),
        _ => false,
    },
    designed: |_| {
        let small = (0..6 * 6 * 8).map(|at| [at / 48 + 1, at / 8 % 6 + 1, at % 8]);
        let large = [[1000, 999, 500], [997, 1000, 1000], [1, 1000, 501], [1000, 1, 300]];
        let hopeless = [[998, 1000, 1], [999, 998, 1000], [300, 257, 128], [613, 1000, 806]];
        small.chain(large).chain(hopeless).map(|row| table([row])).collect()
    },
    random: |rng| table([[rng.usize(1..30), rng.usize(1..30), rng.usize(..20)]]),
    count: 60,
    adapt: |case| widened_if(case.width() > 8, case),
    ..GRAPHS
};

/// Boards that are a few slides from the goal, and some that are far.
pub const BOARDS_OF_TILES: Cases = Cases {
    allows: |case| {
        let rows = lines::numbers(case).unwrap_or_default();
        let (sides, tiles) = (2..=4, BTreeSet::from_iter(rows.concat()));
        sides.contains(&rows.len())
            && rows.iter().all(|row| row.len() == rows[0].len() && sides.contains(&row.len()))
            && tiles.into_iter().eq(0..rows.len() * rows[0].len())
            && solutions::slides(case).is_some()
    },
    designed: |_| {
        let near = "1 2/3 0,1 2/0 3,1 0/3 2,0 3/2 1,1 2 0/3 4 5,1 2 3/0 4 5,1 2 3/7 4 6/5 8 0";
        let far = "5 0 2 4/1 6 7 3,8 7 4/0 6 5/3 2 1,9 7 2 3/8 1 4 11/0 6 5 10,\
                   5 1 3/4 9 10/11 2 8/6 0 7,6 2 8 3/7 12 1 4/5 9 14 15/0 10 13 11";
        near.split(',').chain(far.split(',')).map(listed).collect()
    },
    random: |rng| {
        let (height, width) = (rng.usize(2..=4), rng.usize(2..=4));
        let mut tiles = Vec::from_iter((1..height * width).chain([0]));
        let (mut blank, mut before) = (tiles.len() - 1, tiles.len());
        for _ in 0..rng.usize(..=12) {
            let apart = |at| lines::squares_apart(width, at, blank);
            let ways =
                Vec::from_iter((0..tiles.len()).filter(|&at| apart(at) == 1 && at != before));
            (before, blank) = (blank, ways[rng.usize(..ways.len())]);
            tiles.swap(before, blank);
        }
        let row =
            |row: &[usize]| String::from_iter(row.iter().map(|tile| format!("{tile:3}"))) + "\n";
        lines::case(&String::from_iter(tiles.chunks(width).map(row)))
    },
    count: 200,
    adapt: |case| widened_if(solutions::slides(&case).is_some_and(|it| it.len() > 12), case),
    ..GRAPHS
};
