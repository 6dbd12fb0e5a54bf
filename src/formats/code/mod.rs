//! Puzzle codes: an optional game name, then a game ID of Simon Tatham's Puzzles.

mod mines;
mod nonogram;
mod sliding;

pub(super) use mines::cells_of_bitmap;
pub use mines::mines_code;
pub use nonogram::nonogram_code;
pub use sliding::sliding_code;

use std::ops::RangeInclusive;

use percent_encoding::percent_decode_str;

use super::error::{Cause, Token, excerpt};
use super::text::{compact, is_number, is_quote, side, without_comment};
use super::{MINES_SIDES, NONOGRAM_SIDES, Puzzle};
use crate::games::nonogram::Ink;
use crate::games::sliding::SIDES as SLIDING_SIDES;
use crate::grid::Size;

#[derive(Clone, Copy)]
pub(super) enum Game {
    Mines,
    Nonogram,
    Sliding,
}

/// A code, or a piece of one, without spaces, escapes or the quoting around it.
pub(super) struct Code {
    /// In lower case.
    text: String,
    /// Only a nonogram's given cells depend on case.
    as_written: String,
}

struct Id<'a> {
    width: &'a str,
    height: &'a str,
    /// `None` where a random seed stands in its place.
    body: Option<&'a str>,
}

impl Code {
    pub fn new(line: &str) -> Self {
        let compacted = compact(without_comment(line));
        let bare = compacted.trim_start_matches(is_quote).trim_end_matches(|c| is_quote(c) || c == '\\');
        // The web version of Tatham's Puzzles shares an ID as the fragment of a link.
        let fragment = bare.split_once('#').filter(|_| bare.to_ascii_lowercase().starts_with("http"));
        let escaped = fragment.map_or(bare, |(_, id)| id);
        Self::of(compact(&percent_decode_str(escaped).decode_utf8_lossy()))
    }

    fn of(as_written: String) -> Self {
        Self { text: as_written.to_ascii_lowercase(), as_written }
    }

    /// Whether there is a size and more, which the words of a sentence never have.
    pub fn has_body(&self) -> bool {
        let (name, id) = self.split_name();
        name.is_none_or(|name| name.chars().all(char::is_alphabetic))
            && Id::parse(id).is_some_and(|id| id.body != Some(""))
    }

    /// Whether a code starts here, be it whole, damaged or wrapped.
    pub fn has_header(&self) -> bool {
        let (name, id) = self.split_name();
        name.and_then(Game::named).is_some() || Id::parse(id).is_some()
    }

    /// Appends `piece` if it could be the next line of this code, wrapped.
    pub fn extend(&mut self, piece: &Self) -> bool {
        const LONGEST_HEADER: usize = 32;
        let has_id = |code: &Self| Id::parse(code.split_name().1).is_some();
        let is_body = piece.text.chars().all(|c| c.is_ascii_hexdigit() || ",./mu".contains(c));
        let is_coloured = piece.text.contains(|c: char| c.is_ascii_digit() || c == '/')
            && piece
                .text
                .chars()
                .all(|c| c.is_ascii_digit() || Ink::from_letter(c).is_some() || "./:".contains(c));
        let fits = is_body
            || is_coloured
            || self.text.len() < LONGEST_HEADER
                && !has_id(self)
                && has_id(&Self::of(self.text.clone() + &piece.text));
        if fits {
            self.text += &piece.text;
            self.as_written += &piece.as_written;
        }
        fits
    }

    pub fn read(&self) -> Result<Puzzle, Cause> {
        if !self.has_header() {
            return Err(Cause::Unrecognised);
        }
        let (name, id) = self.split_name();
        let named =
            name.map(|name| Game::named(name).ok_or_else(|| Cause::UnknownGame { found: excerpt(name) }));
        let named = named.transpose()?;
        let id = Id::parse(id).ok_or_else(|| Cause::unexpected(Token::Size, id))?;
        // A code at the end of a sentence picks up its full stop.
        let body = id.body.ok_or(Cause::Seed)?.trim_end_matches('.');
        let size = |limit: RangeInclusive<usize>| {
            Ok::<_, Cause>(Size::new(side(id.width, limit.clone())?, side(id.height, limit)?))
        };
        match named.unwrap_or_else(|| Game::shaped_like(body)) {
            Game::Mines => mines::read(size(MINES_SIDES)?, body).map(Puzzle::Mines),
            Game::Nonogram => {
                let end = self.text.trim_end_matches('.').len();
                nonogram::read(size(NONOGRAM_SIDES)?, &self.as_written[end - body.len()..end])
            }
            Game::Sliding => sliding::read(size(SLIDING_SIDES)?, body).map(Puzzle::Sliding),
        }
    }

    fn split_name(&self) -> (Option<&str>, &str) {
        match self.text.split_once(':') {
            Some((name, id)) if name.starts_with(char::is_alphabetic) => (Some(name), id),
            _ => (None, &self.text),
        }
    }
}

impl<'a> Id<'a> {
    fn parse(text: &'a str) -> Option<Self> {
        let (parameters, rest) = text.split_at(text.find([':', '#'])?);
        // Tatham's Mines may follow the size with a mine count and an `a`; the layout overrules both.
        let size = parameters.trim_end_matches('a');
        let size = size.split_once('n').filter(|(_, mines)| is_number(mines)).map_or(size, |(size, _)| size);
        let (width, height) = size.split_once('x')?;
        (is_number(width) && is_number(height)).then_some(Self {
            width,
            height,
            body: rest.strip_prefix(':'),
        })
    }
}

impl Game {
    pub fn named(name: &str) -> Option<Self> {
        match name {
            "mines" | "minesweeper" => Some(Self::Mines),
            "nonogram" | "pattern" => Some(Self::Nonogram),
            "sliding" | "numbers" | "fifteen" => Some(Self::Sliding),
            _ => None,
        }
    }

    /// Only clues have slashes, and only tiles end in a number too short to be a bitmap.
    fn shaped_like(body: &str) -> Self {
        let last = body.rsplit(',').next().unwrap_or(body);
        if body.contains('/') {
            Self::Nonogram
        } else if !body.starts_with('r')
            && (body.matches(',').count() > 2 || is_number(last) && last.len() <= 2)
        {
            Self::Sliding
        } else {
            Self::Mines
        }
    }
}
