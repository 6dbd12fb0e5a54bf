//! One puzzle of the gallery: a whole picture, or a tile of a mosaic.

use super::Artwork;
use crate::control::Control;
use crate::games::nonogram::{Bitmap, Budget, Clues, Colour, Difficulty, Puzzle, solve};
use crate::grid::{Cell, Size};

#[derive(Clone, Copy, Debug)]
pub struct Entry {
    pub artwork: &'static Artwork,
    /// Row by row, from 0.
    pub tile: usize,
    is_mirrored: bool,
}

impl Entry {
    pub fn all_of(artwork: &'static Artwork) -> impl Iterator<Item = Self> + Clone {
        (0..artwork.tiles.area()).map(move |tile| Self { artwork, tile, is_mirrored: false })
    }

    /// The tile that a cell of the whole picture belongs to.
    pub fn covering(artwork: &'static Artwork, cell: Cell) -> Self {
        let first = Self { artwork, tile: 0, is_mirrored: false };
        let Size { width, height } = first.size();
        Self { tile: artwork.tiles.index(Cell::new(cell.x / width, cell.y / height)), ..first }
    }

    pub(super) fn mirrored(self) -> Self {
        Self { is_mirrored: true, ..self }
    }

    /// Saved progress refers to it.
    pub fn id(self) -> String {
        if self.artwork.is_mosaic() {
            format!("{}_{}", self.artwork.id, self.tile + 1)
        } else if self.is_mirrored {
            format!("{}_mirrored", self.artwork.id)
        } else {
            self.artwork.id.into()
        }
    }

    pub fn size(self) -> Size {
        let (whole, tiles) = (self.artwork.size(), self.artwork.tiles);
        Size::new(whole.width / tiles.width, whole.height / tiles.height)
    }

    /// How the cell looks once it is solved.
    pub fn colour(self, cell: Cell) -> Colour {
        self.artwork.colour(self.in_artwork(cell))
    }

    pub fn bitmap(self) -> Bitmap {
        Bitmap::from_inks(self.size(), self.artwork.palette(), |cell| self.artwork.ink(self.in_artwork(cell)))
            .without_unused_colours()
    }

    /// Untitled, since the name is the reward for solving it. A test proves every picture unique.
    pub fn puzzle(self) -> Puzzle {
        Puzzle::proved(self.bitmap(), None)
    }

    /// Quick, since line logic solves every one.
    pub fn difficulty(self) -> Option<Difficulty> {
        solve(&Clues::of(&self.bitmap()), Budget::DEFAULT, &Control::default()).ok()?.difficulty
    }

    fn in_artwork(self, cell: Cell) -> Cell {
        let (size, tile) = (self.size(), self.artwork.tiles.cell(self.tile));
        let x = if self.is_mirrored { size.width - 1 - cell.x } else { cell.x };
        Cell::new(tile.x * size.width + x, tile.y * size.height + cell.y)
    }
}
