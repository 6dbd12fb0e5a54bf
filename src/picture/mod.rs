//! Photos: decoding, cropping and telling look-alike tiles. Also the built-in illustrations.

mod crop;
mod decode;
mod illustration;
mod likeness;
mod photo;

#[cfg(test)]
mod tests;

pub use crop::{Corner, Crop, Frame};
pub use decode::{
    Format, MAX_FILE_BYTES, MAX_SIDE, PhotoError, UnreadableFormat, check_file_size, decode, looks_like_photo,
};
pub use illustration::Illustration;
pub use likeness::look_alikes;
pub use photo::Photo;
