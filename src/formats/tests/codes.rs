//! Codes and scrambles, as they are pasted and listed.

use super::samples::{self, MINES_CODE, NONOGRAM_CODE, SCRAMBLE, SLIDING_CODE, assert_refused, codes, only};
use crate::formats::{self, Cause, Puzzle, read_pasted};
use crate::grid::Cell;

fn wrap(code: &str, width: usize) -> String {
    code.as_bytes().chunks(width).map(|piece| format!("{}\n", str::from_utf8(piece).unwrap())).collect()
}

#[test]
fn the_name_is_optional() {
    for (code, puzzle) in codes() {
        assert_eq!(read_pasted(code.split_once(':').unwrap().1), Ok(puzzle));
    }
}

#[test]
fn a_mines_code_may_lack_its_start_and_its_u() {
    assert_eq!(read_pasted(&MINES_CODE.replace('u', "")), Ok(samples::board(Some(Cell::new(2, 3)))));
    assert_eq!(read_pasted(&MINES_CODE.replace("2,3,", "")), Ok(samples::board(None)));
    assert_eq!(read_pasted(&MINES_CODE.replace("2,3,u", "").replace("mines:", "")), Ok(samples::board(None)));
    assert_eq!(
        read_pasted(&samples::MASKED_MINES_CODE.replace("5x6:2,3,", "5x6n4:")),
        Ok(samples::board(None))
    );
}

#[test]
fn an_empty_line_may_be_written_zero() {
    assert_eq!(read_pasted(&NONOGRAM_CODE.replace("//", "/0/")), Ok(samples::cup().into()));
}

#[test]
fn a_code_survives_a_chat_app() {
    for (code, puzzle) in codes() {
        let full_width = code.replace(':', "：").replace(',', "，").replace('x', "×");
        let quoted: String = wrap(code, 14).lines().map(|line| format!("> {line}\n")).collect();
        let mut pastes =
            vec![full_width, quoted, format!("`{code}`"), format!("“{code}”"), format!("{code}.")];
        pastes.extend([
            format!("<{code}>"),
            format!("```text\n{code}\n```"),
            wrap(code, 9).replace('\n', "\u{200b}"),
        ]);
        pastes.push(format!("https://example.org/puzzle.html#{}", code.split_once(':').unwrap().1));
        pastes.extend(
            (1..code.len()).flat_map(|width| [wrap(code, width), wrap(code, width).replace('\n', " ")]),
        );
        for paste in pastes {
            assert_eq!(only(&paste, None).as_ref(), Ok(&puzzle), "{paste}");
        }
    }
    assert_eq!(only("1 2 3 4/5 0\n7 8/9 6 10 11", None), Ok(samples::tiles()));
    assert_eq!(only("1 2 3 4/\n5 0 7 8/\n9 6 10 11", None), Ok(samples::tiles()));
}

#[test]
fn wrapped_codes_are_told_apart_in_a_list() {
    for width in 9..40 {
        let text: String = codes().iter().map(|(code, _)| wrap(code, width)).collect();
        let read: Vec<_> = formats::read(text.as_bytes(), None).map(|entry| entry.unwrap().puzzle).collect();
        assert_eq!(read, codes().map(|(_, puzzle)| puzzle), "{text}");
    }
}

#[test]
fn each_line_of_a_list_stands_alone() {
    let text = format!(
        "hello\n{SLIDING_CODE} # easy\n\n# a note\n3x3:1,2,3\n{SCRAMBLE}\n{MINES_CODE}\n12\n{SCRAMBLE}"
    );
    let lines = formats::read(text.as_bytes(), None)
        .map(|entry| entry.map(|entry| entry.line).map_err(|error| error.line));
    let expected = [Err(1), Ok(2), Err(5), Ok(6), Ok(7), Err(8), Ok(9)];
    assert_eq!(lines.collect::<Vec<_>>(), expected.map(|line| line.map(Some).map_err(Some)));
    assert_eq!(read_pasted(&text), Ok(samples::tiles()));
}

#[test]
fn a_narrow_scramble_is_not_taken_for_clues() {
    assert_eq!(read_pasted("1 2\n3 4\n5 6\n7 0"), read_pasted("sliding:2x4:1,2,3,4,5,6,7,0"));
    assert!(matches!(read_pasted("1 2\n3 3").unwrap_err().cause, Cause::Tiles(_)));
}

#[test]
fn a_pattern_id_may_give_cells() {
    let given = |code: &str| match read_pasted(code) {
        Ok(Puzzle::Nonogram { given, .. }) => given,
        other => panic!("{code}: {other:?}"),
    };
    assert_eq!(given("2x2:1/1/1/1,Ad"), [(Cell::new(0, 0), true)]);
    assert_eq!(given("Try 2x2:1/1/1/1,bB."), [(Cell::new(1, 0), false), (Cell::new(1, 1), true)]);
    assert_eq!(given(&format!("6x5:{},zCc", "/".repeat(10))), [(Cell::new(3, 4), true)]);
    assert_refused("2x2:1/1/1/1,A", "", "line 1: expected 4 cells, found 1");
}
