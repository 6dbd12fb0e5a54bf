//! Lets the player choose among the puzzles that a text could mean.

use slint::ComponentHandle;

use crate::app::action::Action;
use crate::app::context::Context;
use crate::app::layer::Sheet;
use crate::app::models::{sync_model, to_int, to_usize};
use crate::app::sender::Sender;
use crate::app::{games, ui};
use crate::formats::{Meaning, Reading};

pub struct ReadingsSheet {
    pub readings: Vec<Reading>,
    pub file: String,
}

pub fn connect(window: &ui::AppWindow, sender: &Sender) {
    window.global::<ui::OpenView>().on_choose_reading(sender.call_with(ReadingsSheet::choose));
}

impl ReadingsSheet {
    /// The sheet stays behind a refusal, so that another reading can be tried.
    fn choose(&mut self, index: i32, cx: &mut Context) -> Action {
        let Some(reading) = self.readings.get(to_usize(index)) else { return Action::Nothing };
        games::open_entry(&reading.puzzle.clone().into(), &self.file, cx)
    }
}

impl Sheet for ReadingsSheet {
    fn kind(&self) -> ui::Overlay {
        ui::Overlay::Readings
    }

    fn present(&self, cx: &Context) {
        let view = cx.view::<ui::OpenView>();
        view.set_readings(sync_model(view.get_readings(), self.readings.iter().map(describe)));
    }
}

fn describe(Reading { meaning, puzzle }: &Reading) -> ui::Reading {
    let plain = |meaning| ui::Reading { meaning, size: puzzle.size().into(), ..Default::default() };
    match meaning {
        Meaning::MinesBoard => plain(ui::Meaning::MinesBoard),
        Meaning::Nonogram => plain(ui::Meaning::Nonogram),
        Meaning::Ink(symbol) => ui::Reading { symbol: symbol.into(), ..plain(ui::Meaning::Ink) },
        Meaning::OneGrid => plain(ui::Meaning::OneGrid),
        Meaning::Piece(index) => ui::Reading { place: to_int(index + 1), ..plain(ui::Meaning::Piece) },
        Meaning::RowsFirst => plain(ui::Meaning::RowsFirst),
        Meaning::ColumnsFirst => plain(ui::Meaning::ColumnsFirst),
        Meaning::Shape => plain(ui::Meaning::Shape),
        Meaning::Scramble => plain(ui::Meaning::Scramble),
        Meaning::Solution => plain(ui::Meaning::Solution),
    }
}
