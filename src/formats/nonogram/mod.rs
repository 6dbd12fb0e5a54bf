//! Nonogram files.

pub(super) mod bare;
pub(super) mod clue_list;
mod colour_name;
mod legend;
pub(super) mod non;
pub(super) mod olsak;
pub(super) mod pbm;
pub(super) mod webpbn;
mod xml;

use crate::games::nonogram::{Bitmap, Clues, Credits};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NonogramFormat {
    Non,
    Xml,
    Nin,
    Mk,
    Cwd,
    Olsak,
}

impl NonogramFormat {
    pub const ALL: [Self; 6] = [Self::Non, Self::Xml, Self::Nin, Self::Mk, Self::Cwd, Self::Olsak];

    pub const fn extension(self) -> &'static str {
        match self {
            Self::Non => "non",
            Self::Xml => "xml",
            Self::Nin => "nin",
            Self::Mk => "mk",
            Self::Cwd => "cwd",
            Self::Olsak => "g",
        }
    }

    /// The format that a file name's extension stands for.
    pub fn of_file(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|format| super::has_extension(name, format.extension()))
    }

    /// The whole file, or `None` for a colour puzzle in a format that is only black and white. Credits and
    /// the solution go in as far as the format has a place for them.
    pub fn write(self, clues: &Clues, credits: &Credits, solution: Option<&Bitmap>) -> Option<String> {
        Some(match self {
            Self::Non => non::write(clues, credits, solution),
            Self::Xml => webpbn::write(clues, credits, solution),
            Self::Olsak => olsak::write(clues, credits),
            _ if !clues.palette().is_empty() => return None,
            Self::Nin => bare::write_nin(clues),
            Self::Mk => bare::write_mk(clues),
            Self::Cwd => bare::write_cwd(clues),
        })
    }
}

/// A title or a name as one printable line of bounded length, or `None` if it is blank.
pub(super) fn credit(text: &str) -> Option<String> {
    const LONGEST: usize = 500;
    let words = text.split(|c: char| c.is_whitespace() || c.is_control()).filter(|word| !word.is_empty());
    let line: String =
        words.flat_map(|word| [" ", word]).flat_map(str::chars).skip(1).take(LONGEST).collect();
    (!line.is_empty()).then(|| line.trim_end().to_owned())
}
