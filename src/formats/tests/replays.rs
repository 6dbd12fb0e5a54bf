use std::time::Duration;

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};

use super::recorder::{BOTH, LEFT, MIDDLE, MOVE, RIGHT, Recorder, board, opening, win};
use super::samples::{MBF, assert_refused, only};
use crate::control::Control;
use crate::formats::{self, Puzzle, ReadError};
use crate::games::mines::{Clicks, Mark, Minesweeper, Move, Recording};
use crate::games::{Game, Status};
use crate::grid::Cell;
use crate::testing::check;

fn read(bytes: &[u8], name: Option<&str>) -> Result<Option<Recording>, ReadError> {
    formats::read(bytes, name).next().unwrap().map(|entry| entry.recording.map(|recording| *recording))
}

fn played(bytes: &[u8]) -> Recording {
    read(bytes, None).unwrap().unwrap()
}

/// The left, right and double clicks, which every format must agree on.
#[track_caller]
fn clicks(recorder: &Recorder) -> [usize; 3] {
    let Clicks { left, right, double } = played(&recorder.avf()).clicks;
    for (name, bytes) in recorder.files() {
        assert_eq!(played(&bytes).clicks, Clicks { left, right, double }, "{name}");
    }
    [left, right, double]
}

#[test]
fn every_version_of_every_format_gives_the_same_game() {
    let moves = vec![
        Move::Dig(Cell::new(0, 4)),
        Move::Mark(Cell::new(3, 1), Mark::Flag),
        Move::Chord(Cell::new(2, 1)),
        Move::Dig(Cell::new(5, 0)),
    ];
    let clicks = Clicks { left: 3, right: 1, double: 1 };
    let duration = Duration::from_millis(300_250);
    let expected = Recording { board: board(), moves, timeline: Default::default(), duration, clicks };
    assert_eq!(expected.end().status(), Status::Won);
    for (name, bytes) in win().files() {
        let recording = played(&bytes);
        let timeline = recording.timeline.clone();
        assert_eq!(Recording { timeline: Default::default(), ..recording }, expected, "{name}");
        assert_eq!((timeline.move_millis[0], timeline.move_millis[3]), (0, 300_250), "{name}");
        let pointer = timeline.pointer_at(duration).unwrap().map(f32::floor);
        assert_eq!(pointer, [5.0, 0.0], "{name}");
        assert_eq!(only(&bytes, Some("misnamed.mbf")), Ok(Puzzle::Mines(board())), "{name}");
    }
}

#[test]
fn a_chord_is_one_click_however_the_buttons_make_it() {
    let number = [2, 1];
    for buttons in [&BOTH[..], &[2, 4, 5, 3], &[4, 2, 3, 5], &[4, 2, 5, 3], &MIDDLE] {
        assert_eq!(clicks(&opening().then(10, buttons, number)), [1, 0, 1], "{buttons:?}");
    }
    // The right button flags, and stays down while the left chords twice.
    let flagged = opening().then(10, &RIGHT[..1], [3, 1]);
    assert_eq!(clicks(&flagged.then(20, &[2, 3, 2, 3, 5], number)), [1, 1, 2]);

    let one_chord = Clicks { left: 1, right: 0, double: 1 };
    assert_eq!(played(&opening().then(10, &[8, 3], number).avf()).clicks, one_chord);
    for toggles in [&[2, 9, 3, 5][..], &[4, 9, 5, 3], &[10, 11, 10, 11], &[12, 12]] {
        assert_eq!(played(&opening().then(10, toggles, number).evf(3)).clicks, one_chord, "{toggles:?}");
    }
}

#[test]
fn clicks_off_the_board_count_but_chords_there_do_not() {
    for outside in [[6, 5], [-1, 2]] {
        let game = opening().then(10, &LEFT, outside).then(20, &RIGHT, outside).then(30, &BOTH, outside);
        assert_eq!(clicks(&game), [2, 1, 0]);
        assert_eq!(played(&game.rmv(2)).moves.len(), 1);
    }
}

#[test]
fn the_clock_runs_from_the_first_dig_to_the_end() {
    let flagged = Recorder::default().then(0, &RIGHT, [0, 0]).then(900, &LEFT, [0, 4]);
    let lost = played(&flagged.clone().then(1500, &LEFT, [3, 1]).then(4000, &LEFT, [5, 0]).evf(4));
    assert_eq!((lost.duration.as_millis(), lost.end().status()), (600, Status::Lost));
    assert_eq!(lost.clicks, Clicks { left: 2, right: 1, double: 0 });
    let left = played(&flagged.then(2000, &[MOVE], [1, 1]).evf(4));
    assert_eq!((left.duration.as_millis(), left.end().status()), (1100, Status::Playing));
}

#[test]
fn flags_before_the_start_count_if_one_still_stands() {
    let mut game = opening();
    game.early_flags = vec![[0, 0], [1, 3]];
    for bytes in [game.rmv(1), game.rmv(2), game.evf(3), game.evf(4)] {
        let recording = played(&bytes);
        // The wrong flag keeps the empty area from opening wholly.
        assert_eq!((recording.clicks.right, recording.end().solved_bbbv()), (2, 0));
    }
    let unflagged = Recorder::default().then(0, &RIGHT.repeat(2), [0, 0]).then(0, &LEFT, [0, 4]);
    assert_eq!(played(&unflagged.avf()).clicks, Clicks { left: 1, right: 0, double: 0 });
}

#[test]
fn question_marks_come_after_flags_where_they_are_on() {
    for (has_question_marks, mark) in [(true, Mark::Question), (false, Mark::None)] {
        let mut game = opening().then(10, &RIGHT.repeat(2), [0, 0]);
        game.has_question_marks = has_question_marks;
        for bytes in [game.avf(), game.evf(3), game.evf(4), game.rmv(1), game.rmv(2)] {
            assert_eq!(played(&bytes).moves[2], Move::Mark(Cell::new(0, 0), mark));
        }
    }
}

#[test]
fn what_cannot_be_played_back_is_refused_with_the_cause() {
    let (mut recursive, mut boastful) = (win(), opening());
    (recursive.mode, boastful.is_won) = (11, true);
    for write in [|game: &Recorder| game.evf(4), |game: &Recorder| game.rmv(2)] {
        assert_refused(write(&recursive), "", "this replay was played by other rules");
        assert_refused(write(&boastful), "", "this replay's moves do not lead to its result");
    }
    assert_refused(win().rmv(3), "", "this replay is in version 3 of .rmv");
    assert_refused(win().evf(5), "a.evf", "this replay is in version 5 of .evf");
    assert_refused(opening().then(10, &[13], [0, 0]).evf(3), "", "the .evf data is damaged");
    assert_refused(Recorder::default().then(0, &RIGHT, [0, 0]).avf(), "", "the .avf data is damaged");
    for name in ["a.avf", "a.evf", "a.rmv"] {
        assert_refused("hello", name, &format!("the {} data is damaged", &name[1..]));
    }
    let changed = |mut bytes: Vec<u8>, place: usize, byte| {
        bytes[place] = byte;
        bytes
    };
    assert_refused(
        changed(win().avf(), 6, 200),
        "",
        "the limit for this game is 5 to 100 cells a side, not 201",
    );
    assert_refused(changed(win().avf(), 10, 9), "", "the mine at 0,8 is off the 6x5 board");
    assert_refused(changed(win().evf(3), 6, 4), "", "expected 4 mines, found 3");
}

#[test]
fn other_replay_formats_are_refused_by_name() {
    for bytes in [b"\x11Minesweeper Clone\x092004-2005".to_vec(), [MBF, &[7; 400]].concat()] {
        assert_refused(bytes, "", "this is a .mvf replay");
    }
    for text in
        ["RawVF_Version: Rev5\nWidth: 5\nHeight: 5\n", "Width: 5\nBoard:\n0000*\nEvents:\n0.00 lc 1 1\n"]
    {
        assert_refused(text, "", "this is a .rawvf replay");
    }
}

#[test]
fn a_file_cut_short_is_refused_unless_the_game_is_whole() {
    for (name, bytes) in win().files() {
        let whole = played(&bytes);
        // Any shorter, and `*rmv` is a picture of two symbols.
        for length in 4..bytes.len() {
            match read(&bytes[..length], Some(name)) {
                Ok(recording) => assert_eq!(recording.as_ref(), Some(&whole), "{name}, {length}"),
                Err(error) => assert!(error.to_string().contains("cut short"), "{name}, {length}: {error}"),
            }
        }
    }
}

#[test]
fn a_mutated_file_is_refused_or_holds_a_game_that_can_be_played() {
    let (mut accepted, mut refused) = (0, 0);
    let byte = prop_oneof![any::<u8>(), 0..16u8, Just(u8::MAX)];
    check(6000, (select(win().files()), vec((any::<Index>(), byte), 1..=3)), |((name, mut bytes), edits)| {
        for (place, byte) in edits {
            *place.get_mut(&mut bytes) = byte;
        }
        let Ok(Some(recording)) = read(&bytes, Some(name)) else { return refused += 1 };
        accepted += 1;
        let mut game = Minesweeper::start(&recording.board, &());
        assert!(recording.moves.iter().all(|step| game.apply(step).is_some()));
        let guesses = recording.guesses(&Control::default()).unwrap().unwrap();
        assert!(guesses < recording.moves.len());
    });
    assert!(accepted > 1000 && refused > 1000, "{accepted} accepted, {refused} refused");
}
