//! Writes games on one small board as other programs would save them.

use crate::games::mines::Board;
use crate::grid::{Cell, Size};

const WIDTH: u8 = 6;
const HEIGHT: u8 = 5;
const MINES: [[u8; 2]; 3] = [[0, 0], [3, 1], [5, 4]];

/// The codes of `.evf`.
pub const MOVE: u8 = 1;
pub const LEFT: [u8; 2] = [2, 3];
pub const RIGHT: [u8; 2] = [4, 5];
pub const MIDDLE: [u8; 2] = [6, 7];
pub const BOTH: [u8; 4] = [2, 4, 3, 5];

#[derive(Clone, Copy)]
struct Event {
    millis: u32,
    code: u8,
    cell: [i16; 2],
}

#[derive(Clone, Default)]
pub struct Recorder {
    events: Vec<Event>,
    pub early_flags: Vec<[u8; 2]>,
    pub is_won: bool,
    pub has_question_marks: bool,
    pub mode: u8,
}

pub fn board() -> Board {
    let mines = MINES.map(|[x, y]| Cell::new(x.into(), y.into()));
    Board::new(Size::new(WIDTH.into(), HEIGHT.into()), mines, None).unwrap()
}

/// Opens the bottom left, and leaves the top row and the right edge covered.
pub fn opening() -> Recorder {
    Recorder::default().then(0, &LEFT, [0, 4])
}

/// A flag, a chord, a wasted click, a long think, and the last dig.
pub fn win() -> Recorder {
    let chorded = opening().then(500, &RIGHT, [3, 1]).then(990, &[MOVE], [2, 2]).then(1000, &BOTH, [2, 1]);
    Recorder { is_won: true, ..chorded.then(1200, &LEFT, [0, 4]).then(300_250, &LEFT, [5, 0]) }
}

impl Event {
    fn pixels(self, side: i16) -> [i16; 2] {
        self.cell.map(|line| line * side + side / 2)
    }
}

fn big_endian(numbers: impl IntoIterator<Item = i16>) -> Vec<u8> {
    numbers.into_iter().flat_map(i16::to_be_bytes).collect()
}

impl Recorder {
    pub fn then(mut self, millis: u32, codes: &[u8], cell: [i16; 2]) -> Self {
        self.events.extend(codes.iter().map(|&code| Event { millis, code, cell }));
        self
    }

    /// A name and the bytes, for each version of each format.
    pub fn files(&self) -> Vec<(&'static str, Vec<u8>)> {
        let mut files = vec![("game.avf", self.avf()), ("game.rmv", self.rmv(1)), ("game.rmv", self.rmv(2))];
        files.extend((0..=4).map(|version| ("game.evf", self.evf(version))));
        files
    }

    /// A code past those of the buttons is a left press with Shift.
    pub fn avf(&self) -> Vec<u8> {
        let mut bytes = vec![52, 9, 9, 9, 9, 6, WIDTH - 1, HEIGHT - 1, 0, MINES.len() as u8];
        bytes.extend(MINES.iter().flat_map(|[x, y]| [y + 1, x + 1]));
        bytes.extend(b"\x09\x06[name]\x04");
        bytes.push(if self.has_question_marks { 17 } else { 127 });
        bytes.extend(b"8[3|W6H5M3|1.1.2020.10:00:00:0000|1.10:00:01:0000|B5T9,99]\x0c\x0b\x09");
        for event in &self.events {
            let code = *[1, 3, 5, 9, 17, 33, 65].get(usize::from(event.code - 1)).unwrap_or(&11);
            let [x, y] = event.pixels(16).map(i16::to_be_bytes);
            let second = ((event.millis / 1000) as u16 + 1).to_be_bytes();
            bytes.extend([
                code,
                x[0],
                second[1],
                x[1],
                (event.millis % 1000 / 10) as u8,
                y[0],
                second[0],
                y[1],
            ]);
        }
        bytes.extend(b"\x01\0\0\0\0\0\0\0cs=0123456789abcdef\rSkin: 3.1\rname\r");
        bytes
    }

    pub fn evf(&self, version: u8) -> Vec<u8> {
        const SIDE: i16 = 20;
        let is_converted = version == 4;
        let mut bytes = vec![version, u8::from(self.is_won) << 7 | u8::from(is_converted) << 3];
        bytes.extend((version >= 3).then_some(u8::from(self.has_question_marks) << 7));
        bytes.extend([HEIGHT, WIDTH, 0, MINES.len() as u8, SIDE as u8, 0, self.mode, 0, 5, 0, 0, 0]);
        bytes.extend(match version {
            0 | 1 => b"program\0name\0\0\0start\0end\0XX\0".to_vec(),
            2 | 3 => b"program\0name\0\0\0start\0end\0XX\0device\0".to_vec(),
            _ => [&b"\0XX"[..], &[1; 16], b"program\0converter\0utf-8\0name\0\0\0", b"\0\x02id"].concat(),
        });
        bytes.extend([0x80, 0x40, 0x00, 0x04]);
        let flags =
            self.early_flags.iter().map(|cell| Event { millis: 0, code: 8, cell: cell.map(i16::from) });
        let events = flags.chain(self.events.iter().copied());
        if version < 4 {
            for event in events {
                bytes.push(event.code);
                bytes.extend(&event.millis.to_be_bytes()[1..]);
                bytes.extend(big_endian(event.pixels(SIDE)));
            }
            bytes.push(255);
            return bytes;
        }
        bytes.extend(b"\0\x01figure\0");
        let (mut millis, mut last) = (0, [0, 0]);
        for event in events {
            while event.millis - millis > 255 {
                let pause = (event.millis - millis).min(u16::MAX.into());
                bytes.push(255);
                bytes.extend((pause as u16).to_be_bytes());
                millis += pause;
            }
            let [x, y] = event.pixels(SIDE);
            bytes.extend([event.code, (event.millis - millis) as u8]);
            bytes.extend(big_endian([x - last[0], y - last[1]]));
            (millis, last) = (event.millis, [x, y]);
        }
        // One of each event that is not the mouse's: a cell's look, two figures, and the game's state.
        bytes.extend(b"\x6f\0\x03\x01\xc8\0\x27\x10number!!\xc9\0\x27\x10text\0\x52\0");
        bytes.extend([0, 0, 0]);
        bytes
    }

    pub fn rmv(&self, version: u8) -> Vec<u8> {
        let is_first = version == 1;
        let (side, corner) = if is_first { (16, [12, 56]) } else { (24, [0, 0]) };
        let listed = |cells: &[[u8; 2]]| [&[0, cells.len() as u8], cells.as_flattened()].concat();
        let mut sections = vec![
            b"program".to_vec(),
            b"\0\x01\x04name".to_vec(),
            [&[0, 0, 0, 0, WIDTH, HEIGHT][..], &listed(&MINES)].concat(),
            if self.early_flags.is_empty() { Vec::new() } else { listed(&self.early_flags) },
            vec![self.has_question_marks.into(), 0, self.mode, 3, 5, 0, side as u8],
        ];
        if is_first {
            sections[4].truncate(4);
            sections.insert(0, b"\nLEVEL:Custom#\n".to_vec());
        } else {
            sections.push(b"\0\x01\x03key\x05value".to_vec());
        }
        let mut bytes = [&b"*rmv\0"[..], &[version], &vec![0; if is_first { 4 } else { 6 }]].concat();
        bytes.extend(big_endian(sections.iter().map(|section| section.len() as i16)));
        bytes.extend([0; 6]);
        bytes.extend(sections.concat());
        // The first press is not recorded.
        for event in &self.events[1..] {
            let [x, y] = event.pixels(side);
            bytes.push(event.code);
            bytes.extend((event.millis << 8).to_be_bytes());
            bytes.extend(big_endian([x + corner[0], y + corner[1]]));
            // A cell's look, and then a change of the clock or a short move.
            bytes.extend([9, 0, 0]);
            bytes.extend(if is_first { &[0, 1, 2, 3, 4][..] } else { &[28, 0, 0xf1] });
        }
        bytes.extend([if self.is_won { 16 } else { 15 }, 0, 0, 0]);
        bytes
    }
}
