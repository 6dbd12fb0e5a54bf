//! A nonogram as a file.

use crate::app::files::Export;
use crate::app::{problem, ui};
use crate::formats::NonogramFormat;
use crate::games::nonogram::{Bitmap, Clues, Credits};

/// It is written in the format that the file's name asks for.
pub fn export(clues: Clues, credits: Credits, solution: Option<Bitmap>) -> Export {
    Export::new(format!("nonogram-{}.non", clues.size()), move |file_name, _| {
        let format = NonogramFormat::of_file(file_name).unwrap_or(NonogramFormat::Non);
        let text = format.write(&clues, &credits, solution.as_ref());
        text.map(String::into_bytes).ok_or_else(|| problem::of(ui::Cause::FormatLacksColour))
    })
}
