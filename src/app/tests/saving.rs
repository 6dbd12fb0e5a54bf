use std::fs;
use std::path::Path;

use crate::app::ui::{self, Ending, MineFace, Overlay, Phase};
use crate::grid::Cell;
use slint::Model;
use slint::platform::Key;

use super::player::{Hand, PHONE, Player};

fn copy_folder(from: &Path, to: &Path) {
    fs::create_dir_all(to).unwrap();
    for entry in fs::read_dir(from).unwrap().map(Result::unwrap) {
        let target = to.join(entry.file_name());
        if entry.path().is_dir() {
            copy_folder(&entry.path(), &target);
        } else {
            fs::copy(entry.path(), target).unwrap();
        }
    }
}

fn after_one_win() -> Player {
    let player = Player::new(PHONE, Hand::Finger);
    player.start("Numbers");
    player.slide_home();
    player.await_result();
    player
}

#[test]
fn a_data_folder_of_format_version_1_opens_whole() {
    let sample = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/samples/window-v1");
    let player = Player::new(PHONE, Hand::Finger).reopened_after(|data| copy_folder(&sample, data));
    assert_eq!(player.overlay(), Overlay::None);
    player.press("Settings");
    let preferences = player.view::<ui::SettingsView>().get_preferences();
    player.press("Back");
    assert_eq!(
        (preferences.theme, preferences.long_press_ms, preferences.question_marks),
        (ui::ThemeChoice::Dark, 350, true)
    );
    assert!(player.view::<ui::HomeView>().get_cards().iter().all(|card| card.in_progress && card.won == 1));

    let finishes = [
        ("Minesweeper", Player::clear_mines as fn(&Player)),
        ("Nonogram", Player::paint_nonogram),
        ("Numbers", Player::slide_home),
        ("Picture", Player::slide_home),
    ];
    for (game, finish) in finishes {
        player.press(game);
        if player.phase() == Phase::Paused {
            player.press("Resume");
        }
        finish(&player);
        assert_eq!(player.await_result().ending, Ending::Won, "{game}");
        for label in ["Menu", "Records", "Watch replay"] {
            player.press(label);
        }
        assert_eq!((player.phase(), player.overlay()), (Phase::Replay, Overlay::None), "{game}");
        (0..3).for_each(|_| player.key(Key::Escape));
    }
    assert!(!player.data().join("damaged").exists());
}

#[test]
fn a_damaged_save_is_set_aside_with_a_notice() {
    let player = Player::new(PHONE, Hand::Finger);
    player.start("Minesweeper");
    player.tap(player.cell(Cell::new(4, 4)));
    let player =
        player.reopened_after(|data| fs::write(data.join("mines.json"), "{\"version\":1,\"da").unwrap());
    player.expect_words("A damaged file was set aside");
    player.press("OK");
    player.press("Minesweeper");
    player.tap(player.cell(Cell::new(4, 4)));
    assert!(player.faces(MineFace::Open) >= 9);
    player.suspend();
    let kept = fs::read_dir(player.data().join("damaged")).unwrap().next().unwrap().unwrap();
    assert_eq!(fs::read_to_string(kept.path()).unwrap(), "{\"version\":1,\"da");
}

#[test]
fn a_save_from_a_newer_version_is_left_alone() {
    let newer = "{\"version\":99,\"data\":[]}";
    let player = after_one_win().reopened_after(|data| fs::write(data.join("numbers.json"), newer).unwrap());
    player.expect_words("from a newer Fairgrid");
    player.press("OK");
    player.press("Numbers");
    player.slide_tiles(&player.way_home()[..2]);
    player.suspend();
    assert_eq!(fs::read_to_string(player.data().join("numbers.json")).unwrap(), newer);
}

#[test]
fn a_finished_game_is_recorded_once_however_often_it_is_reopened() {
    let player = after_one_win().reopened().reopened();
    player.press("Numbers");
    assert_eq!(player.statistics().played, 1);
}

#[test]
fn an_export_imports_on_another_device_and_twice_adds_nothing() {
    let first = after_one_win();
    first.press("Play again");
    first.slide_tiles(&first.way_home()[..2]);
    let unfinished = first.tiles();
    for label in ["Menu", "Records", "Export everything", "Save"] {
        first.press(label);
    }
    let second = Player::new(PHONE, Hand::Finger);
    let exported = fs::read_dir(first.files()).unwrap().next().unwrap().unwrap();
    fs::copy(exported.path(), second.files().join("all.json")).unwrap();
    second.start("Numbers");
    second.press("Menu");
    second.press("Records");
    for told in ["Imported 1 new result.", "Imported 0 new results."] {
        second.press("Import from another device");
        second.press("all.json");
        second.expect_words(told);
        assert_eq!(second.view::<ui::RecordsView>().get_statistics().played, 1);
    }
    second.key(Key::Escape);
    assert_eq!(second.tiles(), unfinished);
}

#[test]
fn a_reset_asks_first() {
    let player = after_one_win();
    player.statistics();
    for (answer, left) in [("Cancel", 1), ("Reset", 0)] {
        player.press("Reset this game’s records");
        player.press(answer);
        assert_eq!(player.view::<ui::RecordsView>().get_history().row_count(), left);
    }
}
