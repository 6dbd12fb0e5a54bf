//! Files that other people and programs wrote.

use std::path::{Path, PathBuf};

use crate::formats::{self, Cause, NonogramFormat, Puzzle, ReadError};
use crate::games::mines::{Clicks, Seen};
use crate::games::nonogram::{Bitmap, Clues};
use crate::games::{Game, Status};
use crate::testing::corpus;

/// Reads a file, and checks that its content alone gives the same result.
fn open(path: &Path) -> Result<Puzzle, ReadError> {
    let bytes = std::fs::read(path).unwrap();
    let named = formats::read_first(&bytes, path.to_str());
    assert_eq!(named, formats::read_first(&bytes, None), "{path:?}");
    named
}

fn files(folder: &str, extension: &str) -> Vec<PathBuf> {
    let paths = std::fs::read_dir(corpus::path(folder)).unwrap().map(|entry| entry.unwrap().path());
    paths.filter(|path| path.extension().is_some_and(|end| end == extension)).collect()
}

#[test]
#[ignore = "reads FAIRGRID_CORPUS"]
fn masked_codes_equal_their_plain_twins() {
    let pairs = corpus::table("mines/sgt-boards.tsv");
    assert_eq!(pairs.len(), 360);
    for pair in pairs {
        let Ok(Puzzle::Mines(board)) = formats::read_pasted(&pair["masked_id"]) else { panic!("{pair:?}") };
        assert_eq!(formats::mines_code(&board), format!("mines:{}", pair["unmasked_id"]));
        assert_eq!(formats::read_pasted(&pair["unmasked_id"]), Ok(Puzzle::Mines(board)));
    }
}

#[test]
#[ignore = "reads FAIRGRID_CORPUS"]
fn mbf_files_match_their_index() {
    let index = corpus::table("mines/mbf/index.tsv");
    assert_eq!(index.len(), 12);
    for row in index {
        let puzzle = open(&corpus::path("mines/mbf").join(&row["file"]));
        let Ok(Puzzle::Mines(board)) = &puzzle else { panic!("{row:?}: {puzzle:?}") };
        let found = [board.size().width, board.size().height, board.mine_count(), board.bbbv()];
        assert_eq!(found, ["width", "height", "mines", "bbbv"].map(|key| row[key].parse().unwrap_or(0usize)));
        assert_eq!(formats::read_first(&formats::write_mbf(board), None), puzzle);
    }
}

#[test]
#[ignore = "reads FAIRGRID_CORPUS"]
fn replays_have_the_listed_figures_or_are_refused_by_name() {
    let expected = corpus::table("mines/replays/expected.tsv");
    assert_eq!(expected.len(), 18);
    for row in expected {
        let path = corpus::path("mines/replays").join(&row["file"]);
        let (puzzle, extension) = (open(&path), path.extension().unwrap().to_str().unwrap());
        if ["mvf", "rawvf"].contains(&extension) {
            let message = puzzle.unwrap_err().to_string();
            assert!(message.starts_with(&format!("this is a .{extension} replay")), "{path:?}: {message}");
            continue;
        }
        assert_eq!(puzzle, formats::read_pasted(&row["board"]), "{path:?}");
        let entry = formats::read(&std::fs::read(&path).unwrap(), None).next().unwrap();
        let recording = entry.unwrap().recording.unwrap();
        let (end, Clicks { left, right, double }) = (recording.end(), recording.clicks);
        let counts =
            [recording.board.bbbv(), end.solved_bbbv(), left, right, double].map(|count| count.to_string());
        assert_eq!(
            counts.each_ref(),
            ["bbbv", "solved_bbbv", "left", "right", "double"].map(|key| &row[key]),
            "{path:?}"
        );
        assert_eq!(format!("{:.3}", recording.duration.as_secs_f64()), row["seconds"], "{path:?}");
        assert_eq!(end.status() == Status::Won, row["won"] == "yes", "{path:?}");
    }
}

#[test]
#[ignore = "reads FAIRGRID_CORPUS"]
fn positions_are_read_cell_for_cell() {
    let paths = [files("mines/positions", "mine"), files("mines/positions-edlogg", "mine")].concat();
    assert_eq!(paths.len(), 69);
    for path in paths {
        let Ok(Puzzle::MinesPosition(position)) = open(&path) else { panic!("{path:?}") };
        let cells = position.cells().iter().map(|cell| match cell {
            Seen::Open(number) => char::from(b'0' + number),
            Seen::Covered => 'H',
            Seen::Flagged => 'F',
        });
        let written = format!("{}x{}{}", position.size(), position.mine_count(), cells.collect::<String>());
        assert_eq!(written, std::fs::read_to_string(&path).unwrap().replace('\n', ""));
    }
}

#[test]
#[ignore = "reads FAIRGRID_CORPUS"]
fn nonogram_files_give_the_clues_of_their_solutions() {
    let expected = corpus::table("nonogram/expected.tsv");
    assert_eq!(expected.len(), 84);
    for row in expected {
        let puzzle = open(&corpus::path("nonogram").join(&row["file"]));
        let Ok(Puzzle::Nonogram { clues, credits, .. }) = &puzzle else {
            panic!("{}: {puzzle:?}", row["file"])
        };
        assert_eq!(clues.size().to_string(), format!("{}x{}", row["width"], row["height"]));
        if row["verdict"] != "undecided" {
            let solution = Bitmap::from_rows(&row["solution"].split('/').collect::<Vec<_>>()).unwrap();
            assert_eq!(*clues, Clues::of(&solution), "{}", row["file"]);
        }
        if row["file"].ends_with(".non") || row["file"].ends_with(".xml") {
            assert!(credits.title.is_some() && credits.author.is_some(), "{}", row["file"]);
            assert!(!credits.copyright.as_ref().unwrap().contains("&copy;"));
        }
        for format in NonogramFormat::ALL {
            let again = formats::read_pasted(&format.write(clues, credits, None).unwrap());
            assert!(
                matches!(again, Ok(Puzzle::Nonogram { clues: read, .. }) if read == *clues),
                "{format:?}"
            );
        }
    }
}

#[test]
#[ignore = "reads FAIRGRID_CORPUS"]
fn triangular_puzzles_are_refused_as_such() {
    let refusals = files("nonogram/number-loom", "xml").into_iter().filter_map(|path| open(&path).err());
    let causes: Vec<Cause> = refusals.map(|error| error.cause).collect();
    assert_eq!(causes, [Cause::NotSquare]);
}

#[test]
#[ignore = "reads FAIRGRID_CORPUS"]
fn a_list_of_codes_is_written_back_unchanged() {
    let text = std::fs::read_to_string(corpus::path("nonogram/tournament/taai2011-every-tenth.txt")).unwrap();
    let codes = formats::read(text.as_bytes(), None).map(|entry| match entry.unwrap().puzzle {
        Puzzle::Nonogram { clues, .. } => formats::nonogram_code(&clues),
        other => panic!("{other:?}"),
    });
    assert_eq!(codes.collect::<Vec<_>>(), text.lines().collect::<Vec<_>>());
}

#[test]
#[ignore = "reads FAIRGRID_CORPUS"]
fn what_players_exchange_means_its_code() {
    let expected = corpus::table("exchanged/expected.tsv");
    assert_eq!(expected.len(), 28);
    for row in expected {
        let bytes = std::fs::read(corpus::path("exchanged").join(&row["file"])).unwrap();
        let codes = formats::read(&bytes, None).map(|entry| match entry.map(|entry| entry.puzzle) {
            Ok(Puzzle::Mines(board)) => formats::mines_code(&board),
            Ok(Puzzle::Nonogram { clues, .. }) => formats::nonogram_code(&clues),
            Ok(Puzzle::Sliding(tiles)) => formats::sliding_code(&tiles),
            other => format!("{other:?}"),
        });
        assert_eq!(codes.collect::<Vec<_>>().join(" "), row["same_as"], "{}", row["file"]);
    }
}
