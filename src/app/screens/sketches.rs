//! The small boards on the home screen and in the lessons.
//!
//! A cell is written as one of `_` (nothing), `.` (open), `#` (covered or filled), `F` (flag),
//! `*` (mine), `x` (cross), a numeral, `cN` (a clue), `tN` (a tile) or `hN` (a tile at home). A `!`
//! after it lights it up.

use crate::app::models::{fresh, int};
use crate::app::ui::{self, SketchKind};
use crate::play::GameKind;

const MINES_LESSON: [&[&str]; 3] = [
    &[". . 1 * 1", "1 1 2! 1 1", "1 * 1 . .", "1 1 1 . ."],
    &[". . . 1 #", ". 1! 1 2 #", ". 1 F! # #", ". 1 # # #"],
    &[". . . 1 #", ". 1 1 2 #", ". 1! F # #", ". 1 #! # #"],
];
const NONOGRAM_LESSON: [&[&str]; 4] = [
    &["c2 c1 # # . # .", "c2 c1 # # . . #", "c2 c1 . # # . #"],
    &["c4 # # # # .", "c4 . # # # #", "_ _ _ _ _ _", "c4 . #! #! #! ."],
    &["c1 c2 # . . # #", "_ _ _ _ _ _ _", "c1 c2 # x! x! # #"],
    &["_ c1 c2 c4 c2 c1", "c1 x . #! . x", "c3 x . #! . x", "c5 # # # # #", "c1 x . #! . x"],
];
const NUMBERS_LESSON: [&[&str]; 3] = [
    &["h1 h2 h3", "h4 h5 h6", "h7 h8 _"],
    &["h1 h2 h3", "h4 h5 h6", "_ t7! t8!"],
    &["h1 _ t2!", "t6 h5 t3!", "t4 t7 t8"],
];

pub fn card(game: GameKind) -> ui::Sketch {
    parse(match game {
        GameKind::Mines => &[". 1 #", "1 2 F", "# # #"],
        GameKind::Nonogram => &[". # . # .", "# # # # #", "# # # # #", ". # # # .", ". . # . ."],
        GameKind::Numbers => &["t1 t2 t3", "t4 _ t5", "t7 t8 t6"],
        GameKind::Picture => &[],
    })
}

pub fn lesson(game: GameKind, page: usize) -> ui::Sketch {
    let pages: &[&[&str]] = match game {
        GameKind::Mines => &MINES_LESSON,
        GameKind::Nonogram => &NONOGRAM_LESSON,
        GameKind::Numbers => &NUMBERS_LESSON,
        GameKind::Picture => &[],
    };
    parse(pages.get(page).copied().unwrap_or_default())
}

fn parse(rows: &[&str]) -> ui::Sketch {
    let words =
        rows.iter().enumerate().flat_map(|(y, row)| row.split(' ').enumerate().map(move |word| (y, word)));
    let cells = words.filter_map(|(y, (x, word))| {
        let kind = match word.chars().next()? {
            '_' => return None,
            '.' => SketchKind::Plain,
            '#' => SketchKind::Solid,
            'F' => SketchKind::Flag,
            '*' => SketchKind::Mine,
            'x' => SketchKind::Cross,
            'c' => SketchKind::Clue,
            't' => SketchKind::Tile,
            'h' => SketchKind::TileAtHome,
            _ => SketchKind::Numeral,
        };
        let number = word.trim_matches(|symbol: char| !symbol.is_ascii_digit()).parse().unwrap_or(0);
        Some(ui::SketchCell { column: int(x), row: int(y), kind, number, lit: word.ends_with('!') })
    });
    let columns = rows.first().map_or(0, |row| row.split(' ').count());
    ui::Sketch { columns: int(columns), rows: int(rows.len()), cells: fresh(cells) }
}
