//! Cases and runs as bytes, for the pipes between the judge and an exercise.
//!
//! Both ends are built from this file, so a malformed message is a bug, and decoding panics.

use std::io::{self, Read, Write};

use mazebook::{Grid, Maze, Point, Step};

use crate::{Answer, Case, Ending, Landing, Odds, Record, Steps};

/// Opens every message. It is in no UTF-8 text, so a message stands out from anything printed.
pub const MARK: [u8; 4] = *b"\xFEmb\xFF";

/// What the judge sends.
#[derive(Debug, Clone)]
pub struct Request {
    /// The input.
    pub case: Case,
    /// The processor time that it may take, on the standard computer.
    pub millis: usize,
    /// How many bytes it may print.
    pub printable: usize,
    /// What is to be done with its steps.
    pub steps: Steps,
}

/// What an exercise sends.
#[derive(Debug)]
pub enum Message {
    /// Its limits are in force. None of the learner's code has run yet.
    Ready,
    /// A step of a traced case, and its line.
    Step(Step, usize),
    /// The record of a case, and the microseconds that it took.
    Done(Record, usize),
}

/// Writes `value` as one message.
pub fn send(value: &impl Wire, mut out: impl Write) -> io::Result<()> {
    let mut body = Vec::new();
    value.put(&mut body);
    let length = u32::try_from(body.len()).map_err(io::Error::other)?;
    let bytes = [&MARK, &length.to_le_bytes(), body.as_slice()].concat();
    out.write_all(&bytes)?;
    out.flush()
}

/// Reads the rest of a message whose [`MARK`] has been read.
pub fn receive<T: Wire>(mut input: impl Read) -> io::Result<T> {
    let mut length = [0; 4];
    input.read_exact(&mut length)?;
    let mut bytes = vec![0; u32::from_le_bytes(length) as usize];
    input.read_exact(&mut bytes)?;
    Ok(T::take(&mut bytes.as_slice()))
}

/// A value that can cross the pipe.
pub trait Wire {
    /// Appends the value to `out`.
    fn put(&self, out: &mut Vec<u8>);
    /// Takes a value off the front of `input`.
    fn take(input: &mut &[u8]) -> Self;
}

impl Wire for u8 {
    fn put(&self, out: &mut Vec<u8>) {
        out.push(*self);
    }
    fn take(input: &mut &[u8]) -> Self {
        let [first, rest @ ..] = *input else { panic!("the message ends too soon") };
        *input = rest;
        *first
    }
}

/// Seven bits to a byte, so that nearly every number is one byte.
impl Wire for u64 {
    fn put(&self, out: &mut Vec<u8>) {
        if *self < 128 {
            out.push(*self as u8);
        } else {
            out.push(*self as u8 | 128);
            (*self >> 7).put(out);
        }
    }
    fn take(input: &mut &[u8]) -> Self {
        let low = u8::take(input) as u64;
        if low < 128 { low } else { (low - 128) | (Self::take(input) << 7) }
    }
}

impl<T: Wire> Wire for Vec<T> {
    fn put(&self, out: &mut Vec<u8>) {
        self.len().put(out);
        self.iter().for_each(|item| item.put(out));
    }
    fn take(input: &mut &[u8]) -> Self {
        (0..usize::take(input)).map(|_| T::take(input)).collect()
    }
}

impl<T: Wire> Wire for Option<T> {
    fn put(&self, out: &mut Vec<u8>) {
        self.is_some().put(out);
        self.iter().for_each(|item| item.put(out));
    }
    fn take(input: &mut &[u8]) -> Self {
        bool::take(input).then(|| T::take(input))
    }
}

impl<A: Wire, B: Wire> Wire for (A, B) {
    fn put(&self, out: &mut Vec<u8>) {
        self.0.put(out);
        self.1.put(out);
    }
    fn take(input: &mut &[u8]) -> Self {
        (A::take(input), B::take(input))
    }
}

impl Wire for Step {
    fn put(&self, out: &mut Vec<u8>) {
        for number in self.to_numbers() {
            (number as u64).put(out);
        }
    }
    fn take(input: &mut &[u8]) -> Self {
        Self::from_numbers([(); 6].map(|()| u64::take(input) as i64)).expect("a step was sent")
    }
}

/// Sends a type as another, given the conversions there and back.
macro_rules! wire_as {
    ($type:ty, $there:expr, $back:expr) => {
        impl Wire for $type {
            fn put(&self, out: &mut Vec<u8>) {
                $there(self).put(out);
            }
            fn take(input: &mut &[u8]) -> Self {
                $back(Wire::take(input))
            }
        }
    };
}

wire_as!(bool, |&flag| u8::from(flag), |byte: u8| byte != 0);
wire_as!(Box<Odds>, |odds: &Odds| odds.clone(), Box::new);
wire_as!(usize, |&number| number as u64, |number: u64| number as usize);
wire_as!(String, |text: &str| text.as_bytes().to_vec(), |bytes| String::from_utf8(bytes).unwrap());
wire_as!(Grid<u8>, |grid: &Self| (grid.width(), grid.cells().to_vec()), |(width, cells)| {
    Grid::from_cells(width, cells).expect("a grid was sent")
});
// Only its walls and its ends.
wire_as!(
    Maze,
    |maze: &Self| (maze.open().map(|&open| u8::from(open)), (maze.start(), maze.goal())),
    |(open, (start, goal)): (Grid<u8>, _)| {
        Maze::new(open.map(|&open| open == 1), start, goal).expect("a maze was sent")
    }
);

/// Sends a struct field by field.
macro_rules! wire_struct {
    ($type:ty: $($field:ident),*) => {
        impl Wire for $type {
            fn put(&self, out: &mut Vec<u8>) {
                $(self.$field.put(out);)*
            }
            fn take(input: &mut &[u8]) -> Self {
                Self { $($field: Wire::take(input)),* }
            }
        }
    };
}

wire_struct!(Point: row, col);
wire_struct!(Case: cells, start, goal, diagonal, seed, replays, slots, max_looks, number, answers);
wire_struct!(Odds: chances, fixed_throws, thirdless_dice, telling_flips, flips_per_item, numbers_kept, favourite);
wire_struct!(Landing: item, place, chance);
wire_struct!(Request: case, millis, printable, steps);
wire_struct!(Record: ending, steps, lines, digest);

/// Sends an enum as a tag and then the variant's fields.
macro_rules! wire_enum {
    ($type:ty: $($tag:literal $variant:ident $(($($item:ident),*))? $({$($field:ident),*})?,)*) => {
        impl Wire for $type {
            fn put(&self, out: &mut Vec<u8>) {
                match self {$(
                    Self::$variant $(($($item),*))? $({$($field),*})? => {
                        out.push($tag);
                        $($($item.put(out);)*)? $($($field.put(out);)*)?
                    }
                )*}
            }
            fn take(input: &mut &[u8]) -> Self {
                match u8::take(input) {
                    $($tag => {
                        $($(let $item = Wire::take(input);)*)? $($(let $field = Wire::take(input);)*)?
                        Self::$variant $(($($item),*))? $({$($field),*})?
                    })*
                    tag => panic!("no variant has the tag {tag}"),
                }
            }
        }
    };
}

wire_enum! { Steps: 0 Digested, 1 Kept, 2 Traced, }
wire_enum! { Message: 0 Ready, 1 Step(step, line), 2 Done(record, micros), }
wire_enum! { Ending:
    0 Returned(answer), 1 Panicked(message, place), 2 OutOfSteps, 3 OutOfTime { hoarding, chattering },
    4 OutOfMemory, 5 OutOfStack, 6 Exited, 7 Allocated, 8 Misloaded(cell, stored, loaded),
    9 OutOfShifts, 10 Copied,
}
wire_enum! { Answer:
    0 Nothing, 1 Bool(flag), 2 Number(number), 3 Numbers(numbers), 4 Points(points),
    5 Entries(entries), 6 Text(text), 7 Odds(odds), 8 Sets(sets),
    20 Examples(examples), 21 Checks(panics),
}
