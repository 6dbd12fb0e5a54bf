//! What the window says agrees with what it does.

use std::time::Duration;

use slint::Model;
use slint::platform::Key;

use super::player::{DESKTOP, Hand, PHONE, Player};
use crate::app::ui::{self, Overlay, Screen};
use crate::grid::Cell;

#[test]
fn midnight_turns_the_home_screen_and_dates_an_unfinished_daily() {
    let player = Player::new(PHONE, Hand::Finger);
    player.start("Today’s Nonogram");
    player.paint_nonogram();
    player.await_result();
    player.press("Back");
    player.start("Today’s Numbers");
    player.expect_words("today’s puzzle");
    let date = player.view::<ui::PlayView>().get_setup().date;
    player.press("Back");
    let any_done = || player.view::<ui::HomeView>().get_cards().iter().any(|card| card.daily_done);
    assert!(any_done());

    player.system.days_ahead.set(1);
    fairgrid_markup::backend::mock_elapsed_time(Duration::from_hours(24) + Duration::from_secs(1));
    assert!(!any_done());
    player.press("Numbers");
    player.expect_words(&format!("puzzle of {date}"));
}

#[test]
fn continue_shows_the_time_that_a_countdown_has_left() {
    let player = Player::new(PHONE, Hand::Finger);
    player.start("Picture");
    player.press("Start");
    player.wait(9000);
    player.key(Key::Escape);
    assert_eq!(player.view::<ui::HomeView>().get_latest_clock(), "1:30");
}

#[test]
fn pausing_show_me_stops_the_countdown() {
    let player = Player::new(PHONE, Hand::Finger);
    player.start("Picture");
    for label in ["Start", "Hint", "Show me", "Pause"] {
        player.press(label);
    }
    let clock = || player.view::<ui::PlayView>().get_clock();
    let paused_at = clock();
    player.wait(3000);
    assert_eq!(clock(), paused_at);
    player.press("Play");
    player.wait(1000);
    assert_ne!(clock(), paused_at);
}

#[test]
fn the_new_game_sheet_deals_the_mines_that_it_shows() {
    let player = Player::new(DESKTOP, Hand::Mouse);
    player.start("Minesweeper");
    let shown = || player.control("Mines").unwrap().accessible_value().unwrap();
    player.press("New");
    player.type_into("Mines", "20");
    player.press("Expert");
    assert_eq!(shown(), "99");

    player.press("Beginner");
    for (field, number) in [("Mines", "150"), ("Columns", "30"), ("Rows", "30")] {
        player.type_into(field, number);
    }
    assert_eq!(shown(), "150");
    player.press("Start new game");
    assert_eq!(player.view::<ui::PlayView>().get_setup().mines, 150);
}

#[test]
fn a_par_that_is_not_proved_says_so_in_the_result() {
    let player = Player::new(PHONE, Hand::Finger);
    player.start("Numbers");
    for label in ["New", "6 × 6", "Start new game", "Menu", "Show me"] {
        player.press(label);
    }
    let view = player.view::<ui::SlidingView>();
    assert_eq!(view.get_par_state(), ui::ParState::Good);
    player.wait(420 * view.get_par() as u64 * 2);
    player.await_result();
    player.expect_words(&format!("Par ≤ {}", view.get_par()));
}

#[test]
fn imported_boards_are_listed_without_a_mine_count() {
    let player = Player::new(PHONE, Hand::Finger);
    player.open(super::mines::walled_code());
    player.tap(player.cell(Cell::new(3, 3)));
    player.await_result();
    player.statistics();
    assert!(player.words().contains(&"Imported".into()));
}

#[test]
fn clues_that_are_all_0_are_refused() {
    let player = Player::new(PHONE, Hand::Finger);
    player.open("nonogram:2x2:0/0/0/0");
    player.expect_words("Every clue is 0");
    assert_eq!(player.screen(), Screen::Home);
}

#[test]
fn a_long_file_name_leaves_room_for_the_advice() {
    let player = Player::new(PHONE, Hand::Finger);
    player.open(player.files().join(format!("{}.non", "长".repeat(80))));
    player.expect_words(&format!("{}…{}.non\nThere is no such file.", "长".repeat(30), "长".repeat(26)));
}

#[test]
fn enter_turns_a_lessons_pages() {
    let player = Player::new(PHONE, Hand::Mouse);
    player.press("Numbers");
    for page in 0..3 {
        assert_eq!((player.overlay(), player.view::<ui::LessonView>().get_page()), (Overlay::Lesson, page));
        player.key(Key::Return);
    }
    assert_eq!(player.overlay(), Overlay::None);
}
