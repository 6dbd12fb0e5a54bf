//! Verdicts on published puzzles.

use super::solved;
use crate::formats::{self, Puzzle};
use crate::games::nonogram::{Clues, Difficulty, Verdict};
use crate::testing::corpus;

fn read(file: &str) -> Vec<Clues> {
    let bytes = std::fs::read(corpus::path(&format!("nonogram/{file}"))).unwrap();
    let clues = |entry: formats::Entry| match entry.puzzle {
        Puzzle::Nonogram { clues, .. } => clues,
        other => panic!("{file} holds {other:?}"),
    };
    formats::read(&bytes, Some(file)).map(Result::unwrap).map(clues).collect()
}

#[test]
#[ignore = "reads FAIRGRID_CORPUS"]
fn verdicts_and_solutions_match_other_solvers() {
    let mut table = corpus::table("nonogram/expected.tsv");
    table.retain(|row| row["verdict"] == "unique");
    assert_eq!(table.len(), 82);
    for row in table {
        let (file, answer) = (&row["file"], solved(&read(&row["file"])[0]));
        assert_eq!(answer.verdict, Verdict::Unique, "{file}");
        assert_eq!(answer.solution.unwrap().to_rows('1', '0').join("/"), row["solution"], "{file}");
        assert_eq!(answer.difficulty != Some(Difficulty::Expert), row["line_solvable"] == "yes", "{file}");
    }
}

#[test]
#[ignore = "reads FAIRGRID_CORPUS"]
fn the_tournament_knotty_and_faase_have_two_solutions_each() {
    let puzzles =
        ["tournament/taai2011-every-tenth.txt", "survey/knotty.non", "survey/faase.non"].map(read).concat();
    assert_eq!(puzzles.len(), 102);
    for clues in puzzles {
        let answer = solved(&clues);
        assert_eq!((answer.verdict, answer.other_solution.is_some()), (Verdict::Multiple, true));
    }
}
