//! The sliding board's controls, and the places of its tiles.

use super::faces::{State, TileFaces};
use super::sayings;
use super::shortest_way::ShortestWay;
use crate::app::action::Action;
use crate::app::active_game::board::Board;
use crate::app::context::Context;
use crate::app::conversions::direction_of;
use crate::app::drawing::board_view::Layout;
use crate::app::models::{sync_model, to_int};
use crate::app::ui;
use crate::formats;
use crate::games::sliding::{Move, Puzzle, Run, Saying, Sliding, Solution, Tiles};
use crate::grid::{Cell, Direction, Size};
use crate::input::{CellLimits, Drag, Gesture, Point, Rect, TouchStyle};
use crate::jobs::{SlidingHint, SlidingReview};
use crate::play::{GameKind, Record};

/// Tiles dragged this share of a cell, or this many pixels, slide when let go.
const COMMIT_SHARE: f32 = 0.25;
const COMMIT_PIXELS: f32 = 24.0;

#[derive(Default)]
pub struct SlidingBoard<F> {
    pub faces: F,
    touch: Option<Touch>,
    shortest_way: ShortestWay,
}

enum Touch {
    /// A run follows the finger, `along` of the way into the gap.
    Holding { cell: Cell, run: Run, along: f32, has_strayed: bool },
    /// On a tile that cannot move. Reaching the gap starts a trace.
    Wandering,
    /// The gap follows the finger.
    Tracing,
}

fn unit_step(direction: Direction) -> Point {
    match direction {
        Direction::Up => Point::new(0.0, -1.0),
        Direction::Down => Point::new(0.0, 1.0),
        Direction::Left => Point::new(-1.0, 0.0),
        Direction::Right => Point::new(1.0, 0.0),
    }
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
            (Some(Touch::Holding { run, along, has_strayed, .. }), _) => {
                let moved = drag.at - drag.origin;
                let towards_gap = unit_step(run.direction);
                *along = ((moved.x * towards_gap.x + moved.y * towards_gap.y) / pitch).clamp(0.0, 1.0);
                *has_strayed |= drag.at.distance(drag.origin) > commit_distance(pitch);
            }
            (Some(Touch::Wandering), Some(cell)) if cell == gap => self.touch = Some(Touch::Tracing),
            (Some(Touch::Tracing), Some(cell)) => {
                // A quick finger can cut a corner, and then the gap goes round it.
                self.shortest_way.slide(Move(Cell::new(cell.x, gap.y)), state, cx);
                self.shortest_way.slide(Move(cell), state, cx);
            }
            _ => {}
        }
    }

    fn release(&mut self, state: &mut State, cx: &Context) {
        let pitch = state.view.viewport.cell_size();
        // A finger that never strayed has tapped, however it rolled.
        if let Some(Touch::Holding { cell, along, has_strayed, .. }) = self.touch.take()
            && (!has_strayed || along * pitch >= commit_distance(pitch))
        {
            self.shortest_way.slide(Move(cell), state, cx);
        }
    }

    /// How far the finger has carried the tile in this cell, in cells.
    fn carried(&self, cell: Cell) -> Option<Point> {
        match &self.touch {
            Some(Touch::Holding { run, along, .. }) if *along > 0.0 && run.cells.contains(&cell) => {
                Some(unit_step(run.direction) * *along)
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

    fn layout(&mut self, state: &State, width: f32, height: f32, _: &Context) -> Layout {
        Layout {
            size: state.game().tiles().size(),
            area: Rect::new(F::RIM, F::RIM, width - 2.0 * F::RIM, height - 2.0 * F::RIM),
            limits: CellLimits { fitted: F::LARGEST_TILE, zoomed: 0.0 },
            is_turned: false,
            first_look: Cell::default(),
        }
    }

    fn touch_style(&self, _: &State) -> TouchStyle {
        TouchStyle { pinches: false, ..TouchStyle::default() }
    }

    fn gesture(&mut self, gesture: Gesture, state: &mut State, cx: &mut Context) -> Action {
        match gesture {
            Gesture::Press { at, .. } => {
                let game = state.game();
                self.touch = state.view.cell_at(at).map(|cell| match game.run(cell) {
                    Some(run) => Touch::Holding { cell, run, along: 0.0, has_strayed: false },
                    None if cell == game.tiles().gap() => Touch::Tracing,
                    None => Touch::Wandering,
                });
            }
            Gesture::DragStart(drag) | Gesture::DragMove(drag) => self.drag(drag, state, cx),
            Gesture::Tap { .. } | Gesture::Release | Gesture::DragEnd(_) => self.release(state, cx),
            _ => {}
        }
        Action::Nothing
    }

    fn cancel_input(&mut self) {
        self.touch = None;
        self.faces.interrupt();
    }

    fn command(&mut self, command: ui::Command, state: &mut State, cx: &mut Context) -> Action {
        self.faces.command(command);
        if state.shows_solution {
            self.shortest_way.command_while_showing(command, state, cx);
        } else if let Some(direction) = direction_of(command) {
            if let Some(step) = state.game().move_towards(direction) {
                self.shortest_way.slide(step, state, cx);
            }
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
