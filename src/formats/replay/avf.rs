//! Minesweeper Arbiter's `.avf`: the level, the mines, a summary in brackets, then events of eight bytes.

use super::bytes::Bytes;
use super::check_size;
use super::mouse::{Action, Button, Mouse, Pointer, Settings, USUAL_CELL_PIXELS};
use crate::formats::error::{Cause, Packing};
use crate::games::mines::{Board, Recording};
use crate::grid::{Cell, Size};

/// The version, and four bytes of noise.
const LEAD_BYTES: usize = 5;
/// Only the player's name, scrambled, and a few figures lie between the mines and the summary.
const MOST_BYTES_BEFORE_SUMMARY: usize = 1024;
const QUESTION_MARKS_ON: u8 = 17;
const QUESTION_MARKS_OFF: u8 = 127;

struct Header<'a> {
    size: Size,
    /// Each one's row and column, from 1.
    mines: &'a [[u8; 2]],
    has_question_marks: bool,
}

pub(super) fn matches(bytes: &[u8]) -> bool {
    read_header(&mut Bytes::new(bytes, Packing::Avf)).is_ok()
}

pub(super) fn read(bytes: &[u8]) -> Result<Recording, Cause> {
    let mut bytes = Bytes::new(bytes, Packing::Avf);
    let Header { size, mines, has_question_marks } = read_header(&mut bytes)?;
    let cell =
        |&[row, column]: &[u8; 2]| Cell::new(column.wrapping_sub(1).into(), row.wrapping_sub(1).into());
    let board = Board::new(check_size(size)?, mines.iter().map(cell), None)?;
    let mut mouse = Mouse::new(&board, Settings { cell_pixels: USUAL_CELL_PIXELS, has_question_marks });

    // The summary's time can be wrong, so it is skipped. Noise of no stated length follows it, and the
    // first event is told by its second, which is 1, after the high byte of a small x.
    while bytes.byte()? != b']' {}
    let noise = bytes.rest.windows(3).position(|start| matches!(start, [_, 0 | 1, 1]));
    bytes.take(noise.ok_or(bytes.damaged())?)?;
    loop {
        let [code, x_high, second_low, x_low, hundredths, y_high, second_high, y_low] = bytes.array()?;
        let Some(seconds) = u16::from_be_bytes([second_high, second_low]).checked_sub(1) else {
            return mouse.finish(None, Packing::Avf);
        };
        let pointer = Pointer {
            x: i16::from_be_bytes([x_high, x_low]),
            y: i16::from_be_bytes([y_high, y_low]),
            millis: usize::from(seconds) * 1000 + usize::from(hundredths) * 10,
        };
        mouse.act(action(code).ok_or(bytes.damaged())?, pointer);
    }
}

/// Reads as far as the summary.
fn read_header<'a>(bytes: &mut Bytes<'a>) -> Result<Header<'a>, Cause> {
    bytes.take(LEAD_BYTES)?;
    let (size, mine_count) = match bytes.byte()? {
        3 => (Size::new(8, 8), 10),
        4 => (Size::new(16, 16), 40),
        5 => (Size::new(30, 16), 99),
        6 => (Size::new(bytes.number(1)? + 1, bytes.number(1)? + 1), bytes.number(2)?),
        _ => return Err(bytes.damaged()),
    };
    let mines = bytes.take(2 * mine_count)?.as_chunks().0;
    let is_summary =
        |start: &[u8]| matches!(start, [QUESTION_MARKS_ON | QUESTION_MARKS_OFF, _, b'[', b'0'..=b'9', b'|']);
    let skipped = bytes.rest.windows(5).take(MOST_BYTES_BEFORE_SUMMARY).position(is_summary);
    bytes.take(skipped.ok_or(bytes.damaged())?)?;
    let [question_marks, _] = bytes.array()?;
    Ok(Header { size, mines, has_question_marks: question_marks == QUESTION_MARKS_ON })
}

fn action(code: u8) -> Option<Action> {
    Some(match code {
        1 => Action::Move,
        3 => Action::Press(Button::Left),
        5 | 21 => Action::Release(Button::Left),
        9 => Action::Press(Button::Right),
        11 => Action::PressWithShift,
        17 | 145 => Action::Release(Button::Right),
        33 => Action::Press(Button::Middle),
        65 | 193 => Action::Release(Button::Middle),
        _ => return None,
    })
}
