//! The body of a sliding code: the tiles row by row, with 0 for the gap.

use crate::formats::error::Cause;
use crate::formats::text::{join, number};
use crate::games::sliding::Tiles;
use crate::grid::Size;

pub(super) fn read(size: Size, body: &str) -> Result<Tiles, Cause> {
    let numbers = body.split_terminator(',').map(number).collect::<Result<Vec<_>, _>>()?;
    Ok(Tiles::new(size, &numbers)?)
}

pub fn sliding_code(tiles: &Tiles) -> String {
    format!("sliding:{}:{}", tiles.size(), join(tiles.numbers(), ","))
}
