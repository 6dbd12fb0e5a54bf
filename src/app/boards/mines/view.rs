//! Draws the Minesweeper board.

use std::time::Duration;

use slint::{Color, Model};

use super::help::percent;
use super::{Intent, MinesBoard, unopened_start};
use crate::app::context::Context;
use crate::app::drawing::{Cut, Glyph, Glyphs, Ink, Painter};
use crate::app::models::{fresh, int, synced};
use crate::app::table::Sitting;
use crate::app::ui::{self, Highlight, MineFace};
use crate::games::mines::{Minesweeper, Tile};
use crate::grid::Cell;

const RIPPLE_TIME: Duration = Duration::from_millis(320);
/// A larger ripple would cost more frames than it is worth.
const MOST_RIPPLING: usize = 500;
/// The gap between cells is this share of their pitch.
const SEAM_SHARE: f32 = 1.0 / 18.0;
/// In physical pixels. Below it, a seam would be most of the board.
const SMALLEST_WITH_SEAM: f32 = 4.0;
const CORNER_SHARE: f32 = 1.0 / 6.0;
const LIP_SHARE: f32 = 1.0 / 16.0;
/// Painted cells that are smaller than this get no ripple, and no figures for their odds.
const LEGIBLE_CELL: f32 = 24.0;

#[derive(Default)]
pub struct Scenery {
    glyphs: Glyphs,
    cut: Cut,
    painter: Painter,
    /// The shown cells in view that were covered at the last showing.
    covered: Vec<Cell>,
    ripple_ends: Duration,
    score: ui::MinesScore,
}

struct Palette {
    cover: Color,
    lip: Color,
    open: Color,
    flag: Color,
    text: Color,
    dimmed: Color,
    danger: Color,
    danger_soft: Color,
    line: Color,
    numerals: Vec<Color>,
}

impl Scenery {
    pub fn position_changed(&mut self, sitting: &Sitting<Minesweeper>, cx: &Context) {
        self.start_ripple(sitting, cx);
        if sitting.phase() == ui::Phase::Ended {
            let (solved, attempt) = (sitting.game().solved_bbbv(), &sitting.attempt);
            let seconds = attempt.elapsed().as_secs_f64();
            self.score = ui::MinesScore {
                bbbv: int(attempt.puzzle().bbbv()),
                solved_bbbv: int(solved),
                per_second: if seconds > 0.0 {
                    slint::format!("{:.2}", solved as f64 / seconds)
                } else {
                    "–".into()
                },
                efficiency: int(solved * 100 / attempt.moves_made().max(1) as usize),
            };
        }
    }

    fn start_ripple(&mut self, sitting: &Sitting<Minesweeper>, cx: &Context) {
        let (stage, game) = (&sitting.stage, sitting.game());
        let Some(centre) = sitting.last_move().map(|step| stage.turn(step.cell())) else { return };
        let distance =
            |cell: Cell| (cell.x.abs_diff(centre.x) as f32).hypot(cell.y.abs_diff(centre.y) as f32);
        let is_open = |&cell: &Cell| matches!(game.tile(stage.turn(cell)), Tile::Open(_));
        let opened: Vec<Cell> = self.covered.drain(..).filter(is_open).collect();
        if cx.settings.preferences.reduced_motion || !(1..=MOST_RIPPLING).contains(&opened.len()) {
            return;
        }
        // A small opening must not take as long as a large one.
        let reach = opened.iter().map(|&cell| distance(cell)).fold(6.0, f32::max);
        let cells = opened.iter().map(|&cell| ui::RippleCell {
            column: int(cell.x),
            row: int(cell.y),
            lag: distance(cell) / reach,
        });
        cx.view::<ui::MinesView>().set_ripple(fresh(cells));
        self.ripple_ends = cx.now + RIPPLE_TIME;
    }

    fn present_glyphs(&mut self, sitting: &Sitting<Minesweeper>, cx: &Context) {
        let (view, glyphs) = (cx.view::<ui::MinesView>(), &mut self.glyphs);
        let pitch = (sitting.stage.viewport.cell_size() * cx.scale_factor()).round();
        let seam = if pitch < SMALLEST_WITH_SEAM { 0.0 } else { (pitch * SEAM_SHARE).round().max(1.0) };
        let (corner, lip) = ((pitch * CORNER_SHARE).round(), (pitch * LIP_SHARE).round().max(seam.min(1.0)));
        self.cut = Cut { inset: 0, corner, lip: lip as usize };
        view.set_seam(seam / cx.scale_factor());
        view.set_corner(corner / cx.scale_factor());
        view.set_lip(lip / cx.scale_factor());
        glyphs.resize((pitch - seam) as u32);
        let numerals = ('1'..='8').map(|digit| glyphs.image(Glyph::Character(digit)));
        view.set_glyphs(ui::MineGlyphs {
            numerals: synced(view.get_glyphs().numerals, numerals),
            flag: glyphs.image(Glyph::Flag),
            question: glyphs.image(Glyph::Character('?')),
            mine: glyphs.image(Glyph::Mine),
            wrong_flag: glyphs.image(Glyph::WrongFlag),
        });
    }
}

impl MinesBoard {
    pub(super) fn present_board(&mut self, sitting: &Sitting<Minesweeper>, cx: &Context) {
        let (view, stage, game) = (cx.view::<ui::MinesView>(), &sitting.stage, sitting.game());
        let start = unopened_start(sitting);
        view.set_mines_left(game.mines_left() - int(self.early_flags.len()));
        view.set_awaits_start(start.is_some());
        view.set_current(self.describe(stage.turn(stage.cursor), sitting, cx));
        view.set_score(self.scenery.score.clone());
        if !cx.is_before(self.scenery.ripple_ends) {
            view.set_ripple(synced(view.get_ripple(), []));
        }
        self.help.present(cx);
        self.scenery.present_glyphs(sitting, cx);
        self.present_cells(sitting, cx);

        let is_covered = |&cell: &Cell| matches!(self.tile(game, cell), Tile::Covered | Tile::Question);
        let pressed: Vec<Cell> = match self.press {
            Some(press) if press.intent == Intent::Chord => {
                game.board().size().neighbours(press.cell).chain([press.cell]).collect()
            }
            Some(press) if press.intent == Intent::Dig => vec![press.cell],
            _ => Vec::new(),
        };
        let pointed = (stage.hover.map(|cell| (cell, Highlight::Hover)).into_iter())
            .chain(pressed.into_iter().filter(is_covered).map(|cell| (cell, Highlight::Pressed)))
            .chain(start.map(|cell| (cell, Highlight::Target)));
        stage.highlight(pointed.chain(self.help.highlights(sitting.hint_step)), cx);
    }

    fn present_cells(&mut self, sitting: &Sitting<Minesweeper>, cx: &Context) {
        let (view, stage) = (cx.view::<ui::MinesView>(), &sitting.stage);
        let mut scenery = std::mem::take(&mut self.scenery);
        let palette = Palette::of(&cx.view());
        let is_small = stage.viewport.cell_size() < LEGIBLE_CELL;
        let tinted_odds = |shown| is_small.then(|| self.odds_at(shown, sitting)).flatten();
        let ink_of = |shown| palette.ink(&self.describe(shown, sitting, cx), tinted_odds(shown));
        let painted = scenery.painter.present(stage, &mut scenery.glyphs, scenery.cut, ink_of, cx);
        let cells = stage.cell_slots().take(if painted { 0 } else { usize::MAX });
        view.set_cells(synced(view.get_cells(), cells.map(|shown| self.describe(shown, sitting, cx))));

        let legible = || stage.cell_slots().take(if painted && is_small { 0 } else { usize::MAX });
        let odds = legible().filter_map(|shown| {
            Some(ui::OddsCell {
                column: int(shown.x),
                row: int(shown.y),
                percent: self.odds_at(shown, sitting)?,
            })
        });
        view.set_odds(synced(view.get_odds(), odds));
        scenery.covered =
            legible().filter(|&shown| sitting.game().tile(stage.turn(shown)) == Tile::Covered).collect();
        self.scenery = scenery;
    }

    fn odds_at(&self, shown: Cell, sitting: &Sitting<Minesweeper>) -> Option<i32> {
        let (cell, game) = (sitting.stage.turn(shown), sitting.game());
        let chance = self.help.odds.as_ref()?.cells[game.board().size().index(cell)]?;
        matches!(game.tile(cell), Tile::Covered | Tile::Question).then(|| percent(chance))
    }

    fn describe(&self, shown: Cell, sitting: &Sitting<Minesweeper>, cx: &Context) -> ui::MineCell {
        let (cell, game) = (sitting.stage.turn(shown), sitting.game());
        let (face, number) = match self.tile(game, cell) {
            Tile::Covered => (MineFace::Covered, 0),
            Tile::Flag => (MineFace::Flag, 0),
            Tile::Question => (MineFace::Question, 0),
            Tile::Open(number) => (MineFace::Open, number.into()),
            Tile::Mine => (MineFace::Mine, 0),
            Tile::Exploded => (MineFace::Exploded, 0),
            Tile::WrongFlag => (MineFace::WrongFlag, 0),
        };
        let dimmed = number > 0 && cx.settings.preferences.dim_satisfied && game.is_satisfied(cell);
        ui::MineCell { column: int(shown.x), row: int(shown.y), face, number, dimmed }
    }
}

impl Palette {
    fn of(theme: &ui::Theme<'_>) -> Self {
        Self {
            cover: theme.get_cover(),
            lip: theme.get_cover_lip(),
            open: theme.get_surface(),
            flag: theme.get_flag(),
            text: theme.get_text(),
            dimmed: theme.get_faded(),
            danger: theme.get_danger(),
            danger_soft: theme.get_danger_soft(),
            line: theme.get_line(),
            numerals: theme.get_numerals().iter().collect(),
        }
    }

    fn ink(&self, cell: &ui::MineCell, odds: Option<i32>) -> Ink {
        let numeral = char::from_digit(cell.number.cast_unsigned(), 10).filter(|_| cell.number > 0);
        let (fill, glyph) = match (cell.face, odds) {
            // Too small for figures: a dot is certain safety, and red is risk, in tenths.
            (_, Some(0)) => (self.cover, Some((Glyph::Dot, self.flag))),
            (_, Some(percent)) => (self.danger.mix(&self.cover, (percent / 10) as f32 / 10.0), None),
            (MineFace::Covered, _) => (self.cover, None),
            (MineFace::Flag, _) => (self.cover, Some((Glyph::Flag, self.flag))),
            (MineFace::Question, _) => (self.cover, Some((Glyph::Character('?'), self.flag))),
            (MineFace::Open, _) => {
                let tint = || if cell.dimmed { self.dimmed } else { self.numerals[cell.number as usize - 1] };
                (self.open, numeral.map(|digit| (Glyph::Character(digit), tint())))
            }
            (MineFace::Mine, _) => (self.line, Some((Glyph::Mine, self.text))),
            (MineFace::Exploded, _) => (self.danger, Some((Glyph::Mine, self.open))),
            (MineFace::WrongFlag, _) => (self.danger_soft, Some((Glyph::WrongFlag, self.danger))),
        };
        let is_raised = matches!(cell.face, MineFace::Covered | MineFace::Flag | MineFace::Question);
        Ink { fill, lip: is_raised.then_some(self.lip), glyph }
    }
}
