//! Maps in the style of each family of the Moving AI benchmarks.

use mazebook::chapters::{labyrinth::random_walls, making, random::seeded};
use mazebook::{Grid, Maze, Point};
use rand::{Rng, RngExt, seq::IndexedRandom};

const SIDE: usize = 512;

/// A name and a floor plan for each map.
pub fn plans(seed: u64) -> Vec<(String, Grid<bool>)> {
    let rng = &mut seeded(seed);
    let mut plans = vec![("caves".into(), caves(rng)), ("streets".into(), streets(rng))];
    plans.extend([8, 32].map(|size| (format!("rooms-{size}"), rooms(size, rng))));
    plans.extend([10, 25, 40].map(|walls| (format!("random-{walls}"), random(walls, rng))));
    plans.extend([1, 4, 32].map(|width| (format!("maze-{width}"), corridors(width, rng))));
    plans
}

/// `count` pairs of cells, all in the largest region that can be walked.
pub fn queries(maze: &Maze, count: usize, seed: u64) -> Vec<(Point, Point)> {
    let mut unseen = maze.open().clone();
    let regions = maze.open().points().map(|cell| take_region(&mut unseen, cell));
    let (largest, mut rng) = (regions.max_by_key(Vec::len).unwrap_or_default(), seeded(seed));
    let mut pick = || largest.choose(&mut rng).copied();
    (0..count).map_while(|_| pick().zip(pick())).collect()
}

fn take_region(unseen: &mut Grid<bool>, first: Point) -> Vec<Point> {
    let (mut region, mut stack) = (Vec::new(), vec![first]);
    while let Some(cell) = stack.pop() {
        if unseen.get(cell) == Some(&true) {
            unseen[cell] = false;
            region.push(cell);
            stack.extend(cell.beside());
        }
    }
    region
}

fn plan(mut is_open: impl FnMut(Point) -> bool) -> Grid<bool> {
    let mut open = Grid::new(SIDE, SIDE, false);
    open.points().for_each(|cell| open[cell] = is_open(cell));
    open
}

fn random(percent: u32, rng: &mut impl Rng) -> Grid<bool> {
    let maze = random_walls(SIDE, SIDE, f64::from(percent) / 100.0, rng);
    maze.expect("the size is allowed").open().clone()
}

/// A perfect maze, stretched so that its corridors are `width` wide and its walls stay thin.
pub fn corridors(width: usize, rng: &mut impl Rng) -> Grid<bool> {
    let small_side = 2 * ((SIDE - 1) / (width + 1)) + 1;
    let small = making::perfect(small_side, small_side, rng, ()).expect("the size is allowed");
    let shrink = |at: usize| at / (width + 1) + at.div_ceil(width + 1);
    plan(|cell| small.is_open(Point::new(shrink(cell.row), shrink(cell.col))))
}

/// Square rooms, with a door one cell wide in four of every five walls.
fn rooms(size: usize, rng: &mut impl Rng) -> Grid<bool> {
    let mut open = plan(|cell| cell.row % size != 0 && cell.col % size != 0);
    for corner in open.points().filter(|cell| cell.row % size == 0 && cell.col % size == 0) {
        let mut along = || rng.random_range(1..size);
        for (down, right) in [(along(), 0), (0, along())] {
            open[Point::new(corner.row + down, corner.col + right)] = rng.random_bool(0.8);
        }
    }
    open
}

/// Rounded caverns and passages, as in a game: the low ground of a smooth random landscape.
fn caves(rng: &mut impl Rng) -> Grid<bool> {
    let heights = Grid::new(SIDE, SIDE, ()).map(|()| rng.random::<f64>());
    let landscape = |cell: Point, scale: usize| {
        let weights = |at: usize| [(at / scale, scale - at % scale), (at / scale + 1, at % scale)];
        let mut sum = 0.0;
        for (row, row_weight) in weights(cell.row) {
            for (col, col_weight) in weights(cell.col) {
                sum += heights[Point::new(row, col)] * (row_weight * col_weight) as f64;
            }
        }
        sum / (scale * scale) as f64
    };
    plan(|cell| 0.8 * landscape(cell, 29) + 0.2 * landscape(cell, 7) < 0.53)
}

/// Blocks of buildings and a few parks, between streets that run at a slant to the grid.
fn streets(rng: &mut impl Rng) -> Grid<bool> {
    let (sin, cos) = rng.random_range(0.2..1.3_f64).sin_cos();
    let street_widths = Grid::new(SIDE, SIDE, ()).map(|()| match rng.random_range(0..10) {
        0 => usize::MAX,
        1 | 2 => 0,
        width => width + 3,
    });
    plan(|cell| {
        let (y, x) = (cell.row as f64, cell.col as f64);
        let (u, v) = ((x * cos + y * sin) as usize, (SIDE as f64 + y * cos - x * sin) as usize);
        (u % 47).min(v % 31) < street_widths[Point::new(u / 47, v / 31)]
    })
}
