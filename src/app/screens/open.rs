//! The sheet on which a code is typed, and what becomes of a text that has been read.

use slint::{ComponentHandle, SharedString};

use super::readings::ReadingsSheet;
use crate::app::action::Action;
use crate::app::context::Context;
use crate::app::layer::Sheet;
use crate::app::models::to_int;
use crate::app::sender::Sender;
use crate::app::{games, problem, ui};
use crate::formats::{self, Cause, Entry, Format, ReadError};

/// Its text is among what the context keeps as recent, so that closing the sheet loses nothing.
pub struct OpenSheet;

pub fn connect(window: &ui::AppWindow, sender: &Sender) {
    let view = window.global::<ui::OpenView>();
    view.on_edited(sender.call_with(OpenSheet::edit));
    view.on_overflowed(sender.ask_with(|text: SharedString| Action::OpenPasted(text.into())));
    view.on_play(sender.call(OpenSheet::play));
}

pub fn open_code(text: &str, cx: &Context) -> Action {
    match formats::read_pasted_with_format(text) {
        // A code or a link says what it is.
        Ok((entry, format)) => open_entries(&[entry], format.filter(|&it| it != Format::List), "", cx),
        Err(error) => refuse(error, ""),
    }
}

/// Opens what a text holds, and says what it was read as. `file` is empty for a pasted text.
pub fn open_entries(entries: &[Entry], format: Option<Format>, file: &str, cx: &Context) -> Action {
    let (opening, remark) = games::open_entries(entries, file, cx);
    let (read_as, format) = match format {
        None => (ui::ReadAs::Nothing, ""),
        Some(Format::List) => (ui::ReadAs::List, ""),
        Some(Format::Grid) => (ui::ReadAs::Grid, ""),
        Some(Format::Moves) => (ui::ReadAs::Moves, ""),
        Some(Format::ClueList) => (ui::ReadAs::ClueList, ""),
        Some(Format::Named(name)) => (ui::ReadAs::Named, name),
    };
    if remark == ui::ToastKind::None && read_as == ui::ReadAs::Nothing {
        return opening;
    }
    opening.then(Action::Toast(ui::Toast {
        kind: remark,
        count: to_int(entries.len()),
        read_as,
        format: format.into(),
    }))
}

/// Where the text could mean several puzzles, the player chooses.
pub fn refuse(error: ReadError, file: &str) -> Action {
    match error.cause {
        Cause::Ambiguous(_, readings) if readings.len() > 1 => {
            Action::ShowSheet(Box::new(ReadingsSheet { readings, file: file.into() }))
        }
        _ => Action::Report(problem::in_file(error, file)),
    }
}

impl OpenSheet {
    fn edit(&mut self, code: SharedString, cx: &mut Context) {
        cx.recent.code = code.into();
    }

    fn play(&mut self, cx: &mut Context) -> Action {
        open_code(&cx.recent.code, cx)
    }
}

impl Sheet for OpenSheet {
    fn kind(&self) -> ui::Overlay {
        ui::Overlay::Open
    }

    fn present(&self, cx: &Context) {
        cx.view::<ui::OpenView>().set_code(cx.recent.code.as_str().into());
    }
}
