//! Against other programs' boards and answers.

use std::path::Path;

use super::probabilities::assert_adds_up;
use super::{deal, is_no_guess};
use crate::control::Control;
use crate::formats::{Puzzle, read_first};
use crate::games::mines::{Board, Difficulty, Mode, Preset, grade, probabilities};
use crate::random::Random;
use crate::testing::corpus;

fn read_file(path: &Path) -> Puzzle {
    read_first(&std::fs::read(path).unwrap(), path.to_str()).unwrap()
}

/// Each board with its listed 3BV.
fn tatham_boards() -> Vec<(Board, usize)> {
    let rows = corpus::table("mines/sgt-boards.tsv").into_iter();
    rows.map(|row| match read_first(row["unmasked_id"].as_bytes(), None) {
        Ok(Puzzle::Mines(board)) => (board, row["bbbv"].parse().unwrap()),
        other => panic!("{other:?}"),
    })
    .collect()
}

#[test]
#[ignore = "reads FAIRGRID_CORPUS"]
fn tathams_boards_need_no_guess_and_have_the_listed_3bv() {
    let boards = tatham_boards();
    assert_eq!(boards.len(), 360);
    for (board, bbbv) in boards {
        assert_eq!((is_no_guess(&board), board.bbbv()), (Some(true), bbbv), "{board:?}");
    }
}

#[test]
#[ignore = "reads FAIRGRID_CORPUS"]
fn some_of_tathams_expert_boards_have_a_stall() {
    let boards = tatham_boards().into_iter().filter(|(board, _)| board.spec() == Preset::Expert.spec());
    let grades: Vec<_> = boards.map(|(board, _)| grade(&board).unwrap().difficulty().unwrap()).collect();
    let stalled = grades.iter().filter(|&&grade| grade >= Difficulty::Hard).count();
    // Counted apart, by a solver that knows only single numbers and pairs.
    assert_eq!((stalled, grades.len()), (29, 100));
}

#[test]
#[ignore = "reads FAIRGRID_CORPUS"]
fn players_boards_have_the_listed_3bv() {
    let rows = corpus::table("mines/mbf/index.tsv");
    assert_eq!(rows.len(), 12);
    for row in rows {
        let Puzzle::Mines(board) = read_file(&corpus::path("mines/mbf").join(&row["file"])) else { panic!() };
        assert_eq!(board.bbbv().to_string(), row["bbbv"], "{}", row["file"]);
    }
}

#[test]
#[ignore = "reads FAIRGRID_CORPUS"]
fn our_presets_hold_as_much_work_as_tathams() {
    let (boards, mut random) = (tatham_boards(), Random::from_seed(1));
    let mean = |values: Vec<usize>| values.iter().sum::<usize>() as f64 / values.len() as f64;
    for spec in Preset::ALL.map(Preset::spec) {
        let theirs =
            mean(boards.iter().filter(|(board, _)| board.spec() == spec).map(|&(_, bbbv)| bbbv).collect());
        let ours = mean((0..500).map(|_| deal(spec, Mode::NoGuess, &mut random).bbbv()).collect());
        assert!((ours / theirs - 1.0).abs() < 0.1, "{spec:?}: {ours} against {theirs}");
    }
}

#[test]
#[ignore = "reads FAIRGRID_CORPUS"]
fn probabilities_match_the_references_and_add_up_where_there_are_none() {
    let (mut with_reference, mut without) = (0, 0);
    let folders = ["mines/positions", "mines/positions-edlogg"].map(corpus::path);
    let paths =
        folders.iter().flat_map(|folder| folder.read_dir().unwrap()).map(|entry| entry.unwrap().path());
    for path in paths.filter(|path| path.extension().is_some_and(|extension| extension == "mine")) {
        let Puzzle::MinesPosition(position) = read_file(&path) else { panic!("{path:?}") };
        let found = probabilities(&position, &Control::default()).unwrap();
        assert_adds_up(&position, &found);
        let Ok(reference) = std::fs::read_to_string(path.with_extension("prob.tsv")) else {
            without += 1;
            continue;
        };
        let expected: Vec<Option<f64>> =
            reference.split_whitespace().map(|field| field.parse().ok()).collect();
        assert!(found.exact && found.cells.len() == expected.len(), "{path:?}");
        for (ours, theirs) in found.cells.into_iter().zip(expected) {
            assert!((ours.unwrap_or(-1.0) - theirs.unwrap_or(-1.0)).abs() < 1e-9, "{path:?}");
        }
        with_reference += 1;
    }
    assert_eq!((with_reference, without), (64, 5));
}
