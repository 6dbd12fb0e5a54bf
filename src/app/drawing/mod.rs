//! The part of a board that is in view, and the images that Rust makes for the markup.

pub mod board_view;
pub mod cell_look;
pub mod glyphs;
pub mod latest;
pub mod lettering;
pub mod miniature;
pub mod painter;
pub mod picture;
pub mod pixel_art;
pub mod pixels;
pub mod sketch;
