//! The library as a page runs it. Each stepper has an instance of this module to itself.
//!
//! The script writes a JSON request where [`input`] says, calls [`answer`], and reads the JSON
//! reply at [`output`]. Everything that is not painting happens here.

mod draw;
mod paste;
mod request;
mod session;

use std::cell::RefCell;

use mazebook::{words, words::Words};

pub use session::Session;

static WORDS: Words = words!("../..": "engine");

thread_local! {
    static SESSION: RefCell<Session> = RefCell::default();
    /// The request, and then the reply.
    static BUFFER: RefCell<Vec<u8>> = const { RefCell::new(Vec::new()) };
}

/// Makes room for a request of `length` bytes, and says where.
#[expect(unsafe_code, reason = "an export needs a fixed name")]
#[unsafe(no_mangle)]
pub extern "C" fn input(length: usize) -> *mut u8 {
    BUFFER.with_borrow_mut(|buffer| {
        buffer.resize(length, 0);
        buffer.as_mut_ptr()
    })
}

/// Answers the request, and gives the length of the reply.
#[expect(unsafe_code, reason = "an export needs a fixed name")]
#[unsafe(no_mangle)]
pub extern "C" fn answer() -> usize {
    BUFFER.with_borrow_mut(|buffer| {
        *buffer = SESSION.with_borrow_mut(|session| session.answer(buffer)).into_bytes();
        buffer.len()
    })
}

/// Says where the reply is.
#[expect(unsafe_code, reason = "an export needs a fixed name")]
#[unsafe(no_mangle)]
pub extern "C" fn output() -> *const u8 {
    BUFFER.with_borrow(|buffer| buffer.as_ptr())
}
