//! Turns presses and releases into moves, and counts the clicks as players' programs do.

use std::time::Duration;

use crate::formats::error::{Cause, Packing, Unplayable};
use crate::games::mines::{Board, Clicks, Mark, Minesweeper, Move, Recording, Sighting, Tile, Timeline};
use crate::games::{Game, Status};
use crate::grid::Cell;

/// The side of a cell, in the formats that do not state it.
pub(super) const USUAL_CELL_PIXELS: u8 = 16;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Button {
    Left,
    Right,
    Middle,
}

#[derive(Clone, Copy)]
pub(super) enum Action {
    Move,
    Press(Button),
    Release(Button),
    /// A press or a release, whichever is due.
    Toggle(Button),
    /// Whichever of left and right is up goes down.
    PressBoth,
    /// The left button, which then chords.
    PressWithShift,
    /// A flag that stood before the recording began.
    EarlyFlag,
}

/// Where the pointer is, in pixels from the board's top left, and when.
#[derive(Clone, Copy, Default)]
pub(super) struct Pointer {
    pub x: i16,
    pub y: i16,
    pub millis: usize,
}

/// What the player's program was set to.
pub(super) struct Settings {
    pub cell_pixels: u8,
    pub has_question_marks: bool,
}

/// What the left button does when it is released by itself.
#[derive(Clone, Copy)]
enum Left {
    Digs,
    Chords,
    /// It has been part of a chord.
    Spent,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Right {
    Held,
    /// Its press marked nothing, so it is no click of its own if a chord comes of it.
    Idle,
}

pub(super) struct Mouse {
    game: Minesweeper,
    settings: Settings,
    /// `None` while the button is up.
    left: Option<Left>,
    right: Option<Right>,
    is_middle_down: bool,
    clicks: Clicks,
    moves: Vec<Move>,
    timeline: Timeline,
    first_dig_millis: Option<usize>,
    millis: usize,
}

impl Action {
    /// The codes that `.evf` and `.rmv` share.
    pub fn of_code(code: u8) -> Option<Self> {
        Some(match code {
            1 => Self::Move,
            2 => Self::Press(Button::Left),
            3 => Self::Release(Button::Left),
            4 => Self::Press(Button::Right),
            5 => Self::Release(Button::Right),
            6 => Self::Press(Button::Middle),
            7 => Self::Release(Button::Middle),
            _ => return None,
        })
    }
}

impl Pointer {
    pub fn shift(&mut self, dx: i16, dy: i16) {
        (self.x, self.y) = (self.x.wrapping_add(dx), self.y.wrapping_add(dy));
    }

    pub fn wait(&mut self, millis: usize) {
        self.millis = self.millis.saturating_add(millis);
    }
}

impl Mouse {
    pub fn new(board: &Board, settings: Settings) -> Self {
        Self {
            game: Minesweeper::start(board, &()),
            left: None,
            right: None,
            is_middle_down: false,
            clicks: Clicks::default(),
            moves: Vec::new(),
            timeline: Timeline { cell_pixels: settings.cell_pixels, ..Timeline::default() },
            first_dig_millis: None,
            millis: 0,
            settings,
        }
    }

    pub fn act(&mut self, action: Action, pointer: Pointer) {
        let line = |pixel| usize::try_from(pixel).ok()?.checked_div(self.settings.cell_pixels.into());
        let cell = line(pointer.x).zip(line(pointer.y)).map(Cell::from);
        if self.game.status() == Status::Playing {
            self.millis = pointer.millis;
            self.act_on(action, cell);
            self.timeline.sight(Sighting { millis: self.millis_played(), x: pointer.x, y: pointer.y });
        }
    }

    /// `cell` may be off the board.
    pub fn act_on(&mut self, action: Action, cell: Option<Cell>) {
        let cell = cell.filter(|&cell| self.game.board().size().contains(cell));
        match action {
            Action::Move => {}
            Action::Release(button) => self.release(button, cell),
            Action::Toggle(button) if self.is_down(button) => self.release(button, cell),
            Action::Press(button) | Action::Toggle(button) => self.press(button, cell),
            Action::PressBoth => {
                self.press(Button::Left, cell);
                self.press(Button::Right, cell);
            }
            Action::PressWithShift => self.left = Some(Left::Chords),
            Action::EarlyFlag => {
                self.clicks.right += 1;
                self.play(cell.map(|cell| Move::Mark(cell, Mark::Flag)));
            }
        }
        // Clicks count only from when the board stops being blank.
        if self.first_dig_millis.is_none() && self.game.mines_left() == self.game.board().mine_count() as i32
        {
            self.clicks = Clicks::default();
        }
    }

    /// `is_won` is what the file says, if it does. Moves that end otherwise were made by other rules.
    pub fn finish(self, is_won: Option<bool>, format: Packing) -> Result<Recording, Cause> {
        let millis = self.first_dig_millis.and_then(|first| self.millis.checked_sub(first));
        let duration = Duration::from_millis(millis.ok_or(Cause::Damaged(format))? as u64);
        if is_won.is_some_and(|is_won| is_won != (self.game.status() == Status::Won)) {
            return Err(Unplayable::Result.into());
        }
        Ok(Recording {
            board: self.game.board().clone(),
            moves: self.moves,
            timeline: self.timeline,
            duration,
            clicks: self.clicks,
        })
    }

    /// From the first dig. A damaged file's clock may run backwards, and this does not.
    fn millis_played(&self) -> u64 {
        let played = self.first_dig_millis.map_or(0, |first| self.millis.saturating_sub(first)) as u64;
        played.max(self.timeline.pointer.last().map_or(0, |last| last.millis))
    }

    fn is_down(&self, button: Button) -> bool {
        match button {
            Button::Left => self.left.is_some(),
            Button::Right => self.right.is_some(),
            Button::Middle => self.is_middle_down,
        }
    }

    fn press(&mut self, button: Button, cell: Option<Cell>) {
        match button {
            // A window that loses the focus misses releases.
            _ if self.is_down(button) => {}
            Button::Left => self.left = Some(Left::Digs),
            Button::Right if self.left.is_some() => self.right = Some(Right::Held),
            Button::Right => {
                self.clicks.right += 1;
                let has_marked = self.play(cell.map(|cell| Move::Mark(cell, self.next_mark(cell))));
                self.right = Some(if has_marked { Right::Held } else { Right::Idle });
            }
            Button::Middle => self.is_middle_down = true,
        }
    }

    fn release(&mut self, button: Button, cell: Option<Cell>) {
        match (button, self.left) {
            (Button::Middle, _) | (Button::Left, Some(Left::Chords)) => self.chord(cell),
            (_, Some(_)) if self.right.is_some() => {
                if self.right.replace(Right::Held) == Some(Right::Idle) {
                    self.clicks.right = self.clicks.right.saturating_sub(1);
                }
                self.left = Some(Left::Spent);
                self.chord(cell);
            }
            (Button::Left, Some(Left::Digs)) => {
                self.clicks.left += 1;
                if self.play(cell.map(Move::Dig)) {
                    self.first_dig_millis.get_or_insert(self.millis);
                }
            }
            _ => {}
        }
        match button {
            Button::Left => self.left = None,
            Button::Right => self.right = None,
            Button::Middle => self.is_middle_down = false,
        }
    }

    /// Unlike a left or right click, one off the board is not counted.
    fn chord(&mut self, cell: Option<Cell>) {
        self.clicks.double += usize::from(cell.is_some());
        self.play(cell.map(Move::Chord));
    }

    fn next_mark(&self, cell: Cell) -> Mark {
        match self.game.tile(cell) {
            Tile::Covered => Mark::Flag,
            Tile::Flag if self.settings.has_question_marks => Mark::Question,
            _ => Mark::None,
        }
    }

    /// Returns whether the board changed.
    fn play(&mut self, step: Option<Move>) -> bool {
        let made = step.filter(|step| self.game.apply(step).is_some());
        self.moves.extend(made);
        self.timeline.move_millis.extend(made.map(|_| self.millis_played()));
        made.is_some()
    }
}
