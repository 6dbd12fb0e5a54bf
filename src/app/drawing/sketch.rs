//! The small, still boards on the home screen.

use crate::app::models::{new_model, to_int};
use crate::app::ui::{self, SketchKind};

/// One string a row, with spaces between its cells.
///
/// A cell is written as one of `_` (nothing), `.` (open), `#` (covered or filled), `F` (flag), a numeral
/// or `tN` (a tile).
pub type Sketch = &'static [&'static str];

pub fn parse(rows: Sketch) -> ui::Sketch {
    let mut cells = Vec::new();
    for (y, row) in rows.iter().enumerate() {
        for (x, word) in row.split(' ').enumerate() {
            if let Some(kind) = kind_of(word) {
                let number = word.trim_matches(|symbol: char| !symbol.is_ascii_digit()).parse().unwrap_or(0);
                cells.push(ui::SketchCell { column: to_int(x), row: to_int(y), kind, number });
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
        't' => SketchKind::Tile,
        _ => SketchKind::Numeral,
    })
}
