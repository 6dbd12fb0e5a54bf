//! Tells a text format by its content first and its extension second.

use super::error::{Cause, ReadError};
use super::nonogram::{NonogramFormat, bare, non, olsak, webpbn};
use super::text::{Lines, is_number, words};
use super::{Entry, Puzzle, has_extension, list, mine, scramble};
use crate::games::sliding;

/// What a text turned out to hold.
pub(super) enum Contents {
    One(Result<Entry, ReadError>),
    List,
    PuzzleSet(webpbn::PuzzleSet),
}

pub(super) fn contents(text: &str, name: &str) -> Contents {
    let whole =
        |puzzle: Result<Puzzle, ReadError>| Contents::One(puzzle.map(|puzzle| Entry { line: None, puzzle }));
    let named = NonogramFormat::of_file(name);
    let Some(first) = Lines::new(text).next_content() else { return whole(Err(Cause::Empty.into())) };
    if webpbn::matches(text) {
        Contents::PuzzleSet(webpbn::PuzzleSet::default())
    } else if olsak::matches(text) {
        whole(olsak::read(text))
    } else if non::matches(text) {
        whole(non::read(text))
    } else if mine::matches(text) {
        whole(mine::read(text).map(Puzzle::MinesPosition))
    } else if let Some(entry) = list::read_as_one(text) {
        Contents::One(Ok(entry))
    } else if list::matches(text) {
        Contents::List
    } else {
        let numbers = words(first.text).all(is_number).then(|| read_numbers(text, named));
        // Where nothing fits, the reader that the name suggests can say best what is wrong.
        whole(match (numbers, named) {
            (Some(Ok(puzzle)), _) => Ok(puzzle),
            _ if has_extension(name, "mine") => mine::read(text).map(Puzzle::MinesPosition),
            (Some(Err(error)), _) => Err(error),
            (_, Some(NonogramFormat::Xml) | None) => Err(Cause::Unrecognised.at(first.number)),
            (_, Some(NonogramFormat::Non)) => non::read(text),
            (_, Some(NonogramFormat::Olsak)) => olsak::read(text),
            (_, Some(_)) => bare::read(text, named).map(Puzzle::from),
        })
    }
}

/// Bare numbers are clues or a scramble. No text is valid as both, so the guess only picks the error.
fn read_numbers(text: &str, named: Option<NonogramFormat>) -> Result<Puzzle, ReadError> {
    bare::read(text, named).map(Puzzle::from).or_else(|error| {
        let rows = Lines::new(text).filter(|line| line.has_content());
        let mut widths = rows.clone().map(|row| words(row.text).count());
        let seems_scramble = match widths.next() {
            Some(2) => sliding::SIDES.contains(&rows.clone().count()) && widths.all(|width| width == 2),
            width => width > Some(2),
        };
        if seems_scramble && named.is_none() { scramble::read(rows).map(Puzzle::Sliding) } else { Err(error) }
    })
}
