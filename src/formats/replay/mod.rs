//! Minesweeper replays. Each format holds a board and what the mouse did, from which the moves follow.

mod avf;
mod bytes;
mod evf;
mod mouse;
mod rmv;
pub(super) mod unread;

use super::error::{Cause, Packing, Unplayable};
use super::text::check_side;
use super::{MINES_SIDES, has_extension};
use crate::games::mines::Recording;
use crate::grid::Size;

/// The modes that `.evf` and `.rmv` number above this chord or flag by themselves.
const LAST_PLAIN_MODE: usize = 10;

struct Format {
    name: &'static str,
    extension: &'static str,
    matches: fn(&[u8]) -> bool,
    read: fn(&[u8]) -> Result<Recording, Cause>,
}

/// No sound puzzle of another format matches any of these.
const FORMATS: [Format; 4] = [
    Format { name: "Viennasweeper .rmv", extension: "rmv", matches: rmv::matches, read: rmv::read },
    Format { name: "Arbiter .avf", extension: "avf", matches: avf::matches, read: avf::read },
    Format { name: "Metasweeper .evf", extension: "evf", matches: evf::matches, read: evf::read },
    Format {
        name: "Clone .mvf",
        extension: "mvf",
        matches: unread::is_mvf,
        read: |_| Err(Unplayable::Format(Packing::Mvf).into()),
    },
];

/// With the format's name. `None` if the bytes are not like any replay.
pub(super) fn read(bytes: &[u8]) -> Option<(&'static str, Result<Recording, Cause>)> {
    FORMATS.iter().find(|format| (format.matches)(bytes)).map(|format| (format.name, (format.read)(bytes)))
}

/// For a file that nothing could read. `None` if its name is not a replay's.
pub(super) fn read_as_named(bytes: &[u8], name: &str) -> Option<(&'static str, Result<Recording, Cause>)> {
    FORMATS
        .iter()
        .find(|format| has_extension(name, format.extension))
        .map(|format| (format.name, (format.read)(bytes)))
}

fn check_size(size: Size) -> Result<Size, Cause> {
    Ok(Size::new(check_side(size.width, MINES_SIDES)?, check_side(size.height, MINES_SIDES)?))
}

fn check_mode(mode: usize) -> Result<(), Cause> {
    if mode <= LAST_PLAIN_MODE { Ok(()) } else { Err(Unplayable::Rules.into()) }
}
