//! A frame as a PNG, with a square of colour for each cell.

use std::io::{self, Write};

use png::{BitDepth, ColorType, Compression, Encoder, Filter};

use crate::maze::read::SCALE_KEYWORD;
use crate::replay::{Frame, Mark};
use crate::{Maze, Point};

/// A small maze is enlarged until its longer side has about this many pixels, or a cell has
/// [`MAX_SCALE`] to a side.
const SIDE: usize = 1000;
const MAX_SCALE: usize = 24;

/// Only walls are dark, the start green and the goal red, so a picture reads back as its maze.
const PALETTE: [[u8; 3]; 8] = [
    [0x2f, 0x36, 0x42], // wall
    [0xff, 0xff, 0xff], // unseen
    [0x6c, 0xb4, 0xe4], // waiting
    [0xd5, 0xe6, 0xf3], // examined
    [0xf0, 0xa0, 0x20], // route
    [0xd4, 0xd0, 0xc8], // backtracked
    [0x30, 0xc0, 0x90], // start
    [0xe0, 0x70, 0xb0], // goal
];

/// Writes the picture a row at a time.
pub fn write(maze: &Maze, frame: &Frame, out: impl Write) -> io::Result<()> {
    let scale = (SIDE / maze.height().max(maze.width())).clamp(1, MAX_SCALE);
    let pixels = |cells: usize| u32::try_from(cells * scale).map_err(io::Error::other);
    let mut encoder = Encoder::new(out, pixels(maze.width())?, pixels(maze.height())?);
    encoder.set_color(ColorType::Indexed);
    encoder.set_depth(BitDepth::Eight);
    encoder.set_palette(PALETTE.as_flattened());
    encoder.set_compression(Compression::Fast);
    encoder.set_filter(Filter::Up);
    encoder.add_text_chunk(SCALE_KEYWORD.into(), scale.to_string())?;
    let mut writer = encoder.write_header()?;
    let mut stream = writer.stream_writer()?;
    let mut line = vec![0; maze.width() * scale];
    for (row, looks) in frame.cells.rows().enumerate() {
        for (col, (square, look)) in line.chunks_mut(scale).zip(looks).enumerate() {
            square.fill(colour(maze, Point::new(row, col), look.mark));
        }
        (0..scale).try_for_each(|_| stream.write_all(&line))?;
    }
    stream.finish()?;
    Ok(writer.finish()?)
}

/// An index into [`PALETTE`].
fn colour(maze: &Maze, cell: Point, mark: Mark) -> u8 {
    match mark {
        _ if cell == maze.start() => 6,
        _ if cell == maze.goal() => 7,
        Mark::Wall => 0,
        Mark::Unseen => 1,
        Mark::Waiting => 2,
        Mark::Scanned | Mark::Examined => 3,
        Mark::Route => 4,
        Mark::Backtracked => 5,
    }
}
