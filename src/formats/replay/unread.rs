//! Replays that are only told apart, so that their refusal can name them.

use crate::formats::text::Lines;
use crate::formats::{has_extension, mbf};

const MVF_SIGNATURE: &[u8] = b"\x11Minesweeper Clone";
/// More than a sound board would have by accident after its last mine.
const FEWEST_EVENT_BYTES: usize = 256;

/// Minesweeper Clone's. Up to version 0.96 it has no signature, and is an `.mbf` board with events after it.
pub(super) fn is_mvf(bytes: &[u8]) -> bool {
    let has_events_after_board = || {
        let [_, _, high, low, ..] = *bytes else { return false };
        let Some((board, events)) = bytes.split_at_checked(mbf::length([high, low])) else { return false };
        events.len() >= FEWEST_EVENT_BYTES && mbf::matches(board) && mbf::read(board).is_ok()
    };
    bytes.starts_with(MVF_SIGNATURE) || has_events_after_board()
}

/// Some files omit the version, and others the heading of the events.
pub(in crate::formats) fn is_rawvf(text: &str, name: &str) -> bool {
    let has_line = |start: &str| Lines::opening(text).any(|line| line.text.starts_with(start));
    has_line("RawVF_Version:") || has_line("Board:") && (has_line("Events:") || has_extension(name, "rawvf"))
}
