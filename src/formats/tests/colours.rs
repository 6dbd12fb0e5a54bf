//! Colour nonograms in codes and files.

use proptest::prelude::*;

use super::samples::only;
use crate::formats::{self, NonogramFormat, Puzzle};
use crate::games::nonogram::{Bitmap, Clues, Colour, Credits, Ink, MAX_COLOURS};
use crate::grid::Size;
use crate::testing::{any_painting, any_size, check};

const CODE: &str = "nonogram:3x2:1a.1b/2a/1b/2a.1b/1b.1a:d1495b.00798c";
const NON: &str = include_str!("../../../fuzz/seeds/files/colour.non");
const XML: &str = include_str!("../../../fuzz/seeds/files/colour.xml");
const OLSAK: &str = include_str!("../../../fuzz/seeds/files/colour.g");
const RED: u32 = 0xd1495b;
const TEAL: u32 = 0x00798c;

/// The samples' picture, with the inks that its two colours have in this palette.
fn flag(palette: &[u32], [first, second]: [usize; 2]) -> Clues {
    let cells = [[Some(first), Some(first), Some(second)], [Some(second), Some(first), None]];
    let palette = palette.iter().copied().map(Colour::of).collect();
    Clues::of(&Bitmap::from_inks(Size::new(3, 2), palette, |cell| cells[cell.y][cell.x].map(Ink::from_index)))
}

fn clues(text: impl AsRef<str>) -> Clues {
    match only(text.as_ref(), None) {
        Ok(Puzzle::Nonogram { clues, .. }) => clues,
        other => panic!("{}\n{other:?}", text.as_ref()),
    }
}

fn without(text: &str, from: &str, until: &str) -> String {
    [&text[..text.find(from).unwrap()], &text[text.find(until).unwrap()..]].concat()
}

#[test]
fn each_format_gives_the_same_puzzle() {
    let expected = flag(&[RED, TEAL], [0, 1]);
    let goals = [without(NON, "rows", "goal"), without(XML, "<clues", "<solution")];
    for text in [CODE, NON, XML, OLSAK, &goals[0], &goals[1]] {
        assert_eq!(clues(text), expected, "{text}");
    }
    assert_eq!(formats::nonogram_code(&expected), CODE);
    let Ok(Puzzle::Nonogram { credits, .. }) = only(OLSAK.replace("Flag\n", ""), None) else { panic!() };
    assert_eq!(credits, Credits::default(), "the table is no title");
}

#[test]
fn a_code_survives_chat_apps() {
    let wrapped =
        |width| CODE.as_bytes().chunks(width).map(String::from_utf8_lossy).collect::<Vec<_>>().join("\n");
    let said = [
        CODE.to_uppercase(),
        format!("Try `{CODE}`."),
        format!("Try {CODE}."),
        CODE.replace("nonogram:", ""),
    ];
    for text in said.into_iter().chain((5..CODE.len()).map(wrapped)) {
        assert_eq!(clues(&text), clues(CODE), "{text}");
    }
}

#[test]
fn the_palette_is_in_the_order_declared_and_then_of_first_use() {
    let unused_first = NON.replace("color a", "color z #123\ncolor a");
    assert_eq!(clues(unused_first), flag(&[0x112233, RED, TEAL], [1, 2]));
    let bare = without(NON, "color a", "color b").replace("2a", "2").replace("1a", "1");
    assert_eq!(clues(bare), flag(&[TEAL, 0], [1, 0]));
    let undeclared = clues(without(NON, "color a", "color b"));
    assert!(undeclared.palette()[0] == Colour::of(TEAL) && undeclared.palette()[1] != Colour::of(TEAL));
    let default_black =
        without(XML, "<color name=\"red\"", "<color name=\"white\"").replace(" color=\"red\"", "");
    assert_eq!(clues(default_black), flag(&[TEAL, 0], [1, 0]));
}

#[test]
fn olsak_colours_have_x11_names() {
    for (name, rgb) in [
        ("Orange", 0xffa500),
        ("green", 0x00ff00),
        ("gray20", 0x333333),
        ("red3", 0xcd0000),
        ("black/white", 0x7f7f7f),
    ] {
        assert_eq!(clues(OLSAK.replace("#D1495B", name)), flag(&[rgb, TEAL], [0, 1]), "{name}");
    }
}

#[test]
fn damage_is_refused_with_its_cause() {
    let sixteen = format!("{CODE}{}", ".000000".repeat(14));
    let runs: Vec<String> = ('a'..='p').map(|letter| format!("1{letter}")).collect();
    let sixteen_used = format!("rows\n{}\ncolumns\n{}\n", runs.join(","), runs.join("\n"));
    for (text, cause) in [
        (CODE.replace(":d1495b.00798c", ""), "the colour `a` is not declared"),
        (CODE.replace(".00798c", ""), "the colour `b` is not declared"),
        (CODE.replace("00798c", "007"), "expected a colour such as #d1495b, found `007`"),
        (CODE.replace("/2a/", "/2/"), "expected a number and its colour's letter, such as 3a, found `2`"),
        (CODE.replace("/2a/", "/2b/"), "the rows have 3 cells of #d1495b, but the columns have 1"),
        (sixteen, "at most 15 colours besides its background, but this one has 16"),
        (sixteen_used, "at most 15 colours besides its background, but this one has 16"),
        (NON.replace("#00798c", "#00798"), "line 3: expected a colour such as #d1495b, found `#00798`"),
        (NON.replace("color b", "color"), "line 3: expected a letter and its colour"),
        (XML.replace("name=\"teal\"", "name=\"cyan\""), "the colour `teal` is not declared"),
        (OLSAK.replace("@:", "%:"), "line 7: the colour `@` is not declared"),
        (OLSAK.replace("#D1495B", "cervena"), "line 3: expected a colour such as #d1495b, found `cervena`"),
        (OLSAK.replace("#D1495B", "black/white <>"), "line 3: this puzzle's cells are not square"),
    ] {
        let error = formats::read_first(text.as_bytes(), None).unwrap_err().to_string();
        assert!(error.contains(cause), "{text}\n{error}");
    }
}

#[test]
fn a_file_of_several_gives_each_with_its_own_palette() {
    let puzzle = &XML[XML.find("<puzzle ").unwrap()..XML.find("</puzzleset>").unwrap()];
    let recoloured = |text: &str| text.to_lowercase().replace("d1495b", "ff0000");
    for text in [
        format!("{NON}====\n{}", recoloured(NON)),
        format!("<puzzleset>{puzzle}{}</puzzleset>", recoloured(puzzle)),
        format!("{CODE}\n{}", recoloured(CODE)),
    ] {
        let read = formats::read(text.as_bytes(), None).map(|entry| match entry.unwrap().puzzle {
            Puzzle::Nonogram { clues, .. } => clues,
            other => panic!("{other:?}"),
        });
        assert_eq!(read.collect::<Vec<_>>(), [RED, 0xff0000].map(|red| flag(&[red, TEAL], [0, 1])));
    }
}

#[test]
fn what_is_written_is_read_back_the_same() {
    let sizes = prop_oneof![20 => any_size(1..=6), 2 => any_size(1..=120)];
    let pictures = (sizes, 1..=MAX_COLOURS, 0..=5usize)
        .prop_flat_map(|(size, colours, fifths)| any_painting(size, colours, fifths * 20));
    check(300, pictures, |picture| {
        let expected = Clues::of(&picture);
        assert_eq!(clues(formats::nonogram_code(&expected)), expected);
        let inks: Vec<Ink> = picture.size().cells().filter_map(|cell| picture.ink(cell)).collect();
        let plain = Clues::of(&Bitmap::from_fn(picture.size(), |cell| picture.get(cell)));
        for format in NonogramFormat::ALL {
            let is_plain = match format {
                NonogramFormat::Non | NonogramFormat::Olsak => Some(inks.is_empty()),
                NonogramFormat::Xml => Some(inks.iter().all(|&ink| ink == inks[0])),
                _ => None,
            };
            let read = format.write(&expected, &Credits::default(), Some(&picture)).map(clues);
            assert_eq!(
                read.as_ref(),
                is_plain.map(|is_plain| if is_plain { &plain } else { &expected }),
                "{format:?}"
            );
        }
    });
}
