//! Minesweeper's controls.

mod help;
mod view;

use help::Help;
use view::Scenery;

use super::direction_of;
use crate::app::context::{Context, Request};
use crate::app::opening::Export;
use crate::app::table::{Board, Layout, Seat, Sitting};
use crate::app::ui;
use crate::formats;
use crate::games::mines::{self, Mark, Minesweeper, Mode, Move, Preset, Spec, Tile};
use crate::grid::{Cell, Size};
use crate::input::{Button, CellLimits, Gesture, Rect, Source};
use crate::play::{Attempt, Category, Origin, Record};

const LIMITS: CellLimits = CellLimits { fitted: 72.0, zoomed: 72.0 };
/// A mouse that has slipped less than this between press and release has clicked, not panned.
const CLICK_SLIP: f32 = 14.0;

#[derive(Default)]
pub struct MinesBoard {
    /// Flags planted before the first dig, when there is no board yet to hold them.
    early_flags: Vec<Cell>,
    press: Option<Press>,
    help: Help,
    scenery: Scenery,
}

#[derive(Clone, Copy)]
struct Press {
    cell: Cell,
    intent: Intent,
    /// What holding on would do instead.
    held_intent: Option<Intent>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Intent {
    Dig,
    Flag,
    Chord,
}

/// The control scheme: what a tap means, and what a long-press does.
fn scheme(source: Source, tool: ui::MinesTool, tile: Tile) -> (Intent, Option<Intent>) {
    match (source, tool, tile) {
        (Source::Mouse(Button::Right), ..) => (Intent::Flag, None),
        (_, _, Tile::Open(_)) => (Intent::Chord, None),
        (Source::Touch, ui::MinesTool::Dig, _) => (Intent::Dig, Some(Intent::Flag)),
        (Source::Touch, ui::MinesTool::Flag, _) => (Intent::Flag, Some(Intent::Dig)),
        (Source::Mouse(_), ui::MinesTool::Dig, _) => (Intent::Dig, None),
        (Source::Mouse(_), ui::MinesTool::Flag, _) => (Intent::Flag, None),
    }
}

impl Seat<MinesBoard> {
    /// A covered board whose mines the first dig will lay.
    pub fn awaiting_first_dig(spec: Spec, mode: Mode) -> Self {
        let size = spec.size();
        let stand_in = mines::Board::new(size, size.cells().take(spec.mines()), None)
            .expect("a valid spec has room for its mines");
        let attempt = Attempt::new(stand_in, (), None, Origin::Dealt);
        let mut sitting = Sitting::new(attempt, Category::mines(spec, mode), None);
        sitting.provisional = true;
        Self::new(sitting)
    }

    pub fn lay(&mut self, board: mines::Board, start: Cell, cx: &Context) {
        self.sitting.begin(Attempt::new(board, (), None, Origin::Dealt));
        for cell in std::mem::take(&mut self.board.early_flags) {
            self.sitting.play(Move::Mark(cell, Mark::Flag), cx.now);
        }
        self.sitting.play(Move::Dig(start), cx.now);
    }
}

impl MinesBoard {
    fn tile(&self, game: &Minesweeper, cell: Cell) -> Tile {
        if self.early_flags.contains(&cell) { Tile::Flag } else { game.tile(cell) }
    }

    fn act(&mut self, intent: Intent, cell: Cell, sitting: &mut Sitting<Minesweeper>, cx: &mut Context) {
        sitting.stage.cursor = cell;
        let tile = self.tile(sitting.game(), cell);
        if sitting.provisional {
            return self.act_before_first_dig(intent, cell, tile, sitting, cx);
        }
        // Everyone plays the day's board from the same cell, where it is proved fair.
        let must_start = sitting.attempt.origin().daily_date().and(unopened_start(sitting));
        let step = match (intent, tile) {
            (Intent::Dig, _) if must_start.is_some_and(|start| start != cell) => return,
            (Intent::Dig, _) => Move::Dig(cell),
            (Intent::Chord, _) => Move::Chord(cell),
            (Intent::Flag, Tile::Covered) => Move::Mark(cell, Mark::Flag),
            (Intent::Flag, Tile::Flag) if cx.settings.preferences.question_marks => {
                Move::Mark(cell, Mark::Question)
            }
            (Intent::Flag, _) => Move::Mark(cell, Mark::None),
        };
        sitting.play(step, cx.now);
    }

    fn act_before_first_dig(
        &mut self,
        intent: Intent,
        cell: Cell,
        tile: Tile,
        sitting: &Sitting<Minesweeper>,
        cx: &mut Context,
    ) {
        match (intent, tile, &sitting.category) {
            (Intent::Flag, Tile::Flag, _) => self.early_flags.retain(|&flag| flag != cell),
            (Intent::Flag, ..) => self.early_flags.push(cell),
            (Intent::Dig, Tile::Covered, &Category::Mines { mode, .. }) => {
                cx.requests.push(Request::LayMines {
                    spec: sitting.game().board().spec(),
                    mode,
                    start: cell,
                });
            }
            _ => {}
        }
    }

    fn release(&mut self, sitting: &mut Sitting<Minesweeper>, cx: &mut Context) {
        if let Some(Press { cell, intent, .. }) = self.press.take() {
            self.act(intent, cell, sitting, cx);
        }
    }
}

/// The cell that a ready-made board is fair from, until the first dig.
fn unopened_start(sitting: &Sitting<Minesweeper>) -> Option<Cell> {
    sitting
        .game()
        .board()
        .start()
        .filter(|_| !sitting.game().has_open_cells() && sitting.phase() == ui::Phase::Playing)
}

impl Board for MinesBoard {
    type Game = Minesweeper;

    fn size(board: &mines::Board) -> Size {
        board.size()
    }

    fn layout(&mut self, sitting: &Sitting<Minesweeper>, width: f32, height: f32, cx: &Context) -> Layout {
        let board = sitting.game().board();
        let size = board.size();
        let upright = size.height > size.width;
        Layout {
            size,
            area: Rect::new(0.0, 0.0, width, height),
            limits: LIMITS,
            turned: Preset::of(board.spec()) == Some(Preset::Expert) && upright != cx.is_portrait(),
            first_look: board.start().unwrap_or(size.centre()),
        }
    }

    fn gesture(&mut self, gesture: Gesture, sitting: &mut Sitting<Minesweeper>, cx: &mut Context) {
        match gesture {
            Gesture::Press { at, source } => {
                self.press = sitting.stage.cell_at(at).map(|cell| {
                    let tool = cx.view::<ui::MinesView>().get_tool();
                    let (intent, held_intent) = scheme(source, tool, self.tile(sitting.game(), cell));
                    Press { cell, intent, held_intent }
                });
            }
            Gesture::LongPress(_) => {
                if let Some(Press { cell, held_intent: Some(intent), .. }) = self.press {
                    self.press = None;
                    self.act(intent, cell, sitting, cx);
                }
            }
            Gesture::DragStart(drag) | Gesture::DragMove(drag) => {
                if drag.source == Source::Touch || drag.at.distance(drag.origin) > CLICK_SLIP {
                    self.press = None;
                }
                if self.press.is_none() {
                    sitting.stage.viewport.pan(drag.delta);
                }
            }
            Gesture::ChordHold(at) | Gesture::ChordMove(at) => {
                sitting.stage.hover = None;
                let chord = |cell| Press { cell, intent: Intent::Chord, held_intent: None };
                self.press = sitting.stage.cell_at(at).map(chord);
            }
            Gesture::Tap { .. } | Gesture::Release | Gesture::DragEnd(_) | Gesture::ChordRelease(_) => {
                self.release(sitting, cx);
            }
            Gesture::Discard => self.press = None,
            Gesture::Hover(_) | Gesture::Pinch(_) => {}
        }
    }

    fn command(&mut self, command: ui::Command, sitting: &mut Sitting<Minesweeper>, cx: &mut Context) {
        let cursor = sitting.stage.cursor;
        let intent = match command {
            ui::Command::Hint => {
                if let Some(cell) = self.help.next_step(sitting, cx) {
                    self.early_flags.retain(|&flag| flag != cell);
                    sitting.play(Move::Mark(cell, Mark::None), cx.now);
                    self.act(Intent::Dig, cell, sitting, cx);
                }
                return;
            }
            ui::Command::ToggleOdds => return self.help.toggle_odds(sitting, cx),
            ui::Command::Primary if matches!(sitting.game().tile(cursor), Tile::Open(_)) => Intent::Chord,
            ui::Command::Primary => Intent::Dig,
            ui::Command::Secondary => Intent::Flag,
            ui::Command::Tertiary => Intent::Chord,
            _ => return direction_of(command).into_iter().for_each(|way| sitting.stage.move_cursor(way)),
        };
        if sitting.stage.use_cursor() {
            self.act(intent, cursor, sitting, cx);
        }
    }

    fn position_changed(&mut self, sitting: &mut Sitting<Minesweeper>, cx: &mut Context) {
        if !sitting.attempt.is_started() {
            let board = sitting.game().board();
            sitting.stage.cursor = board.start().unwrap_or(board.size().centre());
            cx.view::<ui::MinesView>().set_tool(ui::MinesTool::Dig);
        }
        self.help.position_changed(sitting, cx);
        self.scenery.position_changed(sitting, cx);
    }

    fn advance(&mut self, sitting: &mut Sitting<Minesweeper>, cx: &mut Context) {
        self.help.advance(sitting, cx);
    }

    fn present(&mut self, sitting: &Sitting<Minesweeper>, cx: &Context) {
        self.present_board(sitting, cx);
    }

    fn complete(&self, record: &mut Record, sitting: &Sitting<Minesweeper>) {
        record.three_bv = Some(sitting.attempt.puzzle().bbbv() as u32);
    }

    fn awaits_long_press(&self) -> bool {
        self.press.is_some_and(|press| press.held_intent.is_some())
    }

    fn code(board: &mines::Board) -> String {
        formats::mines_code(board)
    }

    fn export(board: &mines::Board) -> Option<Export> {
        Some(Export::Mines(board.clone()))
    }
}
