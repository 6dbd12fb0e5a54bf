//! Answers each change of a nonogram: with a sound, and with a gleam along the lines that it finished.

use std::time::Duration;

use super::stroke::Stroke;
use crate::app::context::Context;
use crate::app::models::{new_model, sync_model};
use crate::app::ui;
use crate::games::nonogram::{Line, Mark, Nonogram};
use crate::sound::Cue;

const GLEAM: Duration = Duration::from_millis(450);
/// More at once come from a redo or a kept trial, and would only flash.
const MOST_GLEAMING: usize = 6;

#[derive(Default)]
pub struct Echo {
    /// None until the first position has been seen.
    tally: Option<Tally>,
    stroke_length: usize,
    gleam_ends: Duration,
}

struct Tally {
    filled: usize,
    marked: usize,
    mistakes: u32,
    finished_lines: Vec<Line>,
}

impl Echo {
    pub fn follow(&mut self, game: &Nonogram, stroke: Option<Stroke>, cx: &Context) {
        let length = stroke.map_or(0, |stroke| stroke.step.length());
        if std::mem::replace(&mut self.stroke_length, length) != length && length > 1 {
            cx.cue(Cue::Stroke(length));
        }
        let now = Tally::of(game);
        if let Some(before) = self.tally.take() {
            self.answer(&before, &now, cx);
        }
        self.tally = Some(now);
    }

    pub fn present(&self, cx: &Context) {
        if !cx.is_before(self.gleam_ends) {
            let markup = cx.view::<ui::NonogramView>();
            markup.set_gleams(sync_model(markup.get_gleams(), []));
        }
    }

    fn answer(&mut self, before: &Tally, now: &Tally, cx: &Context) {
        let is_new = |line: &&Line| !before.finished_lines.contains(line);
        if now.mistakes > before.mistakes {
            cx.cue(Cue::Mistake);
        } else if now.filled > before.filled {
            let finished: Vec<Line> = now.finished_lines.iter().filter(is_new).copied().collect();
            cx.cue(if finished.is_empty() { Cue::Fill(now.filled - before.filled) } else { Cue::Done });
            self.gleam(&finished, cx);
        } else if now.marked > before.marked {
            cx.cue(Cue::Cross);
        } else if now.marked < before.marked {
            cx.cue(Cue::Erase);
        }
    }

    fn gleam(&mut self, lines: &[Line], cx: &Context) {
        if cx.settings.preferences.reduced_motion || !(1..=MOST_GLEAMING).contains(&lines.len()) {
            return;
        }
        cx.view::<ui::NonogramView>().set_gleams(new_model(lines.iter().map(|&line| line.into())));
        self.gleam_ends = cx.now + GLEAM;
    }
}

impl Tally {
    fn of(game: &Nonogram) -> Self {
        let count = |wanted: fn(&&Mark) -> bool| game.marks().iter().filter(wanted).count();
        Self {
            filled: count(|&&mark| mark == Mark::Filled),
            marked: count(|&&mark| mark != Mark::Empty),
            mistakes: game.mistakes(),
            finished_lines: Line::all(game.size()).filter(|&line| game.line_done(line)).collect(),
        }
    }
}
