//! The method's goals, in the order in which they are reached.

use crate::games::sliding::tiles::Tiles;
use crate::grid::{Cell, Size};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Tile,
    /// A row's last two tiles.
    RowEnd,
    /// A column of the last two rows.
    Column,
    /// The last three tiles.
    Square,
}

/// One to three tiles that come home together, while the tiles of earlier goals stay where they are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Goal {
    pub kind: Kind,
    pub size: Size,
    /// Its first tile's home.
    pub home: Cell,
}

impl Goal {
    pub fn all(size: Size) -> impl Iterator<Item = Self> {
        Size::new(size.width - 1, size.height - 1).cells().map(move |home| {
            let kind = match (home.x + 2 == size.width, home.y + 2 == size.height) {
                (false, false) => Kind::Tile,
                (true, false) => Kind::RowEnd,
                (false, true) => Kind::Column,
                (true, true) => Kind::Square,
            };
            Self { kind, size, home }
        })
    }

    /// The first that is not reached. None if the board is solved.
    pub fn next(tiles: &Tiles) -> Option<Self> {
        Self::all(tiles.size()).find(|goal| !goal.homes().all(|cell| is_home(tiles, cell)))
    }

    pub fn homes(self) -> impl Iterator<Item = Cell> {
        let offsets: &[(usize, usize)] = match self.kind {
            Kind::Tile => &[(0, 0)],
            Kind::RowEnd => &[(0, 0), (1, 0)],
            Kind::Column => &[(0, 0), (0, 1)],
            Kind::Square => &[(0, 0), (1, 0), (0, 1)],
        };
        offsets.iter().map(move |(x, y)| Cell::new(self.home.x + x, self.home.y + y))
    }

    pub fn tiles(self) -> impl Iterator<Item = usize> {
        self.homes().map(move |cell| owner(self.size, cell))
    }

    /// The 2×2 cells in which the first two tiles are turned in, in order round it: their homes, the
    /// cell where the second waits, and the cell by which the gap comes in.
    pub fn ring(self) -> [Cell; 4] {
        let Cell { x, y } = self.home;
        let (right, across, below) = (Cell::new(x + 1, y), Cell::new(x + 1, y + 1), Cell::new(x, y + 1));
        match self.kind {
            Kind::Column => [self.home, below, across, right],
            _ => [self.home, right, across, below],
        }
    }

    /// Whether an earlier goal fills this cell.
    pub fn is_finished(self, cell: Cell) -> bool {
        self.is_in_finished_line(cell) || (cell.y == self.home.y && cell.x < self.home.x)
    }

    /// Whether earlier goals fill this cell's row, or its column.
    pub fn is_in_finished_line(self, cell: Cell) -> bool {
        cell.y < self.home.y || (matches!(self.kind, Kind::Column | Kind::Square) && cell.x < self.home.x)
    }

    /// Whether its tiles are home, and those of the earlier goals too.
    pub fn is_reached(self, tiles: &Tiles) -> bool {
        let finished = self.size.cells().filter(|&cell| self.is_finished(cell));
        self.homes().chain(finished).all(|cell| is_home(tiles, cell))
    }
}

/// The tile that belongs in a cell other than the last.
pub fn owner(size: Size, cell: Cell) -> usize {
    size.index(cell) + 1
}

fn is_home(tiles: &Tiles, cell: Cell) -> bool {
    tiles.tile_at(cell) == owner(tiles.size(), cell)
}
