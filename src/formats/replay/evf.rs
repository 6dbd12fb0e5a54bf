//! Metasweeper's `.evf`, versions 0 to 4: a header, texts, a bitmap of the mines, then events.

use super::bytes::Bytes;
use super::mouse::{Action, Button, Mouse, Pointer, Settings};
use super::{check_mode, check_size};
use crate::formats::code::cells_of_bitmap;
use crate::formats::error::{Cause, Packing, Part, Unplayable};
use crate::games::mines::{Board, Recording};
use crate::grid::Size;

/// The versions that brought a text for the device, a byte of settings, and events as differences.
const WITH_DEVICE: u8 = 2;
const WITH_SETTINGS: u8 = 3;
const NEWEST: u8 = 4;
/// From here on, a first byte is likelier a text's than a version.
const FIRST_OF_TEXT: u8 = b'\t';

const WON: u8 = 0x80;
const CONVERTED: u8 = 0x08;
const RESERVED_IN_SUMMARY: u8 = 0x07;
/// The specification says that this turns them off, but Metasweeper sets it only when they are on.
const QUESTION_MARKS: u8 = 0x80;
const SMALLEST_CELL_PIXELS: u8 = 5;

const END: u8 = 0;
const END_WITHOUT_CHECKSUM: u8 = 255;
const NUMBER_FIGURE: u8 = 200;
const TEXT_FIGURE: u8 = 201;
const PAUSE: u8 = 255;

struct Header {
    version: u8,
    summary: u8,
    settings: Settings,
    size: Size,
    mine_count: usize,
    mode: usize,
}

/// The format has no signature, but its first byte is too small for a text or the width of an `.mbf`,
/// and few other files go on with a sound header and a small mode.
pub(super) fn matches(bytes: &[u8]) -> bool {
    read_header(&mut Bytes::new(bytes, Packing::Evf)).is_ok_and(|header| header.mode <= u8::MAX.into())
}

pub(super) fn read(bytes: &[u8]) -> Result<Recording, Cause> {
    let mut bytes = Bytes::new(bytes, Packing::Evf);
    let header = read_header(&mut bytes)?;
    check_mode(header.mode)?;
    skip_details(&mut bytes, &header)?;
    let size = check_size(header.size)?;
    let bitmap = bytes.take(size.area().div_ceil(8))?;
    let board = Board::new(size, cells_of_bitmap(size, bitmap), None)?;
    if board.mine_count() != header.mine_count {
        return Err(Cause::Count {
            part: Part::Mines,
            expected: header.mine_count,
            found: board.mine_count(),
        });
    }
    let mut mouse = Mouse::new(&board, header.settings);
    if header.version == NEWEST {
        read_differences(&mut bytes, &mut mouse)?;
    } else {
        read_whole_events(&mut bytes, &mut mouse)?;
    }
    mouse.finish(Some(header.summary & WON != 0), Packing::Evf)
}

fn read_header(bytes: &mut Bytes) -> Result<Header, Cause> {
    let [version, summary] = bytes.array()?;
    match version {
        ..=NEWEST => {}
        FIRST_OF_TEXT.. => return Err(bytes.damaged()),
        _ => return Err(Unplayable::Version(Packing::Evf, version.into()).into()),
    }
    let has_question_marks = version >= WITH_SETTINGS && bytes.byte()? & QUESTION_MARKS != 0;
    let [rows, columns] = bytes.array()?;
    let size = Size::new(columns.into(), rows.into());
    let (mine_count, cell_pixels, mode) = (bytes.number(2)?, bytes.byte()?, bytes.number(2)?);
    if summary & RESERVED_IN_SUMMARY != 0 || mine_count >= size.area() || cell_pixels < SMALLEST_CELL_PIXELS {
        return Err(bytes.damaged());
    }
    Ok(Header {
        version,
        summary,
        settings: Settings { cell_pixels, has_question_marks },
        size,
        mine_count,
        mode,
    })
}

/// Skips who played, when and with what, and the figures that follow from the moves.
fn skip_details(bytes: &mut Bytes, header: &Header) -> Result<(), Cause> {
    if header.version < NEWEST {
        // The 3BV and the time. Then the program, the player's three names, two dates and the country.
        bytes.take(2 + 3)?;
        return bytes.skip_texts(7 + usize::from(header.version >= WITH_DEVICE));
    }
    // The 3BV, the time, the country and two dates. Then the program and the player's three names.
    bytes.take(2 + 4 + 2 + 8 + 8)?;
    bytes.skip_texts(4)?;
    if header.summary & CONVERTED != 0 {
        // The converter and the encoding.
        bytes.skip_texts(2)?;
    }
    let device_bytes = bytes.number(2)?;
    bytes.take(device_bytes).map(drop)
}

fn read_whole_events(bytes: &mut Bytes, mouse: &mut Mouse) -> Result<(), Cause> {
    loop {
        let action = match bytes.byte()? {
            END | END_WITHOUT_CHECKSUM => return Ok(()),
            code => action(code).ok_or(bytes.damaged())?,
        };
        mouse.act(action, Pointer { millis: bytes.number(3)?, x: bytes.signed()?, y: bytes.signed()? });
    }
}

fn read_differences(bytes: &mut Bytes, mouse: &mut Mouse) -> Result<(), Cause> {
    let figure_names = bytes.number(2)?;
    bytes.skip_texts(figure_names)?;
    let mut pointer = Pointer::default();
    loop {
        let code = bytes.byte()?;
        if code == END {
            return Ok(());
        }
        pointer.wait(bytes.number(if code == PAUSE { 2 } else { 1 })?);
        match code {
            // A pause and a change in the game's state hold only a time.
            PAUSE | 81..=99 => {}
            // A change in a cell's look.
            100..=199 => _ = bytes.take(2)?,
            // The figure's index, and its value.
            NUMBER_FIGURE => _ = bytes.take(2 + 8)?,
            TEXT_FIGURE => bytes.take(2).and_then(|_| bytes.skip_texts(1))?,
            _ => {
                pointer.shift(bytes.signed()?, bytes.signed()?);
                mouse.act(action(code).ok_or(bytes.damaged())?, pointer);
            }
        }
    }
}

fn action(code: u8) -> Option<Action> {
    match code {
        8 => Some(Action::EarlyFlag),
        9 => Some(Action::PressBoth),
        10 => Some(Action::Toggle(Button::Left)),
        11 => Some(Action::Toggle(Button::Right)),
        12 => Some(Action::Toggle(Button::Middle)),
        _ => Action::of_code(code),
    }
}
