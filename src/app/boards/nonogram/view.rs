//! Draws the nonogram board.

use slint::{Color, Image, SharedString};

use super::NonogramBoard;
use super::clues::runs;
use crate::app::context::Context;
use crate::app::drawing::{Canvas, Glyph, Glyphs, Ink, Painter, stencil_image};
use crate::app::models::{int, synced};
use crate::app::table::Sitting;
use crate::app::ui;
use crate::games::nonogram::{Line, Mark, Nonogram, Verdict};
use crate::games::{Game, Status};
use crate::grid::Cell;
use crate::play::Category;

/// The markup's way to say that no line is lit.
const NO_LINE: i32 = -1;

#[derive(Default)]
pub struct Scenery {
    glyphs: Glyphs,
    painter: Painter,
    thumbnail: Option<Image>,
    photo: Option<Canvas>,
}

impl Scenery {
    pub fn position_changed(&mut self) {
        self.thumbnail = None;
    }
}

fn spoken_clue(game: &Nonogram, line: Line) -> SharedString {
    runs(game, line).iter().map(|(run, _)| run.to_string()).collect::<Vec<_>>().join(" ").into()
}

impl NonogramBoard {
    pub(super) fn present_board(&mut self, sitting: &Sitting<Nonogram>, cx: &Context) {
        let finished = sitting.phase() == ui::Phase::Ended && sitting.game().status() == Status::Won;
        present_facts(sitting, cx);
        self.present_cells(sitting, finished, cx);
        self.present_clues(sitting, finished, cx);
        self.present_pictures(sitting, finished, cx);
        cx.view::<ui::NonogramView>().set_hint(self.help.describe());
        sitting.stage.highlight(self.help.highlights(sitting.hint_step), cx);
    }

    fn present_cells(&mut self, sitting: &Sitting<Nonogram>, finished: bool, cx: &Context) {
        let (view, stage, game) = (cx.view::<ui::NonogramView>(), &sitting.stage, sitting.game());
        let stroke = self.stroke();
        let preview = stroke.map(|stroke| game.preview(&stroke.step)).unwrap_or_default();
        let look = |cell: Cell| match (stroke, game.mark(cell)) {
            (Some(stroke), _) if preview.contains(&cell) => (stroke.step.tool.mark(), true),
            (_, mark) if finished && mark != Mark::Filled => (Mark::Empty, false),
            (_, mark) => (mark, false),
        };
        view.set_stroke(stroke.map_or_else(Default::default, |stroke| ui::StrokeLabel {
            length: int(stroke.step.length()),
            x: stroke.finger.x,
            y: stroke.finger.y,
        }));

        let Scenery { glyphs, painter, .. } = &mut self.scenery;
        let inset = if finished { 0.0 } else { cx.scale_factor().round().max(1.0) };
        glyphs.resize(((stage.viewport.cell_size() * cx.scale_factor()).round() - inset) as u32);
        view.set_glyphs(ui::NonogramGlyphs {
            cross: glyphs.image(Glyph::Cross),
            dot: glyphs.image(Glyph::Dot),
        });

        let theme = cx.view::<ui::Theme>();
        let (accent, faint, danger) = (theme.get_accent(), theme.get_strong_line(), theme.get_danger());
        let (clear, alarming) = (Color::default(), theme.get_danger_soft());
        let ink_of = |cell| match look(cell) {
            (Mark::Empty, _) => Ink { fill: clear, glyph: None },
            (Mark::Filled, previewed) => {
                Ink { fill: accent.with_alpha(if previewed { 0.55 } else { 1.0 }), glyph: None }
            }
            (Mark::Crossed, _) => Ink { fill: clear, glyph: Some((Glyph::Cross, faint)) },
            (Mark::Pencil, _) => Ink { fill: clear, glyph: Some((Glyph::Dot, accent)) },
            (Mark::Mistake, _) => Ink { fill: alarming, glyph: Some((Glyph::Cross, danger)) },
        };
        let painted = painter.present(stage, glyphs, inset as usize, ink_of, cx);
        let cells = stage.cell_slots().take(if painted { 0 } else { usize::MAX }).map(|cell| {
            let (mark, previewed) = look(cell);
            ui::NonogramCell { column: int(cell.x), row: int(cell.y), mark: mark.into(), previewed }
        });
        view.set_cells(synced(view.get_cells(), cells));
    }

    fn present_clues(&self, sitting: &Sitting<Nonogram>, finished: bool, cx: &Context) {
        let (view, stage, game) = (cx.view::<ui::NonogramView>(), &sitting.stage, sitting.game());
        let gutters = self.gutters;
        view.set_gutter_width(gutters.width);
        view.set_gutter_height(gutters.height);
        view.set_clue_size(gutters.font);
        let rows = stage.row_slots().filter(|_| !finished).map(Line::Row);
        view.set_row_clues(gutters.lines(view.get_row_clues(), rows, game));
        let columns = stage.column_slots().filter(|_| !finished).map(Line::Column);
        view.set_column_clues(gutters.lines(view.get_column_clues(), columns, game));

        let in_use = sitting.phase() == ui::Phase::Playing && (stage.cursor_shown || stage.touched);
        let active =
            self.stroke().map(|stroke| stroke.step.to).or(stage.hover).or(in_use.then_some(stage.cursor));
        let (row, column) = match (self.help.line(sitting.hint_step), active) {
            (Some(Line::Row(row)), _) => (int(row), NO_LINE),
            (Some(Line::Column(column)), _) => (NO_LINE, int(column)),
            (None, Some(cell)) => (int(cell.y), int(cell.x)),
            (None, None) => (NO_LINE, NO_LINE),
        };
        view.set_active_row(row);
        view.set_active_column(column);
        view.set_line_is_hinted(self.help.line(sitting.hint_step).is_some());

        if let Some(line) = self.enlarged {
            let runs = runs(game, line).into_iter().map(|(run, done)| ui::ClueRun {
                length: run.into(),
                done,
                offset: 0.0,
            });
            view.set_enlarged_line(line.into());
            view.set_enlarged_runs(synced(view.get_enlarged_runs(), runs));
        }
    }

    fn present_pictures(&mut self, sitting: &Sitting<Nonogram>, finished: bool, cx: &Context) {
        let (view, game, scenery) = (cx.view::<ui::NonogramView>(), sitting.game(), &mut self.scenery);
        let draw_thumbnail = || stencil_image(game.size(), |cell| game.mark(cell) == Mark::Filled);
        let thumbnail = scenery.thumbnail.get_or_insert_with(draw_thumbnail);
        view.set_thumbnail(if finished { Image::default() } else { thumbnail.clone() });
        let reveal = sitting.picture.filter(|_| finished).map(|source| {
            let window = sitting.stage.window();
            scenery.photo.get_or_insert_with(|| Canvas::new(source, cx)).image(
                window.width,
                window.height,
                0.0,
                cx,
            )
        });
        view.set_reveal(reveal.unwrap_or_default());
    }
}

fn present_facts(sitting: &Sitting<Nonogram>, cx: &Context) {
    let (view, game, cursor) = (cx.view::<ui::NonogramView>(), sitting.game(), sitting.stage.cursor);
    let credits = game.puzzle().credits();
    view.set_lives(game.lives_left().and(sitting.attempt.rules().lives).map_or(0, int));
    view.set_lives_left(game.lives_left().map_or(0, int));
    view.set_percent_filled(game.percent_filled().into());
    view.set_title(credits.title.as_deref().unwrap_or_default().into());
    view.set_author(credits.author.as_deref().unwrap_or_default().into());
    view.set_gallery_id(if let Category::NonogramGallery(id) = &sitting.category {
        id.into()
    } else {
        "".into()
    });
    view.set_doubt(match game.puzzle().verdict() {
        Verdict::Unique => ui::Doubt::None,
        Verdict::Multiple => ui::Doubt::SeveralAnswers,
        Verdict::None => ui::Doubt::NoAnswer,
        Verdict::Unknown => ui::Doubt::Unproved,
    });
    view.set_current(game.mark(cursor).into());
    view.set_current_row_clue(spoken_clue(game, Line::Row(cursor.y)));
    view.set_current_column_clue(spoken_clue(game, Line::Column(cursor.x)));
}
