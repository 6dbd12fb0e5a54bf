//! Photos: decoding, cropping, tracing and telling look-alike tiles. Also the built-in illustrations.

mod crop;
mod decode;
mod illustration;
mod light;
mod likeness;
mod photo;
mod tracing;

#[cfg(test)]
mod tests;

pub use crop::{Corner, Crop};
#[cfg(target_arch = "wasm32")]
pub use decode::needs_another_decoder;
pub use decode::{MAX_FILE_BYTES, MAX_SIDE, PhotoError, decode, looks_like_photo};
pub use illustration::Illustration;
pub use likeness::look_alikes;
pub use photo::Photo;
pub use tracing::{Style, Tracing, in_colours, subject_crop, tracings};
