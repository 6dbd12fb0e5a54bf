//! Draws the nonogram board.

use slint::{Color, Image, SharedString};

use super::aids;
use super::cells::{Cells, Content};
use super::clues::ClueBoard;
use super::gutters::Run;
use super::inks::{self, opaque};
use super::progress::{entry_of, place_name};
use super::reveal::Reveal;
use super::strips::Strips;
use super::stroke::{Pen, Stroke};
use crate::app::active_game::state::PlayState;
use crate::app::context::Context;
use crate::app::drawing::pixels::pixel_image;
use crate::app::models::{sync_model, to_int};
use crate::app::text::shortened;
use crate::app::ui;
use crate::games::nonogram::{Colour, Ink, Line, Mark, Nonogram, Verdict};
use crate::grid::Cell;

/// In ems. A clue whose middle is nearer than this to the end of its gutter would be drawn in part, and misread.
const CLUE_HALF_BREADTH: f32 = 0.6;
/// The markup's way to say that no line is lit.
const NO_LINE: i32 = -1;

/// All that is to be drawn.
pub struct Scene<'a> {
    pub state: &'a PlayState<Nonogram>,
    /// The position on show, which after a checkpoint is the trial's.
    pub game: &'a Nonogram,
    pub clues: &'a ClueBoard,
    pub stroke: Option<Stroke>,
    pub hinted_line: Option<Line>,
}

/// What a thumbnail shows: each cell's ink, and the theme's colour for black.
type Fills = (Vec<Option<Ink>>, Color);

#[derive(Default)]
pub struct Renderer {
    cells: Cells,
    strips: Strips,
    thumbnail: Option<(Fills, Image)>,
    reveal: Reveal,
}

impl Renderer {
    pub fn present(&mut self, scene: &Scene, cx: &Context) {
        present_facts(scene, cx);
        present_stroke_and_lit_lines(scene, cx);
        self.present_cells(scene, cx);
        self.present_clues(scene, cx);
        self.present_thumbnail(scene, cx);
        self.reveal.present(scene.state, cx);
    }

    fn present_cells(&mut self, scene: &Scene, cx: &Context) {
        let Scene { state, game, stroke, .. } = *scene;
        let is_won = state.is_won();
        let preview = stroke.map(|stroke| game.preview(&stroke.step)).unwrap_or_default();
        let content = |cell: Cell| match stroke {
            Some(Stroke { step, .. }) if preview.contains(&cell) => {
                Content { mark: step.tool.mark(), ink: step.ink, is_previewed: true }
            }
            _ if is_won && game.mark(cell) != Mark::Filled => {
                Content { mark: Mark::Empty, ..content_of(scene, cell) }
            }
            _ => content_of(scene, cell),
        };
        self.cells.present(&state.view, game.puzzle().clues().palette(), is_won, content, cx);
        let markup = cx.view::<ui::NonogramView>();
        let magnified = aids::magnified(stroke, game).into_iter().map(|cell| content(cell).describe(cell));
        markup.set_magnified(sync_model(markup.get_magnified(), magnified));
    }

    fn present_clues(&mut self, scene: &Scene, cx: &Context) {
        let markup = cx.view::<ui::NonogramView>();
        let view = &scene.state.view;
        let gutters = scene.clues.gutters;
        markup.set_gutter_width(gutters.width);
        markup.set_gutter_height(gutters.height);
        self.strips.set_style(gutters.font, scene.game.puzzle().clues().palette(), cx);

        let (window, inset) = (view.window(), gutters.font * CLUE_HALF_BREADTH);
        let middle = |index| view.viewport.cell_rect(Cell::new(index, index)).centre();
        let is_whole =
            |at: f32, start: f32, length: f32| (start + inset..=start + length - inset).contains(&at);
        let rows = view.row_slots().filter(|&row| is_whole(middle(row).y, window.y, window.height));
        let columns =
            view.column_slots().filter(|&column| is_whole(middle(column).x, window.x, window.width));
        markup.set_row_clues(sync_model(markup.get_row_clues(), self.patches(rows.map(Line::Row), scene)));
        let above = self.patches(columns.map(Line::Column), scene);
        markup.set_column_clues(sync_model(markup.get_column_clues(), above));
    }

    fn patches(&mut self, lines: impl Iterator<Item = Line>, scene: &Scene) -> Vec<ui::Patch> {
        let pitch = scene.state.view.viewport.cell_size();
        let lines = lines.filter(|_| !scene.state.is_won());
        lines.map(|line| self.strips.patch(line, scene.clues.place(line, scene.game), pitch)).collect()
    }

    fn present_thumbnail(&mut self, scene: &Scene, cx: &Context) {
        let Scene { state, game, .. } = *scene;
        let markup = cx.view::<ui::NonogramView>();
        let black = cx.view::<ui::Theme>().get_board().ink;
        let fills = (game.size().cells().map(|cell| game.ink(cell)).collect(), black);
        self.thumbnail.take_if(|(shown, _)| *shown != fills);
        let black = Colour([black.red(), black.green(), black.blue()]);
        let colour = |ink: Ink| game.puzzle().clues().palette().get(ink.index()).copied().unwrap_or(black);
        let pixel = |cell| game.ink(cell).map(colour).map(opaque).unwrap_or_default();
        let draw = || (fills, pixel_image(game.size(), pixel));
        let (_, thumbnail) = self.thumbnail.get_or_insert_with(draw);
        markup.set_thumbnail(if state.is_won() { Image::default() } else { thumbnail.clone() });
        markup.set_minimap(scene.clues.minimap(&state.view).into());
    }
}

/// For the editor, which shows a bare grid.
pub fn clear_all_but_cells(cx: &Context) {
    let markup = cx.view::<ui::NonogramView>();
    markup.set_row_clues(sync_model(markup.get_row_clues(), []));
    markup.set_column_clues(sync_model(markup.get_column_clues(), []));
    markup.set_ruler(sync_model(markup.get_ruler(), []));
    markup.set_magnified(sync_model(markup.get_magnified(), []));
    markup.set_gleams(sync_model(markup.get_gleams(), []));
    markup.set_gutter_width(0.0);
    markup.set_gutter_height(0.0);
    markup.set_trying(false);
    markup.set_active_row(NO_LINE);
    markup.set_active_column(NO_LINE);
    markup.set_stroke(ui::StrokeLabel::default());
    markup.set_thumbnail(Image::default());
    markup.set_reveal(Image::default());
}

pub fn present_cursor_cell(Content { mark, ink, .. }: Content, cx: &Context) {
    let markup = cx.view::<ui::NonogramView>();
    markup.set_current(mark.into());
    markup.set_current_ink(to_int(ink.index()));
}

/// What is only being tried looks like a stroke that is not yet played.
fn content_of(&Scene { state, game, .. }: &Scene, cell: Cell) -> Content {
    let is_previewed = !game.is_alike_at(cell, state.game());
    Content { mark: game.mark(cell), ink: game.ink(cell).unwrap_or_default(), is_previewed }
}

fn present_stroke_and_lit_lines(scene: &Scene, cx: &Context) {
    let markup = cx.view::<ui::NonogramView>();
    let view = &scene.state.view;
    let label = scene.stroke.map(|Stroke { step, pen, at, .. }| {
        let at = if matches!(pen, Pen::Pad(_)) { view.viewport.cell_rect(step.to).centre() } else { at };
        ui::StrokeLabel { length: to_int(step.length()), end: step.to.into(), x: at.x, y: at.y }
    });
    markup.set_stroke(label.unwrap_or_default());

    let is_in_use = scene.state.phase() == ui::Phase::Playing && (view.shows_cursor || view.was_touched);
    let stroke_end = scene.stroke.map(|stroke| stroke.step.to);
    let pointed = if view.shows_cursor { Some(view.cursor) } else { view.hover };
    let active_cell = stroke_end.or(pointed).or(is_in_use.then_some(view.cursor));
    let ruled = pointed.filter(|_| scene.stroke.is_none() && scene.state.shown_step().is_none());
    let ruler = ruled.into_iter().flat_map(|cell| aids::ruler(cell, scene.game));
    markup.set_ruler(sync_model(markup.get_ruler(), ruler));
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

fn present_facts(scene: &Scene, cx: &Context) {
    let markup = cx.view::<ui::NonogramView>();
    let state = scene.state;
    let game = state.game();
    let cursor = state.view.cursor;
    let credits = game.puzzle().credits();
    // A puzzle that may have several answers has no lives, whatever the rules say.
    let lives = if game.lives_left().is_some() { state.attempt.rules().lives } else { None };
    markup.set_lives(lives.map_or(0, to_int));
    markup.set_lives_left(game.lives_left().map_or(0, to_int));
    markup.set_mistakes(to_int(game.mistakes()));
    markup.set_percent_filled(game.percent_filled().into());
    markup.set_title(match entry_of(&state.category) {
        Some(entry) => place_name(entry, cx),
        None => credits.title.as_deref().unwrap_or_default().into(),
    });
    markup.set_author(shortened(credits.author.as_deref().unwrap_or_default()));
    markup.set_doubt(match game.puzzle().verdict() {
        Verdict::Unique => ui::Doubt::None,
        Verdict::Multiple => ui::Doubt::SeveralAnswers,
        Verdict::None | Verdict::Unknown => ui::Doubt::Unproved,
    });
    present_cursor_cell(content_of(scene, cursor), cx);
    markup.set_current_row_clue(spoken_clue(scene, Line::Row(cursor.y)));
    markup.set_current_column_clue(spoken_clue(scene, Line::Column(cursor.x)));
    let [columns, rows] = aids::stretches(cursor, scene.game).map(to_int);
    markup.set_current_stretch(ui::GridSize { columns, rows });
}

fn spoken_clue(scene: &Scene, line: Line) -> SharedString {
    let spoken = |run: &Run| match run.ink {
        Some(ink) => format!("{}{}", run.length, inks::letter(ink)),
        None => run.length.to_string(),
    };
    scene.clues.runs(line, scene.game).iter().map(spoken).collect::<Vec<_>>().join(" ").into()
}
