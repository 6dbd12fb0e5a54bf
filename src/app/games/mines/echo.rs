//! Answers each change of a Minesweeper board with a sound.

use super::position::Position;
use crate::app::context::Context;
use crate::games::mines::Tile;
use crate::sound::Cue;

#[derive(Default)]
pub struct Echo {
    /// None until the first position has been seen.
    tally: Option<Tally>,
}

#[derive(Clone, Copy)]
struct Tally {
    events: usize,
    open: usize,
    mines_left: i32,
}

impl Echo {
    pub fn follow(&mut self, position: Position, cx: &Context) {
        let (game, events) = (position.state.game(), position.state.attempt.event_count());
        let open = match self.tally {
            Some(tally) if tally.events == events => tally.open,
            _ => game.board().size().cells().filter(|&cell| matches!(game.tile(cell), Tile::Open(_))).count(),
        };
        let mines_left = position.mines_left();
        let Some(before) = self.tally.replace(Tally { events, open, mines_left }) else { return };
        if open > before.open {
            cx.cue(Cue::Flood(open - before.open));
        } else if mines_left < before.mines_left {
            cx.cue(Cue::Flag);
        } else if mines_left > before.mines_left {
            cx.cue(Cue::Erase);
        }
    }
}
