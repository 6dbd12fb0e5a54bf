//! What players exchange: positions, replays, and texts that can be read in several ways.

use slint::Model;
use slint::platform::Key;

use super::player::{DESKTOP, Hand, PHONE, Player};
use crate::app::ui::{self, MineFace, Overlay, Phase, Screen, Sign};
use crate::formats::tests::recorder;
use crate::grid::{Cell, Size};

/// The 1-2-1 along the third row proves three cells safe.
pub const POSITION: &str = "5x5x4\n00000\n11211\nHHHHH\nHHHHH\nHHHHH\n";

impl Player {
    pub fn open_file(&self, name: &str, contents: impl AsRef<[u8]>) {
        std::fs::write(self.files().join(name), contents).unwrap();
        self.open(self.files().join(name));
    }
}

fn odds_at(player: &Player, x: i32, y: i32) -> Option<i32> {
    let odds = player.view::<ui::MinesView>().get_odds();
    odds.iter().find(|cell| (cell.column, cell.row) == (x, y)).map(|cell| cell.percent)
}

#[test]
fn a_position_shows_its_odds_and_the_proof_of_a_safe_cell() {
    let player = Player::new(PHONE, Hand::Finger);
    player.open_file("asked.mine", POSITION);
    assert_eq!(player.screen(), Screen::Position);
    player.expect_words("3 cells are certainly safe.");
    let row = [0, 1, 2, 3, 4].map(|x| odds_at(&player, x, 2).unwrap());
    assert_eq!((row, odds_at(&player, 0, 4), odds_at(&player, 0, 0)), ([0, 100, 0, 100, 0], Some(20), None));
    while player.card().next == ui::Offer::Next {
        player.press("Next");
    }
    let targets = player.signs(Sign::Target);
    assert!(!targets.is_empty() && targets.iter().all(|cell| row[cell.x] == 0 && cell.y == 2));
    player.key("h");
    assert_eq!(player.card().page, 1);

    player.tap(player.cell(Cell::new(0, 2)));
    assert_eq!(player.faces(MineFace::Covered), 15, "nobody knows what lies under a cell");
    player.key(Key::Escape);
    assert_eq!(player.screen(), Screen::Home);
}

#[test]
fn a_position_with_no_safe_move_says_so_and_an_impossible_one_is_refused() {
    let player = Player::new(DESKTOP, Hand::Mouse);
    player.open_file("guess.mine", "5x5x5\n1HHHH\nHHHHH\nHHHHH\nHHHHH\nHHHHH\n");
    player.expect_words("No cell is certainly safe.");
    assert_eq!((player.card().technique, odds_at(&player, 1, 1)), (ui::Technique::Guessing, Some(33)));
    player.open_file("cleared.mine", "5x5x1\nH1000\n11000\n00000\n00000\n00000\n");
    player.expect_words("Every safe cell is open.");
    player.open_file("few.mine", POSITION.replace("x4", "x1"));
    player.expect_words("No layout of mines fits");
    player.press("OK");
    player.open_file("high.mine", POSITION.replace("11211", "11411"));
    player.expect_words("The number at 2,1 is more than");
}

#[test]
fn a_replay_plays_with_its_pointer_is_reviewed_and_enters_no_records() {
    for (name, bytes) in recorder::win().files() {
        let player = Player::new(DESKTOP, Hand::Mouse);
        player.open_file("game.bin", bytes);
        assert_eq!((player.phase(), player.study().kind), (Phase::Replay, ui::StudyKind::Review), "{name}");
        player.expect_words("Read as ");
        let pointer = || {
            let pointer = player.view::<ui::MinesView>().get_pointer();
            pointer.shown.then_some((pointer.column as i32, pointer.row as i32))
        };
        player.view::<ui::PlayView>().invoke_seek(0.0);
        assert_eq!((pointer(), player.faces(MineFace::Open)), (Some((0, 4)), 0), "{name}");
        player.view::<ui::PlayView>().invoke_seek(1.0);
        assert_eq!((pointer(), player.faces(MineFace::Covered)), (Some((5, 0)), 0), "{name}");
        assert_eq!(player.view::<ui::PlayView>().get_clock(), "5:00");
        player.press("Details");
        for figure in ["Time 5:00.25", "Digs 3", "Flags 1", "Chords 1"] {
            player.expect_words(figure);
        }
        player.press_all(["Close", "Next"]);
        assert_ne!(player.card().speech, ui::Speech::Overview, "{name}");
        player.press_all(["Back", "Records"]);
        assert!(!player.view::<ui::RecordsView>().get_any_played(), "{name}");
    }
}

#[test]
fn the_player_chooses_what_an_ambiguous_text_means() {
    let stars = "*....\n.....\n..*..\n.....\n....*\n";
    for (choice, game) in [("Minesweeper", ui::GameKind::Mines), ("Nonogram", ui::GameKind::Nonogram)] {
        let player = Player::new(PHONE, Hand::Finger);
        player.open_file("stars.txt", stars);
        assert_eq!(player.overlay(), Overlay::Readings);
        player.press(choice);
        player.skip_first_board();
        assert_eq!((player.view::<ui::PlayView>().get_setup().game, player.overlay()), (game, Overlay::None));
    }
}

#[test]
fn a_reading_that_cannot_be_played_leaves_the_others_on_offer() {
    let player = Player::new(PHONE, Hand::Finger);
    // Only the shape of four to a row can be solved.
    player.system.clipboard.replace("1 2 3 4 5 6 7 0 9 10 11 8".into());
    player.shortcut(&[Key::Control], "v");
    player.wait(400);
    player.press("3 to a row");
    assert_eq!(player.overlay(), Overlay::Problem);
    player.press_all(["OK", "4 to a row"]);
    player.skip_first_board();
    assert_eq!(player.board_size(), Size::new(4, 3));
}

#[test]
fn a_files_format_is_named_by_its_content() {
    let player = Player::new(PHONE, Hand::Finger);
    let files = [
        ("a.txt", "P1\n2 2\n1 1\n0 1\n", "Read as PBM."),
        ("b.non", "##\n.#\n", "Read as a grid."),
        ("c.txt", "R D L", "Read as sliding moves."),
        ("d.txt", "sliding:2x2:1,2,0,3\nsliding:2x2:1,0,3,2\n", "positions. This is the first of several"),
    ];
    for (name, text, told) in files {
        player.open_file(name, text);
        player.expect_words(told);
    }
}

#[test]
fn a_bare_clue_list_can_be_flipped_and_is_then_kept_once() {
    let player = Player::new(PHONE, Hand::Finger);
    player.open_file("list.nin", "3 2\n3\n1\n2\n1\n1\n");
    player.expect_words("The menu can swap rows and columns.");
    let answer = player.nonogram_answer();
    player.press_all(["Menu", "Swap rows and columns"]);
    let flipped = player.nonogram_answer();
    assert_eq!(flipped.size(), Size::new(2, 3));
    assert!(answer.size().cells().all(|cell| answer.get(cell) == flipped.get(cell.transposed())));
    player.press_all(["Menu", "Gallery", "My puzzles"]);
    assert_eq!(player.view::<ui::GalleryView>().get_cards().row_count(), 1);
}
