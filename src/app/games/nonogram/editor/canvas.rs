//! A drawing, with its undo.

use crate::games::nonogram::{Bitmap, Colour, GENERATED_SIDES, Ink};
use crate::grid::{Cell, Size};

const SHEET: Size = Size::new(*GENERATED_SIDES.end(), *GENERATED_SIDES.end());
const MOST_UNDOS: usize = 500;
/// With the eraser, two rows of a phone's palette.
const STANDARD_COLOURS: [Colour; 11] = [
    Colour::of(0x2b2d42),
    Colour::of(0xe23d3d),
    Colour::of(0xf58a1f),
    Colour::of(0xf9ce33),
    Colour::of(0x3f9b4f),
    Colour::of(0x2a62c9),
    Colour::of(0x8ed3f4),
    Colour::of(0x8e4fc6),
    Colour::of(0xf69bbd),
    Colour::of(0x8b5330),
    Colour::of(0x99a1ae),
];
/// Summed over red, green and blue. A standard colour that is nearer to one of the picture's is not offered.
const TOO_ALIKE: u32 = 90;

pub struct Canvas {
    palette: Vec<Colour>,
    now: State,
    /// The state before the stroke that is being drawn.
    before_stroke: Option<State>,
    undone: Vec<State>,
    done: Vec<State>,
}

/// The cells cover the largest sheet and keep their inks, so that a smaller size or black and white loses nothing.
#[derive(Clone, PartialEq)]
struct State {
    size: Size,
    is_colour: bool,
    cells: Vec<Option<Ink>>,
}

impl Canvas {
    pub fn of(picture: &Bitmap) -> Self {
        let mut palette = picture.palette().to_vec();
        for standard in STANDARD_COLOURS {
            if palette.len() < STANDARD_COLOURS.len()
                && palette.iter().all(|&own| distance(own, standard) > TOO_ALIKE)
            {
                palette.push(standard);
            }
        }
        let size = Size::new(picture.size().width.min(SHEET.width), picture.size().height.min(SHEET.height));
        let cells = SHEET.cells().map(|cell| picture.ink(cell)).collect();
        let now = State { size, is_colour: !picture.palette().is_empty(), cells };
        Self { palette, now, before_stroke: None, undone: Vec::new(), done: Vec::new() }
    }

    pub fn size(&self) -> Size {
        self.now.size
    }

    /// Empty for black and white.
    pub fn palette(&self) -> &[Colour] {
        if self.now.is_colour { &self.palette } else { &[] }
    }

    pub fn ink(&self, cell: Cell) -> Option<Ink> {
        self.now.cells[SHEET.index(cell)].map(|ink| if self.now.is_colour { ink } else { Ink::FIRST })
    }

    pub fn picture(&self) -> Bitmap {
        Bitmap::from_inks(self.size(), self.palette().to_vec(), |cell| self.ink(cell))
    }

    pub fn is_drawing(&self) -> bool {
        self.before_stroke.is_some()
    }

    /// Paints a straight line, as part of a stroke.
    pub fn paint(&mut self, from: Cell, to: Cell, ink: Option<Ink>) {
        self.before_stroke.get_or_insert_with(|| self.now.clone());
        let steps = from.rings_to(to).max(1);
        for step in 0..=steps {
            let between = |from: usize, to: usize| (from * (steps - step) + to * step + steps / 2) / steps;
            self.now.cells[SHEET.index(Cell::new(between(from.x, to.x), between(from.y, to.y)))] = ink;
        }
    }

    pub fn end_stroke(&mut self) {
        if let Some(before) = self.before_stroke.take().filter(|before| *before != self.now) {
            self.undone.clear();
            self.done.drain(..(self.done.len() + 1).saturating_sub(MOST_UNDOS));
            self.done.push(before);
        }
    }

    pub fn drop_stroke(&mut self) {
        if let Some(before) = self.before_stroke.take() {
            self.now = before;
        }
    }

    pub fn resize(&mut self, size: Size) {
        if size.has_sides_in(GENERATED_SIDES) {
            self.change(|state| state.size = size);
        }
    }

    pub fn set_colour(&mut self, is_colour: bool) {
        self.change(|state| state.is_colour = is_colour);
    }

    pub fn set_cells(&mut self, changes: &[(Cell, Option<Ink>)]) {
        self.change(|state| changes.iter().for_each(|&(cell, ink)| state.cells[SHEET.index(cell)] = ink));
    }

    pub fn can_undo(&self) -> bool {
        !self.done.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    pub fn undo(&mut self) {
        self.drop_stroke();
        if let Some(earlier) = self.done.pop() {
            self.undone.push(std::mem::replace(&mut self.now, earlier));
        }
    }

    pub fn redo(&mut self) {
        self.drop_stroke();
        if let Some(later) = self.undone.pop() {
            self.done.push(std::mem::replace(&mut self.now, later));
        }
    }

    fn change(&mut self, change: impl FnOnce(&mut State)) {
        self.drop_stroke();
        self.before_stroke = Some(self.now.clone());
        change(&mut self.now);
        self.end_stroke();
    }
}

fn distance(Colour(one): Colour, Colour(other): Colour) -> u32 {
    one.iter().zip(other).map(|(one, other)| u32::from(one.abs_diff(other))).sum()
}
