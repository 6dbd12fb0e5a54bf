//! The small, still boards on the home screen and in the lessons.

use crate::app::models::{new_model, to_int};
use crate::app::ui::{self, SketchKind};

/// One string a row, with spaces between its cells.
///
/// A cell is written as one of `_` (nothing), `.` (open), `#` (covered or filled), `F` (flag),
/// `*` (mine), `x` (cross), a numeral, `cN` (a clue), `tN` (a tile) or `hN` (a tile at home). A `!`
/// after it lights it up.
pub type Sketch = &'static [&'static str];

pub fn parse(rows: Sketch) -> ui::Sketch {
    let mut cells = Vec::new();
    for (y, row) in rows.iter().enumerate() {
        for (x, word) in row.split(' ').enumerate() {
            if let Some(kind) = kind_of(word) {
                let number = word.trim_matches(|symbol: char| !symbol.is_ascii_digit()).parse().unwrap_or(0);
                let lit = word.ends_with('!');
                cells.push(ui::SketchCell { column: to_int(x), row: to_int(y), kind, number, lit });
            }
        }
    }
    let columns = rows.first().map_or(0, |row| row.split(' ').count());
    ui::Sketch { columns: to_int(columns), rows: to_int(rows.len()), cells: new_model(cells) }
}

fn kind_of(word: &str) -> Option<SketchKind> {
    Some(match word.chars().next()? {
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
    })
}
