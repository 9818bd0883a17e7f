//! A PNG, at one pixel a cell.

use std::io::{Cursor, Read};

use png::{ColorType, Transformations};

use super::{Options, ReadError, reading::Plan};
use crate::Grid;
use crate::maze::{MAX_CELLS, Terrain, check_size};

/// `bytes` is the beginning of the file, and `rest` the rest.
pub fn read(mut bytes: Vec<u8>, rest: impl Read, options: &Options) -> Result<Plan, ReadError> {
    if options.wall.is_some() || options.weights.is_some() {
        return Err(ReadError::new("in a PNG dark is wall; leave out --wall and --weights"));
    }
    let broken = |error| ReadError::new(format!("this PNG cannot be read: {error}"));
    let (width, height) =
        png::Decoder::new(Cursor::new(&bytes)).read_header_info().map_err(broken)?.size();
    let (width, height) = (width as usize, height as usize);
    check_size(height, width)?;
    // Even uncompressed, a pixel takes at most eight bytes, and a row one more.
    rest.take(10 * MAX_CELLS as u64).read_to_end(&mut bytes).map_err(ReadError::new)?;

    let limits = png::Limits { bytes: 8 * MAX_CELLS };
    let mut decoder = png::Decoder::new_with_limits(Cursor::new(&bytes), limits);
    decoder.set_transformations(Transformations::normalize_to_color8());
    let mut reader = decoder.read_info().map_err(broken)?;
    let (color, _) = reader.output_color_type();
    let mut open = Vec::with_capacity(height * width);
    let mut push = |pixels: &[u8]| {
        open.extend(pixels.chunks_exact(color.samples()).map(|pixel| is_light(pixel, color)));
    };
    if reader.info().interlaced {
        let mut pixels = vec![0; height * width * color.samples()];
        reader.next_frame(&mut pixels).map_err(broken)?;
        push(&pixels);
    } else {
        while let Some(row) = reader.next_row().map_err(broken)? {
            push(row.data());
        }
    }
    let open = Grid::from_cells(width, open).filter(|open| open.height() == height);
    let open = open.ok_or_else(|| ReadError::new("this PNG has fewer pixels than it claims"))?;
    Ok(Plan { open, terrain: Terrain::Flat, walls: "dark pixels".into(), notes: Vec::new() })
}

/// Whether `pixel`, laid on white paper, is at least half as bright as the paper.
fn is_light(pixel: &[u8], color: ColorType) -> bool {
    let sample = |index: usize| u32::from(pixel[index]);
    let luma = || (299 * sample(0) + 587 * sample(1) + 114 * sample(2)) / 1000;
    let (brightness, opacity) = match color {
        ColorType::Grayscale | ColorType::Indexed => (sample(0), 255),
        ColorType::GrayscaleAlpha => (sample(0), sample(1)),
        ColorType::Rgb => (luma(), 255),
        ColorType::Rgba => (luma(), sample(3)),
    };
    (255 - brightness) * opacity < 128 * 255
}
