//! Draws the nonogram board.

use slint::{Color, Image, Model, ModelRc, SharedString};

use super::NonogramBoard;
use super::clues::{Placed, runs};
use super::strips::Strips;
use crate::app::context::Context;
use crate::app::drawing::{Canvas, Cut, FEW_CELLS, Glyph, Glyphs, Ink, Painter, stencil_image};
use crate::app::models::{int, synced};
use crate::app::table::Sitting;
use crate::app::ui;
use crate::games::nonogram::{Line, Mark, Nonogram, Verdict};
use crate::games::{Game, Status};
use crate::grid::Cell;
use crate::play::Category;

/// The markup's way to say that no line is lit.
const NO_LINE: i32 = -1;
/// The radius of a cell's corners, against the pitch.
const CORNER_SHARE: f32 = 1.0 / 9.0;

#[derive(Default)]
pub struct Scenery {
    glyphs: Glyphs,
    painter: Painter,
    strips: Strips,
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
        self.present_active_line(sitting, cx);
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
        let pitch = (stage.viewport.cell_size() * cx.scale_factor()).round();
        let inset = if finished { 0.0 } else { cx.scale_factor().round().max(1.0) };
        let corner = if finished { 0.0 } else { (pitch * CORNER_SHARE).round() };
        glyphs.resize((pitch - inset) as u32);
        view.set_corner(corner / cx.scale_factor());
        view.set_glyphs(ui::NonogramGlyphs {
            cross: glyphs.image(Glyph::Cross),
            dot: glyphs.image(Glyph::Dot),
        });

        let theme = cx.view::<ui::Theme>();
        let (accent, faint, danger) = (theme.get_accent(), theme.get_strong_line(), theme.get_danger());
        let (clear, alarming) = (Color::default(), theme.get_danger_soft());
        let ink_of = |cell| match look(cell) {
            (Mark::Empty, _) => Ink::flat(clear, None),
            (Mark::Filled, previewed) => {
                Ink::flat(accent.with_alpha(if previewed { 0.55 } else { 1.0 }), None)
            }
            (Mark::Crossed, previewed) => {
                Ink::flat(clear, Some((Glyph::Cross, if previewed { accent } else { faint })))
            }
            (Mark::Pencil, _) => Ink::flat(clear, Some((Glyph::Dot, accent))),
            (Mark::Mistake, _) => Ink::flat(alarming, Some((Glyph::Cross, danger))),
        };
        let painted =
            painter.present(stage, glyphs, Cut { inset: inset as usize, corner, lip: 0 }, ink_of, cx);
        let cells = stage.cell_slots().take(if painted { 0 } else { usize::MAX }).map(|cell| {
            let (mark, previewed) = look(cell);
            ui::NonogramCell { column: int(cell.x), row: int(cell.y), mark: mark.into(), previewed }
        });
        view.set_cells(synced(view.get_cells(), cells));
    }

    fn present_clues(&mut self, sitting: &Sitting<Nonogram>, finished: bool, cx: &Context) {
        let (view, stage, game) = (cx.view::<ui::NonogramView>(), &sitting.stage, sitting.game());
        let gutters = self.gutters;
        view.set_gutter_width(gutters.width);
        view.set_gutter_height(gutters.height);
        view.set_clue_size(gutters.font);
        let strips = &mut self.scenery.strips;
        strips.set_font(gutters.font, cx);
        let mut lay_out = |lines: Vec<Line>, clues: ModelRc<ui::ClueLine>, patches: ModelRc<ui::Patch>| {
            let (mut new_clues, mut new_patches) = (Vec::new(), Vec::new());
            for (slot, line) in lines.into_iter().enumerate().filter(|_| !finished) {
                let Placed { mut runs, cut } = gutters.place(line, game);
                if game.size().area() > FEW_CELLS {
                    new_patches.push(strips.patch(
                        line,
                        std::mem::take(&mut runs),
                        stage.viewport.cell_size(),
                    ));
                }
                let runs = synced(clues.row_data(slot).unwrap_or_default().runs, runs);
                new_clues.push(ui::ClueLine { index: ui::LineName::from(line).index, cut, runs });
            }
            (synced(clues, new_clues), synced(patches, new_patches))
        };
        let rows = stage.row_slots().map(Line::Row).collect();
        let (clues, patches) = lay_out(rows, view.get_row_clues(), view.get_painted_row_clues());
        view.set_row_clues(clues);
        view.set_painted_row_clues(patches);
        let columns = stage.column_slots().map(Line::Column).collect();
        let (clues, patches) = lay_out(columns, view.get_column_clues(), view.get_painted_column_clues());
        view.set_column_clues(clues);
        view.set_painted_column_clues(patches);
    }

    fn present_active_line(&self, sitting: &Sitting<Nonogram>, cx: &Context) {
        let (view, stage, game) = (cx.view::<ui::NonogramView>(), &sitting.stage, sitting.game());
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
