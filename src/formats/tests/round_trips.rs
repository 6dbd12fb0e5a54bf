//! What is written is read back the same.

use super::samples::{self, only};
use crate::formats::{self, NonogramFormat, Puzzle};
use crate::games::mines::Board;
use crate::games::nonogram::{Bitmap, Clues, Credits};
use crate::games::sliding::Tiles;
use crate::grid::Size;
use crate::random::Random;

/// The two extremes first, then mostly small sizes, where formats are easiest to confuse.
fn sizes(least: usize, most: usize, random: &mut Random) -> Vec<Size> {
    let mut side = |round| least + random.below(if round % 10 == 0 { most - least + 1 } else { 5 });
    let drawn = (0..300).map(|round| Size::new(side(round), side(round)));
    [Size::new(least, least), Size::new(most, most)].into_iter().chain(drawn).collect()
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
    let write = |format: NonogramFormat| format.write(&samples::cup(), &Credits::default(), None);
    let written = [NonogramFormat::Nin, NonogramFormat::Mk, NonogramFormat::Cwd].map(write);
    assert_eq!(written, [samples::NIN, samples::MK, samples::CWD]);
}

#[test]
fn mines_boards() {
    let mut random = Random::from_seed(1);
    for size in sizes(5, 100, &mut random) {
        let mut cells: Vec<_> = size.cells().collect();
        random.shuffle(&mut cells);
        let mines = &cells[..1 + random.below(size.area() - 9)];
        let [started, bare] =
            [cells.last().copied(), None].map(|start| Board::new(size, mines.to_vec(), start).unwrap());
        assert_eq!(only(formats::write_mbf(&started), None), Ok(Puzzle::Mines(bare.clone())));
        for board in [started, bare] {
            assert_eq!(only(formats::mines_code(&board), None), Ok(Puzzle::Mines(board)));
        }
    }
}

#[test]
fn sliding_tiles() {
    let mut random = Random::from_seed(2);
    for size in sizes(2, 10, &mut random) {
        let mut numbers: Vec<_> = (0..size.area()).collect();
        random.shuffle(&mut numbers);
        let tiles = Tiles::new(size, &numbers).unwrap();
        let row = |row: &[usize]| row.iter().map(usize::to_string).collect::<Vec<_>>().join(" ");
        let rows: Vec<_> = numbers.chunks(size.width).map(row).collect();
        for text in [formats::sliding_code(&tiles), rows.join("/"), rows.join("\n")] {
            assert_eq!(only(&text, None), Ok(Puzzle::Sliding(tiles.clone())), "{text}");
        }
    }
}

#[test]
fn nonograms_in_every_format() {
    let mut random = Random::from_seed(3);
    for size in sizes(1, 120, &mut random) {
        let fill = random.below(6);
        let picture = Bitmap::from_fn(size, |_| random.chance(fill, 5));
        let clues = Clues::of(&picture);
        let files =
            NonogramFormat::ALL.map(|format| format.write(&clues, &Credits::default(), Some(&picture)));
        for text in files.into_iter().chain([formats::nonogram_code(&clues)]) {
            assert_eq!(only(&text, None), Ok(clues.clone().into()), "{text}");
        }
    }
}

#[test]
fn credits_with_awkward_characters() {
    let [title, author, copyright, licence] =
        ["\"Tea\" &amp; <cake> #1", "rows", "© 茶", "CC0-1.0"].map(|text| Some(text.to_owned()));
    let credits = Credits { title, author, copyright, licence };
    for format in [NonogramFormat::Non, NonogramFormat::Xml, NonogramFormat::Olsak] {
        let expected = Puzzle::Nonogram { clues: samples::cup(), credits: credits.clone() };
        assert_eq!(only(format.write(&samples::cup(), &credits, None), None), Ok(expected), "{format:?}");
    }
}
