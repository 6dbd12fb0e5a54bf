//! Paints the cells in view in square patches, when there are too many for an element each.
//!
//! A move repaints only the patches that it changes, and a pan only those that come into view.

use std::collections::HashMap;
use std::ops::Range;

use slint::{Image, Rgba8Pixel, SharedPixelBuffer};

use super::{Cut, Glyphs, Ink};
use crate::app::context::Context;
use crate::app::models::synced;
use crate::app::table::Stage;
use crate::app::ui;
use crate::grid::Cell;
use crate::input::CellRange;

/// Up to this many cells are markup.
pub const FEW_CELLS: usize = 600;
/// Going back to markup takes a slow frame, which an unsteady pinch must not keep repeating.
const FEW_CELLS_AGAIN: usize = 400;
/// In logical pixels, roughly.
const PATCH_SIDE: f32 = 128.0;

#[derive(Default)]
pub struct Painter {
    /// The cells' pitch, side and cut in physical pixels, which all that is kept here shares.
    scale: (usize, usize, Cut),
    tiles: Vec<(Ink, Vec<Rgba8Pixel>)>,
    /// By their first cell.
    patches: HashMap<Cell, Patch>,
}

struct Patch {
    cells: CellRange,
    inks: Vec<Ink>,
    image: Image,
}

impl Painter {
    /// Paints the shown cells if they are too many for markup, and says whether it did.
    pub fn present(
        &mut self,
        stage: &Stage,
        glyphs: &mut Glyphs,
        cut: Cut,
        ink_of: impl Fn(Cell) -> Ink,
        cx: &Context,
    ) -> bool {
        let (surface, pitch) = (cx.view::<ui::Surface>(), stage.viewport.cell_size());
        let most_in_markup = if self.patches.is_empty() { FEW_CELLS } else { FEW_CELLS_AGAIN };
        // The slots, unlike the cells in view, do not change in number during a pan.
        if stage.column_slots().count() * stage.row_slots().count() <= most_in_markup {
            *self = Self::default();
            surface.set_patches(synced(surface.get_patches(), []));
            return false;
        }
        let scale = ((pitch * cx.scale_factor()).round() as usize, glyphs.side(), cut);
        if scale != self.scale {
            *self = Self { scale, ..Self::default() };
        }
        let (visible, size) = (stage.viewport.visible(), stage.shown_size());
        let side = (PATCH_SIDE / pitch).ceil() as usize;
        let mut before = std::mem::take(&mut self.patches);
        let mut shown = Vec::new();
        for rows in stretches(&visible.rows, side, size.height) {
            for columns in stretches(&visible.columns, side, size.width) {
                let first = Cell::new(columns.start, rows.start);
                let cells = CellRange { columns, rows: rows.clone() };
                let inks: Vec<Ink> = cells.cells().map(&ink_of).collect();
                let kept = before.remove(&first).filter(|patch| patch.cells == cells && patch.inks == inks);
                let image = kept.map_or_else(|| self.paint(&cells, &inks, glyphs), |patch| patch.image);
                shown.push(ui::Patch {
                    x: first.x as f32 * pitch,
                    y: first.y as f32 * pitch,
                    image: image.clone(),
                });
                self.patches.insert(first, Patch { cells, inks, image });
            }
        }
        surface.set_patches(synced(surface.get_patches(), shown));
        true
    }

    fn paint(&mut self, cells: &CellRange, inks: &[Ink], glyphs: &mut Glyphs) -> Image {
        let ((pitch, side, cut), columns) = (self.scale, cells.columns.len());
        let width = columns * pitch;
        let mut buffer =
            SharedPixelBuffer::<Rgba8Pixel>::new(width as u32, (cells.rows.len() * pitch) as u32);
        let pixels = buffer.make_mut_slice();
        let inset = cut.inset.min(pitch.saturating_sub(side));
        for (index, &ink) in inks.iter().enumerate() {
            let known = self.tiles.iter().position(|(other, _)| *other == ink).unwrap_or_else(|| {
                self.tiles.push((ink, ink.pixels(cut, glyphs)));
                self.tiles.len() - 1
            });
            let corner = (index / columns * pitch + inset) * width + index % columns * pitch + inset;
            for (y, row) in self.tiles[known].1.chunks_exact(side).enumerate() {
                pixels[corner + y * width..][..side].copy_from_slice(row);
            }
        }
        Image::from_rgba8_premultiplied(buffer)
    }
}

/// The board's lines, cut into runs of `length`, as far as they are in view.
fn stretches(visible: &Range<usize>, length: usize, lines: usize) -> impl Iterator<Item = Range<usize>> {
    let starts = (visible.start / length * length..visible.end).step_by(length);
    starts.map(move |start| start..(start + length).min(lines))
}
