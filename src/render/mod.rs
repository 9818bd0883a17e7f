//! Frames to pictures.

pub mod deng;
pub mod html;
pub mod song;
pub mod svg;
