//! Colour clues, and verdicts against brute force.

use std::collections::{HashMap, HashSet};

use proptest::prelude::*;
use serde_json::{from_value, json, to_value};

use super::oracle;
use super::painting;
use crate::control::Control;
use crate::formats;
use crate::games::nonogram::tests::imported;
use crate::games::nonogram::{
    Bitmap, Budget, Clues, CluesError, Difficulty, Ink, Line, MAX_COLOURS, MAX_SIDE, Move, Puzzle, Solved,
    Tool, Verdict, solve,
};
use crate::grid::{Cell, Size};
use crate::random::Random;
use crate::testing::{any_painting, any_size, check, corpus, palette};

/// Solves, and checks the solutions that come back against the clues.
fn solved(clues: &Clues) -> Solved {
    let solved = solve(clues, Budget::DEFAULT, &Control::default()).unwrap();
    assert!(
        solved.solution.iter().chain(&solved.other_solution).all(|picture| oracle::satisfies(picture, clues))
    );
    assert!(solved.solution.is_none() || solved.solution != solved.other_solution);
    solved
}

fn verdict_of(solutions: usize) -> Verdict {
    [Verdict::None, Verdict::Unique, Verdict::Multiple][solutions.min(2)]
}

fn noise(size: Size, colours: usize, percent_filled: usize, random: &mut Random) -> Bitmap {
    let ink = |_| random.chance(percent_filled, 100).then(|| Ink::from_index(random.below(colours)));
    Bitmap::from_inks(size, palette(colours), ink)
}

#[test]
fn only_runs_of_one_colour_need_a_gap() {
    let [a, b] = [0, 1].map(Ink::from_index);
    let row = |runs: [Ink; 2], columns: [Ink; 2]| {
        let columns = columns.map(|ink| vec![(1, ink)]).to_vec();
        Clues::coloured(vec![runs.map(|ink| (1, ink)).to_vec()], columns, palette(3))
    };
    assert_eq!(row([a, b], [a, b]), Ok(Clues::of(&painting("ab"))));
    assert_eq!(row([a, a], [a, a]), Err(CluesError::DoesNotFit { line: Line::Row(0), needed: 3, length: 2 }));
    assert_eq!(
        row([a, b], [b, b]),
        Err(CluesError::ColourTotalsDiffer { colour: palette(1)[0], rows: 1, columns: 0 })
    );
    assert_eq!(solved(&row([a, b], [b, a]).unwrap()).verdict, Verdict::None);
}

#[test]
fn the_stored_form_stays_the_same_and_damage_is_refused() {
    let colours = json!(["#0000ff", "#1100ee", "#2200dd"]);
    let unique = json!({
        "verdict": "unique", "solution": { "palette": colours, "rows": ["ab", "c."] }, "difficulty": "easy"
    });
    let clues = json!({ "rows": [[1], [1]], "columns": [[1], [1]], "palette": colours, "inks": [[1], [1], [1], [1]] });
    let multiple = json!({ "verdict": "multiple", "clues": clues });
    for (rows, stored) in [("ab/c.", &unique), ("b./.b", &multiple)] {
        assert_eq!(&to_value(imported(&painting(rows))).unwrap(), stored);
        assert_eq!(from_value::<Puzzle>(stored.clone()).unwrap(), imported(&painting(rows)));
    }
    let stroke = Move::tap(Cell::new(0, 1), Tool::Fill).with_ink(Ink::from_index(2));
    assert_eq!(to_value(stroke).unwrap(), json!({ "from": [0, 1], "to": [0, 1], "tool": "fill", "ink": 2 }));
    assert!(from_value::<Ink>(json!(MAX_COLOURS)).is_err());
    for (stored, place, damage) in [
        (&unique, "/solution/rows/0", json!("ad")),
        (&unique, "/solution/palette/0", json!("blue")),
        (&unique, "/solution/palette", json!(vec!["#000000"; 16])),
        (&multiple, "/clues/inks/0", json!([3])),
        (&multiple, "/clues/inks/0", json!([])),
        (&multiple, "/clues/palette", json!([])),
    ] {
        let mut stored = stored.clone();
        *stored.pointer_mut(place).unwrap() = damage;
        assert!(from_value::<Puzzle>(stored).is_err(), "{place}");
    }
}

#[test]
fn every_three_by_three_picture_in_two_colours_gets_the_right_verdict() {
    let (size, mut counts) = (Size::new(3, 3), HashMap::<Clues, usize>::new());
    for digits in 0..3usize.pow(9) {
        let ink = |cell| Ink::all(2).nth(digits / 3usize.pow(size.index(cell) as u32) % 3);
        *counts.entry(Clues::of(&Bitmap::from_inks(size, palette(2), ink))).or_default() += 1;
    }
    for (clues, count) in counts {
        assert_eq!(solved(&clues).verdict, verdict_of(count), "{clues:?}");
    }
}

#[test]
fn random_clues_agree_with_plain_backtracking() {
    let mut seen = HashSet::new();
    let pictures = (any_size(5..=10), 1..=4usize, 15..60usize)
        .prop_flat_map(|(size, colours, percent)| any_painting(size, colours, percent));
    check(600, (pictures, 0..5usize), |(picture, swapped)| {
        let (own, size) = (Clues::of(&picture), picture.size());
        let mut rows: Vec<_> = Line::all(size).map(|line| oracle::runs(&own, line)).collect();
        let mut columns = rows.split_off(size.height);
        columns.swap(swapped / 2, swapped);
        let clues = Clues::coloured(rows, columns, picture.palette().to_vec()).unwrap();
        let answer = solved(&clues);
        assert_eq!(answer.verdict, verdict_of(oracle::count_solutions(&clues)), "{clues:?}");
        let is_expert = answer.verdict == Verdict::Unique && oracle::sweeps_to_solve(&clues).is_none();
        assert_eq!(answer.difficulty == Some(Difficulty::Expert), is_expert);
        seen.insert((answer.verdict, is_expert));
    });
    assert_eq!(seen.len(), 4);
}

#[test]
fn search_refutes_what_no_what_if_can() {
    // Each row's pair takes one odd and one even column, but the odd columns ask for more.
    let [a, b] = [0, 1].map(Ink::from_index);
    let mut columns = [1, 1, 2, 1, 2, 1, 2, 1, 2, 1, 1, 1].map(|cells| vec![(1, b); cells]).to_vec();
    columns.push(vec![(8, a)]);
    let clues = Clues::coloured(vec![vec![(2, b), (1, a)]; 8], columns, palette(2)).unwrap();
    assert_eq!(solved(&clues).verdict, Verdict::None);
}

#[test]
fn large_puzzles_are_decided_up_to_the_limits() {
    let mut random = Random::from_seed(3);
    for (side, colours, percent) in
        [(25, 2, 30), (30, 4, 25), (62, 6, 80), (63, 6, 80), (MAX_SIDE, MAX_COLOURS, 100)]
    {
        let answer = solved(&Clues::of(&noise(Size::new(side, side), colours, percent, &mut random)));
        assert!(matches!(answer.verdict, Verdict::Unique | Verdict::Multiple), "{side}");
    }
}

#[test]
#[ignore = "reads FAIRGRID_CORPUS"]
fn verdicts_and_solutions_match_other_solvers() {
    let table = corpus::table("nonogram/colour/expected.tsv");
    assert_eq!(table.len(), 52);
    for row in table {
        let file = &row["file"];
        let bytes = std::fs::read(corpus::path("nonogram/colour").join(file)).unwrap();
        let Ok(formats::Puzzle::Nonogram { clues, .. }) = formats::read_first(&bytes, Some(file)) else {
            panic!("{file} was not read")
        };
        assert_eq!(clues.palette().len().max(1).to_string(), row["colours"], "{file}");
        let answer = solved(&clues);
        assert_eq!(to_value(answer.verdict).unwrap(), row["verdict"], "{file}");
        if answer.verdict == Verdict::Unique {
            let rows = answer.solution.unwrap().to_rows_by(|ink| char::from(b'1' + u8::from(ink)), '0');
            assert_eq!(rows.join("/"), row["solution"], "{file}");
            assert_eq!(
                answer.difficulty != Some(Difficulty::Expert),
                row["line_solvable"] == "yes",
                "{file}"
            );
        }
    }
}
