//! Bytes to a maze: text as editors save it, or a PNG.

use std::io::Read;

use super::{Options, Reading, error::Result, picture, text, text::Sheet};
use crate::{say, words::Text};

const CHUNK: usize = 1 << 16;

/// How pictures of other kinds begin.
const FOREIGN: [(&[u8], &str); 2] = [(b"\xff\xd8\xff", "JPEG"), (b"GIF8", "GIF")];

/// Reads a maze from a PNG, or from text in UTF-8 or, after a byte-order mark, UTF-16.
///
/// ```
/// use mazebook::maze::read::{self, Options};
///
/// let saved_by_notepad = b"\xff\xfeS\0.\0G\0\r\0\n\0";
/// assert_eq!(read::file(&saved_by_notepad[..], &Options::default())?.maze.width(), 3);
/// # Ok::<(), read::ReadError>(())
/// ```
pub fn file(mut input: impl Read, options: &Options) -> Result<Reading> {
    let mut chunk = next_chunk(&mut input)?;
    if chunk.starts_with(b"\x89PNG") {
        return Reading::new(picture::cells(chunk, input, options)?, options);
    } else if let Some((_, format)) = FOREIGN.iter().find(|it| chunk.starts_with(it.0)) {
        return Err(say!("picture.foreign", format).into());
    }
    // Decoding a chunk at a time lets an endless input be refused, and keeps one copy in memory.
    let mut decoder = encoding_rs::UTF_8.new_decoder();
    let mut text = String::with_capacity(4 * CHUNK);
    let mut sheet = Sheet::new();
    loop {
        text.clear();
        let _ = decoder.decode_to_string(&chunk, &mut text, chunk.is_empty());
        sheet.push(&text)?;
        if chunk.is_empty() {
            return text::read(&sheet, options);
        }
        chunk = next_chunk(&mut input)?;
    }
}

fn next_chunk(input: impl Read) -> Result<Vec<u8>> {
    let mut chunk = Vec::with_capacity(CHUNK);
    input.take(CHUNK as u64).read_to_end(&mut chunk).map_err(|error| Text::of_error(&error))?;
    Ok(chunk)
}
