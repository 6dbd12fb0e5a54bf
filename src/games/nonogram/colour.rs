//! Colours, and the inks that stand for them in clues and on the board.

use std::fmt;

use serde::{Deserialize, Serialize};

/// The longest palette. The background is not in it.
pub const MAX_COLOURS: usize = 15;

/// Red, green and blue, in sRGB. Stored as `#rrggbb`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Colour(pub [u8; 3]);

/// A place in a puzzle's palette. Black and white has an empty palette, and only [`Ink::FIRST`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "u8", into = "u8")]
pub struct Ink(u8);

/// What a cell holds: an ink, or `None` for the background.
pub(super) type Value = Option<Ink>;

impl Colour {
    pub const BLACK: Self = Self([0; 3]);
    pub const WHITE: Self = Self([u8::MAX; 3]);

    /// From `0xrrggbb`.
    pub const fn of(rgb: u32) -> Self {
        let [_, red, green, blue] = rgb.to_be_bytes();
        Self([red, green, blue])
    }

    /// Six hex digits or three, after an optional `#`.
    pub fn from_hex(text: &str) -> Option<Self> {
        let digits = text.strip_prefix('#').unwrap_or(text).chars().take(7);
        match digits.map(|digit| Some(digit.to_digit(16)? as u8)).collect::<Option<Vec<_>>>()?[..] {
            [red, green, blue] => Some(Self([red, green, blue].map(|digit| digit * 0x11))),
            [a, b, c, d, e, f] => Some(Self([a << 4 | b, c << 4 | d, e << 4 | f])),
            _ => None,
        }
    }

    /// Six digits, with no `#`.
    pub fn hex(self) -> String {
        let [red, green, blue] = self.0;
        format!("{red:02x}{green:02x}{blue:02x}")
    }
}

impl fmt::Display for Colour {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "#{}", self.hex())
    }
}

impl TryFrom<String> for Colour {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        Self::from_hex(&text).ok_or("a colour is written as #rrggbb")
    }
}

impl From<Colour> for String {
    fn from(colour: Colour) -> Self {
        colour.to_string()
    }
}

impl Ink {
    pub const FIRST: Self = Self(0);

    /// # Panics
    /// If the index is not below [`MAX_COLOURS`].
    pub const fn from_index(index: usize) -> Self {
        assert!(index < MAX_COLOURS);
        Self(index as u8)
    }

    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// The first so many.
    pub fn all(count: usize) -> impl Iterator<Item = Self> + Clone {
        (0..count).map(Self::from_index)
    }

    /// `a` for the first.
    pub const fn letter(self) -> char {
        (b'a' + self.0) as char
    }

    pub fn from_letter(letter: char) -> Option<Self> {
        Self::all(MAX_COLOURS).find(|ink| ink.letter() == letter)
    }

    /// Whether a puzzle with this palette has the ink.
    pub(super) fn is_in(self, palette: &[Colour]) -> bool {
        self.index() < palette.len().max(1)
    }

    pub(super) fn is_first(&self) -> bool {
        *self == Self::FIRST
    }
}

impl TryFrom<u8> for Ink {
    type Error = &'static str;

    fn try_from(index: u8) -> Result<Self, Self::Error> {
        if usize::from(index) < MAX_COLOURS { Ok(Self(index)) } else { Err("no palette has so many colours") }
    }
}

impl From<Ink> for u8 {
    fn from(ink: Ink) -> Self {
        ink.0
    }
}
