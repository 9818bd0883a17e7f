//! Pictures of mazes, at any scale. Each comes back or is refused, and is never another maze.

use mazebook::chapters::{dfs, random::seeded};
use mazebook::maze::read::{self, Options};
use mazebook::{Maze, Point, render, replay::Frame};
use png::{BitDepth, ColorType};
use rand::{Rng, RngExt};

use super::bytes::{outcome, picture};
use super::legends::{mazes, pick};
use crate::any_maze;

const WHITE: [u8; 3] = [255; 3];

/// A PNG whose pixel in each row and column has the colour that `paint` gives.
fn painted(height: usize, width: usize, paint: impl Fn(usize, usize) -> [u8; 3]) -> Vec<u8> {
    let pixels = Vec::from_iter((0..height * width).flat_map(|at| paint(at / width, at % width)));
    picture(width as u32, height as u32, ColorType::Rgb, BitDepth::Eight, &pixels)
}

fn colour(maze: &Maze, cell: Point) -> [u8; 3] {
    match cell {
        _ if cell == maze.start() => [0, 170, 0],
        _ if cell == maze.goal() => [230, 20, 20],
        _ if cell.row >= maze.height() || cell.col >= maze.width() || maze.is_open(cell) => WHITE,
        _ => [10; 3],
    }
}

/// `maze` at some scale, perhaps with a margin, and with grid lines or smoothing.
fn drawn(maze: &Maze, rng: &mut impl Rng) -> Vec<u8> {
    let scale: f64 = pick(&[1.0, 2.0, 3.0, 4.5, 7.0, 9.3], rng);
    let margin = if rng.random() { rng.random_range(1..15) } else { 0 };
    let line = pick(&[None, None, Some([0; 3]), Some([190; 3])], rng);
    let blur = if scale > 6.0 && line.is_none() { rng.random_range(0..3) } else { 0 };
    let cell = |pixel: usize| {
        pixel.checked_sub(margin).map_or(usize::MAX, |it| (it as f64 / scale) as usize)
    };
    let sharp = |y: usize, x: usize| {
        let is_inside = cell(y) < maze.height() && cell(x) < maze.width();
        let is_line = scale > 6.0 && is_inside && [y, x].iter().any(|&it| cell(it) != cell(it + 1));
        line.filter(|_| is_line).unwrap_or_else(|| colour(maze, Point::new(cell(y), cell(x))))
    };
    let [height, width] =
        [maze.height(), maze.width()].map(|it| (it as f64 * scale).ceil() as usize + 2 * margin);
    painted(height, width, |y, x| {
        let near = |at: usize, side: usize| {
            at.saturating_sub(blur / 2)..side.min(at + blur.div_ceil(2) + 1)
        };
        let all =
            Vec::from_iter(near(y, height).flat_map(|y| near(x, width).map(move |x| sharp(y, x))));
        [0, 1, 2]
            .map(|it| (all.iter().map(|rgb| usize::from(rgb[it])).sum::<usize>() / all.len()) as u8)
    })
}

#[test]
fn random_scales_and_margins_give_the_maze_or_a_refusal() {
    let (rng, mut read) = (&mut seeded(1), 0);
    for maze in mazes(super::times(30)) {
        if let Ok(reading) = read::file(&drawn(&maze, rng)[..], &Options::default()) {
            assert!(reading.maze == maze, "{maze}\n{}{reading}", reading.maze);
            read += 1;
        }
    }
    assert!(read > 30, "those with an outer wall are read, and some others, but only {read} were");
}

#[test]
fn rows_that_repeat_are_counted_by_the_width_of_a_cell() {
    let maze: Maze = "#####\nS.#.#\n#.#.#\n#.#.#\n#.#.#\n#...#\n###G#".parse().unwrap();
    let cell = |pixel: usize| pixel * 10 / 93;
    let bytes = painted(66, 47, |y, x| colour(&maze, Point::new(cell(y), cell(x))));
    assert!(read::file(&bytes[..], &Options::default()).ok().is_none_or(|it| it.maze == maze));
}

#[test]
fn pale_walls_do_not_vanish() {
    let maze: Maze = "S#.\n..G".parse().unwrap();
    let pale = |rgb| if rgb == [10; 3] { [160; 3] } else { rgb };
    let bytes = painted(16, 24, |y, x| pale(colour(&maze, Point::new(y / 8, x / 8))));
    assert!(outcome(&bytes[..], "").starts_with("nothing in this picture is dark"));
}

#[test]
fn thin_walls_in_a_picture_become_cells() {
    for (maze, wall) in
        mazes(12).take(12).filter(|it| it.height().min(it.width()) > 6).zip([1, 2, 4].repeat(4))
    {
        let block = |pixel: usize| 2 * (pixel / 14) + usize::from(pixel % 14 >= wall);
        let [height, width] = [maze.height(), maze.width()].map(|it| it / 2 * 14 + wall);
        let shade =
            |y, x| if maze.is_open(Point::new(block(y), block(x))) { WHITE } else { [0; 3] };
        let ends =
            Options { start: Some(maze.start()), goal: Some(maze.goal()), ..Options::default() };
        assert_eq!(read::file(&painted(height, width, shade)[..], &ends).unwrap().maze, maze);
    }
}

#[test]
fn a_shaded_room_between_thin_walls_is_not_taken_for_a_wall() {
    let maze = mazes(9).find(|maze| maze.height().min(maze.width()) > 6).unwrap();
    let block = |pixel: usize| 2 * (pixel / 14) + usize::from(pixel % 14 >= 2);
    let [height, width] = [maze.height(), maze.width()].map(|it| it / 2 * 14 + 2);
    let shade = |y, x| match Point::new(block(y), block(x)) {
        Point { row: 1, col: 1 } => [150, 90, 90],
        cell if maze.is_open(cell) => WHITE,
        _ => [0; 3],
    };
    let refusal = outcome(&painted(height, width, shade)[..], "");
    assert!(refusal.starts_with("this picture has no regular cells"), "{refusal}");
}

#[test]
fn a_plots_lines_through_the_middles_of_the_cells_do_not_double_them() {
    let maze: Maze = "S#...#\n.#.#..\n...#.#\n##...G".parse().unwrap();
    let paint = |y: usize, x: usize| match y % 30 == 15 || x % 30 == 15 {
        true => [176; 3],
        false if maze.is_open(Point::new(y / 30, x / 30)) => WHITE,
        false => [0; 3],
    };
    assert_eq!(outcome(&painted(120, 180, paint)[..], ""), maze.to_string());

    // Lines between all the cells show that these are the true ones.
    let ruled = |y: usize, x: usize| {
        if y.is_multiple_of(15) || x.is_multiple_of(15) { [176; 3] } else { paint(y, x) }
    };
    let doubled = read::file(&painted(120, 180, ruled)[..], &Options::default()).unwrap().maze;
    assert_eq!((doubled.height(), doubled.width()), (8, 12));
}

#[test]
fn a_tinted_margin_is_cropped_too() {
    let maze: Maze = "#####\nS.#.#\n#.#.#\n#...G\n#####".parse().unwrap();
    for paper in [[245, 222, 179], [135, 206, 235], [255, 192, 203]] {
        let paint = |y: usize, x: usize| match y.min(x) < 8 || y.max(x) >= 48 {
            true => paper,
            false => colour(&maze, Point::new(y / 8 - 1, x / 8 - 1)),
        };
        assert_eq!(outcome(&painted(56, 56, paint)[..], ""), maze.to_string());
    }
}

#[test]
fn an_end_of_another_colour_does_not_give_way_to_a_corner() {
    let maze: Maze = ".#...\n.#S#.\n...#G\n##...".parse().unwrap();
    for goal in [
        [255, 165, 0],
        [64, 224, 208],
        [255, 255, 0],
        [255, 192, 203],
        [173, 216, 230],
        [128, 0, 128],
    ] {
        let recolour = |rgb| if rgb == [230, 20, 20] { goal } else { rgb };
        let bytes = painted(32, 40, |y, x| recolour(colour(&maze, Point::new(y / 8, x / 8))));
        let error = read::file(&bytes[..], &Options::default()).unwrap_err();
        assert_eq!(read::file(&bytes[..], &error.choices[0].options).unwrap().maze, maze);
    }
}

#[test]
fn our_own_pictures_read_back() {
    let fields = any_maze::plain(40, 8).filter(|maze| !maze.to_string().starts_with("Laby"));
    for maze in mazes(3).chain(fields) {
        let (mut frame, mut bytes) = (Frame::new(&maze), Vec::new());
        dfs::search(&maze, &mut frame);
        render::png::write(&maze, &frame, &mut bytes).unwrap();
        assert_eq!(outcome(&bytes[..], ""), maze.to_string());
    }
}

#[test]
fn a_picture_without_regular_cells_is_refused() {
    let rings = |y: usize, x: usize| (y.abs_diff(60).pow(2) + x.abs_diff(60).pow(2)).isqrt();
    let crisp =
        painted(
            121,
            121,
            |y, x| if rings(y, x) % 14 < 4 && rings(y, x) < 55 { [0; 3] } else { WHITE },
        );
    let cloudy = painted(90, 120, |y, x| [((x * x + 3 * x * y) / 50) as u8; 3]);
    for bytes in [crisp, cloudy] {
        assert!(outcome(&bytes[..], "").starts_with("this picture has no regular cells"));
    }
    assert_eq!(outcome(&b"\xff\xd8\xff\xe0"[..], ""), "this is a JPEG picture; save it as a PNG");
}

#[test]
fn white_walls_in_a_black_margin_are_a_question() {
    let maze: Maze = "#######\nS.#...#\n#.#.#.#\n#...#.G\n#######".parse().unwrap();
    for margin in [3, 8, 16] {
        let cell = |pixel: usize| pixel.wrapping_sub(margin) / 8;
        let paint = |y, x| match colour(&maze, Point::new(cell(y), cell(x))) {
            WHITE => [0; 3],
            [10, 10, 10] => WHITE,
            mark => mark,
        };
        let bytes = painted(40 + 2 * margin, 56 + 2 * margin, paint);
        let error = read::file(&bytes[..], &Options::default()).unwrap_err();
        assert_eq!(read::file(&bytes[..], &error.choices[0].options).unwrap().maze, maze);
    }
}

#[test]
fn white_walls_in_a_frame_are_a_question() {
    let maze = mazes(9).find(|maze| maze.height().min(maze.width()) > 6).unwrap();
    let (height, width) = (maze.height() * 8, maze.width() * 8);
    let is_frame = |y, x| y == 0 || x == 0 || y == height - 1 || x == width - 1;
    let is_dark = |y, x| is_frame(y, x) || maze.is_open(Point::new(y / 8, x / 8));
    let bytes = painted(height, width, |y, x| if is_dark(y, x) { [0; 3] } else { WHITE });
    assert!(outcome(&bytes[..], "").starts_with("the walls of this picture could be"));
    let flags = "--wall light --start 1,1 --goal 1,1";
    assert_eq!(read::file(&bytes[..], &super::options(flags)).unwrap().maze.open(), maze.open());
}

#[test]
fn white_walls_without_marks_or_margin_are_not_taken_for_a_borderless_maze() {
    let (rng, count) = (&mut seeded(1), super::times(40));
    for mut maze in mazes(count).take(count as usize) {
        let (height, width) = (maze.height(), maze.width());
        for _ in 0..rng.random_range(1..5) {
            let [row, col] = [height, width].map(|side| rng.random_range(0..side - 1) | 1);
            let gaps = [(0, col), (height - 1, col), (row, 0), (row, width - 1)];
            gaps.into_iter().for_each(|(row, col)| maze.set_open(Point::new(row, col), true));
        }
        let scale = pick(&[1, 4], rng);
        let paint =
            |y, x| if maze.is_open(Point::new(y / scale, x / scale)) { [0; 3] } else { WHITE };
        let bytes = painted(scale * height, scale * width, paint);
        let error = read::file(&bytes[..], &Options::default()).expect_err(&maze.to_string());
        let ends = Options {
            start: Some(maze.start()),
            goal: Some(maze.goal()),
            ..error.choices[0].options.clone()
        };
        assert_eq!(read::file(&bytes[..], &ends).unwrap().maze, maze);
    }
}

#[test]
fn a_borderless_maze_of_rooms_and_posts_is_no_question() {
    let maze: Maze = "S#...#.\n.#.#.#.\n...#...\n##.#.##\n...#..G".parse().unwrap();
    let paint = |y, x| if maze.is_open(Point::new(y, x)) { WHITE } else { [0; 3] };
    assert_eq!(outcome(&painted(5, 7, paint)[..], ""), maze.to_string());
}

#[test]
fn white_walls_with_any_number_of_gaps_are_not_taken_for_corridors() {
    let rng = &mut seeded(1);
    for mut maze in mazes(40).take(40) {
        let (height, width) = (maze.height(), maze.width());
        for _ in 0..rng.random_range(0..5) {
            let (row, col) =
                (rng.random_range(0..height - 1) | 1, rng.random_range(0..width - 1) | 1);
            maze.set_open(pick(&[Point::new(0, col), Point::new(row, width - 1)], rng), true);
        }
        let margin = pick(&[0, 2, 4, 4, 8], rng);
        let cell = |pixel: usize| pixel.wrapping_sub(margin) / 4;
        let paint = |y, x| match colour(&maze, Point::new(cell(y), cell(x))) {
            WHITE => [0; 3],
            [10, 10, 10] => WHITE,
            mark => mark,
        };
        let bytes = painted(4 * height + 2 * margin, 4 * width + 2 * margin, paint);
        if let Ok(reading) = read::file(&bytes[..], &Options::default()) {
            panic!("with a margin of {margin},\n{maze}\nwas read as\n{}", reading.maze);
        }
    }
}
