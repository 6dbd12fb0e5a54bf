//! The sliding board's controls, and the places of its tiles.

use slint::Color;

use super::faces::{State, TileFaces};
use super::sayings;
use super::shortest_way::ShortestWay;
use crate::app::action::Action;
use crate::app::active_game::board::Board;
use crate::app::context::Context;
use crate::app::controls::SlidingScheme;
use crate::app::conversions::direction_of;
use crate::app::drawing::board_view::Layout;
use crate::app::models::{sync_model, to_int};
use crate::app::ui;
use crate::formats;
use crate::games::sliding::{Move, Puzzle, Run, Saying, Sliding, Solution, Tiles};
use crate::grid::{Cell, Direction, Size};
use crate::input::{CellLimits, Drag, Gesture, Point, Rect, Source, TouchStyle};
use crate::jobs::{SlidingHint, SlidingReview};
use crate::play::{GameKind, Record};
use crate::sound::Cue;

/// Tiles dragged this share of a cell, or this many pixels, slide when let go.
const COMMIT_SHARE: f32 = 0.25;
const COMMIT_PIXELS: f32 = 24.0;
/// The mouse's path between two reports is followed in steps of this share of a tile.
const PATH_STEP: f32 = 0.25;

#[derive(Default)]
pub struct SlidingBoard<F> {
    pub faces: F,
    touch: Option<Touch>,
    /// Where the mouse was last seen hovering.
    hovered: Option<Point>,
    shortest_way: ShortestWay,
    /// None until the first position has been seen.
    tiles_home: Option<usize>,
}

enum Touch {
    /// A run follows the finger, `along` of the way into the gap.
    Holding { cell: Cell, run: Run, along: f32, has_strayed: bool },
    /// On a tile that cannot move. Reaching the gap starts a trace, and any other drag is a swipe.
    Wandering,
    /// Beside the board. Each turn that the finger takes from here is another swipe.
    Swiping { from: Point, last: Option<Direction> },
    /// The gap follows the finger.
    Tracing,
}

fn commit_distance(pitch: f32) -> f32 {
    (pitch * COMMIT_SHARE).min(COMMIT_PIXELS)
}

impl<F: TileFaces> SlidingBoard<F> {
    /// Gives "Show me" the deal's own solution to start from.
    pub fn adopt_solution(&mut self, tiles: &Tiles, solution: &Solution) {
        self.shortest_way.adopt(tiles, solution);
    }

    fn drag(&mut self, drag: Drag, state: &mut State, cx: &Context) {
        let pitch = state.view.viewport.cell_size();
        let gap = state.game().tiles().gap();
        match (&mut self.touch, state.view.cell_at(drag.at)) {
            (Some(Touch::Holding { cell, run, along, has_strayed }), under) => {
                let moved = drag.at - drag.origin;
                let towards_gap = Point::towards(run.direction);
                *along = ((moved.x * towards_gap.x + moved.y * towards_gap.y) / pitch).clamp(0.0, 1.0);
                *has_strayed |= match drag.source {
                    Source::Touch => moved.length() > commit_distance(pitch),
                    Source::Mouse(_) => under != Some(*cell),
                };
            }
            (Some(Touch::Swiping { from, last }), _) if drag.at.distance(*from) >= COMMIT_PIXELS => {
                let direction = (drag.at - *from).direction();
                *from = drag.at;
                if last.replace(direction) != Some(direction) {
                    self.slide_towards(direction, state, cx);
                }
            }
            (Some(Touch::Wandering), Some(cell)) if cell == gap => self.touch = Some(Touch::Tracing),
            (Some(Touch::Tracing), Some(cell)) => self.trace(cell, state, cx),
            _ => {}
        }
    }

    /// `drag` is none if the pointer stayed where it came down.
    fn release(&mut self, drag: Option<Drag>, state: &mut State, cx: &Context) {
        let pitch = state.view.viewport.cell_size();
        let cell_at = |at| state.view.cell_at(at);
        let is_click =
            drag.is_none_or(|drag| drag.source != Source::Touch && cell_at(drag.at) == cell_at(drag.origin));
        let swipe = drag.map(|drag| drag.at - drag.origin).filter(|moved| moved.length() >= COMMIT_PIXELS);
        match (self.touch.take(), swipe) {
            // A pointer that never strayed has tapped, however it slipped.
            (Some(Touch::Holding { cell, along, has_strayed, .. }), _)
                if !has_strayed || along * pitch >= commit_distance(pitch) =>
            {
                self.shortest_way.slide(Move(cell), state, cx);
            }
            (Some(Touch::Holding { .. } | Touch::Wandering), Some(moved)) if !is_click => {
                self.slide_towards(moved.direction(), state, cx);
            }
            _ => {}
        }
    }

    fn slide_towards(&mut self, direction: Direction, state: &mut State, cx: &Context) {
        if let Some(step) = state.game().move_towards(direction) {
            self.shortest_way.slide(step, state, cx);
        }
    }

    /// Each tile that the mouse enters slides, however far the mouse has come since it was last reported.
    fn hover(&mut self, at: Point, state: &mut State, cx: &Context) {
        let before = self.hovered.replace(at);
        let from = before.unwrap_or(at);
        let steps = (from.distance(at) / (state.view.viewport.cell_size() * PATH_STEP)).ceil().max(1.0);
        let mut last = before.and_then(|before| state.view.cell_at(before));
        for step in 1..=steps as usize {
            let under = state.view.cell_at(from + (at - from) * (step as f32 / steps));
            match (std::mem::replace(&mut last, under), under) {
                (Some(left), Some(cell)) if left != cell && left == state.game().tiles().gap() => {
                    self.trace(cell, state, cx)
                }
                (left, Some(cell)) if left != under => self.shortest_way.slide(Move(cell), state, cx),
                _ => {}
            }
        }
    }

    /// Brings the gap to this cell. A quick hand can cut a corner, and then the gap goes round it.
    fn trace(&mut self, cell: Cell, state: &mut State, cx: &Context) {
        let gap = state.game().tiles().gap();
        self.shortest_way.slide(Move(Cell::new(cell.x, gap.y)), state, cx);
        self.shortest_way.slide(Move(cell), state, cx);
    }

    fn sound_move(&mut self, state: &State, cx: &Context) {
        let tiles = state.game().tiles();
        let home =
            (1..tiles.size().area()).filter(|&tile| tiles.cell_of(tile) == tiles.home_of(tile)).count();
        if let Some(before) = self.tiles_home.replace(home).filter(|_| state.is_heard()) {
            cx.cue(if home > before { Cue::Home(home) } else { Cue::Slide });
        }
    }

    /// How far the finger has carried the tile in this cell, in cells.
    fn carried(&self, cell: Cell) -> Option<Point> {
        match &self.touch {
            Some(Touch::Holding { run, along, .. }) if *along > 0.0 && run.cells.contains(&cell) => {
                Some(Point::towards(run.direction) * *along)
            }
            _ => None,
        }
    }

    fn describe(&self, number: usize, state: &State, cx: &Context) -> ui::SlidingTile {
        let tiles = state.game().tiles();
        let cell = tiles.cell_of(number);
        let home = tiles.home_of(number);
        let carried = self.carried(cell);
        let at = Point::new(cell.x as f32, cell.y as f32) + carried.unwrap_or_default();
        ui::SlidingTile {
            number: to_int(number),
            column: at.x,
            row: at.y,
            home_column: to_int(home.x),
            home_row: to_int(home.y),
            at_home: cell == home,
            held: carried.is_some(),
            lit: self.shortest_way.lit_tile() == Some(number),
            // The coach calls tiles by their numbers.
            numbered: state.shown_step().is_some() || self.faces.shows_number(number, cx),
        }
    }
}

impl<F: TileFaces> Board for SlidingBoard<F> {
    type Game = Sliding;
    type HintJob = SlidingHint;
    type ReviewJob = SlidingReview;
    type Kept = ();

    const KIND: GameKind = F::KIND;
    const DOCUMENT: &str = F::DOCUMENT;
    const WAITS_FOR_START: bool = F::WAITS_FOR_START;
    const HINT_FOLLOWS_MOVES: bool = true;
    const HAS_SHORTEST_WAY: bool = true;
    const COLLECTION: Option<ui::Screen> = F::COLLECTION;

    fn size(puzzle: &Puzzle) -> Size {
        puzzle.tiles().size()
    }

    fn code(puzzle: &Puzzle) -> String {
        formats::sliding_code(puzzle.tiles())
    }

    fn cell_colours(game: &Sliding, look: &ui::BoardLook) -> Vec<Color> {
        let tiles = game.tiles();
        let colour = |cell| match tiles.tile_at(cell) {
            _ if cell == tiles.gap() => look.tray,
            tile => F::miniature_colour(tiles.home_of(tile) == cell, look),
        };
        tiles.size().cells().map(colour).collect()
    }

    fn layout(&mut self, state: &State, width: f32, height: f32, cx: &Context) -> Layout {
        let area = Rect::new(F::RIM, F::RIM, width - 2.0 * F::RIM, height - 2.0 * F::RIM);
        let chosen = cx.settings.preferences.controls.sliding(F::KIND).tile_size;
        let limits = CellLimits { fitted: chosen.map_or(F::LARGEST_TILE, |size| size as f32), zoomed: 0.0 };
        Layout::new(state.game().tiles().size(), area, limits)
    }

    fn touch_style(&self, _: &State) -> TouchStyle {
        TouchStyle { pinches: false, ..TouchStyle::PLAY }
    }

    fn gesture(&mut self, gesture: Gesture, state: &mut State, cx: &mut Context) -> Action {
        match gesture {
            Gesture::Press { at, .. } => {
                let game = state.game();
                self.hovered = None;
                self.touch = Some(match state.view.cell_at(at).map(|cell| (cell, game.run(cell))) {
                    Some((cell, Some(run))) => Touch::Holding { cell, run, along: 0.0, has_strayed: false },
                    Some((cell, None)) if cell == game.tiles().gap() => Touch::Tracing,
                    Some(_) => Touch::Wandering,
                    None => Touch::Swiping { from: at, last: None },
                });
            }
            Gesture::DragStart(drag) | Gesture::DragMove(drag) => self.drag(drag, state, cx),
            Gesture::Tap { .. } | Gesture::Release => self.release(None, state, cx),
            Gesture::DragEnd(drag) => self.release(Some(drag), state, cx),
            Gesture::Hover(Some(at))
                if cx.settings.preferences.controls.sliding(F::KIND).scheme == SlidingScheme::Hover =>
            {
                self.hover(at, state, cx);
            }
            Gesture::Hover(None) => self.hovered = None,
            _ => {}
        }
        Action::Nothing
    }

    fn cancel_input(&mut self) {
        self.touch = None;
        self.hovered = None;
        self.faces.interrupt();
    }

    fn command(&mut self, command: ui::Command, state: &mut State, cx: &mut Context) -> Action {
        self.faces.command(command);
        if state.shows_solution {
            self.shortest_way.command_while_showing(command, state, cx);
        } else if let Some(direction) = direction_of(command) {
            self.slide_towards(direction, state, cx);
        } else if command == ui::Command::ShowMe {
            self.shortest_way.show(state, cx);
        }
        Action::Nothing
    }

    fn play_hint(&mut self, moves: Vec<Move>, state: &mut State, cx: &mut Context) -> Action {
        moves.into_iter().for_each(|step| self.shortest_way.slide(step, state, cx));
        Action::Nothing
    }

    fn present_saying(saying: &Saying, cx: &Context) {
        cx.view::<ui::SlidingView>().set_saying(sayings::describe(saying));
    }

    fn is_solution_paused(&self) -> bool {
        self.shortest_way.is_paused()
    }

    fn position_changed(&mut self, state: &mut State, cx: &Context) {
        if matches!(self.touch, Some(Touch::Holding { .. })) {
            self.touch = None;
        }
        state.view.cursor = state.game().tiles().gap();
        self.sound_move(state, cx);
        self.faces.interrupt();
        self.shortest_way.position_changed(state, cx);
    }

    fn advance(&mut self, state: &mut State, cx: &Context) -> Result<(), ui::Problem> {
        self.shortest_way.advance(state, cx)
    }

    fn present(&mut self, state: &State, cx: &Context) {
        self.faces.present(state, cx);
        self.shortest_way.present(state, cx);
        let view = cx.view::<ui::SlidingView>();
        let tiles = state.game().tiles();
        let shown = (1..tiles.size().area()).map(|number| self.describe(number, state, cx));
        view.set_tiles(sync_model(view.get_tiles(), shown));
        view.set_moves(to_int(state.game().moves()));
        let beside_gap =
            |side| tiles.size().step(tiles.gap(), side).map_or(0, |cell| to_int(tiles.tile_at(cell)));
        view.set_tile_above(beside_gap(Direction::Up));
        view.set_tile_below(beside_gap(Direction::Down));
        view.set_tile_left(beside_gap(Direction::Left));
        view.set_tile_right(beside_gap(Direction::Right));
    }

    fn complete_record(&self, record: &mut Record, state: &State) {
        record.moves = state.attempt.game().moves() as u32;
        let par = self.shortest_way.par(state);
        record.par = par.map(|par| par.moves as u32);
        record.par_proved = par.is_some_and(|par| par.optimal);
        if record.is_won() {
            record.score = state.attempt.time_left().map(|left| left.as_secs() as u32);
        }
    }
}
