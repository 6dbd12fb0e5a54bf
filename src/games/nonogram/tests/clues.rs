//! Clues, bitmaps and puzzles: what they refuse, and how they are stored.

use proptest::prelude::Strategy;
use serde_json::{from_value, json, to_value};

use super::{bitmap, imported};
use crate::games::nonogram::bitmap::BitmapError;
use crate::games::nonogram::{Bitmap, Clues, CluesError, Credits, Line, Move, Puzzle, Rules, Tool};
use crate::grid::{Cell, Size};
use crate::testing::{any_painting, any_size, check};

#[test]
fn clues_describe_a_picture() {
    let clues = Clues::new(vec![vec![2, 1], vec![0]], vec![vec![1], vec![1], vec![], vec![1]]).unwrap();
    assert_eq!(clues, Clues::of(&bitmap("##.#/....")));
    assert_eq!((clues.size(), clues.filled_count()), (Size::new(4, 2), 3));
    assert!(clues.runs(Line::Row(1)).is_empty());
}

#[test]
fn bad_clues_are_refused_with_their_cause() {
    let error = Clues::new(vec![vec![1], vec![1]], vec![vec![], vec![1, 1]]).unwrap_err();
    assert_eq!(error, CluesError::DoesNotFit { line: Line::Column(1), needed: 3, length: 2 });
    assert!(error.to_string().contains("column 2"));
    let huge = Clues::new(vec![vec![usize::MAX, 2]], vec![vec![1]]);
    assert!(matches!(huge, Err(CluesError::DoesNotFit { line: Line::Row(0), .. })));
    assert_eq!(
        Clues::new(vec![vec![1]], vec![vec![]]),
        Err(CluesError::TotalsDiffer { rows: 1, columns: 0 })
    );
    assert_eq!(Clues::new(vec![], vec![vec![]]), Err(CluesError::Size { size: Size::new(1, 0) }));
    assert!(Clues::new(vec![vec![]; 120], vec![vec![]; 120]).is_ok());
    assert!(Clues::new(vec![vec![]; 121], vec![vec![]]).unwrap_err().to_string().contains("120"));
}

#[test]
fn bad_bitmaps_are_refused_with_their_cause() {
    assert_eq!(Bitmap::from_rows(&["##", "#"]), Err(BitmapError::Ragged { row: 1, found: 1, expected: 2 }));
    assert_eq!(Bitmap::from_rows(&["#é"]), Err(BitmapError::Symbol { row: 0, found: 'é' }));
    assert!(matches!(Bitmap::from_rows(&["#".repeat(200)]), Err(BitmapError::Size(_))));
    assert_eq!(Bitmap::from_rows(&["10"]), Ok(bitmap("#.")));
}

#[test]
fn the_stored_form_stays_the_same() {
    let credits = Credits { title: Some("Corner".into()), ..Credits::default() };
    let unique = json!({
        "verdict": "unique", "solution": ["##", "#."], "difficulty": "easy", "credits": { "title": "Corner" }
    });
    let multiple = json!({ "verdict": "multiple", "clues": { "rows": [[1], [1]], "columns": [[1], [1]] } });
    let titled = Puzzle::from_clues(Clues::of(&bitmap("##/#.")), credits, &Default::default()).unwrap();
    let puzzles = [titled, imported(&bitmap("#./.#"))];
    for (puzzle, stored) in puzzles.into_iter().zip([unique, multiple]) {
        assert_eq!(to_value(&puzzle).unwrap(), stored);
        assert_eq!(from_value::<Puzzle>(stored).unwrap(), puzzle);
    }
    let stroke = Move::between(Cell::new(0, 1), Cell::new(3, 1), Tool::EraseFill);
    assert_eq!(to_value(stroke).unwrap(), json!({ "from": [0, 1], "to": [3, 1], "tool": "erase_fill" }));
    assert_eq!(to_value(Rules::default()).unwrap(), json!({ "lives": 3, "auto_cross": false }));
}

#[test]
fn damaged_puzzles_are_not_read() {
    for stored in [
        json!({ "verdict": "unique" }),
        json!({ "verdict": "unique", "solution": [] }),
        json!({ "verdict": "unique", "solution": ["#", "##"] }),
        json!({ "verdict": "multiple", "solution": ["#"] }),
        json!({ "verdict": "unknown", "clues": { "rows": [[2]], "columns": [[1]] } }),
    ] {
        assert!(from_value::<Puzzle>(stored.clone()).is_err(), "{stored}");
    }
}

#[test]
fn transposed_clues_are_those_of_the_transposed_picture() {
    let paintings =
        (any_size(1..=7), 0..4usize).prop_flat_map(|(size, colours)| any_painting(size, colours, 60));
    check(100, paintings, |picture| {
        let ink = |cell: Cell| picture.ink(cell.transposed());
        let turned = Bitmap::from_inks(picture.size().transposed(), picture.palette().to_vec(), ink);
        assert_eq!(Clues::of(&picture).transposed(), Clues::of(&turned));
    });
}
