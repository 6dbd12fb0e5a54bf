//! Minesweeper in play.

use serde::{Deserialize, Serialize};
use slint::{Color, LogicalSize};

use super::controls::{Hand, Intent, Reading, Tool};
use super::dealing::lay_mines;
use super::echo::Echo;
use super::help::Help;
use super::position::{Position, State, Unlaid};
use super::renderer::Renderer;
use super::sayings;
use super::setup::MinesChoices;
use crate::app::action::Action;
use crate::app::active_game::board::Board;
use crate::app::active_game::game::ActiveGame;
use crate::app::context::Context;
use crate::app::controls::NumberTap;
use crate::app::conversions::direction_of;
use crate::app::drawing::board_view::{Layout, Opening};
use crate::app::files::Export;
use crate::app::ui::{self, Command, Highlight};
use crate::formats;
use crate::games::coach::Deduction;
use crate::games::mines::{
    self, Clicks, Difficulty, Mark, Minesweeper, Move, Preset, Recording, Saying, Spec, Tile, Timeline,
};
use crate::games::{Game, Status};
use crate::grid::{Cell, Size};
use crate::input::{CellLimits, Gesture, Rect, TouchStyle};
use crate::jobs::{MinesHint, MinesReview};
use crate::play::{Attempt, Category, GameKind, Origin, Record};

pub const LIMITS: CellLimits = CellLimits { fitted: 104.0, zoomed: 72.0 };

#[derive(Default)]
pub struct MinesBoard {
    pub tool: Tool,
    unlaid: Option<Unlaid>,
    shows_mines: bool,
    hand: Hand,
    /// The clicks that changed nothing, and so are not in the log.
    wasted: Clicks,
    /// Whether the board is turned, and the window for which that was decided.
    turned: Option<(bool, LogicalSize)>,
    /// Of a replay from a file.
    timeline: Timeline,
    help: Help,
    echo: Echo,
    renderer: Renderer,
}

#[derive(Default, PartialEq, Serialize, Deserialize)]
pub struct Kept {
    tool: Tool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    unlaid: Option<Unlaid>,
    #[serde(default, skip_serializing_if = "is_none_at_all")]
    wasted: Clicks,
}

fn is_none_at_all(clicks: &Clicks) -> bool {
    clicks.total() == 0
}

/// Whether it is Expert, which turns to suit its room, and lies the wrong way for a room of this size.
pub fn lies_across(spec: Spec, width: f32, height: f32) -> bool {
    Preset::of(spec) == Some(Preset::Expert) && (spec.size().height > spec.size().width) != (height > width)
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

/// Of a game that was played in another program. None if it has no moves.
pub fn replay_of(recording: &Recording, cx: &Context) -> Option<ActiveGame<MinesBoard>> {
    let Recording { board, moves, timeline, clicks, .. } = recording;
    let timed_moves = timeline.move_millis.iter().copied().zip(moves.iter().copied());
    let attempt = Attempt::of_timed_moves(board.clone(), (), timed_moves);
    let category = Category::Imported(GameKind::Mines);
    let mut result = attempt.result(category.clone(), cx.moment)?;
    measure(&mut result, attempt.game(), *clicks);
    let mut replay =
        ActiveGame::<MinesBoard>::new(State::new(attempt, category, None)).into_outside_replay(result);
    replay.board.timeline = timeline.clone();
    Some(replay)
}

/// `game` is as it stood at the result.
fn measure(record: &mut Record, game: &Minesweeper, clicks: Clicks) {
    record.three_bv = Some(game.board().bbbv() as u32);
    record.cleared_three_bv = (!record.is_won()).then(|| game.solved_bbbv() as u32);
    record.zini = Some(mines::zini(game.board()) as u32);
    record.clicks = Some(clicks);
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
        Position::new(state, self.unlaid.as_ref())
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
        let events_before = state.attempt.event_count();
        let flags_too = cx.settings.preferences.controls.number_tap == NumberTap::DigsOrFlags;
        match state.game().forced_flags(cell) {
            mines if intent == Intent::Chord && flags_too && !mines.is_empty() => {
                state.play_together(
                    mines.into_iter().map(|mine| Move::Mark(mine, Mark::Flag)).collect(),
                    cx.now,
                );
            }
            _ => state.play(step, cx.now),
        }
        if state.attempt.event_count() == events_before && state.attempt.is_started() {
            self.wasted = self.wasted.and(step);
        }
        Action::Nothing
    }

    fn clicks(&self, state: &State) -> Clicks {
        state.attempt.gestures().copied().fold(self.wasted, Clicks::and)
    }

    /// The result's panel takes room from the board, which must not turn because of it.
    fn is_turned(&mut self, state: &State, width: f32, height: f32, cx: &Context) -> bool {
        let spec = state.game().board().spec();
        if state.phase() != ui::Phase::Ended
            || self.turned.is_none_or(|(_, window)| window != cx.window_size())
        {
            self.turned = Some((lies_across(spec, width, height), cx.window_size()));
        }
        self.turned.is_some_and(|(is_turned, _)| is_turned)
    }

    /// What a hold that flags will leave in its cell.
    fn held_mark(&self, state: &State, cx: &Context) -> Option<(Cell, Tile)> {
        let cell = self.hand.held_flag()?;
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
        let mut cells = match self.hand.pressed() {
            Some((Intent::Chord, cell)) => {
                position.state.game().board().size().neighbours(cell).chain([cell]).collect()
            }
            Some((Intent::Dig, cell)) => vec![cell],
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

    fn cell_colours(game: &Minesweeper, look: &ui::BoardLook) -> Vec<Color> {
        let colour = |cell| match game.played_tile(cell) {
            Tile::Open(0) => look.open,
            Tile::Open(_) => look.cover.mix(&look.open, 0.2),
            Tile::Flag => look.tile,
            _ => look.cover,
        };
        game.board().size().cells().map(colour).collect()
    }

    fn export(board: &mines::Board) -> Option<Export> {
        let bytes = formats::write_mbf(board);
        Some(Export::new(format!("minesweeper-{}.mbf", board.size()), move |_, _| Ok(bytes.clone())))
    }

    fn kept(&self) -> Kept {
        Kept { tool: self.tool, unlaid: self.unlaid.clone(), wasted: self.wasted }
    }

    fn restore(&mut self, Kept { tool, unlaid, wasted }: Kept, state: &State) {
        let spec = state.game().board().spec();
        self.tool = tool;
        self.wasted = wasted;
        self.unlaid = unlaid.filter(|unlaid| unlaid.choices.spec == spec && !state.attempt.is_started());
    }

    fn start_afresh(&mut self) {
        self.wasted = Clicks::default();
    }

    fn has_puzzle(&self) -> bool {
        self.unlaid.is_none()
    }

    fn layout(&mut self, state: &State, width: f32, height: f32, cx: &Context) -> Layout {
        let board = state.game().board();
        let size = board.size();
        let about = board.start().unwrap_or(size.centre());
        let (limits, opening) = match cx.settings.preferences.controls.mines_cell_size {
            Some(chosen) => {
                let cell_size = chosen as f32;
                let limits = CellLimits { fitted: cell_size, zoomed: cell_size.max(LIMITS.zoomed) };
                (limits, Opening { smallest_whole: cell_size - 1.0, cell_size, about })
            }
            None => (LIMITS, Opening { about, ..Opening::TAPPABLE }),
        };
        let area = Rect::new(0.0, 0.0, width, height);
        Layout { size, area, limits, is_turned: self.is_turned(state, width, height, cx), opening }
    }

    /// A dig happens where the button is released, so the least move of the mouse matters.
    fn touch_style(&self, _: &State) -> TouchStyle {
        TouchStyle { mouse_slop: 0.0, ..TouchStyle::PLAY }
    }

    fn gesture(&mut self, gesture: Gesture, state: &mut State, cx: &mut Context) -> Action {
        let position = Position::new(state, self.unlaid.as_ref());
        match self.hand.read(gesture, self.tool, position) {
            Some(Reading::Act(intent, cell)) => return self.act(intent, cell, state, cx),
            Some(Reading::Pan(delta)) => state.view.drag(delta, cx),
            None => {}
        }
        Action::Nothing
    }

    fn cancel_input(&mut self) {
        self.hand = Hand::default();
    }

    fn awaits_long_press(&self) -> bool {
        self.hand.awaits_long_press()
    }

    fn command(&mut self, command: Command, state: &mut State, cx: &mut Context) -> Action {
        let intent = match command {
            Command::ToggleOdds if self.has_puzzle() => {
                self.help.toggle_odds(state, cx);
                return Action::Nothing;
            }
            Command::ShowAnswer => {
                self.shows_mines = true;
                return Action::Nothing;
            }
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
        let Some(cell) = state.view.key_target() else { return Action::Nothing };
        let is_number = matches!(state.game().tile(cell), Tile::Open(_));
        self.act(if intent == Intent::Dig && is_number { Intent::Chord } else { intent }, cell, state, cx)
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
        if state.phase() == ui::Phase::Ended {
            self.renderer.note_score(state, self.clicks(state));
        }
    }

    fn advance(&mut self, state: &mut State, cx: &Context) -> Result<(), ui::Problem> {
        if state.is_heard() {
            self.echo.follow(Position::new(state, self.unlaid.as_ref()), cx);
        }
        self.help.advance(state, cx)
    }

    fn present(&mut self, state: &State, cx: &Context) {
        let preview = self.held_mark(state, cx);
        let position =
            Position { state, unlaid: self.unlaid.as_ref(), preview, shows_mines: self.shows_mines };
        let view = cx.view::<ui::MinesView>();
        view.set_tool(self.tool.into());
        view.set_shows_mines(self.shows_mines);
        let pointer = self.timeline.pointer_at(state.clock()).map(|place| state.view.turn_point(place));
        view.set_pointer(
            pointer.map(|[column, row]| ui::ReplayPointer { shown: true, column, row }).unwrap_or_default(),
        );
        self.help.present(cx);
        self.renderer.present(position, self.help.odds(), cx);
        state.view.present_highlights(self.highlights(position), cx);
    }

    fn complete_record(&self, record: &mut Record, state: &State) {
        let game = state.attempt.game();
        // A board that is given up is not worth the time, and one that was played on has lost its first ending.
        if game.status() != Status::Playing && state.attempt.moves_made() == record.moves {
            measure(record, game, self.clicks(state));
        } else {
            record.three_bv = Some(game.board().bbbv() as u32);
        }
    }
}
