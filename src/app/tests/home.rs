use crate::app::ui::{self, Distinction, MineFace, Screen};
use crate::grid::Cell;
use slint::Model;
use slint::platform::Key;

use super::player::{Hand, PHONE, Player};

#[test]
fn todays_puzzle_is_the_same_for_everyone_and_starts_a_streak() {
    let [first, second] = [(); 2].map(|()| Player::new(PHONE, Hand::Finger));
    for player in [&first, &second] {
        player.start("Today’s Nonogram");
    }
    assert_eq!(first.nonogram_answer(), second.nonogram_answer());
    first.paint_nonogram();
    assert_eq!(first.await_result().distinction, Distinction::None);
    first.press("Back");
    first.expect_words("1-day streak");
    let done: Vec<_> = first.view::<ui::DailyView>().get_puzzles().iter().map(|puzzle| puzzle.done).collect();
    assert_eq!(done, [false, true, false, false]);
}

#[test]
fn todays_minesweeper_opens_only_from_its_marked_cell() {
    let player = Player::new(PHONE, Hand::Finger);
    player.start("Today’s Minesweeper");
    player.expect_words("Start at the marked cell.");
    player.tap(player.cell(Cell::new(0, 0)));
    assert_eq!(player.faces(MineFace::Covered), 256);
    player.other_tap(player.cell(Cell::new(8, 8)));
    player.expect_words("Start at the marked cell.");
    player.press("Hint");
    player.press("Dig it");
    assert_eq!(player.mine_cell(Cell::new(8, 8)).face, MineFace::Open);
}

#[test]
fn a_daily_puzzle_solved_after_the_time_ran_out_still_marks_the_day() {
    let player = Player::new(PHONE, Hand::Finger);
    player.start("Today’s Picture");
    player.press("Start");
    player.wait(99_000);
    player.await_result();
    player.press("Keep going");
    player.slide_home();
    let player = player.reopened();
    player.expect_words("1-day streak");
    player.press("Records");
    let statistics = player.view::<ui::RecordsView>().get_statistics();
    assert_eq!((statistics.played, statistics.won), (1, 0));
}

#[test]
fn a_copied_code_pastes_as_the_same_puzzle() {
    let player = Player::new(PHONE, Hand::Mouse);
    player.start("Numbers");
    let tiles = player.tiles();
    player.press("Menu");
    player.press("Copy this puzzle’s code");
    player.key(Key::F2);
    assert_ne!(player.tiles(), tiles);
    for label in ["Back", "Open a puzzle", "Paste"] {
        player.press(label);
    }
    assert_eq!(
        (player.tiles(), player.view::<ui::PlayView>().get_setup().source),
        (tiles, ui::Source::Imported)
    );
}

#[test]
fn a_bad_code_names_its_fault_and_can_be_mended() {
    let player = Player::new(PHONE, Hand::Mouse);
    player.press("Open a puzzle");
    player.type_into("Puzzle code", "sliding:2x2:1,2,0");
    player.press("Play this code");
    player.expect_words("Expected 4 cells, but found 3.");
    player.press("OK");
    player.type_into("Puzzle code", "sliding:2x2:1,2,0,3");
    player.press("Play this code");
    assert_eq!(player.screen(), Screen::Play);
}

#[test]
fn the_language_follows_the_system_and_switches_at_once() {
    for (locale, name) in
        [("zh-CN", "扫雷"), ("zh_TW.UTF-8", "踩地雷"), ("zh-Hant-HK", "踩地雷"), ("fr-FR", "Minesweeper")]
    {
        Player::speaking(locale, PHONE, Hand::Finger).expect_words(name);
    }
    let player = Player::new(PHONE, Hand::Finger);
    player.press("Settings");
    player.press("简体中文");
    player.expect_words("设置");
    player.reopened().expect_words("数织");
}

#[test]
fn the_theme_can_be_set_and_is_remembered() {
    let player = Player::new(PHONE, Hand::Finger);
    let is_dark = |player: &Player| player.window().take_snapshot().unwrap().as_slice()[0].r < 128;
    assert!(!is_dark(&player));
    player.press("Settings");
    player.press("Dark");
    assert!(is_dark(&player));
    assert!(is_dark(&player.reopened()));
}
