//! Viennasweeper's `.rmv`, versions 1 and 2: the lengths of its sections, the sections, then events.

use super::bytes::Bytes;
use super::mouse::{Action, Button, Mouse, Pointer, Settings, USUAL_CELL_PIXELS};
use super::{check_mode, check_size};
use crate::formats::error::{Cause, Packing, Unplayable};
use crate::games::mines::{Board, Recording};
use crate::grid::{Cell, Size};

const SIGNATURE: &[u8] = b"*rmv";
/// Version 1 measures the pointer from the window's corner, and the board starts here.
const BOARD_IN_WINDOW: (i16, i16) = (12, 56);

const CLOCK_CHANGE: u8 = 0;
const BLAST: u8 = 15;
const WIN: u8 = 16;
const OTHER_END: u8 = 17;
const SHORT_MOVE: u8 = 28;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Version {
    One,
    Two,
}

/// The zero is the high byte of the version, and keeps a text from matching.
pub(super) fn matches(bytes: &[u8]) -> bool {
    matches!(bytes.strip_prefix(SIGNATURE), Some([0, ..]))
}

pub(super) fn read(file: &[u8]) -> Result<Recording, Cause> {
    let mut bytes = Bytes::new(file, Packing::Rmv);
    if !matches(file) {
        return Err(bytes.damaged());
    }
    bytes.take(SIGNATURE.len())?;
    let version = match bytes.number(2)? {
        1 => Version::One,
        2 => Version::Two,
        other => return Err(Unplayable::Version(Packing::Rmv, other).into()),
    };
    let mut mouse = read_sections(&mut bytes, version)?;
    let is_won = read_events(&mut bytes, version, &mut mouse)?;
    mouse.finish(Some(is_won), Packing::Rmv)
}

fn read_sections(bytes: &mut Bytes, version: Version) -> Result<Mouse, Cause> {
    let is_first = version == Version::One;
    // The program's number and version, and the file's length.
    bytes.take(if is_first { 4 } else { 2 + 4 })?;
    let result_text = if is_first { bytes.number(2)? } else { 0 };
    let (program, player) = (bytes.number(2)?, bytes.number(2)?);
    let (board, flags, properties) = (bytes.number(2)?, bytes.number(2)?, bytes.number(2)?);
    let extensions = if is_first { 0 } else { bytes.number(2)? };
    // The lengths of the events and of the checksum come last.
    bytes.take(4 + 2 + result_text + program + player)?;

    let board = read_board(&mut bytes.section(board)?)?;
    let flags = if flags == 0 { Vec::new() } else { read_cells(&mut bytes.section(flags)?)? };
    let mut properties = bytes.section(properties)?;
    let [question_marks, _has_no_flags, mode, _level] = properties.array()?;
    let [_bbbv_low, _bbbv_high, cell_pixels] =
        if is_first { [0, 0, USUAL_CELL_PIXELS] } else { properties.array()? };
    check_mode(mode.into())?;
    bytes.take(extensions)?;

    let mut mouse = Mouse::new(&board, Settings { cell_pixels, has_question_marks: question_marks != 0 });
    flags.into_iter().for_each(|cell| mouse.act_on(Action::EarlyFlag, Some(cell)));
    Ok(mouse)
}

fn read_board(bytes: &mut Bytes) -> Result<Board, Cause> {
    let _date = bytes.take(4)?;
    let size = check_size(Size::new(bytes.number(1)?, bytes.number(1)?))?;
    Ok(Board::new(size, read_cells(bytes)?, None)?)
}

fn read_cells(bytes: &mut Bytes) -> Result<Vec<Cell>, Cause> {
    (0..bytes.number(2)?).map(|_| Ok(Cell::new(bytes.number(1)?, bytes.number(1)?))).collect()
}

/// Returns whether the file says that the game was won.
fn read_events(bytes: &mut Bytes, version: Version, mouse: &mut Mouse) -> Result<bool, Cause> {
    // The recording starts with the release that makes the first dig.
    mouse.act_on(Action::Press(Button::Left), None);
    let mut pointer = Pointer::default();
    loop {
        match (bytes.byte()?, version) {
            (WIN, _) => return Ok(true),
            (BLAST | OTHER_END, _) => return Ok(false),
            (CLOCK_CHANGE, Version::One) => _ = bytes.take(4)?,
            // A change in a cell's look.
            (9..=14 | 18..=27, _) => _ = bytes.take(2)?,
            (SHORT_MOVE, Version::Two) => {
                pointer.wait(bytes.number(1)?);
                // Two signed numbers of four bits.
                let steps = bytes.byte()?.cast_signed();
                pointer.shift((steps >> 4).into(), (steps << 4 >> 4).into());
                mouse.act(Action::Move, pointer);
            }
            (code, _) => {
                let action = Action::of_code(code).ok_or(bytes.damaged())?;
                let (millis, _buttons_held) = (bytes.number(3)?, bytes.byte()?);
                pointer = Pointer { millis, x: bytes.signed()?, y: bytes.signed()? };
                if version == Version::One {
                    pointer.shift(-BOARD_IN_WINDOW.0, -BOARD_IN_WINDOW.1);
                }
                mouse.act(action, pointer);
            }
        }
    }
}
