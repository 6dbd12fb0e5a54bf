//! A picture on a grid, in black and white or in a palette's colours.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::known::{Known, Painted, plane};
use super::limits::{CluesError, check_palette, check_size};
use super::word::Word;
use super::{Colour, Ink, Line};
use crate::grid::{Cell, Size};

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "StoredBitmap", into = "StoredBitmap")]
pub struct Bitmap {
    width: usize,
    /// The filled cells.
    rows: Vec<u128>,
    palette: Vec<Colour>,
    /// Row by row, with the first for an empty cell. Black and white has none.
    inks: Vec<Ink>,
}

/// Rows of text, with `.` for an empty cell. A filled one is `#`, or else its ink's letter.
#[derive(Serialize, Deserialize)]
#[serde(untagged, expecting = "a picture is a list of rows, or a palette and rows")]
enum StoredBitmap {
    Plain(Vec<String>),
    Coloured { palette: Vec<Colour>, rows: Vec<String> },
}

/// Rows count from 0 here, and from 1 in messages.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error, Serialize, Deserialize)]
pub enum BitmapError {
    #[error(transparent)]
    Size(#[from] CluesError),
    #[error("row {} has {found} cells, but the first has {expected}", row + 1)]
    Ragged { row: usize, found: usize, expected: usize },
    #[error("row {} holds {found:?}, which is neither filled (# or 1) nor empty (. or 0)", row + 1)]
    Symbol { row: usize, found: char },
    #[error("row {} holds {found:?}, which is neither a colour of the palette nor empty (. or 0)", row + 1)]
    Letter { row: usize, found: char },
}

impl Bitmap {
    /// In black and white.
    ///
    /// # Panics
    /// If a side is 0 or over [`MAX_SIDE`](super::MAX_SIDE).
    pub fn from_fn(size: Size, mut is_filled: impl FnMut(Cell) -> bool) -> Self {
        assert_eq!(check_size(size), Ok(()));
        let mut row =
            |y| (0..size.width).fold(0, |bits, x| bits | u128::from(is_filled(Cell::new(x, y))) << x);
        let rows = (0..size.height).map(&mut row).collect();
        Self { width: size.width, rows, palette: Vec::new(), inks: Vec::new() }
    }

    /// An empty palette makes it black and white.
    ///
    /// # Panics
    /// As [`Self::from_fn`], and if the palette is longer than [`MAX_COLOURS`](super::MAX_COLOURS) or lacks an ink.
    pub fn from_inks(size: Size, palette: Vec<Colour>, mut ink_at: impl FnMut(Cell) -> Option<Ink>) -> Self {
        assert_eq!(check_palette(palette.len()), Ok(()));
        let mut inks = Vec::new();
        let plain = Self::from_fn(size, |cell| {
            let ink = ink_at(cell);
            assert!(ink.is_none_or(|ink| ink.is_in(&palette)), "the palette lacks {ink:?}");
            if !palette.is_empty() {
                inks.push(ink.unwrap_or_default());
            }
            ink.is_some()
        });
        Self { palette, inks, ..plain }
    }

    /// Reads rows of `#` and `.`, or of `1` and `0`.
    pub fn from_rows<S: AsRef<str>>(rows: &[S]) -> Result<Self, BitmapError> {
        Self::from_lettered_rows(Vec::new(), rows)
    }

    /// With a palette, a filled cell is its ink's letter.
    pub(super) fn from_lettered_rows<S: AsRef<str>>(
        palette: Vec<Colour>,
        rows: &[S],
    ) -> Result<Self, BitmapError> {
        let width = rows.first().map_or(0, |row| row.as_ref().chars().count());
        let size = Size::new(width, rows.len());
        check_size(size)?;
        check_palette(palette.len())?;
        let mut cells = Vec::with_capacity(size.area());
        for (row, text) in rows.iter().map(AsRef::as_ref).enumerate() {
            let found = text.chars().count();
            if found != width {
                return Err(BitmapError::Ragged { row, found, expected: width });
            }
            for found in text.chars() {
                cells.push(match found {
                    '.' | '0' => None,
                    '#' | '1' if palette.is_empty() => Some(Ink::FIRST),
                    _ if palette.is_empty() => return Err(BitmapError::Symbol { row, found }),
                    _ => {
                        let ink = Ink::from_letter(found).filter(|ink| ink.is_in(&palette));
                        Some(ink.ok_or(BitmapError::Letter { row, found })?)
                    }
                });
            }
        }
        Ok(Self::from_inks(size, palette, |cell| cells[size.index(cell)]))
    }

    pub fn without_unused_colours(&self) -> Self {
        let is_used = |&ink: &Ink| self.size().cells().any(|cell| self.ink(cell) == Some(ink));
        let used: Vec<Ink> = Ink::all(self.palette.len().max(1)).filter(is_used).collect();
        let palette = used.iter().filter_map(|ink| self.palette.get(ink.index()).copied()).collect();
        let renumbered = |ink| used.iter().position(|&other| other == ink).map(Ink::from_index);
        Self::from_inks(self.size(), palette, |cell| self.ink(cell).and_then(renumbered))
    }

    pub fn size(&self) -> Size {
        Size::new(self.width, self.rows.len())
    }

    /// Empty for black and white.
    pub fn palette(&self) -> &[Colour] {
        &self.palette
    }

    /// Whether the cell is filled. A cell off the grid is not.
    pub fn get(&self, cell: Cell) -> bool {
        self.size().contains(cell) && self.rows[cell.y].has(cell.x)
    }

    /// The ink of a filled cell.
    pub fn ink(&self, cell: Cell) -> Option<Ink> {
        self.get(cell).then(|| self.inks.get(self.size().index(cell)).copied().unwrap_or_default())
    }

    pub fn filled_count(&self) -> usize {
        self.rows.iter().map(|row| row.count()).sum()
    }

    /// With one symbol for all inks.
    pub fn to_rows(&self, filled: char, empty: char) -> Vec<String> {
        self.to_rows_by(|_| filled, empty)
    }

    pub fn to_rows_by(&self, symbol: impl Fn(Ink) -> char, empty: char) -> Vec<String> {
        let text =
            |y| Line::Row(y).cells(self.size()).map(|cell| self.ink(cell).map_or(empty, &symbol)).collect();
        (0..self.rows.len()).map(text).collect()
    }

    /// With `filled` for black and white, and otherwise each ink's letter.
    pub fn to_lettered_rows(&self, filled: char, empty: char) -> Vec<String> {
        if self.palette.is_empty() {
            self.to_rows(filled, empty)
        } else {
            self.to_rows_by(Ink::letter, empty)
        }
    }

    /// The word must hold the line, and `N` the palette.
    pub(super) fn painted<W: Word, const N: usize>(&self, line: Line) -> Painted<W, N> {
        let filled = W::low_bits_of(match line {
            Line::Row(y) => self.rows[y],
            Line::Column(x) => self.rows.iter().rev().fold(0, |bits, row| bits << 1 | (row >> x) & 1),
        });
        let mut painted = Painted::BLANK;
        if N == 1 || self.inks.is_empty() {
            painted.0[0] = filled;
            return painted;
        }
        for place in filled.ones() {
            painted.0[plane::<N>(self.inks[self.size().index(line.cell(place))])] |= W::bit(place);
        }
        painted
    }

    /// The line, with every cell settled.
    pub(super) fn known<const N: usize>(&self, line: Line) -> Known<u128, N> {
        Known::showing(self.painted(line), u128::first(line.length(self.size())))
    }
}

impl fmt::Display for Bitmap {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.to_lettered_rows('#', '.').join("\n"))
    }
}

impl TryFrom<StoredBitmap> for Bitmap {
    type Error = BitmapError;

    fn try_from(stored: StoredBitmap) -> Result<Self, BitmapError> {
        match stored {
            StoredBitmap::Plain(rows) => Self::from_rows(&rows),
            StoredBitmap::Coloured { palette, rows } => Self::from_lettered_rows(palette, &rows),
        }
    }
}

impl From<Bitmap> for StoredBitmap {
    fn from(bitmap: Bitmap) -> Self {
        let (rows, palette) = (bitmap.to_lettered_rows('#', '.'), bitmap.palette);
        if palette.is_empty() { Self::Plain(rows) } else { Self::Coloured { palette, rows } }
    }
}
