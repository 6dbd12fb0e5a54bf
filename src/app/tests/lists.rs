//! Long lists and long texts, which would pass the renderer's 16-bit coordinates.

use std::fs;
use std::path::Path;

use slint::Model;
use slint::platform::Key;

use super::player::{Hand, PHONE, Player};
use crate::app::ui::{self, Screen};
use crate::platform::Folder;
use crate::play::Record;
use crate::store::Store;
use crate::testing::win;

/// Each took as many moves as there are before it.
pub fn store_results(data: &Path, count: u32) {
    let mut store = Store::open(Folder::new(data), || {});
    for moves in 0..count {
        store.record(Record { moves, ..win(moves.into()) }, ());
    }
    drop(store);
    fs::remove_dir_all(data.join("replays")).unwrap();
}

fn draw(player: &Player) {
    player.window().take_snapshot().unwrap();
}

#[test]
fn ten_thousand_results_scroll_to_the_end_with_few_rows_held() {
    let player = Player::new(PHONE, Hand::Mouse).reopened_after(|data| store_results(data, 10_000));
    player.set_scale(3.0);
    player.press_all(["Records", "Show all"]);
    for distance in [300, 500, 9500] {
        player.scroll(distance as f32 * 48.0);
        draw(&player);
        assert!(player.view::<ui::RecordsView>().get_history().row_count() < 25);
    }
    assert!(player.words().contains(&"0 moves".into()) && player.says("Export everything"));
}

#[test]
fn a_folder_of_thousands_scrolls_to_its_last_file() {
    let player = Player::new(PHONE, Hand::Mouse);
    for number in 0..2000 {
        fs::write(player.files().join(format!("{number:04}.txt")), "sliding:2x2:1,2,0,3").unwrap();
    }
    player.set_scale(3.0);
    player.shortcut(&[Key::Control], "o");
    player.scroll(2000.0 * 48.0);
    draw(&player);
    player.press("1999.txt");
    assert_eq!(player.screen(), Screen::Play);
}

#[test]
fn tab_walks_a_long_list_in_order() {
    let player = Player::new(PHONE, Hand::Mouse);
    for number in 0..60 {
        fs::write(player.files().join(format!("{number:02}.txt")), "").unwrap();
    }
    player.shortcut(&[Key::Control], "o");
    // Back, Parent folder and Home folder come first.
    (0..3 + 51).for_each(|_| player.key(Key::Tab));
    player.key(Key::Return);
    player.expect_words("50.txt\n");
}

#[test]
fn going_back_finds_a_screen_where_it_was_scrolled_to() {
    let player = Player::new(PHONE, Hand::Finger);
    player.press("Settings");
    player.scroll(5000.0);
    let place = || player.control("About Fairgrid").map(|row| row.absolute_position());
    let before = place();
    player.press_all(["About Fairgrid", "Back"]);
    assert!(before.is_some() && place() == before);
    player.press_all(["Back", "Settings"]);
    assert_eq!(place(), None);
}

#[test]
fn a_code_too_long_for_its_field_opens_at_once() {
    let player = Player::new(PHONE, Hand::Mouse);
    player.set_scale(3.0);
    player.press_all(["Open a puzzle", "Puzzle code"]);
    player.key("W".repeat(400));
    player.shortcut(&[Key::Control], "a");
    draw(&player);
    player.key(format!("mines:100x100:50,50,u8{}", "0".repeat(2499)));
    player.shortcut(&[Key::Control], "a");
    draw(&player);
    player.skip_first_board();
    assert_eq!((player.screen(), player.board_size().area()), (Screen::Play, 10_000));
}
