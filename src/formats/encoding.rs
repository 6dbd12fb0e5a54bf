//! From packed bytes to plain ones, and from bytes to text.

use std::io::Read;

use super::error::{Cause, Packing};
use super::text::normalise;
use super::{MAX_FILE_BYTES, load};

/// UTF-8, or what a byte-order mark says, with bad bytes replaced.
pub(super) fn decode(bytes: &[u8]) -> String {
    let (text, _, _) = encoding_rs::UTF_8.decode(bytes);
    normalise(&text)
}

/// All that a decompressor gives, within the limit for a file.
pub(super) fn unpack(decoder: impl Read, packing: Packing) -> Result<Vec<u8>, Cause> {
    let bytes = load(decoder).or(Err(Cause::Damaged(packing)))?;
    if bytes.len() > MAX_FILE_BYTES { Err(Cause::TooLarge) } else { Ok(bytes) }
}
