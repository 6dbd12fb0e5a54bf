//! slidysim's replays: a JSON array, compressed with zlib and written in base64.

use base64::Engine;
use base64::engine::general_purpose::STANDARD_NO_PAD;
use flate2::read::ZlibDecoder;
use serde_json::Value;
use url::Url;

use crate::formats::encoding::unpack;
use crate::formats::error::{Cause, Packing};
use crate::formats::moves::Moves;
use crate::formats::text::Lines;
use crate::formats::{Entry, MovesAs, grid};
use crate::grid::Size;

const DAMAGED: Cause = Cause::Damaged(Packing::Link);

/// Other sites have an `r` too.
pub(super) fn matches(url: &Url) -> bool {
    url.as_str().contains("slidysim") || url.path().contains("replay")
}

pub(super) fn read(data: &str) -> Result<Entry, Cause> {
    let items: Vec<Value> = serde_json::from_slice(&decode(data)?).or(Err(DAMAGED))?;
    match &items[..] {
        // A leaderboard entry, which may hold several solves.
        [_, Value::String(solves), _, _, width, height, _, _, _, _] => {
            let side =
                |value: &Value| value.as_u64().and_then(|side| u16::try_from(side).ok()).ok_or(DAMAGED);
            let size = Size::new(side(width)?.into(), side(height)?.into());
            let solves = String::from_utf8(decode(solves)?).or(Err(DAMAGED))?;
            let without_times: String = solves.split(['[', ']']).step_by(2).collect();
            undo(without_times.split([';', ',']).next().unwrap_or_default(), Some(size))
        }
        [_, _, Value::String(scramble), ..] if !scramble.is_empty() => {
            let puzzle = grid::read(&Lines::new(scramble), None).ok_or(DAMAGED)?;
            puzzle.map(Entry::from).map_err(|error| error.cause)
        }
        [Value::String(solution), ..] => undo(solution, None),
        _ => Err(DAMAGED),
    }
}

fn undo(solution: &str, size: Option<Size>) -> Result<Entry, Cause> {
    let mut moves = Moves::parse(solution).ok_or(DAMAGED)?;
    (moves.size, moves.meaning) = (size, Some(MovesAs::Solution));
    moves.read()
}

fn decode(data: &str) -> Result<Vec<u8>, Cause> {
    // A query turns any `+` that was not escaped into a space.
    let packed = STANDARD_NO_PAD.decode(data.trim_end_matches('=').replace(' ', "+")).or(Err(DAMAGED))?;
    unpack(ZlibDecoder::new(&packed[..]), Packing::Link)
}
