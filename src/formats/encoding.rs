//! From bytes to text.

use super::text::normalise;

/// UTF-8, or what a byte-order mark says, with bad bytes replaced.
pub(super) fn decode(bytes: &[u8]) -> String {
    let (text, _, _) = encoding_rs::UTF_8.decode(bytes);
    normalise(&text)
}
