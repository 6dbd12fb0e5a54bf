//! Links, and codes among other words.

use std::io::Read;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use flate2::Compression;
use flate2::read::ZlibEncoder;
use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};

use super::samples::{self, MINES_LINK, NONOGRAM_CODE, PUZZ_LINK, SLIDING_CODE, assert_refused, codes, only};
use crate::formats::{self, MAX_FILE_BYTES, Puzzle, read_pasted};
use crate::grid::Size;

fn escape(text: &str) -> String {
    utf8_percent_encode(text, NON_ALPHANUMERIC).to_string()
}

fn pack(text: &str) -> String {
    let mut bytes = Vec::new();
    ZlibEncoder::new(text.as_bytes(), Compression::default()).read_to_end(&mut bytes).unwrap();
    STANDARD.encode(bytes)
}

fn slidysim(json: &str) -> String {
    format!("https://slidysim.github.io/replay?r={}", escape(&pack(json)))
}

#[test]
fn a_code_may_be_escaped_or_in_any_part_of_a_link() {
    for (code, puzzle) in codes() {
        let escaped = escape(code);
        let links = [
            format!("https://example.org/a.html#{escaped}"),
            format!("https://example.org/?lang=en&id={code}&from=chat"),
            format!("example.org/play?lang=en&amp;id={escaped}"),
            format!("https://example.org/#/play?id={escaped}"),
            format!("https://example.org/go?to={}", escape(&format!("https://example.org/#{escaped}"))),
            escaped,
        ];
        for link in links {
            assert_eq!(only(&link, None).as_ref(), Ok(&puzzle), "{link}");
        }
    }
}

#[test]
fn a_code_or_a_link_may_stand_in_a_sentence() {
    let links = [(MINES_LINK, samples::board(None)), (PUZZ_LINK, samples::cup().into())];
    for (code, puzzle) in codes().into_iter().chain(links) {
        for sentence in
            ["Try @ today", "Can you do @?", "Game ID: @", "See [this](@), it is fun.", "试试@，很难！"]
        {
            let sentence = sentence.replace('@', code);
            assert_eq!(only(&sentence, None).as_ref(), Ok(&puzzle), "{sentence}");
        }
    }
    let text = format!("Hello\nall\nFirst {SLIDING_CODE}, then {NONOGRAM_CODE}.\n1 2/3 0");
    let lines = formats::read(text.as_bytes(), None)
        .map(|entry| entry.map(|entry| entry.line).map_err(|error| error.line));
    assert_eq!(lines.collect::<Vec<_>>(), [Err(Some(1)), Ok(Some(3)), Ok(Some(3)), Ok(Some(4))]);
    assert_refused("Try 2x2:1,1,3,0 today", "", "line 1: 1 appears twice");
}

#[test]
fn mines_links() {
    let query = MINES_LINK.split_once('?').unwrap().1;
    let wrapped = format!("{}\n{}", &MINES_LINK[..MINES_LINK.len() - 3], &MINES_LINK[MINES_LINK.len() - 3..]);
    for link in [query, &format!("https://example.org/?c=12&{query}"), &query.replace("56", "0506"), &wrapped]
    {
        assert_eq!(only(link, None), Ok(samples::board(None)), "{link}");
    }
    for (size, expected) in
        [("1", (9, 9)), ("2", (16, 16)), ("3", (30, 16)), ("811", (8, 11)), ("100020", (100, 20))]
    {
        let Ok(Puzzle::Mines(board)) = only(format!("b={size}&m=g"), None) else { panic!("{size}") };
        assert_eq!((board.size(), board.mine_count()), (Size::new(expected.0, expected.1), 1));
    }
    assert_refused("b=56&m=g100841", "", "line 1: expected 30 cells, found 35");
    assert_refused("b=56&m=gz", "", "line 1: the URL data is damaged");
}

#[test]
fn puzz_links() {
    for link in [PUZZ_LINK.replace("nonogram/", "a=b&nonogram_edit/v:/"), PUZZ_LINK.replace("https://", "")] {
        assert_eq!(only(&link, None), Ok(samples::cup().into()), "{link}");
    }
    let long_run = format!("http://pzv.jp/p.html?nonogram/17/1/{}-11", "1".repeat(17));
    assert_eq!(only(long_run, None), Ok(read_pasted(&format!("17x1:{}17", "1/".repeat(17))).unwrap()));
    assert_refused(
        PUZZ_LINK.replace("nonogram", "nurikabe"),
        "",
        "line 1: there is no game called `nurikabe`",
    );
    assert_refused(PUZZ_LINK.replace("/12", "/1."), "", "line 1: expected a whole number, found `?`");
    assert_refused(format!("{PUZZ_LINK}z1"), "", "line 1: the URL data is damaged");
}

#[test]
fn slidysim_links() {
    let replay = slidysim(&format!(r#"["UL2", 9000, "{}", -1]"#, samples::SCRAMBLE));
    let entry = slidysim(&format!(r#"[0, "{}", 0, 0, 4, 3, 0, 0, 0, 0]"#, pack("UL2[0,90,200];200;3")));
    let unescaped = replay.replace("%2B", "+").replace("%2F", "/").replace("%3D", "=");
    for link in [&replay, &entry, &unescaped] {
        assert_eq!(only(link, None), Ok(samples::tiles()), "{link}");
    }
    assert_eq!(only(slidysim(r#"["UL2", 9000]"#), None), read_pasted("1 2 3/0 5 6/4 7 8"));
    assert_refused(&replay[..replay.len() - 12], "", "line 1: the URL data is damaged");
    assert_refused(slidysim(&" ".repeat(MAX_FILE_BYTES + 1)), "", "line 1: a puzzle file may be at most");
}
