//! What the window says agrees with what it does.

use std::time::Duration;

use slint::Model;
use slint::platform::Key;

use super::player::{DESKTOP, Hand, PHONE, Player, centre};
use crate::app::ui::{self, Highlight, Screen};
use crate::grid::{Cell, Size};
use crate::input::Point;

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
    let any_done = || player.view::<ui::DailyView>().get_solved() > 0;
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
    for label in ["Start", "Menu", "Show me", "Pause"] {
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

fn highlighted(player: &Player, kind: Highlight) -> Vec<Cell> {
    let highlights = player.view::<ui::Surface>().get_highlights();
    let of_kind = highlights.iter().filter(|cell| cell.kind == kind);
    of_kind.map(|cell| Cell::new(cell.column as usize, cell.row as usize)).collect()
}

#[test]
fn play_again_after_a_daily_deals_its_level() {
    for (game, side) in [("Today’s Minesweeper", 16), ("Today’s Numbers", 4)] {
        let player = Player::new(PHONE, Hand::Finger);
        player.start(game);
        player.key(Key::F2);
        let source = player.view::<ui::PlayView>().get_setup().source;
        assert_eq!((player.board_size(), source), (Size::new(side, side), ui::Source::Dealt), "{game}");
    }
}

#[test]
fn choices_that_were_abandoned_change_no_game() {
    let player = Player::new(PHONE, Hand::Finger);
    player.start("Picture");
    player.press_all([
        "Start",
        "New",
        "5 × 5",
        "Change picture",
        "Back",
        "Menu",
        "Change picture",
        "Balloons",
    ]);
    assert_eq!(player.board_size(), Size::new(3, 3));
    player.press_all(["Menu", "New game", "4 × 4", "Change picture", "Reef"]);
    assert_eq!(player.board_size(), Size::new(4, 4));
}

#[test]
fn an_upright_board_is_listed_as_it_was_played() {
    let player = Player::new(PHONE, Hand::Finger);
    player.start("Minesweeper");
    player.press("New");
    player.type_into("Columns", "10");
    player.type_into("Rows", "20");
    player.press("Start new game");
    player.statistics();
    player.expect_words("10 × 20");
}

#[test]
fn a_marked_start_is_never_called_a_guess() {
    let player = Player::new(PHONE, Hand::Finger);
    player.start("Minesweeper");
    player.tap(player.cell(Cell::new(4, 4)));
    player.press_all(["Menu", "Restart this board", "Restart", "Menu"]);
    assert_eq!(player.control("Show the odds").unwrap().accessible_enabled(), Some(false));
    player.key(Key::Escape);
    player.hit_a_mine();
    player.await_result();
    player.expect_words("There was no need to guess");
    assert_eq!(highlighted(&player, Highlight::Target), [Cell::new(4, 4)]);
}

#[test]
fn a_verdict_shades_the_cells_that_it_speaks_of() {
    let player = Player::new(PHONE, Hand::Finger);
    player.open("mines:5x5:2,4,u5000000");
    player.tap(player.cell(Cell::new(2, 4)));
    player.tap(player.cell(Cell::new(1, 0)));
    player.await_result();
    player.press("Show me why");
    let mut shading_steps = 0;
    while player.card().speech != ui::Speech::None {
        if player.says("shaded") {
            assert!(!player.signs(ui::Sign::Shade).is_empty());
            shading_steps += 1;
        }
        player.key("h");
    }
    assert!(shading_steps > 0);
}

#[test]
fn the_cells_that_a_hint_or_a_verdict_names_are_in_view() {
    let player = Player::new((320.0, 568.0), Hand::Finger);
    player.start("Minesweeper");
    player.press_all(["New", "Expert", "Start new game"]);
    player.tap(player.cell(Cell::new(8, 15)));
    // Only what is in view is given to the markup, so the whole board must show no more.
    let expect_in_view = || {
        let signs = || player.view::<ui::Surface>().get_signs().row_count();
        let zoomed = signs();
        player.key("0");
        assert!(zoomed > 0 && zoomed == signs());
    };
    for _ in 0..25 {
        (0..2).for_each(|_| player.key("+"));
        player.read_hint();
        expect_in_view();
        player.key("h");
    }
    player.key("0");
    player.hit_a_mine();
    (0..2).for_each(|_| player.key("+"));
    player.await_result();
    expect_in_view();
}

#[test]
fn a_replay_begins_with_the_untouched_puzzle() {
    let player = Player::new(PHONE, Hand::Finger);
    player.start("Numbers");
    let untouched = player.tiles();
    player.slide_home();
    player.await_result();
    player.press("Review");
    assert_eq!(player.tiles(), untouched);
    player.wait(1000);
    assert_ne!(player.tiles(), untouched);
    let slider = player.control("Position").unwrap();
    player.down(centre(&slider) - Point::new(slider.size().width / 2.0 - 2.0, 0.0));
    assert_eq!(player.tiles(), untouched);
}
