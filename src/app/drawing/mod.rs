//! The images that Rust makes for the markup.

mod canvas;
mod glyphs;
mod painter;
mod pixels;
mod refresher;

pub use canvas::{Canvas, PictureSource};
pub use glyphs::{Glyph, Glyphs};
pub use painter::{Ink, Painter};
pub use pixels::{photo_image, rounded_image, stencil_image};
pub use refresher::Refresher;
