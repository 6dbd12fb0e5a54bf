//! Small inputs in every format, and the puzzles that they hold.

use crate::formats::{self, Puzzle, ReadError};
use crate::games::mines::{Board, Position, Seen};
use crate::games::nonogram::{Bitmap, Clues, Credits};
use crate::games::sliding::Tiles;
use crate::grid::{Cell, Size};

pub const MINES_CODE: &str = "mines:5x6:2,3,u80400410";
pub const MASKED_MINES_CODE: &str = "5x6:2,3,m7f847860";
pub const NONOGRAM_CODE: &str = "nonogram:5x4:2.1/2.1/2.1/1.1//4/3//4";
pub const SLIDING_CODE: &str = "sliding:4x3:1,2,3,4,5,0,7,8,9,6,10,11";
pub const SCRAMBLE: &str = "1 2 3 4/5 0 7 8/9 6 10 11";
pub const SCRAMBLE_ROWS: &str = "1 2 3 4\n5 0 7 8\n9 6 10 11\n";
pub const NON: &str = "title \"Café cup\"\nby \"Fairgrid\"\nwidth 5\nheight 4\n\n\
    rows\n4\n3\n0\n4\n\ncolumns\n2,1\n2,1\n2,1\n1,1\n0\n\ngoal \"11110111000000011110\"\n";
pub const NIN: &str = "5 4\n4\n3\n0\n4\n2 1\n2 1\n2 1\n1 1\n0\n";
pub const MK: &str = "4 5\n4\n3\n0\n4\n#\n2 1\n2 1\n2 1\n1 1\n0\n";
pub const CWD: &str = "4\n5\n4\n3\n0\n4\n\n2 1\n2 1\n2 1\n1 1\n0\n";
pub const OLSAK: &str = "Café cup\nby Fairgrid\n: rows\n4\n3\n\n4\n: columns\n2 1\n2 1\n2 1\n1 1\n\n: end\n";
pub const MINE: &str = "5x5x3\n01HHH\n01FHH\n012HH\n001HH\n001HH\n";
pub const MBF: &[u8] = &[5, 6, 0, 4, 0, 0, 4, 1, 2, 5, 1, 4];
pub const STARS: &str = "*1011\n1101*\n00011\n11100\n1*210\n12*10\n";
pub const BOARD: &str = "# MINESWEEPER-BOARD v0.1\n# Render: ascii\nrows: 6\ncolumns: 5\nmines: 4\ngame_mode: 0\n\n\
    [real]\n*1011\n1101*\n00011\n11100\n1*210\n12*10\n";
pub const HEX: &str = "05 06 00 04 00 00 04 01 02 05 01 04";
pub const MINES_LINK: &str = "https://llamasweeper.com/#/game/board-editor?b=56&m=g10084";
pub const PUZZ_LINK: &str = "https://puzz.link/p?nonogram/5/4/12121211h4h3k4h";
pub const JSON: &str = r#"{"title": "Café cup", "author": "Fairgrid",
"rows": [[4], [3], [], [4]], "columns": [[2, 1], [2, 1], [2, 1], [1, 1], []]}"#;
pub const PBM: &str = "P1\n# A cup\n5 4\n1 1 1 1 0\n1 1 1 0 0\n0 0 0 0 0\n1 1 1 1 0\n";
pub const RAW_PBM: &[u8] = b"P4\n5 4\n\xf0\xe0\x00\xf0";
pub const SAV: &str = "SAVEFILE:41:Simon Tatham's Portable Puzzle Collection\nVERSION :1:1\nGAME    :7:Fifteen\n\
    PARAMS  :3:5x5\nCPARAMS :3:4x3\nDESC    :25:1,2,3,4,5,0,7,8,9,6,10,11\nNSTATES :1:2\nSTATEPOS:1:2\nMOVE    :4:M1,2\n";
pub const XML: &str = r#"<?xml version="1.0"?>
<!DOCTYPE pbn SYSTEM "absent.dtd">
<puzzleset>
<puzzle type="grid" defaultcolor="black">
<title>Café cup</title>
<author>Fairgrid</author>
<clues type="columns">
<line><count>2</count><count>1</count></line>
<line><count>2</count><count>1</count></line>
<line><count>2</count><count>1</count></line>
<line><count>1</count><count>1</count></line>
<line/>
</clues>
<clues type="rows">
<line><count>4</count></line>
<line><count>3</count></line>
<line></line>
<line><count>4</count></line>
</clues>
</puzzle>
</puzzleset>
"#;

pub fn cup() -> Clues {
    Clues::of(&Bitmap::from_rows(&["####.", "###..", ".....", "####."]).unwrap())
}

pub fn titled_cup() -> Puzzle {
    let credits =
        Credits { title: Some("Café cup".into()), author: Some("Fairgrid".into()), ..Credits::default() };
    Puzzle::Nonogram { clues: cup(), credits, given: Vec::new() }
}

pub fn board(start: Option<Cell>) -> Puzzle {
    let mines = [(0, 0), (4, 1), (2, 5), (1, 4)].map(Cell::from);
    Puzzle::Mines(Board::new(Size::new(5, 6), mines, start).unwrap())
}

pub fn tiles() -> Puzzle {
    Puzzle::Sliding(Tiles::new(Size::new(4, 3), &[1, 2, 3, 4, 5, 0, 7, 8, 9, 6, 10, 11]).unwrap())
}

fn position() -> Puzzle {
    let mut cells = vec![Seen::Covered; 25];
    for (y, numbers) in [&[0, 1][..], &[0, 1], &[0, 1, 2], &[0, 0, 1], &[0, 0, 1]].into_iter().enumerate() {
        for (x, &number) in numbers.iter().enumerate() {
            cells[y * 5 + x] = Seen::Open(number);
        }
    }
    cells[7] = Seen::Flagged;
    Puzzle::MinesPosition(Position::new(Size::new(5, 5), 3, cells).unwrap())
}

pub fn codes() -> [(&'static str, Puzzle); 3] {
    [(MINES_CODE, board(Some(Cell::new(2, 3)))), (NONOGRAM_CODE, cup().into()), (SLIDING_CODE, tiles())]
}

/// A file name, its text and its puzzle, for each text format.
pub fn all() -> Vec<(&'static str, &'static str, Puzzle)> {
    vec![
        ("mines.txt", MINES_CODE, board(Some(Cell::new(2, 3)))),
        ("masked.txt", MASKED_MINES_CODE, board(Some(Cell::new(2, 3)))),
        ("nonogram.txt", NONOGRAM_CODE, cup().into()),
        ("sliding.txt", SLIDING_CODE, tiles()),
        ("scramble.txt", SCRAMBLE, tiles()),
        ("rows.txt", SCRAMBLE_ROWS, tiles()),
        ("cup.non", NON, titled_cup()),
        ("cup.xml", XML, titled_cup()),
        ("cup.g", OLSAK, titled_cup()),
        ("cup.nin", NIN, cup().into()),
        ("cup.mk", MK, cup().into()),
        ("cup.cwd", CWD, cup().into()),
        ("corner.mine", MINE, position()),
        ("stars.txt", STARS, board(None)),
        ("four.board", BOARD, board(None)),
        ("hex.txt", HEX, board(None)),
        ("mines-link.txt", MINES_LINK, board(None)),
        ("puzz-link.txt", PUZZ_LINK, cup().into()),
        ("cup.json", JSON, titled_cup()),
        ("cup.pbm", PBM, cup().into()),
        ("cup.txt", "####.\n###..\n.....\n####.\n", cup().into()),
        ("cup.csv", "1,1,1,1,0\n1,1,1,0,0\n0,0,0,0,0\n1,1,1,1,0\n", cup().into()),
        ("nested.txt", "[[1, 2, 3, 4],\n[5, _, 7, 8],\n[9, 6, 10, 11]]\n", tiles()),
        ("sized.txt", "4 3\n1 2 3 4\n5 12 7 8\n9 6 10 11\n", tiles()),
        ("moves.txt", "4x3 R2 D\n", tiles()),
    ]
}

/// Reads an input that must hold exactly one puzzle or one error.
pub fn only(bytes: impl AsRef<[u8]>, name: Option<&str>) -> Result<Puzzle, ReadError> {
    let mut entries: Vec<_> = formats::read(bytes.as_ref(), name).collect();
    assert_eq!(entries.len(), 1, "{entries:?}");
    entries.remove(0).map(|entry| entry.puzzle)
}

#[track_caller]
pub fn assert_refused(input: impl AsRef<[u8]>, name: &str, start_of_message: &str) {
    let message = only(input, Some(name)).unwrap_err().to_string();
    assert!(message.starts_with(start_of_message), "{message}");
}
