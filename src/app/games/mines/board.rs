//! Minesweeper's controls.

use serde::{Deserialize, Serialize};

use super::dealing::lay_mines;
use super::help::Help;
use super::position::{Position, State, Unlaid};
use super::renderer::Renderer;
use super::sayings;
use super::setup::MinesChoices;
use crate::app::action::Action;
use crate::app::active_game::board::Board;
use crate::app::active_game::game::ActiveGame;
use crate::app::context::Context;
use crate::app::conversions::{direction_of, same_variants};
use crate::app::drawing::board_view::Layout;
use crate::app::files::Export;
use crate::app::ui::{self, Command, Highlight};
use crate::formats;
use crate::games::coach::Deduction;
use crate::games::mines::{self, Difficulty, Mark, Minesweeper, Move, Preset, Saying, Tile};
use crate::grid::{Cell, Size};
use crate::input::{Button, CellLimits, Gesture, Rect, Source};
use crate::jobs::{MinesHint, MinesReview};
use crate::play::{Attempt, Category, GameKind, Origin, Record};

const LIMITS: CellLimits = CellLimits { fitted: 72.0, zoomed: 72.0 };
/// A mouse that has slipped less than this between press and release has clicked, not panned.
const CLICK_SLIP: f32 = 14.0;

#[derive(Default)]
pub struct MinesBoard {
    pub tool: Tool,
    unlaid: Option<Unlaid>,
    shows_mines: bool,
    press: Option<Press>,
    help: Help,
    renderer: Renderer,
}

#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Tool {
    #[default]
    Dig,
    Flag,
}

same_variants!(Tool, ui::MinesTool, [Dig, Flag]);

#[derive(Default, PartialEq, Serialize, Deserialize)]
pub struct Kept {
    tool: Tool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    unlaid: Option<Unlaid>,
}

#[derive(Clone, Copy)]
struct Press {
    cell: Cell,
    intent: Intent,
    /// What holding on would do instead.
    held_intent: Option<Intent>,
    is_held: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Intent {
    Dig,
    Flag,
    Chord,
}

/// The control scheme: what a tap means, and what a long-press does.
fn scheme(source: Source, tool: Tool, tile: Tile) -> (Intent, Option<Intent>) {
    match (source, tool, tile) {
        (Source::Mouse(Button::Right), ..) => (Intent::Flag, None),
        (_, _, Tile::Open(_)) => (Intent::Chord, None),
        (Source::Touch, Tool::Dig, _) => (Intent::Dig, Some(Intent::Flag)),
        (Source::Touch, Tool::Flag, _) => (Intent::Flag, Some(Intent::Dig)),
        (Source::Mouse(_), Tool::Dig, _) => (Intent::Dig, None),
        (Source::Mouse(_), Tool::Flag, _) => (Intent::Flag, None),
    }
}

/// A covered board whose mines the first dig will lay.
pub fn awaiting_first_dig(choices: MinesChoices) -> ActiveGame<MinesBoard> {
    let MinesChoices { spec, mode, grade } = choices;
    let any_cells = spec.size().cells().take(spec.mines());
    let stand_in =
        mines::Board::new(spec.size(), any_cells, None).expect("a valid spec has room for its mines");
    let attempt = Attempt::new(stand_in, (), None, Origin::Dealt);
    let category = Category::graded_mines(spec, mode, grade);
    let mut game = ActiveGame::<MinesBoard>::new(State::new(attempt, category, None));
    game.board.unlaid = Some(Unlaid { choices, flags: Vec::new() });
    game
}

fn make_first_dig(
    game: &mut ActiveGame<MinesBoard>,
    board: mines::Board,
    grade: Option<Difficulty>,
    start: Cell,
    cx: &Context,
) {
    let Some(Unlaid { choices, flags }) = game.board.unlaid.take() else { return };
    game.state.category = Category::graded_mines(choices.spec, choices.mode, grade);
    game.state.set_puzzle(board);
    for cell in flags {
        game.state.play(Move::Mark(cell, Mark::Flag), cx.now);
    }
    game.state.play(Move::Dig(start), cx.now);
}

impl MinesBoard {
    fn position<'a>(&'a self, state: &'a State) -> Position<'a> {
        Position { state, unlaid: self.unlaid.as_ref(), preview: None, shows_mines: false }
    }

    fn act(&mut self, intent: Intent, cell: Cell, state: &mut State, cx: &mut Context) -> Action {
        state.view.cursor = cell;
        let tile = self.position(state).tile(cell);
        if let Some(unlaid) = &mut self.unlaid {
            match (intent, tile) {
                (Intent::Flag, Tile::Flag) => unlaid.flags.retain(|&flag| flag != cell),
                (Intent::Flag, _) => unlaid.flags.push(cell),
                (Intent::Dig, Tile::Covered) => {
                    return lay_mines(unlaid.choices, cell, cx, move |board, grade| {
                        Action::send(move |game, cx| make_first_dig(game, board, grade, cell, cx))
                    });
                }
                _ => {}
            }
            return Action::Nothing;
        }
        // Everyone plays the day's board from the same cell, where it is proved fair.
        let is_daily = state.attempt.origin().daily_date().is_some();
        let is_off_start = self.position(state).unopened_start().is_some_and(|start| start != cell);
        let step = match (intent, tile) {
            (Intent::Dig, _) if is_daily && is_off_start => return Action::Nothing,
            (Intent::Dig, _) => Move::Dig(cell),
            (Intent::Chord, _) => Move::Chord(cell),
            (Intent::Flag, _) => Move::Mark(cell, self.next_mark(tile, cx)),
        };
        state.play(step, cx.now);
        Action::Nothing
    }

    /// What a hold that flags will leave in its cell.
    fn held_mark(&self, state: &State, cx: &Context) -> Option<(Cell, Tile)> {
        let Some(Press { cell, intent: Intent::Flag, is_held: true, .. }) = self.press else { return None };
        let tile = match self.next_mark(self.position(state).tile(cell), cx) {
            Mark::Flag => Tile::Flag,
            Mark::Question => Tile::Question,
            Mark::None => Tile::Covered,
        };
        Some((cell, tile))
    }

    fn next_mark(&self, tile: Tile, cx: &Context) -> Mark {
        match tile {
            Tile::Covered => Mark::Flag,
            Tile::Flag if cx.settings.preferences.question_marks && self.has_puzzle() => Mark::Question,
            _ => Mark::None,
        }
    }

    /// The covered cells that letting go would dig.
    fn pressed_cells(&self, position: Position) -> Vec<Cell> {
        let mut cells = match self.press {
            Some(Press { cell, intent: Intent::Chord, .. }) => {
                position.state.game().board().size().neighbours(cell).chain([cell]).collect()
            }
            Some(Press { cell, intent: Intent::Dig, .. }) => vec![cell],
            _ => Vec::new(),
        };
        cells.retain(|&cell| matches!(position.tile(cell), Tile::Covered | Tile::Question));
        cells
    }

    fn highlights(&self, position: Position) -> Vec<(Cell, Highlight)> {
        let mut cells = Vec::new();
        if let Some(cell) = position.state.view.hover {
            cells.push((cell, Highlight::Hover));
        }
        cells.extend(self.pressed_cells(position).into_iter().map(|cell| (cell, Highlight::Pressed)));
        if let Some(cell) = position.unopened_start().or(self.help.better_cell()) {
            cells.push((cell, Highlight::Target));
        }
        cells
    }
}

impl Board for MinesBoard {
    type Game = Minesweeper;
    type HintJob = MinesHint;
    type ReviewJob = MinesReview;
    type Kept = Kept;

    const KIND: GameKind = GameKind::Mines;
    const DOCUMENT: &str = "mines";
    const OFFERS_UNDO: bool = false;

    fn size(board: &mines::Board) -> Size {
        board.size()
    }

    fn code(board: &mines::Board) -> String {
        formats::mines_code(board)
    }

    fn export(board: &mines::Board) -> Option<Export> {
        let bytes = formats::write_mbf(board);
        Some(Export::new(format!("minesweeper-{}.mbf", board.size()), move |_, _| Ok(bytes.clone())))
    }

    fn kept(&self) -> Kept {
        Kept { tool: self.tool, unlaid: self.unlaid.clone() }
    }

    fn restore(&mut self, Kept { tool, unlaid }: Kept, state: &State) {
        let spec = state.game().board().spec();
        self.tool = tool;
        self.unlaid = unlaid.filter(|unlaid| unlaid.choices.spec == spec && !state.attempt.is_started());
    }

    fn has_puzzle(&self) -> bool {
        self.unlaid.is_none()
    }

    fn layout(&mut self, state: &State, width: f32, height: f32, cx: &Context) -> Layout {
        let board = state.game().board();
        let size = board.size();
        let is_upright = size.height > size.width;
        Layout {
            size,
            area: Rect::new(0.0, 0.0, width, height),
            limits: LIMITS,
            is_turned: Preset::of(board.spec()) == Some(Preset::Expert) && is_upright != cx.is_portrait(),
            first_look: board.start().unwrap_or(size.centre()),
        }
    }

    fn gesture(&mut self, gesture: Gesture, state: &mut State, cx: &mut Context) -> Action {
        match gesture {
            Gesture::Press { at, source } => {
                self.press = state.view.cell_at(at).map(|cell| {
                    let (intent, held_intent) = scheme(source, self.tool, self.position(state).tile(cell));
                    Press { cell, intent, held_intent, is_held: false }
                });
            }
            // The finger may yet pan or be joined by another, so nothing is played until it lifts.
            Gesture::LongPress(_) => {
                if let Some(Press { cell, held_intent: Some(intent), .. }) = self.press {
                    self.press = Some(Press { cell, intent, held_intent: None, is_held: true });
                }
            }
            Gesture::DragStart(drag) | Gesture::DragMove(drag) => {
                if drag.source == Source::Touch || drag.at.distance(drag.origin) > CLICK_SLIP {
                    self.press = None;
                }
                if self.press.is_none() {
                    state.view.viewport.pan(drag.delta);
                }
            }
            Gesture::ChordHold(at) | Gesture::ChordMove(at) => {
                state.view.hover = None;
                let chord = |cell| Press { cell, intent: Intent::Chord, held_intent: None, is_held: false };
                self.press = state.view.cell_at(at).map(chord);
            }
            Gesture::Tap { .. } | Gesture::Release | Gesture::DragEnd(_) | Gesture::ChordRelease(_) => {
                if let Some(Press { cell, intent, .. }) = self.press.take() {
                    return self.act(intent, cell, state, cx);
                }
            }
            Gesture::Discard | Gesture::Hover(_) | Gesture::Pinch(_) => {}
        }
        Action::Nothing
    }

    fn cancel_input(&mut self) {
        self.press = None;
    }

    fn awaits_long_press(&self) -> bool {
        self.press.is_some_and(|press| press.held_intent.is_some())
    }

    fn command(&mut self, command: Command, state: &mut State, cx: &mut Context) -> Action {
        let cursor = state.view.cursor;
        let intent = match command {
            Command::ToggleOdds if self.has_puzzle() => {
                self.help.toggle_odds(state, cx);
                return Action::Nothing;
            }
            Command::ShowAnswer => {
                self.shows_mines = true;
                return Action::Nothing;
            }
            Command::Primary if matches!(state.game().tile(cursor), Tile::Open(_)) => Intent::Chord,
            Command::Primary => Intent::Dig,
            Command::Secondary => Intent::Flag,
            Command::Tertiary => Intent::Chord,
            _ => {
                if let Some(direction) = direction_of(command) {
                    state.view.move_cursor(direction);
                }
                return Action::Nothing;
            }
        };
        if state.view.use_cursor() { self.act(intent, cursor, state, cx) } else { Action::Nothing }
    }

    fn opening_hint(&self, state: &State) -> Option<Deduction<Minesweeper>> {
        self.position(state).safe_opening().map(mines::first_dig)
    }

    fn play_hint(&mut self, moves: Vec<Move>, state: &mut State, cx: &mut Context) -> Action {
        let Some(cell) = self.position(state).safe_opening() else {
            state.play_together(moves, cx.now);
            return Action::Nothing;
        };
        match &mut self.unlaid {
            Some(unlaid) => unlaid.flags.retain(|&flag| flag != cell),
            None => state.play(Move::Mark(cell, Mark::None), cx.now),
        }
        self.act(Intent::Dig, cell, state, cx)
    }

    fn proof(&self) -> Option<&Deduction<Minesweeper>> {
        self.help.proof()
    }

    fn present_saying(saying: &Saying, cx: &Context) {
        cx.view::<ui::MinesView>().set_saying(sayings::describe(saying));
    }

    fn position_changed(&mut self, state: &mut State, cx: &Context) {
        if !state.attempt.is_started() {
            let board = state.game().board();
            state.view.cursor = board.start().unwrap_or(board.size().centre());
        }
        self.shows_mines = state.phase() == ui::Phase::Replay;
        self.help.position_changed(state, cx);
        self.renderer.position_changed(state, cx);
    }

    fn advance(&mut self, state: &mut State, cx: &Context) -> Result<(), ui::Problem> {
        self.help.advance(state, cx)
    }

    fn present(&mut self, state: &State, cx: &Context) {
        let preview = self.held_mark(state, cx);
        let position =
            Position { state, unlaid: self.unlaid.as_ref(), preview, shows_mines: self.shows_mines };
        let view = cx.view::<ui::MinesView>();
        view.set_tool(self.tool.into());
        view.set_shows_mines(self.shows_mines);
        self.help.present(cx);
        self.renderer.present(position, self.help.odds(), cx);
        state.view.present_highlights(self.highlights(position), cx);
    }

    fn complete_record(&self, record: &mut Record, state: &State) {
        record.three_bv = Some(state.attempt.puzzle().bbbv() as u32);
    }
}
