//! Playing each game well or badly. The answers come from the saved game, which hides nothing.

use crate::app::ui;
use crate::control::Control;
use crate::games::{mines, nonogram, sliding};
use crate::grid::{Cell, Direction, Size};
use slint::Model;

use super::player::Player;

impl Player {
    pub fn board_size(&self) -> Size {
        let lattice = self.view::<ui::Surface>().get_lattice();
        Size::new(lattice.columns as usize, lattice.rows as usize)
    }

    /// As it is shown, turned or not.
    pub fn mines_board(&self) -> mines::Board {
        let board: mines::Board = self.stored("mines", "/attempt/puzzle");
        if board.size() == self.board_size() {
            return board;
        }
        mines::Board::new(self.board_size(), board.mines().map(Cell::transposed), None).unwrap()
    }

    pub fn mine_cell(&self, cell: Cell) -> ui::MineCell {
        let is_it = |shown: &ui::MineCell| (shown.column, shown.row) == (cell.x as i32, cell.y as i32);
        self.view::<ui::MinesView>().get_cells().iter().find(is_it).expect("the cell is in view")
    }

    pub fn faces(&self, face: ui::MineFace) -> usize {
        self.view::<ui::MinesView>().get_cells().iter().filter(|cell| cell.face == face).count()
    }

    pub fn clear_mines(&self) {
        let board = self.mines_board();
        for cell in board.size().cells().filter(|&cell| !board.is_mine(cell)) {
            if self.mine_cell(cell).face == ui::MineFace::Covered {
                self.wait(300);
                self.tap(self.cell(cell));
            }
        }
    }

    pub fn hit_a_mine(&self) {
        let covered = |&cell: &Cell| self.mine_cell(cell).face == ui::MineFace::Covered;
        self.tap(self.cell(self.mines_board().mines().find(covered).unwrap()));
    }

    pub fn nonogram_answer(&self) -> nonogram::Bitmap {
        self.stored("nonogram", "/attempt/puzzle/solution")
    }

    pub fn mark(&self, cell: Cell) -> ui::NonogramMark {
        let is_it = |shown: &ui::NonogramCell| (shown.column, shown.row) == (cell.x as i32, cell.y as i32);
        self.view::<ui::NonogramView>().get_cells().iter().find(is_it).expect("the cell is in view").mark
    }

    /// Black and white has no palette to take it from.
    pub fn take_ink(&self, ink: nonogram::Ink) {
        let view = self.view::<ui::NonogramView>();
        if view.get_palette().row_count() > 0 && view.get_ink() as usize != ink.index() {
            self.press(&format!("Colour {}", ink.letter().to_ascii_uppercase()));
        }
    }

    /// Paints the answer's first rows, one stroke a run.
    pub fn paint_rows(&self, rows: usize) {
        let answer = self.nonogram_answer();
        if self.view::<ui::Surface>().get_can_zoom_out() {
            self.key("0");
        }
        let is_due = |cell| answer.get(cell) && self.mark(cell) != ui::NonogramMark::Filled;
        for cell in answer.size().cells().filter(|cell| cell.y < rows) {
            if is_due(cell) {
                let end = (cell.x..)
                    .take_while(|&x| answer.ink(Cell::new(x, cell.y)) == answer.ink(cell))
                    .last()
                    .unwrap();
                self.take_ink(answer.ink(cell).unwrap());
                self.wait(300);
                self.drag(self.cell(cell), self.cell(Cell::new(end, cell.y)));
            }
        }
    }

    pub fn paint_nonogram(&self) {
        self.paint_rows(usize::MAX);
    }

    pub fn fill_wrong_cells(&self, count: usize) {
        let answer = self.nonogram_answer();
        let wrong = answer
            .size()
            .cells()
            .filter(|&cell| !answer.get(cell) && self.mark(cell) == ui::NonogramMark::Empty);
        wrong.take(count).for_each(|cell| self.tap(self.cell(cell)));
    }

    pub fn tiles(&self) -> sliding::Tiles {
        let size = self.board_size();
        let mut numbers = vec![0; size.area()];
        for tile in self.view::<ui::SlidingView>().get_tiles().iter() {
            numbers[size.index(Cell::new(tile.column as usize, tile.row as usize))] = tile.number as usize;
        }
        sliding::Tiles::new(size, &numbers).unwrap()
    }

    pub fn way_home(&self) -> Vec<Direction> {
        sliding::solve(&self.tiles(), None, &Control::default()).unwrap().moves
    }

    pub fn slide_tiles(&self, moves: &[Direction]) {
        for &way in moves {
            self.wait(300);
            self.tap(self.cell(self.tiles().mover(way).unwrap()));
        }
    }

    pub fn slide_home(&self) {
        self.slide_tiles(&self.way_home());
    }

    /// Crops a photo of its own colour, and so starts a puzzle from it.
    pub fn play_photo(&self, shade: u8) {
        let path = self.files().join("photo.png");
        image::RgbImage::from_fn(90, 90, |x, y| image::Rgb([x as u8 * 2, y as u8, shade]))
            .save(&path)
            .unwrap();
        self.open(path);
        self.press("Confirm");
        self.skip_first_board();
    }

    /// Goes from a game to its records.
    pub fn statistics(&self) -> ui::Statistics {
        self.press("Menu");
        self.press("Records");
        self.view::<ui::RecordsView>().get_statistics()
    }

    /// Waits out the moment after a game's end, and the celebration.
    pub fn await_result(&self) -> ui::Outcome {
        self.wait(1400);
        self.wait(200);
        assert!(self.view::<ui::PlayView>().get_result_shown());
        self.view::<ui::PlayView>().get_outcome()
    }
}
