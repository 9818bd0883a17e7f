//! Frames to pictures.

pub mod deng;
pub mod song;
