//! Draws the Minesweeper board.

use std::time::Duration;

use slint::{Color, Model};

use super::position::{Position, State};
use crate::app::context::Context;
use crate::app::drawing::board_view::BoardView;
use crate::app::drawing::cell_look::{CellLook, CellShape};
use crate::app::drawing::glyphs::{Glyph, Glyphs};
use crate::app::drawing::painter::Painter;
use crate::app::models::{new_model, sync_model, to_int};
use crate::app::ui::{self, MineFace};
use crate::games::mines::{Clicks, Probabilities, Tile, percent};
use crate::grid::Cell;

const OPENING: Pace = Pace { spread: Duration::from_millis(160), melt: Duration::from_millis(120) };
const BLOOMING: Pace = Pace { spread: Duration::from_millis(700), melt: Duration::from_millis(320) };
/// A larger ripple would cost more frames than it is worth.
const MOST_RIPPLING: usize = 500;
/// In cells. A small opening must not take as long as a large one.
const SHORTEST_RIPPLE_REACH: f32 = 6.0;
/// The gap between cells is this share of their pitch.
const SEAM_SHARE: f32 = 1.0 / 18.0;
/// In physical pixels. Below it, a seam would be most of the board.
const SMALLEST_WITH_SEAM: f32 = 4.0;
const CORNER_SHARE: f32 = 1.0 / 6.0;
const LIP_SHARE: f32 = 1.0 / 16.0;
/// Painted cells that are smaller than this get no ripple, and no figures for their odds.
const LEGIBLE_CELL: f32 = 24.0;
const PETAL_COLOURS: usize = 5;

#[derive(Default)]
pub struct Renderer {
    glyphs: Glyphs,
    painter: Painter,
    /// The shown cells in view that were covered at the last showing.
    covered: Vec<Cell>,
    ripple_ends: Duration,
    score: ui::MinesScore,
}

/// How long a ripple takes to reach its farthest cell, and each cover to go.
struct Pace {
    spread: Duration,
    melt: Duration,
}

/// What one cell shows.
#[derive(Clone, Copy)]
pub struct Sight {
    pub tile: Tile,
    pub is_dimmed: bool,
    /// The game is won, and its mines are flowers.
    pub blooms: bool,
    /// Of a mine, while the odds are on show.
    pub chance: Option<f64>,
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
    petals: Vec<Color>,
}

impl Renderer {
    pub fn position_changed(&mut self, state: &State, cx: &Context) {
        self.start_ripple(state, cx);
    }

    pub fn note_score(&mut self, state: &State, clicks: Clicks) {
        self.score = score(state, clicks);
    }

    pub fn present(&mut self, position: Position, odds: Option<&Probabilities>, cx: &Context) {
        let markup = cx.view::<ui::MinesView>();
        let Position { state, .. } = position;
        markup.set_mines_left(position.mines_left());
        markup.set_awaits_start(position.unopened_start().is_some());
        markup.set_score(self.score.clone());
        let dims = cx.settings.preferences.dim_satisfied;
        let sight = |cell| Sight {
            tile: position.tile(cell),
            blooms: state.is_won(),
            is_dimmed: dims && state.game().is_satisfied(cell),
            chance: odds.and_then(|odds| odds.cells[state.game().board().size().index(cell)]),
        };
        self.present_board(&state.view, sight, cx);
        self.covered.retain(|&shown| is_raised(sight(state.view.turn(shown)).describe(shown).face));
    }

    /// `sight` takes the game's own cells, however the board is turned.
    pub fn present_board(&mut self, view: &BoardView, sight: impl Fn(Cell) -> Sight, cx: &Context) {
        let markup = cx.view::<ui::MinesView>();
        markup.set_current(sight(view.cursor).describe(view.turn(view.cursor)));
        if !cx.is_before(self.ripple_ends) {
            markup.set_ripple(sync_model(markup.get_ripple(), []));
        }
        let shape = self.present_shape(view.viewport.cell_size(), cx);
        self.present_cells(view, |shown| sight(view.turn(shown)), shape, cx);
    }

    fn start_ripple(&mut self, state: &State, cx: &Context) {
        let Some(step) = state.last_move() else { return };
        let centre = state.view.turn(step.cell());
        let is_open = |&shown: &Cell| {
            state.is_won() || matches!(state.game().tile(state.view.turn(shown)), Tile::Open(_))
        };
        let opened: Vec<Cell> = self.covered.drain(..).filter(is_open).collect();
        if cx.settings.preferences.reduced_motion || !(1..=MOST_RIPPLING).contains(&opened.len()) {
            return;
        }
        let distance =
            |cell: Cell| (cell.x.abs_diff(centre.x) as f32).hypot(cell.y.abs_diff(centre.y) as f32);
        let reach = opened.iter().map(|&cell| distance(cell)).fold(SHORTEST_RIPPLE_REACH, f32::max);
        let Pace { spread, melt } = if state.is_won() { BLOOMING } else { OPENING };
        let cells = opened.iter().map(|&cell| ui::RippleCell {
            column: to_int(cell.x),
            row: to_int(cell.y),
            delay: spread.mul_f32(distance(cell) / reach).as_millis() as i64,
            lasts: melt.as_millis() as i64,
        });
        cx.view::<ui::MinesView>().set_ripple(new_model(cells));
        self.ripple_ends = cx.now + spread + melt;
    }

    fn present_shape(&mut self, cell_size: f32, cx: &Context) -> CellShape {
        let markup = cx.view::<ui::MinesView>();
        let pitch = (cell_size * cx.scale_factor()).round();
        let seam = if pitch < SMALLEST_WITH_SEAM { 0.0 } else { (pitch * SEAM_SHARE).round().max(1.0) };
        let look = cx.view::<ui::Theme>().get_board();
        let (seam, corner, lip) = if look.bevelled {
            (seam.min(cx.scale_factor().round()), 0.0, 0.0)
        } else {
            (seam, (pitch * CORNER_SHARE).round(), (pitch * LIP_SHARE).round().max(seam.min(1.0)))
        };
        markup.set_seam(seam / cx.scale_factor());
        markup.set_corner(corner / cx.scale_factor());
        markup.set_lip(lip / cx.scale_factor());
        self.glyphs.resize((pitch - seam) as u32);
        let (lip, is_bevelled) = (lip as usize, look.bevelled);
        CellShape { corner, lip, is_bevelled, ground: look.seam, ..CellShape::default() }
    }

    /// Each step of a zoom draws them anew, so the rare ones wait until a cell shows them.
    fn present_glyphs(&mut self, cells: &[ui::MineCell], shape: CellShape, cx: &Context) {
        let (markup, glyphs) = (cx.view::<ui::MinesView>(), &mut self.glyphs);
        let numerals = ('1'..='8').map(|digit| glyphs.image(Glyph::Character(digit)));
        let numerals = sync_model(markup.get_glyphs().numerals, numerals);
        let shows = |face| cells.iter().any(|cell| cell.face == face);
        let mut image = |glyph, is_shown| glyphs.image(if is_shown { glyph } else { Glyph::Blank });
        markup.set_glyphs(ui::MineGlyphs {
            numerals,
            flag: image(Glyph::Flag, true),
            question: image(Glyph::Character('?'), true),
            mine: image(Glyph::Mine, shows(MineFace::Mine) || shows(MineFace::Exploded)),
            wrong_flag: image(Glyph::WrongFlag, shows(MineFace::WrongFlag)),
            flower: image(Glyph::Flower, shows(MineFace::Flower)),
            bevel: image(Glyph::Bevel, shape.is_bevelled),
        });
    }

    fn present_cells(
        &mut self,
        view: &BoardView,
        sight: impl Fn(Cell) -> Sight,
        shape: CellShape,
        cx: &Context,
    ) {
        let markup = cx.view::<ui::MinesView>();
        let palette = Palette::of(cx);
        let is_small = view.viewport.cell_size() < LEGIBLE_CELL;
        let look_of = |shown| {
            let sight = sight(shown);
            palette.look(&sight.describe(shown), sight.percent().filter(|_| is_small))
        };
        let is_painted = self.painter.present(view, &mut self.glyphs, shape, look_of, cx);

        let legible: Vec<Cell> =
            if is_painted && is_small { Vec::new() } else { view.cell_slots().collect() };
        let in_markup = if is_painted { &[] } else { legible.as_slice() };
        let cells: Vec<_> = in_markup.iter().map(|&shown| sight(shown).describe(shown)).collect();
        if !is_painted {
            self.present_glyphs(&cells, shape, cx);
        }
        markup.set_cells(sync_model(markup.get_cells(), cells));
        let figures = legible.iter().filter_map(|&shown| {
            let percent = sight(shown).percent()?;
            Some(ui::OddsCell { column: to_int(shown.x), row: to_int(shown.y), percent })
        });
        markup.set_odds(sync_model(markup.get_odds(), figures));
        self.covered = legible;
    }
}

fn is_raised(face: MineFace) -> bool {
    matches!(face, MineFace::Covered | MineFace::Flag | MineFace::Question)
}

fn score(state: &State, clicks: Clicks) -> ui::MinesScore {
    let solved = state.game().solved_bbbv();
    let seconds = state.attempt.elapsed().as_secs_f64();
    ui::MinesScore {
        bbbv: to_int(state.attempt.puzzle().bbbv()),
        solved_bbbv: to_int(solved),
        per_second: if seconds > 0.0 {
            slint::format!("{:.2}", solved as f64 / seconds)
        } else {
            "–".into()
        },
        efficiency: to_int(solved * 100 / clicks.total().max(1)),
    }
}

impl Sight {
    pub fn percent(self) -> Option<i32> {
        self.chance
            .filter(|_| matches!(self.tile, Tile::Covered | Tile::Question))
            .map(|chance| percent(chance).into())
    }

    fn describe(self, shown: Cell) -> ui::MineCell {
        let (face, number) = match self.tile {
            Tile::Open(number) => (MineFace::Open, number.into()),
            _ if self.blooms => (MineFace::Flower, to_int((shown.x + 2 * shown.y) % PETAL_COLOURS)),
            Tile::Covered => (MineFace::Covered, 0),
            Tile::Flag => (MineFace::Flag, 0),
            Tile::Question => (MineFace::Question, 0),
            Tile::Mine => (MineFace::Mine, 0),
            Tile::Exploded => (MineFace::Exploded, 0),
            Tile::WrongFlag => (MineFace::WrongFlag, 0),
        };
        let dimmed = number > 0 && self.is_dimmed;
        ui::MineCell { column: to_int(shown.x), row: to_int(shown.y), face, number, dimmed }
    }
}

impl Palette {
    fn of(cx: &Context) -> Self {
        let theme = cx.view::<ui::Theme>();
        let ui::BoardLook { cover, lip, open, flag, .. } = theme.get_board();
        Self {
            cover,
            lip,
            open,
            flag,
            petals: cx.view::<ui::MinesView>().get_petals().iter().collect(),
            text: theme.get_text(),
            dimmed: theme.get_faded(),
            danger: theme.get_danger(),
            danger_soft: theme.get_danger_soft(),
            line: theme.get_line(),
            numerals: theme.get_numerals().iter().collect(),
        }
    }

    fn look(&self, cell: &ui::MineCell, odds: Option<i32>) -> CellLook {
        let (fill, glyph) = match (cell.face, odds) {
            // Too small for figures: a dot is certain safety, and red is risk, in tenths.
            (_, Some(0)) => (self.cover, Some((Glyph::Dot, self.flag))),
            (_, Some(percent)) => (self.danger.mix(&self.cover, (percent / 10) as f32 / 10.0), None),
            (MineFace::Covered, _) => (self.cover, None),
            (MineFace::Flag, _) => (self.cover, Some((Glyph::Flag, self.flag))),
            (MineFace::Question, _) => (self.cover, Some((Glyph::Character('?'), self.flag))),
            (MineFace::Open, _) => (self.open, self.numeral(cell)),
            (MineFace::Flower, _) => (self.open, Some((Glyph::Flower, self.petals[cell.number as usize]))),
            (MineFace::Mine, _) => (self.line, Some((Glyph::Mine, self.text))),
            (MineFace::Exploded, _) => (self.danger, Some((Glyph::Mine, self.open))),
            (MineFace::WrongFlag, _) => (self.danger_soft, Some((Glyph::WrongFlag, self.danger))),
        };
        CellLook { fill, lip: is_raised(cell.face).then_some(self.lip), glyph }
    }

    /// None for a cell that touches no mines.
    fn numeral(&self, cell: &ui::MineCell) -> Option<(Glyph, Color)> {
        let number = cell.number.cast_unsigned();
        let colour = self.numerals[number.checked_sub(1)? as usize];
        let digit = char::from_digit(number, 10)?;
        Some((Glyph::Character(digit), if cell.dimmed { self.dimmed } else { colour }))
    }
}
