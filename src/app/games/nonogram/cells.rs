//! Draws the cells and the palette, in play and in the editor.

use slint::Color;

use super::inks::{self, InkLook};
use crate::app::context::Context;
use crate::app::conversions::same_variants;
use crate::app::drawing::board_view::BoardView;
use crate::app::drawing::cell_look::{CellLook, CellShape};
use crate::app::drawing::glyphs::{Glyph, Glyphs};
use crate::app::drawing::painter::Painter;
use crate::app::models::{sync_model, to_int, to_usize};
use crate::app::ui;
use crate::games::nonogram::{Colour, Ink, Mark};
use crate::grid::Cell;

/// The radius of a cell's corners, against the pitch.
const CORNER_SHARE: f32 = 1.0 / 9.0;
const LINES_A_BLOCK: usize = 5;
const PREVIEW_OPACITY: f32 = 0.55;
const MARK_OPACITY: f32 = 0.6;
/// In logical pixels.
const SWATCH_SIDE: f32 = 30.0;

same_variants!(Mark, ui::NonogramMark, [Empty, Filled, Crossed, Pencil, Mistake]);

#[derive(Default)]
pub struct Cells {
    glyphs: Glyphs,
    swatch_glyphs: Glyphs,
    painter: Painter,
}

#[derive(Clone, Copy)]
pub struct Content {
    pub mark: Mark,
    pub ink: Ink,
    /// Part of the stroke under the finger, or of a trial.
    pub is_previewed: bool,
}

struct Colours {
    accent: Color,
    faint: Color,
    danger: Color,
    danger_soft: Color,
    inks: Vec<InkLook>,
}

impl Content {
    pub fn describe(self, cell: Cell) -> ui::NonogramCell {
        let Self { mark, ink, is_previewed: previewed } = self;
        let (column, row) = (to_int(cell.x), to_int(cell.y));
        ui::NonogramCell { column, row, mark: mark.into(), ink: to_int(ink.index()), previewed }
    }
}

impl Cells {
    /// A solved picture has no lines between its cells.
    pub fn present(
        &mut self,
        view: &BoardView,
        palette: &[Colour],
        is_solved: bool,
        content: impl Fn(Cell) -> Content,
        cx: &Context,
    ) {
        let markup = cx.view::<ui::NonogramView>();
        markup.set_solved(is_solved);
        let shape = self.present_glyphs(view, is_solved, cx);
        let colours = Colours::of(palette, cx);
        self.present_palette(&colours.inks, cx);
        let describe = |cell: Cell| content(cell).describe(cell);
        let is_painted =
            self.painter.present(view, &mut self.glyphs, shape, |cell| colours.look(content(cell)), cx);
        markup.set_cells(sync_model(
            markup.get_cells(),
            view.cell_slots().take_while(|_| !is_painted).map(describe),
        ));
        let lines = |shown: ui::Lines, is_drawn: &dyn Fn(usize) -> bool| {
            let drawn = |index: usize| (!is_solved && is_drawn(index)).then(|| to_int(index));
            ui::Lines {
                rows: sync_model(shown.rows, view.row_slots().filter_map(drawn)),
                columns: sync_model(shown.columns, view.column_slots().filter_map(drawn)),
            }
        };
        let is_strong = |index: usize| index.is_multiple_of(LINES_A_BLOCK);
        markup.set_bands(lines(markup.get_bands(), &|index| index.is_multiple_of(2)));
        markup.set_rules(lines(markup.get_rules(), &|index| !is_painted && !is_strong(index)));
        markup.set_strong_rules(lines(markup.get_strong_rules(), &|index| index > 0 && is_strong(index)));
    }

    fn present_glyphs(&mut self, view: &BoardView, is_solved: bool, cx: &Context) -> CellShape {
        let markup = cx.view::<ui::NonogramView>();
        let pitch = (view.viewport.cell_size() * cx.scale_factor()).round();
        let inset = if is_solved { 0.0 } else { cx.scale_factor().round().max(1.0) };
        let look = cx.view::<ui::Theme>().get_board();
        let corner = if is_solved || look.bevelled { 0.0 } else { (pitch * CORNER_SHARE).round() };
        self.glyphs.resize((pitch - inset) as u32);
        markup.set_corner(corner / cx.scale_factor());
        markup.set_glyphs(ui::NonogramGlyphs {
            cross: self.glyphs.image(Glyph::Cross),
            dot: self.glyphs.image(Glyph::Dot),
        });
        CellShape {
            inset: inset as usize,
            corner,
            ground: look.open,
            rule: look.rule,
            ..CellShape::default()
        }
    }

    fn present_palette(&mut self, looks: &[InkLook], cx: &Context) {
        let markup = cx.view::<ui::NonogramView>();
        self.swatch_glyphs.resize((SWATCH_SIDE * cx.scale_factor()).round() as u32);
        let swatches = looks.iter().enumerate().map(|(index, look)| ui::Swatch {
            colour: look.fill,
            contrast: look.contrast,
            mark_colour: look.contrast.with_alpha(MARK_OPACITY),
            letter: inks::letter(Ink::from_index(index)).into(),
            badge: self.swatch_glyphs.image(Glyph::Badge(index)),
            mark: self.glyphs.image(Glyph::SmallBadge(index)),
        });
        markup.set_palette(sync_model(markup.get_palette(), swatches));
    }
}

/// One of the palette's, by the markup's number for it.
pub fn ink_at(index: i32, palette: &[Colour]) -> Ink {
    Ink::from_index(to_usize(index).min(palette.len().saturating_sub(1)))
}

impl Colours {
    fn of(palette: &[Colour], cx: &Context) -> Self {
        let theme = cx.view::<ui::Theme>();
        Self {
            accent: theme.get_board().ink,
            faint: theme.get_board().strong_rule,
            danger: theme.get_danger(),
            danger_soft: theme.get_danger_soft(),
            inks: inks::looks(palette, cx),
        }
    }

    fn look(&self, Content { mark, ink, is_previewed }: Content) -> CellLook {
        let clear = Color::default();
        match mark {
            Mark::Empty => CellLook::flat(clear, None),
            Mark::Filled => {
                let look = self.inks.get(ink.index());
                let fill = look.map_or(self.accent, |look| look.fill);
                let badge =
                    look.map(|look| (Glyph::SmallBadge(ink.index()), look.contrast.with_alpha(MARK_OPACITY)));
                CellLook::flat(if is_previewed { fill.with_alpha(PREVIEW_OPACITY) } else { fill }, badge)
            }
            Mark::Crossed if is_previewed => CellLook::flat(clear, Some((Glyph::Cross, self.accent))),
            Mark::Crossed => CellLook::flat(clear, Some((Glyph::Cross, self.faint))),
            Mark::Pencil => CellLook::flat(clear, Some((Glyph::Dot, self.accent))),
            Mark::Mistake => CellLook::flat(self.danger_soft, Some((Glyph::Cross, self.danger))),
        }
    }
}
