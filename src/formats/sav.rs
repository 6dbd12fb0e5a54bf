//! The saved games of Simon Tatham's Puzzles: `KEY:length:value` records. The moves are not read.

use super::Puzzle;
use super::code::{Code, Game};
use super::error::{Cause, Packing, excerpt};

const DAMAGED: Cause = Cause::Damaged(Packing::Sav);

pub(super) fn matches(text: &str) -> bool {
    text.trim_start().get(..9).is_some_and(|start| start.eq_ignore_ascii_case("SAVEFILE:"))
}

pub(super) fn read(text: &str) -> Result<Puzzle, Cause> {
    let value =
        |wanted: &str| records(text).find(|(key, _)| key.eq_ignore_ascii_case(wanted)).map(|record| record.1);
    let game = value("GAME").ok_or(DAMAGED)?;
    Game::named(&game.to_ascii_lowercase()).ok_or_else(|| Cause::UnknownGame { found: excerpt(game) })?;
    // `PARAMS` is the setting for the next game, which may be of another size.
    let (size, layout) = value("CPARAMS").zip(value("DESC")).ok_or(DAMAGED)?;
    Code::new(&format!("{game}:{size}:{layout}")).read()
}

/// The keys and values up to the first damaged record.
fn records(mut rest: &str) -> impl Iterator<Item = (&str, &str)> {
    std::iter::from_fn(move || {
        let (key, after_key) = rest.split_once(':')?;
        let (length, after_length) = after_key.split_once(':')?;
        let (value, after_value) = after_length.split_at_checked(length.parse().ok()?)?;
        rest = after_value;
        Some((key.trim(), value))
    })
}
