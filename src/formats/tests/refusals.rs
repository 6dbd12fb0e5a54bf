//! Bad input is refused with its line and its cause.

use super::samples::{
    CWD, MBF, MINE, MINES_CODE, MK, NIN, NON, NONOGRAM_CODE, OLSAK, XML, assert_refused, only,
};
use crate::formats::{self, Cause, MAX_FILE_BYTES};

#[test]
fn damaged_codes() {
    assert_refused("sudoku:9x9:1", "", "line 1: there is no game called `sudoku`");
    assert_refused("sliding:three", "", "line 1: expected a width and a height, found `three`");
    assert_refused("3x3:1,2,3,4,5,6,7,eight,0", "", "line 1: expected a whole number, found `eight`");
    assert_refused("3x3:1,2,3", "", "line 1: a 3x3 board needs 9 numbers");
    assert_refused("2x2:1,1,3,0", "", "line 1: 1 appears twice");
    assert_refused("2x2:1,2,3,99999999999", "", "line 1: the number 99999999999 is too large");
    assert_refused(format!("{MINES_CODE}0"), "", "line 1: expected 8 hex digits, found 9");
    assert_refused(MINES_CODE.replace("u8", "ug"), "", "line 1: expected a hex digit, found `g`");
    assert_refused(MINES_CODE.replace("2,3", "2"), "", "line 1: expected a start cell");
    assert_refused(MINES_CODE.replace("2,3", "5,0"), "", "line 1: the start cell 5,0 is off");
    assert_refused(MINES_CODE.replace("2,3", "0,0"), "", "line 1: the start cell 0,0 holds a mine");
    assert_refused("9x9n10#12345", "", "line 1: this is a random seed");
    assert_refused("9x9:r10,u,0a1b", "", "line 1: this is a random seed");
    assert_refused(format!("{NONOGRAM_CODE}/1"), "", "line 1: expected 9 row and column clues, found 10");
}

#[test]
fn damaged_scrambles() {
    assert_refused("1 2 3\n4 5\n6 7 0", "", "line 2: row 2 has 2 tiles");
    assert_refused("1 2 3\n4 5 6\n7 8 _x", "", "line 3: expected a whole number");
    assert_refused("1 2 3/4 5 6/7 0 9", "", "line 1: there is no tile 9");
}

#[test]
fn damaged_nonograms() {
    assert_refused(NON.replace("\n3\n", "\n3,3\n"), "", "line 8: the clue of row 2 does not fit");
    assert_refused(NON.replace("\n3\n", "\n2\n"), "", "line 7: the clues do not add up");
    assert_refused(NON.replace("\n3\n", "\n-3\n"), "", "line 8: expected a whole number, found `-3`");
    assert_refused(NON.replace("\n3\n", "\n3o\n"), "", "line 8: expected a whole number, found `3o`");
    assert_refused(NON.replace("\n3\n", "\n3\n1\n"), "", "line 6: expected 4 rows, found 5");
    assert_refused(NON.replace("width 5", "width 9"), "", "line 12: expected 9 columns, found");
    assert_refused(NON.replace("columns", "rows"), "", "line 12: the rows are given twice");
    assert_refused(NON.replace("columns", "colums"), "", "the columns are missing");
    assert_refused(&NIN[..12], "", "line 1: expected 9 row and column clues, found 4");
    assert_refused(MK.replace("3\n", ""), "", "line 1: expected 4 rows, found 3");
    assert_refused(CWD.replace("1 1", "1 ?"), "", "line 11: expected a whole number");
    assert_refused(&OLSAK[..OLSAK.find(": columns").unwrap()], "", "the columns are missing");
    assert_refused(XML.replace("<count>3", "<count>three"), "", "line 16: expected a whole number");
    assert_refused(XML.replace("3</count>", "3</line>"), "", "line 16: the XML is damaged");
    assert_refused(&XML[..XML.find("<line/>").unwrap()], "", "line 7: the XML is damaged or cut short");
}

#[test]
fn the_goal_shows_that_a_blank_line_was_no_clue() {
    // The missing row is empty, so the totals still agree, and only its place is lost.
    let text = NON.replace("3\n0\n4\n", "3\n4\n");
    assert_refused(text, "", "line 6: expected 4 rows, found 3");
}

#[test]
fn stray_colours_and_other_shapes() {
    assert_refused(NON.replace("2,1", "2a,1b"), "", "line 7: the clues do not add up");
    assert_refused(OLSAK.replace("2 1", "2r 1g"), "", "line 9: the colour `r` is not declared");
    assert_refused(
        XML.replace("<count>3", "<count color='red'>3"),
        "",
        "line 16: the colour `red` is not declared",
    );
    assert_refused(
        format!("#Triddler\n{}", ":\n1\n".repeat(6)),
        "",
        "line 1: this puzzle's cells are not square",
    );
    assert_refused(XML.replace("grid", "triddler"), "", "line 4: this puzzle's cells are not square");
}

#[test]
fn damaged_mines_files() {
    assert_refused(MINE.replace("01FHH", "01FH"), "", "line 3: expected 5 cells, found 4");
    assert_refused(MINE.replace("01FHH", "01FH9"), "", "line 3: expected 0 to 8, H or F, found `9`");
    assert_refused(MINE.replace("01FHH\n", ""), "", "line 1: expected 5 rows, found 4");
    assert_refused(MINE.replace("012HH", "812HH"), "", "line 4: the 8 at 0,2");
    assert_refused(MINE.replace("5x5x3", "5 by 5"), "a.mine", "line 1: expected a width and a height");
    assert_refused(&MBF[..9], "a.mbf", "expected 12 bytes, found 9");
    assert_refused([5, 5, 0, 1, 5, 0], "", "the mine at 5,0 is off");
    assert_refused([5, 5, 0, 2, 1, 1, 1, 1], "", "the mine at 1,1 is listed twice");
}

#[test]
fn what_is_no_puzzle() {
    assert_refused("", "a.mbf", "there is no puzzle in it");
    assert_refused(" \r\n# only a note\n", "", "there is no puzzle in it");
    assert_refused("<puzzleset></puzzleset>", "", "there is no puzzle in it");
    assert_refused("Milk\nEggs\nBread\n", "", "line 1: this is not a puzzle");
    assert_refused("<!DOCTYPE html><p>Not found", "a.xml", "line 1: this is not a puzzle");
    assert_refused(b"\x01\0\x02\n1 2/3 4\n\x03", "", "this is not a puzzle");
    assert_refused(b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "a.non", "this is not a puzzle");
}

#[test]
fn each_limit_is_stated() {
    let huge = "99999999999999999999999";
    let cases = [
        ("mines:101x9:u0".to_owned(), "5 to 100 cells a side, not 101"),
        ("mines:9x4:u0".to_owned(), "5 to 100 cells a side, not 4"),
        (format!("{huge}x5x5\nH"), "5 to 100 cells a side, not 9999"),
        ("mines:5x5:ufffff00".to_owned(), "at most 16 mines"),
        ("nonogram:121x1:".to_owned(), "1 to 120 cells a side, not 121"),
        (format!("width {huge}"), "1 to 120 cells a side, not 9999"),
        ("height 0".to_owned(), "1 to 120 cells a side, not 0"),
        ("5 4000000000\n1".to_owned(), "1 to 120 cells a side, not 4000000000"),
        (format!(": rows\n{}: columns\n1\n: end", "1\n".repeat(121)), "1 to 120 cells a side, not 121"),
        (XML.replace("<line/>", &"<line/>".repeat(200)), "1 to 120 cells a side, not 204"),
        ("sliding:11x2:0".to_owned(), "2 to 10 cells a side, not 11"),
        ("1 2 3 4 5 6 7 8 9 10 11/0".to_owned(), "2 to 10 cells a side, not 11"),
        (XML.replace("<title>", &"<b>".repeat(100_000)), "the XML is damaged"),
        (" ".repeat(MAX_FILE_BYTES + 1), "at most 16 MB"),
    ];
    for (text, limit) in cases {
        let message = only(text, None).unwrap_err().to_string();
        assert!(message.contains(limit), "{message}");
    }
    assert_refused([101, 5, 0, 1, 0, 0], "", "the limit for this game is 5 to 100");
}

#[test]
fn an_endless_stream_is_cut_off() {
    let bytes = formats::load(std::io::repeat(b'1')).unwrap();
    assert_eq!(only(bytes, None).unwrap_err().cause, Cause::TooLarge);
}
