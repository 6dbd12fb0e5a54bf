//! The images that Rust makes for the markup.

mod canvas;
mod glyphs;
mod ink;
mod lettering;
mod painter;
mod pixels;
mod refresher;

pub use canvas::{Canvas, PictureSource};
pub use glyphs::{Glyph, Glyphs};
pub use ink::{Cut, Ink, over};
pub use lettering::{Lettering, Weight};
pub use painter::{FEW_CELLS, Painter};
pub use pixels::{photo_image, rounded_image, stencil_image};
pub use refresher::Refresher;
