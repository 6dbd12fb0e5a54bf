//! One picture of a pack file. The files are part of the program, and tests read them all, so a fault in one is a bug.

use crate::games::nonogram::{Colour, Ink};
use crate::grid::{Cell, Size};

const EMPTY: u8 = b'.';

#[derive(Debug)]
pub struct Artwork {
    /// Saved progress refers to it, so it never changes.
    pub id: &'static str,
    pub name: Name,
    /// More than one for a mosaic.
    pub tiles: Size,
    /// Otherwise it is solved in black and white, and takes its colours afterwards.
    pub is_colour_puzzle: bool,
    colours: Vec<(u8, Colour)>,
    rows: Vec<&'static [u8]>,
}

#[derive(Clone, Copy, Debug)]
pub struct Name {
    pub english: &'static str,
    pub simplified: &'static str,
    pub traditional: &'static str,
}

pub(super) fn read_all(text: &'static str) -> Vec<Artwork> {
    let lines: Vec<&str> = text.lines().collect();
    lines.split(|line| line.is_empty()).map(Artwork::read).collect()
}

impl Artwork {
    fn read(lines: &[&'static str]) -> Self {
        let fields: Vec<(&str, &str)> = lines.iter().map_while(|line| line.split_once(": ")).collect();
        let field = |wanted| fields.iter().find(|(key, _)| *key == wanted).map(|&(_, value)| value);
        let (kind, id) = fields[0];
        Self {
            id,
            name: field("name").and_then(read_name).expect("a picture has three names"),
            tiles: field("tiles").and_then(read_tiles).unwrap_or(Size::new(1, 1)),
            is_colour_puzzle: kind == "colour picture",
            colours: field("palette").and_then(read_colours).expect("a palette is like `a=d1495b b=00798c`"),
            rows: lines[fields.len()..].iter().map(|row| row.as_bytes()).collect(),
        }
    }

    pub fn size(&self) -> Size {
        Size::new(self.rows[0].len(), self.rows.len())
    }

    pub fn is_mosaic(&self) -> bool {
        self.tiles.area() > 1
    }

    /// How the cell looks once the picture is solved.
    pub fn colour(&self, cell: Cell) -> Colour {
        self.place_in_palette(cell).map_or(Colour::WHITE, |place| self.colours[place].1)
    }

    /// Empty for black and white.
    pub(super) fn palette(&self) -> Vec<Colour> {
        self.colours.iter().filter(|_| self.is_colour_puzzle).map(|&(_, colour)| colour).collect()
    }

    pub(super) fn ink(&self, cell: Cell) -> Option<Ink> {
        match self.rows[cell.y][cell.x] {
            EMPTY => None,
            _ if self.is_colour_puzzle => self.place_in_palette(cell).map(Ink::from_index),
            letter => letter.is_ascii_uppercase().then_some(Ink::FIRST),
        }
    }

    fn place_in_palette(&self, cell: Cell) -> Option<usize> {
        let letter = self.rows[cell.y][cell.x].to_ascii_lowercase();
        self.colours.iter().position(|&(other, _)| other == letter)
    }
}

fn read_name(text: &'static str) -> Option<Name> {
    let mut names = text.split(" | ");
    Some(Name { english: names.next()?, simplified: names.next()?, traditional: names.next()? })
}

fn read_tiles(text: &str) -> Option<Size> {
    let (columns, rows) = text.split_once('x')?;
    Some(Size::new(columns.parse().ok()?, rows.parse().ok()?))
}

fn read_colours(text: &str) -> Option<Vec<(u8, Colour)>> {
    let read = |pair: &str| {
        let (letter, digits) = pair.split_once('=')?;
        Some((letter.bytes().next()?, Colour::from_hex(digits)?))
    };
    text.split(' ').map(read).collect()
}
