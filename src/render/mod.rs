//! Frames to pictures.

pub mod deng;
pub mod html;
#[cfg(feature = "files")]
pub mod png;
pub mod song;
pub mod svg;
pub mod terminal;
