//! What is written is read back the same.

use proptest::prelude::*;

use super::samples::{self, only};
use crate::formats::{self, NonogramFormat, Puzzle};
use crate::games::mines::Board;
use crate::games::nonogram::{Clues, Credits};
use crate::games::sliding::Tiles;
use crate::grid::Size;
use crate::testing::{any_bitmap, any_size, check};

/// Mostly small, where formats are easiest to confuse, and now and then an extreme.
fn sizes(least: usize, most: usize) -> impl Strategy<Value = Size> {
    prop_oneof![
        1 => Just(Size::new(least, least)),
        1 => Just(Size::new(most, most)),
        5 => any_size(least..=most),
        45 => any_size(least..=least + 4),
    ]
}

#[test]
fn codes_are_written_as_documented() {
    for code in [samples::MINES_CODE, samples::NONOGRAM_CODE, samples::SLIDING_CODE] {
        let written = match formats::read_pasted(code).unwrap() {
            Puzzle::Mines(board) => formats::mines_code(&board),
            Puzzle::Nonogram { clues, .. } => formats::nonogram_code(&clues),
            Puzzle::Sliding(tiles) => formats::sliding_code(&tiles),
            Puzzle::MinesPosition(_) => unreachable!(),
        };
        assert_eq!(written, code);
    }
}

#[test]
fn bare_files_are_written_as_documented() {
    let write = |format: NonogramFormat| format.write(&samples::cup(), &Credits::default(), None).unwrap();
    let written = [NonogramFormat::Nin, NonogramFormat::Mk, NonogramFormat::Cwd].map(write);
    assert_eq!(written, [samples::NIN, samples::MK, samples::CWD]);
}

#[test]
fn mines_boards() {
    let layouts = sizes(5, 100).prop_flat_map(|size| {
        let cells: Vec<_> = size.cells().collect();
        (Just(size), Just(cells).prop_shuffle(), 1..=size.area() - 9)
    });
    check(300, layouts, |(size, cells, mine_count)| {
        let mines = &cells[..mine_count];
        let [started, bare] =
            [cells.last().copied(), None].map(|start| Board::new(size, mines.to_vec(), start).unwrap());
        assert_eq!(only(formats::write_mbf(&started), None), Ok(Puzzle::Mines(bare.clone())));
        for board in [started, bare] {
            assert_eq!(only(formats::mines_code(&board), None), Ok(Puzzle::Mines(board)));
        }
    });
}

#[test]
fn sliding_tiles() {
    let orders = sizes(2, 10).prop_flat_map(|size| {
        let numbers: Vec<_> = (0..size.area()).collect();
        (Just(size), Just(numbers).prop_shuffle())
    });
    check(300, orders, |(size, numbers)| {
        let tiles = Tiles::new(size, &numbers).unwrap();
        let row = |row: &[usize]| row.iter().map(usize::to_string).collect::<Vec<_>>().join(" ");
        let rows: Vec<_> = numbers.chunks(size.width).map(row).collect();
        for text in [formats::sliding_code(&tiles), rows.join("/"), rows.join("\n")] {
            assert_eq!(only(&text, None), Ok(Puzzle::Sliding(tiles.clone())), "{text}");
        }
    });
}

#[test]
fn nonograms_in_every_format() {
    let pictures = (sizes(1, 120), 0..=5usize).prop_flat_map(|(size, fifths)| any_bitmap(size, fifths * 20));
    check(300, pictures, |picture| {
        let clues = Clues::of(&picture);
        let files = NonogramFormat::ALL
            .map(|format| format.write(&clues, &Credits::default(), Some(&picture)).unwrap());
        for text in files.into_iter().chain([formats::nonogram_code(&clues)]) {
            assert_eq!(only(&text, None), Ok(clues.clone().into()), "{text}");
        }
    });
}

#[test]
fn credits_with_awkward_characters() {
    let [title, author, copyright, licence] =
        ["\"Tea\" &amp; <cake> #1", "rows", "© 茶", "CC0-1.0"].map(|text| Some(text.to_owned()));
    let credits = Credits { title, author, copyright, licence };
    for format in [NonogramFormat::Non, NonogramFormat::Xml, NonogramFormat::Olsak] {
        let expected =
            Puzzle::Nonogram { clues: samples::cup(), credits: credits.clone(), given: Vec::new() };
        assert_eq!(
            only(format.write(&samples::cup(), &credits, None).unwrap(), None),
            Ok(expected),
            "{format:?}"
        );
    }
}
