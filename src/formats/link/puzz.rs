//! puzz.link's `nonogram/W/H/BODY`. The body fills a fixed number of slots for each column, then each row.

use crate::formats::NONOGRAM_SIDES;
use crate::formats::error::{Cause, Packing, Token, excerpt};
use crate::formats::text::{is_number, side};
use crate::games::nonogram::Clues;

pub(super) fn read(query: &str) -> Option<Result<Clues, Cause>> {
    let query = query.to_ascii_lowercase();
    let (name, rest) = query.split_once('/')?;
    let name = name.trim_end_matches("_edit").trim_end_matches("_play");
    // Flags may stand before the size.
    let mut parts = rest.split('/').skip_while(|part| !is_number(part));
    let (width, height, body) = (parts.next()?, parts.next()?, parts.next().unwrap_or_default());
    let is_puzzle = is_number(height) && !name.is_empty() && name.chars().all(|c| c.is_ascii_alphabetic());
    is_puzzle.then(|| match name {
        "nonogram" => read_body(side(width, NONOGRAM_SIDES)?, side(height, NONOGRAM_SIDES)?, body),
        _ => Err(Cause::UnknownGame { found: excerpt(name) }),
    })
}

fn read_body(width: usize, height: usize, body: &str) -> Result<Clues, Cause> {
    let (a_column, a_row) = (height.div_ceil(2), width.div_ceil(2));
    let mut slots = vec![0; width * a_column + height * a_row];
    let damaged = || Cause::Damaged(Packing::Link);
    let (mut characters, mut next) = (body.chars(), 0);
    while let Some(c) = characters.next() {
        let mut hex_digit = || characters.next().and_then(|c| c.to_digit(16)).ok_or_else(damaged);
        let run = match (c, c.to_digit(36)) {
            ('-', _) => hex_digit()? * 16 + hex_digit()?,
            ('.', _) => return Err(Cause::unexpected(Token::Number, "?")),
            (_, Some(run @ ..16)) => run,
            (_, Some(letter)) => {
                next += letter as usize - 15;
                continue;
            }
            _ => return Err(damaged()),
        };
        *slots.get_mut(next).ok_or_else(damaged)? = run as usize;
        next += 1;
    }
    // A line's slots start beside the grid, with its last run.
    let lines = |slots: &[usize], length| {
        slots.chunks(length).map(|line| line.iter().rev().copied().collect()).collect()
    };
    let (columns, rows) = slots.split_at(width * a_column);
    Ok(Clues::new(lines(rows, a_row), lines(columns, a_column))?)
}
