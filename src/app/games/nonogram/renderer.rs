//! Draws the nonogram board.

use slint::{Color, Image, Model, ModelRc, SharedString};

use super::clues::{Gutters, PlacedClue, runs_of};
use super::strips::Strips;
use super::stroke::Stroke;
use crate::app::active_game::state::PlayState;
use crate::app::context::Context;
use crate::app::conversions::{same_variants, shortened};
use crate::app::drawing::cell_look::{CellLook, CellShape};
use crate::app::drawing::glyphs::{Glyph, Glyphs};
use crate::app::drawing::painter::{FEW_CELLS, Painter};
use crate::app::drawing::picture::ScaledPicture;
use crate::app::drawing::pixels::stencil_image;
use crate::app::models::{sync_model, to_int};
use crate::app::ui;
use crate::games::nonogram::{Line, Mark, Nonogram, Verdict};
use crate::grid::Cell;
use crate::play::Category;

/// The markup's way to say that no line is lit.
const NO_LINE: i32 = -1;
/// The radius of a cell's corners, against the pitch.
const CORNER_SHARE: f32 = 1.0 / 9.0;
const PREVIEW_OPACITY: f32 = 0.55;

same_variants!(Mark, ui::NonogramMark, [Empty, Filled, Crossed, Pencil, Mistake]);

/// All that is to be drawn.
pub struct Scene<'a> {
    pub state: &'a PlayState<Nonogram>,
    pub gutters: Gutters,
    pub stroke: Option<Stroke>,
    pub hinted_line: Option<Line>,
}

#[derive(Default)]
pub struct Renderer {
    glyphs: Glyphs,
    painter: Painter,
    strips: Strips,
    thumbnail: Option<Image>,
    photo: Option<ScaledPicture>,
}

/// The clues along one edge.
struct Gutter {
    clues: ModelRc<ui::ClueLine>,
    /// A large puzzle's numbers.
    patches: ModelRc<ui::Patch>,
}

struct Palette {
    accent: Color,
    faint: Color,
    danger: Color,
    danger_soft: Color,
}

impl Renderer {
    pub fn position_changed(&mut self) {
        self.thumbnail = None;
    }

    pub fn present(&mut self, scene: &Scene, cx: &Context) {
        present_facts(scene.state, cx);
        present_stroke_and_lit_lines(scene, cx);
        let shape = self.present_glyphs(scene.state, cx);
        self.present_cells(scene, shape, cx);
        self.present_clues(scene, cx);
        self.present_pictures(scene.state, cx);
    }

    fn present_glyphs(&mut self, state: &PlayState<Nonogram>, cx: &Context) -> CellShape {
        let markup = cx.view::<ui::NonogramView>();
        let pitch = (state.view.viewport.cell_size() * cx.scale_factor()).round();
        // A finished picture has no lines between its cells.
        let inset = if state.is_won() { 0.0 } else { cx.scale_factor().round().max(1.0) };
        let corner = if state.is_won() { 0.0 } else { (pitch * CORNER_SHARE).round() };
        self.glyphs.resize((pitch - inset) as u32);
        markup.set_corner(corner / cx.scale_factor());
        markup.set_glyphs(ui::NonogramGlyphs {
            cross: self.glyphs.image(Glyph::Cross),
            dot: self.glyphs.image(Glyph::Dot),
        });
        CellShape { inset: inset as usize, corner, lip: 0 }
    }

    fn present_cells(&mut self, scene: &Scene, shape: CellShape, cx: &Context) {
        let markup = cx.view::<ui::NonogramView>();
        let Scene { state, stroke, .. } = *scene;
        let is_won = state.is_won();
        let preview = stroke.map(|stroke| state.game().preview(&stroke.step)).unwrap_or_default();
        let describe = |cell: Cell| {
            let previewed = preview.contains(&cell);
            let mark = match (stroke, state.game().mark(cell)) {
                (Some(stroke), _) if previewed => stroke.step.tool.mark(),
                (_, mark) if is_won && mark != Mark::Filled => Mark::Empty,
                (_, mark) => mark,
            };
            ui::NonogramCell { column: to_int(cell.x), row: to_int(cell.y), mark: mark.into(), previewed }
        };
        let palette = Palette::of(&cx.view());
        let look_of = |cell| palette.look(&describe(cell));
        if self.painter.present(&state.view, &mut self.glyphs, shape, look_of, cx) {
            markup.set_cells(sync_model(markup.get_cells(), []));
        } else {
            markup.set_cells(sync_model(markup.get_cells(), state.view.cell_slots().map(describe)));
        }
    }

    fn present_clues(&mut self, scene: &Scene, cx: &Context) {
        let markup = cx.view::<ui::NonogramView>();
        let view = &scene.state.view;
        markup.set_gutter_width(scene.gutters.width);
        markup.set_gutter_height(scene.gutters.height);
        markup.set_clue_size(scene.gutters.font);
        self.strips.set_font(scene.gutters.font, cx);

        let beside = Gutter { clues: markup.get_row_clues(), patches: markup.get_painted_row_clues() };
        let beside = self.fill_gutter(beside, view.row_slots().map(Line::Row), scene);
        markup.set_row_clues(beside.clues);
        markup.set_painted_row_clues(beside.patches);

        let above = Gutter { clues: markup.get_column_clues(), patches: markup.get_painted_column_clues() };
        let above = self.fill_gutter(above, view.column_slots().map(Line::Column), scene);
        markup.set_column_clues(above.clues);
        markup.set_painted_column_clues(above.patches);
    }

    fn fill_gutter(&mut self, gutter: Gutter, lines: impl Iterator<Item = Line>, scene: &Scene) -> Gutter {
        let game = scene.state.game();
        let pitch = scene.state.view.viewport.cell_size();
        let mut clues = Vec::new();
        let mut patches = Vec::new();
        if !scene.state.is_won() {
            for (slot, line) in lines.enumerate() {
                let PlacedClue { mut runs, is_cut } = scene.gutters.place(line, game);
                if game.size().area() > FEW_CELLS {
                    patches.push(self.strips.patch(line, std::mem::take(&mut runs), pitch));
                }
                let runs = sync_model(gutter.clues.row_data(slot).unwrap_or_default().runs, runs);
                clues.push(ui::ClueLine { index: ui::LineName::from(line).index, cut: is_cut, runs });
            }
        }
        Gutter { clues: sync_model(gutter.clues, clues), patches: sync_model(gutter.patches, patches) }
    }

    fn present_pictures(&mut self, state: &PlayState<Nonogram>, cx: &Context) {
        let markup = cx.view::<ui::NonogramView>();
        let game = state.game();
        let mut thumbnail = Image::default();
        let mut reveal = Image::default();
        if !state.is_won() {
            let draw = || stencil_image(game.size(), |cell| game.mark(cell) == Mark::Filled);
            thumbnail = self.thumbnail.get_or_insert_with(draw).clone();
        } else if let Some(source) = state.picture {
            let window = state.view.window();
            let photo = self.photo.get_or_insert_with(|| ScaledPicture::new(source, cx));
            reveal = photo.image(window.width, window.height, 0.0, cx);
        }
        markup.set_thumbnail(thumbnail);
        markup.set_reveal(reveal);
    }
}

fn present_stroke_and_lit_lines(scene: &Scene, cx: &Context) {
    let markup = cx.view::<ui::NonogramView>();
    let view = &scene.state.view;
    let label = scene.stroke.map(|Stroke { step, finger, .. }| ui::StrokeLabel {
        length: to_int(step.length()),
        x: finger.x,
        y: finger.y,
    });
    markup.set_stroke(label.unwrap_or_default());

    let is_in_use = scene.state.phase() == ui::Phase::Playing && (view.shows_cursor || view.was_touched);
    let stroke_end = scene.stroke.map(|stroke| stroke.step.to);
    let active_cell = stroke_end.or(view.hover).or(is_in_use.then_some(view.cursor));
    let (row, column) = match (scene.hinted_line, active_cell) {
        (Some(Line::Row(row)), _) => (to_int(row), NO_LINE),
        (Some(Line::Column(column)), _) => (NO_LINE, to_int(column)),
        (None, Some(cell)) => (to_int(cell.y), to_int(cell.x)),
        (None, None) => (NO_LINE, NO_LINE),
    };
    markup.set_active_row(row);
    markup.set_active_column(column);
    markup.set_line_is_hinted(scene.hinted_line.is_some());
}

fn present_facts(state: &PlayState<Nonogram>, cx: &Context) {
    let markup = cx.view::<ui::NonogramView>();
    let game = state.game();
    let cursor = state.view.cursor;
    let credits = game.puzzle().credits();
    // A puzzle that may have several answers has no lives, whatever the rules say.
    let lives = if game.lives_left().is_some() { state.attempt.rules().lives } else { None };
    markup.set_lives(lives.map_or(0, to_int));
    markup.set_lives_left(game.lives_left().map_or(0, to_int));
    markup.set_mistakes(to_int(game.mistakes()));
    markup.set_percent_filled(game.percent_filled().into());
    markup.set_title(credits.title.as_deref().unwrap_or_default().into());
    markup.set_author(shortened(credits.author.as_deref().unwrap_or_default()));
    markup.set_gallery_id(match &state.category {
        Category::NonogramGallery(id) => id.into(),
        _ => SharedString::new(),
    });
    markup.set_doubt(match game.puzzle().verdict() {
        Verdict::Unique => ui::Doubt::None,
        Verdict::Multiple => ui::Doubt::SeveralAnswers,
        Verdict::None => ui::Doubt::NoAnswer,
        Verdict::Unknown => ui::Doubt::Unproved,
    });
    markup.set_current(game.mark(cursor).into());
    markup.set_current_row_clue(spoken_clue(game, Line::Row(cursor.y)));
    markup.set_current_column_clue(spoken_clue(game, Line::Column(cursor.x)));
}

fn spoken_clue(game: &Nonogram, line: Line) -> SharedString {
    let lengths: Vec<String> = runs_of(game, line).iter().map(|run| run.length.to_string()).collect();
    lengths.join(" ").into()
}

impl Palette {
    fn of(theme: &ui::Theme<'_>) -> Self {
        Self {
            accent: theme.get_accent(),
            faint: theme.get_strong_line(),
            danger: theme.get_danger(),
            danger_soft: theme.get_danger_soft(),
        }
    }

    fn look(&self, cell: &ui::NonogramCell) -> CellLook {
        let clear = Color::default();
        match cell.mark.into() {
            Mark::Empty => CellLook::flat(clear, None),
            Mark::Filled if cell.previewed => CellLook::flat(self.accent.with_alpha(PREVIEW_OPACITY), None),
            Mark::Filled => CellLook::flat(self.accent, None),
            Mark::Crossed if cell.previewed => CellLook::flat(clear, Some((Glyph::Cross, self.accent))),
            Mark::Crossed => CellLook::flat(clear, Some((Glyph::Cross, self.faint))),
            Mark::Pencil => CellLook::flat(clear, Some((Glyph::Dot, self.accent))),
            Mark::Mistake => CellLook::flat(self.danger_soft, Some((Glyph::Cross, self.danger))),
        }
    }
}
