//! What only files have: encodings, pictures, and no end.

use std::io::{self, Read};

use mazebook::chapters::random::seeded;
use mazebook::maze::read;
use png::{BitDepth, ColorType};
use rand::Rng;

use super::options;

pub fn outcome(input: impl Read, flags: &str) -> String {
    read::file(input, &options(flags)).map_or_else(|it| it.to_string(), |it| it.maze.to_string())
}

pub fn picture(
    width: u32,
    height: u32,
    color: ColorType,
    depth: BitDepth,
    pixels: &[u8],
) -> Vec<u8> {
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, width, height);
    encoder.set_color(color);
    encoder.set_depth(depth);
    // With too few pixels this fails, and leaves a file that only claims its size.
    let _ = encoder.write_header().unwrap().write_image_data(pixels);
    bytes
}

#[test]
fn a_title_in_gbk_is_still_a_title() {
    let title = b"\xca\xb5\xd1\xe9\xc8\xfd \xc3\xd4\xb9\xac 1\r\n";
    assert_eq!(outcome(title.chain(&b"010\r\n000"[..]), ""), "S#.\n..G\n");
    assert_eq!(outcome(&b"\xc3\xd4\xb9\xac\n0 1 0\n0 0 0"[..], ""), "S#.\n..G\n");
}

#[test]
fn a_long_title_leaves_room_for_unusual_walls() {
    let title: String = ('一'..).take(300).collect();
    assert_eq!(outcome(format!("{title}\nS■█\n..G").as_bytes(), "--wall ■█"), "S##\n..G\n");
}

#[test]
fn characters_and_line_ends_survive_being_cut_between_chunks() {
    for padding in 0..5 {
        let text = format!("{}S..\r\n{}.q.", " ".repeat(padding), "█..\r\n".repeat(10_000));
        assert!(outcome(text.as_bytes(), "").starts_with("line 10002, column 2: `q`"));
    }
}

#[test]
fn dark_pixels_are_walls_in_every_kind_of_png() {
    use {BitDepth::*, ColorType::*};
    for (color, depth, pixels) in [
        (Grayscale, One, &[0b1011_0000][..]),
        (Grayscale, Eight, &[255, 127, 128, 200]),
        (Grayscale, Sixteen, &[255, 0, 0, 255, 200, 0, 255, 255]),
        (GrayscaleAlpha, Eight, &[255, 255, 0, 200, 0, 0, 0, 100]),
        (Rgb, Eight, &[255, 255, 200, 90, 60, 30, 240, 160, 32, 0, 170, 255]),
        (Rgba, Eight, &[0, 0, 0, 0, 0, 0, 60, 255, 255, 255, 0, 255, 9, 9, 9, 9]),
    ] {
        assert_eq!(outcome(&picture(4, 1, color, depth, pixels)[..], ""), "S#.G\n", "{color:?}");
    }
}

#[test]
fn a_png_may_be_longer_than_a_chunk() {
    let mut noise = vec![0; 300 * 300];
    seeded(1).fill_bytes(&mut noise);
    let bytes = picture(300, 300, ColorType::Grayscale, BitDepth::Eight, &noise);
    let maze = read::file(&bytes[..], &options("--start 0,0 --goal 0,0")).unwrap().maze;
    assert!(maze.open().cells().iter().copied().eq(noise.iter().map(|&grey| grey >= 128)));
}

#[test]
fn a_bad_png_is_refused() {
    let claim = |side| picture(side, side, ColorType::Grayscale, BitDepth::Eight, &[]);
    assert_eq!(
        outcome(&claim(10_001)[..], ""),
        "10001 × 10001 is over the limit of 100 million cells"
    );
    assert!(outcome(&claim(2)[..], "").starts_with("this PNG cannot be read"));
    assert_eq!(outcome(&claim(2)[..], "--weights enter"), "a picture has no weights");
}

#[test]
#[ignore = "it takes seconds, so only CI runs it"]
fn endless_input_is_refused() {
    for byte in *b"#\n" {
        assert_eq!(outcome(io::repeat(byte), ""), "this is over the limit of 100 million cells");
    }
}
