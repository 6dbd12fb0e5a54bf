//! Draws the nonogram board.

use slint::{Image, Model, ModelRc, SharedString};

use super::cells::{Cells, Content};
use super::clues::{Gutters, PlacedClue, runs_of};
use super::inks::{self, picture_image};
use super::progress::{entry_of, place_name};
use super::reveal::Reveal;
use super::strips::Strips;
use super::stroke::Stroke;
use crate::app::active_game::state::PlayState;
use crate::app::context::Context;
use crate::app::conversions::shortened;
use crate::app::drawing::painter::FEW_CELLS;
use crate::app::models::{sync_model, to_int, to_usize};
use crate::app::ui;
use crate::games::nonogram::{Colour, Ink, Line, Mark, Nonogram, Verdict};
use crate::grid::Cell;

/// The markup's way to say that no line is lit.
const NO_LINE: i32 = -1;

/// All that is to be drawn.
pub struct Scene<'a> {
    pub state: &'a PlayState<Nonogram>,
    pub gutters: Gutters,
    pub stroke: Option<Stroke>,
    pub hinted_line: Option<Line>,
}

#[derive(Default)]
pub struct Renderer {
    cells: Cells,
    strips: Strips,
    thumbnail: Option<Image>,
    reveal: Reveal,
}

/// The clues along one edge.
struct Gutter {
    clues: ModelRc<ui::ClueLine>,
    /// A large or coloured puzzle's numbers.
    patches: ModelRc<ui::Patch>,
}

impl Renderer {
    pub fn position_changed(&mut self) {
        self.thumbnail = None;
    }

    pub fn present(&mut self, scene: &Scene, cx: &Context) {
        present_facts(scene.state, cx);
        present_stroke_and_lit_lines(scene, cx);
        self.present_cells(scene, cx);
        self.present_clues(scene, cx);
        self.present_thumbnail(scene.state, cx);
        self.reveal.present(scene.state, cx);
    }

    fn present_cells(&mut self, scene: &Scene, cx: &Context) {
        let Scene { state, stroke, .. } = *scene;
        let (game, is_won) = (state.game(), state.is_won());
        let preview = stroke.map(|stroke| game.preview(&stroke.step)).unwrap_or_default();
        let content = |cell: Cell| match stroke {
            Some(Stroke { step, .. }) if preview.contains(&cell) => {
                Content { mark: step.tool.mark(), ink: step.ink, is_previewed: true }
            }
            _ if is_won && game.mark(cell) != Mark::Filled => {
                Content { mark: Mark::Empty, ..content_of(game, cell) }
            }
            _ => content_of(game, cell),
        };
        self.cells.present(&state.view, game.puzzle().clues().palette(), is_won, content, cx);
    }

    fn present_clues(&mut self, scene: &Scene, cx: &Context) {
        let markup = cx.view::<ui::NonogramView>();
        let view = &scene.state.view;
        markup.set_gutter_width(scene.gutters.width);
        markup.set_gutter_height(scene.gutters.height);
        markup.set_clue_size(scene.gutters.font);
        self.strips.set_style(scene.gutters.font, scene.state.game().puzzle().clues().palette(), cx);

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
                if game.size().area() > FEW_CELLS || !game.puzzle().clues().palette().is_empty() {
                    patches.push(self.strips.patch(line, std::mem::take(&mut runs), pitch));
                }
                let runs = sync_model(gutter.clues.row_data(slot).unwrap_or_default().runs, runs);
                clues.push(ui::ClueLine { index: ui::LineName::from(line).index, cut: is_cut, runs });
            }
        }
        Gutter { clues: sync_model(gutter.clues, clues), patches: sync_model(gutter.patches, patches) }
    }

    /// The markup gives black and white its colour.
    fn present_thumbnail(&mut self, state: &PlayState<Nonogram>, cx: &Context) {
        let game = state.game();
        let colour =
            |ink: Ink| game.puzzle().clues().palette().get(ink.index()).copied().unwrap_or(Colour::WHITE);
        let draw = || picture_image(game.size(), |cell| game.ink(cell).map(colour));
        let thumbnail =
            if state.is_won() { Image::default() } else { self.thumbnail.get_or_insert_with(draw).clone() };
        cx.view::<ui::NonogramView>().set_thumbnail(thumbnail);
    }
}

/// For the editor, which shows a bare grid.
pub fn clear_all_but_cells(cx: &Context) {
    let markup = cx.view::<ui::NonogramView>();
    markup.set_row_clues(sync_model(markup.get_row_clues(), []));
    markup.set_column_clues(sync_model(markup.get_column_clues(), []));
    markup.set_painted_row_clues(sync_model(markup.get_painted_row_clues(), []));
    markup.set_painted_column_clues(sync_model(markup.get_painted_column_clues(), []));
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

fn content_of(game: &Nonogram, cell: Cell) -> Content {
    Content { mark: game.mark(cell), ink: game.ink(cell).unwrap_or_default(), is_previewed: false }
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
    markup.set_title(match entry_of(&state.category) {
        Some(entry) => place_name(entry, cx),
        None => credits.title.as_deref().unwrap_or_default().into(),
    });
    markup.set_author(shortened(credits.author.as_deref().unwrap_or_default()));
    markup.set_doubt(match game.puzzle().verdict() {
        Verdict::Unique => ui::Doubt::None,
        Verdict::Multiple => ui::Doubt::SeveralAnswers,
        Verdict::None => ui::Doubt::NoAnswer,
        Verdict::Unknown => ui::Doubt::Unproved,
    });
    present_cursor_cell(content_of(game, cursor), cx);
    markup.set_current_row_clue(spoken_clue(game, Line::Row(cursor.y)));
    markup.set_current_column_clue(spoken_clue(game, Line::Column(cursor.x)));
}

fn spoken_clue(game: &Nonogram, line: Line) -> SharedString {
    let spoken = |run: &ui::ClueRun| match run.coloured {
        true => format!("{}{}", run.length, inks::letter(Ink::from_index(to_usize(run.ink)))),
        false => run.length.to_string(),
    };
    runs_of(game, line).iter().map(spoken).collect::<Vec<_>>().join(" ").into()
}
