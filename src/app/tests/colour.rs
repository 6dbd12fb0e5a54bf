//! Colour nonograms.

use slint::Model;
use slint::platform::Key;

use super::player::{HANDS, Hand, PHONE, Player};
use crate::app::ui::{self, Ending, NonogramMark as Mark, Overlay};
use crate::grid::Cell;

/// Its rows are `ab.` and `.aa`.
const CODE: &str = "nonogram:3x2:1a/1b.1a/1a/1a.1b/2a:d1495b.00798c";

fn opened(hand: Hand) -> Player {
    let player = Player::new(PHONE, hand);
    player.open(CODE);
    player.wait(400);
    player
}

fn ink_in_hand(player: &Player) -> i32 {
    player.view::<ui::NonogramView>().get_ink()
}

#[test]
fn every_hand_deals_one_and_wins_it_after_a_restart() {
    for hand in HANDS {
        let player = Player::new(PHONE, hand);
        player.start("Nonogram");
        player.press("New");
        player.type_into("Colours", "3");
        player.press("Start new game");
        assert_eq!(player.nonogram_answer().palette().len(), 3);
        player.paint_rows(2);
        player.press("Colour C");
        let player = player.reopened();
        player.press("Continue");
        assert_eq!(ink_in_hand(&player), 2);
        player.paint_nonogram();
        assert_eq!(player.await_result().ending, Ending::Won);
        player.press("Play again");
        player.expect_words("3 colours");
    }
}

#[test]
fn a_wrong_colour_costs_a_life_and_the_right_one_still_fits() {
    let player = opened(Hand::Finger);
    let cell = Cell::new(1, 0);
    player.tap(player.cell(cell));
    assert_eq!((player.mark(cell), player.view::<ui::NonogramView>().get_lives_left()), (Mark::Empty, 2));
    player.press("Colour B");
    player.tap(player.cell(cell));
    assert_eq!(player.mark(cell), Mark::Filled);
}

#[test]
fn a_tap_on_a_clue_takes_its_colour() {
    let player = opened(Hand::Finger);
    player.press("Cross");
    let (window, view) = (player.view::<ui::Surface>().get_window(), player.view::<ui::NonogramView>());
    for (depth, ink) in [(16.0, 1), (48.0, 0)] {
        player.tap(player.on_surface(window.x - depth, window.y + 10.0));
        assert_eq!((player.overlay(), view.get_tool()), (Overlay::None, ui::NonogramTool::Fill));
        assert_eq!(ink_in_hand(&player), ink);
    }
}

#[test]
fn the_keyboard_changes_colour_and_a_screen_reader_hears_it() {
    let player = opened(Hand::Mouse);
    (0..2).for_each(|_| player.key(Key::RightArrow));
    player.key("n");
    player.key(" ");
    player.expect_words("Row 1, column 2: Colour B. Row clue 1A 1B. Column clue 1B 1A.");
}

#[test]
fn each_colour_has_a_mark_of_its_own() {
    let player = opened(Hand::Mouse);
    let marks: Vec<_> =
        player.view::<ui::NonogramView>().get_palette().iter().map(|swatch| swatch.mark).collect();
    assert_ne!(marks[0].to_rgba8().unwrap().as_bytes(), marks[1].to_rgba8().unwrap().as_bytes());
}

#[test]
fn hints_finish_one() {
    let player = opened(Hand::Mouse);
    player.read_hint();
    assert!(!player.signs(ui::Sign::Target).is_empty());
    (0..40).for_each(|_| player.key("h"));
    assert_eq!(player.await_result().ending, Ending::Won);
}
