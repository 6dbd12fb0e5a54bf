//! Grids, lists and moves, which name no game.

use proptest::prelude::*;
use proptest::sample::select;

use super::samples::{self, STARS, assert_refused, cup, only};
use crate::formats::{self, Cause, Doubt, MovesAs, Puzzle};
use crate::games::nonogram::Clues;
use crate::games::sliding::Tiles;
use crate::grid::Size;
use crate::testing::{any_bitmap, any_size, check};

/// What opens the grid, parts its cells, parts its rows and closes it.
const STYLES: [[&str; 4]; 14] = [
    ["", " ", "\n", ""],
    ["", ",", "\n", ""],
    ["", ";", "\r\n", ""],
    ["", "\t", "\n", ""],
    ["", " ", " / ", ""],
    ["[", " ", "; ", "]"],
    ["[[", ", ", "], [", "]]"],
    ["((", ",", "),(", "))"],
    ["| ", " | ", " |\n| ", " |"],
    ["int[][] grid = {\n  {", ", ", "},\n  {", "}\n};"],
    ["start = np.array([['", "', '", "'],\n ['", "']])"],
    ["[\n [\n  ", ",\n  ", "\n ],\n [\n  ", "\n ]\n]"],
    ["Stuck on this one:\n\n```\n", " ", "\n", "\n```\nThanks!"],
    ["> ", " ", "\n> ", ""],
];

fn styled(cells: &[String], width: usize, [open, cell, row, close]: [&str; 4]) -> String {
    let rows: Vec<String> = cells.chunks(width).map(|cells| cells.join(cell)).collect();
    format!("{open}{}{close}", rows.join(row))
}

#[track_caller]
fn assert_means(texts: &[&str], code: &str) {
    for text in texts {
        assert_eq!(only(text, None), Ok(formats::read_pasted(code).unwrap()), "{text}");
    }
}

#[track_caller]
fn doubt(text: &str) -> Doubt {
    match only(text, None).map_err(|error| error.cause) {
        Err(Cause::Ambiguous(doubt, _)) => doubt,
        other => panic!("{text}: {other:?}"),
    }
}

#[test]
fn tiles_in_any_style_with_any_gap() {
    let orders = any_size(2..=10)
        .prop_flat_map(|size| (Just(size), Just(Vec::from_iter(0..size.area())).prop_shuffle()));
    let gaps = select(&["0", "last", ".", "_", "*", "x", "-", "--", "-1", "None", "□"]);
    check(3000, (orders, gaps, select(&STYLES)), |((size, numbers), gap, style)| {
        let gap = if gap == "last" { size.area().to_string() } else { gap.to_owned() };
        let word = |&tile: &usize| if tile == 0 { gap.clone() } else { tile.to_string() };
        let words: Vec<String> = numbers.iter().map(word).collect();
        let (rows, flat) = (styled(&words, size.width, style), words.join(", "));
        let mut texts = vec![format!("{size}\n{flat}"), rows];
        texts.extend((size.width == size.height).then(|| format!("[{flat}]")));
        for text in texts {
            assert_eq!(only(&text, None), Ok(Puzzle::Sliding(Tiles::new(size, &numbers).unwrap())), "{text}");
        }
    });
}

#[test]
fn pictures_in_any_style_with_any_symbols() {
    let pictures = any_size(3..=12).prop_flat_map(|size| any_bitmap(size, 50));
    let symbols = select(&[["1", "0"], ["#", "."], ["X", "o"], ["O", "."], ["⬛", "⬜"], ["True", "False"]]);
    check(3000, (pictures, symbols, select(&STYLES)), |(picture, [filled, empty], style)| {
        let size = picture.size();
        if (1..size.area()).contains(&picture.filled_count()) {
            let cell = |cell| if picture.get(cell) { filled } else { empty }.to_owned();
            let text = styled(&size.cells().map(cell).collect::<Vec<_>>(), size.width, style);
            assert_eq!(only(&text, None), Ok(Clues::of(&picture).into()), "{text}");
        }
    });
}

#[test]
fn more_ways_to_write_tiles() {
    let texts = [
        "413026758",
        "413\n026\n758",
        "413 026 758",
        "413_26758",
        "413\n_26\n758",
        "4-1-3-0-2-6-7-5-8",
        "3x3: 4 1 3 0 2 6 7 5 8",
        "[[4. 1. 3.]\n [0. 2. 6.]\n [7. 5. 8.]]",
        "3\n4 1 3\n0 2 6\n7 5 8",
        "3 3\n4 1 3 0 2 6 7 5 8",
        "4,1,3\n,2,6\n7,5,8",
        "4 1 3\n# 2 6\n7 5 8",
        "4\n1\n3\n0\n2\n6\n7\n5\n8",
        "[4][1][3]\n[ ][2][6]\n[7][5][8]",
        "[4, 1, 3, 0, 2,\n 6, 7, 5, 8]",
        "+---+---+---+\n| 4 | 1 | 3 |\n+---+---+---+\n|   | 2 | 6 |\n+---+---+---+\n| 7 | 5 | 8 |",
        "**4 1 3/0 2 6/7 5 8** # hard",
        r#"{"size": 3, "tiles": [4, 1, 3, null, 2, 6, 7, 5, 8]}"#,
    ];
    assert_means(&texts, "3x3:4,1,3,0,2,6,7,5,8");
    assert_means(&["2 3 1 4 5 6 7 8", "23145678", "2 3 1\n4 5 6\n7 8"], "3x3:2,3,1,4,5,6,7,8,0");
    assert_means(&["123456789abc0def"], "4x4:1,2,3,4,5,6,7,8,9,10,11,12,0,13,14,15");
}

#[test]
fn a_gap_drawn_as_spacing_is_not_taken_for_one_left_off() {
    for text in ["1 2 3\n4 5 6\n  7 8", "1 2 3\n4 5 6\n7   8", "1 2 3\n4   6\n7 5 8", "1,2,3,\n4,5,6,\n,7,8,"]
    {
        assert!(only(text, None).unwrap_err().to_string().contains("has 2 tiles"), "{text}");
    }
}

#[test]
fn more_ways_to_draw_a_picture() {
    let texts = [
        "5 4\n####.\n###..\n.....\n####.",
        "4 5\n11110\n11100\n00000\n11110",
        "5x4\n11110111000000011110",
        "# A cup\n####.\n###..\n.....\n####.",
        "1,1,1,1,\n1,1,1,,\n,,,,\n1,1,1,1,",
        r#####"["####.", "###..", ".....", "####."]"#####,
    ];
    for text in texts {
        assert_eq!(only(text, None), Ok(cup().into()), "{text}");
    }
    assert_means(&["# #\n ##\n#"], "3x3:1.1/1/2/1.1/2/1");
}

#[test]
fn mines_may_be_any_symbol_that_the_numbers_agree_with() {
    let spaced: String = STARS.chars().flat_map(|c| [c, ' ']).collect();
    let texts = [
        STARS.replace('0', "."),
        STARS.replace('*', "X"),
        STARS.replace('*', "💣"),
        spaced.replace('*', "-1"),
        spaced.replace('*', "9"),
        format!("5 6\n{spaced}"),
    ];
    for text in texts {
        assert_eq!(only(&text, None), Ok(samples::board(None)), "{text}");
    }
    assert_refused(STARS.replacen("11100", "11101", 1), "", "line 4: the cell 4,3 does not show");
}

#[test]
fn each_reading_of_a_doubt_is_the_puzzle_that_its_cure_gives() {
    let stars = STARS.replace(|c: char| c.is_ascii_digit(), ".");
    let flat = samples::SCRAMBLE.replace('/', " ");
    let cases: [(&str, &[&str]); 7] = [
        (&stars, &[&format!("mines\n{stars}"), &format!("nonogram\n{stars}")]),
        (&flat, &[&format!("4x3\n{flat}"), &format!("3x4\n{flat}")]),
        ("aab\nabb", &["##.\n#..", "..#\n.##"]),
        ("#.\n.#\n\n##\n.#", &["#.\n.#\n##\n.#", "#.\n.#", "##\n.#"]),
        ("1 2\n3 0\n\n1 2\n0 3", &["1 2\n3 0", "1 2\n0 3"]),
        ("[[[2], []], [[1], [1]]]", &["##\n..", "#.\n#."]),
        ("RDLU", &["scramble RDLU", "solution RDLU"]),
    ];
    for (text, cures) in cases {
        let Err(Cause::Ambiguous(_, readings)) = only(text, None).map_err(|error| error.cause) else {
            panic!("{text}")
        };
        let puzzles: Vec<_> = readings.into_iter().map(|reading| Ok(reading.puzzle)).collect();
        assert_eq!(puzzles, cures.iter().map(|cure| only(cure, None)).collect::<Vec<_>>(), "{text}");
    }
}

#[test]
fn each_doubt_names_both_readings_and_has_a_cure() {
    let stars = STARS.replace(|c: char| c.is_ascii_digit(), ".");
    assert_eq!(doubt(&stars), Doubt::Game);
    assert_eq!(only(format!("mines\n{stars}"), None), Ok(samples::board(None)));
    assert_eq!(only(&stars, Some("a.mine")), Ok(samples::board(None)));
    assert_eq!(only(format!("nonogram\n{stars}"), None), only(stars.replace('*', "#"), None));

    let shape = Doubt::Shape([Size::new(4, 3), Size::new(3, 4)]);
    let flat = samples::SCRAMBLE.replace('/', " ");
    assert_eq!([doubt(&flat), doubt(&format!("4 3\n{flat}"))], [shape.clone(), shape]);
    assert_refused(&flat, "", "line 1: these tiles could be 4x3 or 3x4");

    assert_eq!(doubt("aab\nabb"), Doubt::Ink(["a".into(), "b".into()]));
    assert_eq!(doubt("#.\n.#\n\n##\n.#"), Doubt::Pieces);
    assert_eq!(doubt("1 2\n3 0\n\n1 2\n0 3"), Doubt::Pieces);
    assert_eq!(doubt(&format!("5 6\n{stars}")), Doubt::Game);
    assert_eq!(doubt("[[[2], []], [[1], [1]]]"), Doubt::Order);

    assert_eq!(doubt("RDLU"), Doubt::Moves);
    assert_means(&["scramble RDLU", "R D L U"], "2x2:2,3,1,0");
    assert_means(&["Solution: RDLU"], "2x2:3,1,2,0");
}

#[test]
fn moves_are_played_on_the_smallest_square() {
    let texts = ["R2 D L", "r r d l", "R2DL", "L2 U R", "￫2 ￬ ￩", "1. R2 D L", "R2\nD L"];
    assert_means(&texts, "3x3:1,2,3,5,0,6,4,7,8");
    let sized_by = |text: &str| formats::read(text.as_bytes(), None).next().unwrap().unwrap().sized_by_moves;
    assert_eq!(sized_by("R2 D L"), Some(MovesAs::Scramble));
    assert_eq!(sized_by("solution RULL"), Some(MovesAs::Solution));
    assert_eq!(sized_by("4x3 RRD"), None);
    assert_means(&["4x3 RRD", "4x3 solution ULL"], samples::SLIDING_CODE);
    assert_refused("R L2 R3", "", "line 1: these moves leave the board");
    assert_refused("R10", "", "line 1: these moves leave the board");
}

#[test]
fn positions_and_scrambles_may_be_listed() {
    for text in ["123456708\n123456078", "1 2 3 4 5 6 7 0 8\n1 2 3 4 5 6 0 7 8", "3x3 R\nR2"] {
        let read = formats::read(text.as_bytes(), None).map(|entry| entry.map(|entry| entry.puzzle));
        let codes = ["3x3:1,2,3,4,5,6,7,0,8", "3x3:1,2,3,4,5,6,0,7,8"];
        assert_eq!(read.collect::<Vec<_>>(), codes.map(formats::read_pasted), "{text}");
    }
}

#[test]
fn a_damaged_grid_is_refused_as_what_it_looks_like() {
    assert_refused("11110\n1110\n00000\n11110", "", "line 2: expected 5 cells, found 4");
    assert_refused("####.\n##o..\n.....\n####.", "", "line 2: expected one of the grid's two symbols");
    assert_refused("5x5\n####.\n###..\n.....\n####.", "", "expected 5 rows, found 4");
    assert_refused("4\n1 2 3\n4 5 6\n7 8 0", "", "line 2: expected 4 cells, found 3");
    assert_refused("#VALUE!,1,1\n1,0,1\n0,0,1", "", "line 1: expected 3 cells");
    assert_refused("1,1,1,1\n1,0,1,0\n0,0,1,0\n1,0,0,1\ninf,0,1,1", "", "line 5: expected 4 cells");
    assert_refused("123456788", "", "line 1: 8 appears twice");
    assert_refused("0 1 2\n2 1 0\n1 1 2", "", "line 1: this is not a puzzle");
    assert_refused("Notes\n1 2/3 3\n1 2/3 3\nMore", "", "line 2: 3 appears twice");
}
