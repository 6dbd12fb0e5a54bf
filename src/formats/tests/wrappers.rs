//! Files that wrap puzzles: gzip, packs, JSON, PBM, and other programs' saves.

use std::io::Read;

use flate2::Compression;
use flate2::read::GzEncoder;

use super::samples::{
    self, BOARD, JSON, MINE, NON, PBM, RAW_PBM, SAV, assert_refused, cup, only, titled_cup,
};
use crate::formats::{self, MAX_FILE_BYTES, Puzzle};
use crate::grid::Cell;

fn gzip(plain: impl AsRef<[u8]>) -> Vec<u8> {
    let mut packed = Vec::new();
    GzEncoder::new(plain.as_ref(), Compression::fast()).read_to_end(&mut packed).unwrap();
    packed
}

#[test]
fn anything_may_be_gzipped_within_the_limit() {
    for (name, text, puzzle) in samples::all() {
        assert_eq!(only(gzip(text), Some(&format!("{name}.gz"))), Ok(puzzle));
    }
    assert_eq!(only(gzip(samples::MBF), None), Ok(samples::board(None)));
    assert_eq!(only([gzip(&NON[..40]), gzip(&NON[40..])].concat(), None), Ok(titled_cup()));
    assert_refused(&gzip(NON)[..60], "", "the gzip data is damaged or cut short");
    assert_refused(gzip(vec![b' '; MAX_FILE_BYTES + 1]), "", "a puzzle file may be at most 16 MB");
}

#[test]
fn each_puzzle_of_a_pack_stands_alone() {
    let text = format!("{NON}====\n{}====\n\n{NON}====\n", NON.replace("columns", "colums"));
    let read = formats::read(text.as_bytes(), None)
        .map(|entry| entry.map(|entry| (entry.line, entry.puzzle)).map_err(|error| error.line));
    assert_eq!(
        read.collect::<Vec<_>>(),
        [Ok((Some(1), titled_cup())), Err(Some(21)), Ok((Some(42), titled_cup()))]
    );
    assert_eq!(only(NON.replace("width", "====\nwidth"), None), Ok(titled_cup()));
}

#[test]
fn json_holds_clues_or_a_grid_under_the_usual_keys() {
    let texts = [
        r#"{"colors": ["x"], "rowClues": [4, 3, 0, 4], "col_clues": ["2 1", "2,1", "2 1", "1 1", ""]}"#,
        r#"{"grid": [[0, 0], [0, 1]], "clues": {"rows": [4, 3, 0, 4], "cols": [[2,1], [2,1], [2,1], [1,1], [0]]}}"#,
        r#"{"solution": [[1,1,1,1,0], [1,1,1,0,0], [0,0,0,0,0], [1,1,1,1,0]]}"#,
        r#"[{"game": "nonogram", "width": 5, "height": 4, "rows": ["11110", "11100", "00000", "11110"]}]"#,
        r#"{"puzzles": [{"width": 5, "height": 4, "goal": "11110111000000011110"}]}"#,
    ];
    for text in texts {
        assert_eq!(only(text, None), Ok(cup().into()), "{text}");
    }
    assert_eq!(formats::read(format!("[{JSON}, {JSON}]").as_bytes(), None).flatten().count(), 2);
    assert_eq!(only(format!("```json\n{}\n```", JSON.replace("[4]", "[4.0]")), None), Ok(titled_cup()));
    assert_refused(&JSON[..50], "", "the JSON data is damaged or cut short");
    assert_refused(JSON.replace("columns", "down"), "", "the columns are missing");
    assert_refused(JSON.replace("[3]", "[-3]"), "", "expected a whole number, found `-3`");
}

#[test]
fn portable_bitmaps() {
    assert_eq!(only(RAW_PBM, None), Ok(cup().into()));
    assert_eq!(only("P1 5 4 11110111\n000000011110", None), Ok(cup().into()));
    assert_refused(&RAW_PBM[..RAW_PBM.len() - 1], "", "expected 4 bytes, found 3");
    assert_refused(PBM.replace("5 4", "5 5"), "", "expected 25 cells, found 20");
    assert_refused("P4 5000 4\n", "", "the limit for this game is 1 to 120");
}

#[test]
fn a_saved_game_gives_the_puzzle_that_it_started_from() {
    let save = |game: &str, size: &str, layout: &str| {
        let record = |(key, value): (&str, &str)| format!("{key:8}:{}:{value}\r\n", value.len());
        [("SAVEFILE", "A"), ("GAME", game), ("CPARAMS", size), ("DESC", layout)].map(record).concat()
    };
    for text in [SAV.to_owned(), SAV.replace('\n', ""), format!("\u{feff} {}", SAV.replace('\n', " \r  "))] {
        assert_eq!(only(text, None), Ok(samples::tiles()));
    }
    assert_eq!(
        only(save("Mines", "5x6n4a", "2,3,m7f847860"), None),
        Ok(samples::board(Some(Cell::new(2, 3))))
    );
    assert_eq!(only(save("Pattern", "5x4", "2.1/2.1/2.1/1.1//4/3//4"), None), Ok(cup().into()));
    assert_refused(save("Mines", "9x9n10", "r10,u,0a1b"), "", "this is a random seed");
    assert_refused(save("Loopy", "5x5", "a"), "", "there is no game called `Loopy`");
    assert_refused(&SAV[..SAV.find(",10").unwrap()], "", "the .sav data is damaged or cut short");
}

#[test]
fn a_metasweeper_view_is_a_position() {
    let view = "rows: 5\ncolumns: 5\nmines: 3\n[view]\n01UU?\n01#@U\n012XU\n001UU\n001UU\n";
    let emoji = view.replace('U', "⬜").replace('#', "🚩").replace('1', "1\u{fe0f}\u{20e3}");
    for text in [view, &emoji, &MINE.replacen('H', "?", 4)] {
        assert!(matches!(only(text, None), Ok(Puzzle::MinesPosition(_))), "{text}");
        assert_eq!(only(text, None), only(MINE, None));
    }
    assert_eq!(only(format!("{BOARD}[view]\nUUUUU\n"), None), Ok(samples::board(None)));
    assert_refused(BOARD.replace("mines: 4", "mines: 5"), "", "line 5: expected 5 mines, found 4");
    assert_refused(BOARD.replace("rows: 6", "rows: 7"), "", "expected 7 rows, found 6");
}

#[test]
fn a_board_in_hex_may_be_spaced_in_any_way() {
    for text in
        [samples::HEX.replace(' ', ""), samples::HEX.replace(' ', ", 0x"), samples::HEX.replace(' ', "\n")]
    {
        assert_eq!(only(&text, None), Ok(samples::board(None)), "{text}");
    }
    assert_refused(&samples::HEX[..26], "", "expected 12 bytes, found 9");
}
