//! Paints the cells in view in square patches, when there are too many for an element each.
//!
//! A move repaints only the patches that it changes, and a pan only those that come into view. They are
//! opaque, since the renderer copies such an image faster than it blends one.

use std::collections::HashMap;
use std::ops::Range;

use slint::{Image, Rgb8Pixel, SharedPixelBuffer};

use super::board_view::BoardView;
use super::cell_look::{CellLook, CellShape, over};
use super::glyphs::Glyphs;
use crate::app::context::Context;
use crate::app::models::sync_model;
use crate::app::ui;
use crate::grid::Cell;
use crate::input::CellRange;

/// Up to this many cells are markup. The browser's renderer takes far longer over each round corner.
const FEW_CELLS: usize = if cfg!(target_arch = "wasm32") { 100 } else { 600 };
/// Going back to markup takes a slow frame, which an unsteady pinch must not keep repeating.
const FEW_CELLS_AGAIN: usize = FEW_CELLS * 2 / 3;
/// In logical pixels, roughly.
const PATCH_SIDE: f32 = 128.0;

#[derive(Default)]
pub struct Painter {
    /// All that is kept here was painted to these measures.
    measures: Measures,
    painted_looks: Vec<(CellLook, Vec<Rgb8Pixel>)>,
    /// By their first cell.
    patches: HashMap<Cell, Patch>,
}

/// In physical pixels.
#[derive(Clone, Copy, Default, PartialEq)]
struct Measures {
    pitch: usize,
    side: usize,
    shape: CellShape,
}

struct Patch {
    cells: CellRange,
    looks: Vec<CellLook>,
    image: Image,
}

impl Measures {
    /// A cell with its share of what lies between the cells.
    fn tile(self, look: CellLook, glyphs: &mut Glyphs) -> Vec<Rgb8Pixel> {
        let Self { pitch, side, shape } = self;
        let mut tile = vec![over(shape.rule, u8::MAX, shape.ground_pixel()).rgb(); pitch * pitch];
        let inset = shape.inset.min(pitch.saturating_sub(side));
        for (line, row) in
            tile.chunks_exact_mut(pitch).skip(inset).zip(look.pixels(shape, glyphs).chunks_exact(side))
        {
            line[inset..][..side].copy_from_slice(row);
        }
        tile
    }
}

impl Painter {
    /// Paints the shown cells if they are too many for markup, and says whether it did.
    pub fn present(
        &mut self,
        view: &BoardView,
        glyphs: &mut Glyphs,
        shape: CellShape,
        look_of: impl Fn(Cell) -> CellLook,
        cx: &Context,
    ) -> bool {
        let surface = cx.view::<ui::Surface>();
        let most_in_markup = if self.patches.is_empty() { FEW_CELLS } else { FEW_CELLS_AGAIN };
        // The slots, unlike the cells in view, do not change in number during a pan.
        if view.column_slots().count() * view.row_slots().count() <= most_in_markup {
            *self = Self::default();
            surface.set_patches(sync_model(surface.get_patches(), []));
            return false;
        }
        let pitch = view.viewport.cell_size();
        let measures =
            Measures { pitch: (pitch * cx.scale_factor()).round() as usize, side: glyphs.side(), shape };
        if measures != self.measures {
            *self = Self { measures, ..Self::default() };
        }

        let visible = view.viewport.visible();
        let size = view.shown_size();
        let lines_a_patch = (PATCH_SIDE / pitch).ceil() as usize;
        let mut before = std::mem::take(&mut self.patches);
        let mut shown = Vec::new();
        for rows in stretches(&visible.rows, lines_a_patch, size.height) {
            for columns in stretches(&visible.columns, lines_a_patch, size.width) {
                let first = Cell::new(columns.start, rows.start);
                let cells = CellRange { columns, rows: rows.clone() };
                let looks: Vec<CellLook> = cells.cells().map(&look_of).collect();
                let image = match before.remove(&first) {
                    Some(kept) if kept.cells == cells && kept.looks == looks => kept.image,
                    _ => self.paint(&cells, &looks, glyphs),
                };
                shown.push(ui::Patch {
                    x: first.x as f32 * pitch,
                    y: first.y as f32 * pitch,
                    image: image.clone(),
                });
                self.patches.insert(first, Patch { cells, looks, image });
            }
        }
        surface.set_patches(sync_model(surface.get_patches(), shown));
        true
    }

    fn paint(&mut self, cells: &CellRange, looks: &[CellLook], glyphs: &mut Glyphs) -> Image {
        let pitch = self.measures.pitch;
        let columns = cells.columns.len();
        let width = columns * pitch;
        let height = cells.rows.len() * pitch;
        let mut buffer = SharedPixelBuffer::<Rgb8Pixel>::new(width as u32, height as u32);
        let pixels = buffer.make_mut_slice();
        for (index, &look) in looks.iter().enumerate() {
            let corner = index / columns * pitch * width + index % columns * pitch;
            let rows = self.pixels_of(look, glyphs).chunks_exact(pitch);
            pixels[corner..]
                .chunks_mut(width)
                .zip(rows)
                .for_each(|(line, row)| line[..pitch].copy_from_slice(row));
        }
        Image::from_rgb8(buffer)
    }

    fn pixels_of(&mut self, look: CellLook, glyphs: &mut Glyphs) -> &[Rgb8Pixel] {
        let known = self.painted_looks.iter().position(|(other, _)| *other == look);
        let index = known.unwrap_or_else(|| {
            self.painted_looks.push((look, self.measures.tile(look, glyphs)));
            self.painted_looks.len() - 1
        });
        &self.painted_looks[index].1
    }
}

/// The board's lines, cut into runs of `length`, as far as they are in view.
fn stretches(visible: &Range<usize>, length: usize, lines: usize) -> impl Iterator<Item = Range<usize>> {
    let starts = (visible.start / length * length..visible.end).step_by(length);
    starts.map(move |start| start..(start + length).min(lines))
}
