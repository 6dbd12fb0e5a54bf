//! The freedoms that each file format allows.

use super::samples::{self, CWD, MK, NIN, NON, XML, cup, only, titled_cup};
use crate::formats::{self, Cause, NonogramFormat, Puzzle};
use crate::games::nonogram::Credits;

fn assert_is_cup(text: &str) {
    let puzzle = only(text, None);
    assert!(matches!(&puzzle, Ok(Puzzle::Nonogram { clues, .. }) if *clues == cup()), "{text}\n{puzzle:?}");
}

#[test]
fn non_keys_come_in_any_order() {
    assert_is_cup("columns\n2 1\n2, 1\n2 ,1\n1,1\n0\nmood calm\nheight 4\nrows\n4\n3\n0\n4\nwidth 5");
    assert_is_cup(
        "Width: 5\nHeight = 4\n# drawn at noon\nRows:\n4\n3\n0\n4\nColumns:\n2 1\n2 1\n2 1\n1 1\n0",
    );
}

#[test]
fn a_non_file_may_leave_out_its_size_or_its_clues() {
    assert_is_cup(&NON.replace("width 5\nheight 4\n", ""));
    assert_is_cup("width 5\nheight 4\ngoal 11110111000000011110");
    assert_is_cup("goal \"11110\n11100\n00000\n11110\"\nwidth 5\nheight 4");
    assert_is_cup("rows 4\n4\n3\n\n4\n\ncolumns 5\n2 1\n2 1\n2 1\n1 1\n\n");
}

#[test]
fn olsak_sections_go_by_position() {
    let headed = |[rows, columns, end]: [&str; 3]| {
        samples::OLSAK
            .replace(": rows", "\0")
            .replace(": columns", columns)
            .replace('\0', rows)
            .replace(": end", end)
    };
    assert_is_cup(&headed([":", ":", ":\n1 2\n: notes"]));
    assert_is_cup(&headed(["#title\n:radky", ":sloupce", ":-----"]));
    assert_is_cup(&headed([": columns", ": rows", ": end"]));
}

#[test]
fn an_empty_clue_may_be_a_blank_line() {
    let columns_last = NON.split("\ngoal").next().unwrap();
    for text in [NON, columns_last, NIN, MK, CWD] {
        let blank = text.replace("\n0\n", "\n\n");
        assert_is_cup(&blank);
        assert_is_cup(blank.trim_end());
    }
}

#[test]
fn blank_lines_are_spacing_where_every_clue_is_written() {
    for text in [NON, NIN, MK, CWD, &samples::OLSAK.replace("\n\n", "\n0\n")] {
        assert_is_cup(&text.replace('\n', "\n\n"));
    }
}

#[test]
fn the_sides_of_mk_and_cwd_may_share_a_line_or_not() {
    assert_is_cup(&MK.replacen(' ', "\n", 1));
    assert_is_cup(&CWD.replacen('\n', " ", 1));
}

#[test]
fn any_single_ink_is_black_and_white() {
    let explicit = XML.replace("<count>", "<count color='black'>");
    assert_is_cup(&explicit.replace("defaultcolor=\"black\"", "defaultcolor=\"white\""));
    assert_is_cup(&XML.replace("defaultcolor=\"black\"", "defaultcolor=\"white\""));
    assert_is_cup(
        &XML.replace("defaultcolor=\"black\"", "").replace("<count>4", "<count color=\"black\"> 4 "),
    );
}

#[test]
fn an_xml_goal_stands_in_for_clues() {
    assert_is_cup("<puzzle><solution><image>|XXXX.| |XXX..|\n|.....||XXXX.|</image></solution></puzzle>");
    assert_is_cup(
        "<puzzle><color name='white' char=' '/><solution><image>|#### ||###  ||     ||#### |</image></solution></puzzle>",
    );
}

#[test]
fn each_puzzle_of_a_set_stands_alone() {
    let puzzle = &XML[XML.find("<puzzle ").unwrap()..XML.find("</puzzleset>").unwrap()];
    let coloured = puzzle.replace("<count>3", "<count color='red'>3");
    let unsigned = puzzle.replace("<author>Fairgrid</author>", "");
    let text = format!("<puzzleset><author>Fairgrid</author>\n{puzzle}{coloured}{unsigned}</puzzleset>");
    let entries = formats::read(text.as_bytes(), None);
    let read = entries.map(|entry| {
        entry.map(|entry| (entry.line, entry.puzzle)).map_err(|error| (error.line, error.cause))
    });
    let expected = [
        Ok((Some(2), titled_cup())),
        Err((Some(31), Cause::UndeclaredColour { found: "red".into() })),
        Ok((Some(36), titled_cup())),
    ];
    assert_eq!(read.collect::<Vec<_>>(), expected);
}

#[test]
fn declared_entities_are_neither_expanded_nor_loaded() {
    let folder = tempfile::tempdir().unwrap();
    let private = folder.path().join("private");
    std::fs::write(&private, "private words").unwrap();
    let doctype =
        format!("[<!ENTITY a 'aaaa'><!ENTITY b '&a;&a;'><!ENTITY c SYSTEM '{}'>]", private.display());
    let text = XML
        .replace("SYSTEM \"absent.dtd\"", &doctype)
        .replace("Café cup", "&b; &c; &eacute;<![CDATA[&lt;]]>");
    let Ok(Puzzle::Nonogram { credits, .. }) = only(text, None) else { panic!() };
    assert_eq!(credits.title.unwrap(), "&b; &c; é&lt;");
}

fn title_in(text: &str) -> Option<String> {
    let Ok(Puzzle::Nonogram { credits, .. }) = only(text, None) else { panic!("{text}") };
    credits.title
}

#[test]
fn a_comment_after_a_quoted_title_is_no_part_of_it() {
    for (value, title) in
        [("\"Cup\" # a note", "Cup"), ("\"Cup #2\" # a note", "Cup #2"), ("Cup #2", "Cup #2")]
    {
        let text = format!("title {value}\nwidth 1\nheight 1\nrows\n1\ncolumns\n1");
        assert_eq!(title_in(&text).as_deref(), Some(title));
    }
}

#[test]
fn a_title_that_starts_like_another_credit_is_read_back_as_the_title() {
    for title in ["By the Sea", "Copyright Tower", "Title Fight", "Cup"] {
        let credits = Credits { title: Some(title.into()), ..Credits::default() };
        for format in NonogramFormat::ALL {
            let read = title_in(&format.write(&cup(), &credits, None).unwrap());
            assert!(
                read.as_deref() == Some(title) || format != NonogramFormat::Olsak && read.is_none(),
                "{read:?}"
            );
        }
    }
}

#[test]
fn json_may_name_its_game_in_a_field() {
    let rows = "[[0,1,0,0,0],[0,0,0,0,0],[0,0,0,1,0],[0,0,0,0,0],[1,0,0,0,0]]";
    let puzzle = only(format!(r#"{{"game": "mines", "board": {rows}}}"#), None);
    assert!(matches!(&puzzle, Ok(Puzzle::Mines(board)) if board.mine_count() == 3), "{puzzle:?}");
}
