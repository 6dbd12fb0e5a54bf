//! What is heard and felt.

use super::mines::walled_code;
use super::player::{DESKTOP, Hand, PHONE, Player};
use crate::grid::Cell;
use crate::sound::{Cue, Haptic};

/// Its top row is full, and each other row has only its first cell.
const CORNER: &str = "width 4\nheight 3\nrows\n4\n1\n1\ncolumns\n3\n1\n1\n1\n";

#[test]
fn minesweeper_sounds_its_flood_its_flags_and_its_ending_once_each() {
    let player = Player::new(DESKTOP, Hand::Mouse);
    player.open(walled_code());
    assert_eq!(player.system.sounds.take(), []);
    player.tap(player.cell(Cell::new(0, 0)));
    (0..2).for_each(|_| player.other_tap(player.cell(Cell::new(3, 1))));
    player.hit_a_mine();
    player.await_result();
    assert_eq!(player.system.sounds.take(), [Cue::Flood(15), Cue::Flag, Cue::Erase, Cue::Loss]);
    assert_eq!(player.system.vibrations.take(), [Haptic::Failure]);

    player.press("Review");
    player.wait(3000);
    assert_eq!(player.system.sounds.take(), []);
    let player = player.reopened();
    player.press("Minesweeper");
    assert_eq!(player.system.sounds.take(), []);
}

#[test]
fn a_stroke_rises_cell_by_cell_and_a_finished_line_answers() {
    let player = Player::new(PHONE, Hand::Finger);
    player.open_file("corner.non", CORNER);
    player.down(player.cell(Cell::new(0, 0)));
    (1..4).for_each(|x| player.slide_to(player.cell(Cell::new(x, 0))));
    player.up(player.cell(Cell::new(3, 0)));
    assert_eq!(player.system.sounds.take(), [Cue::Stroke(2), Cue::Stroke(3), Cue::Stroke(4), Cue::Done]);
    player.tap(player.cell(Cell::new(3, 2)));
    player.paint_nonogram();
    assert_eq!(player.system.sounds.take(), [Cue::Mistake, Cue::Done, Cue::Win]);
}

#[test]
fn a_tile_that_comes_home_sounds_unlike_one_that_leaves_and_a_best_time_unlike_a_win() {
    let player = Player::new(PHONE, Hand::Finger);
    player.open("sliding:3x3:1,2,3,4,5,6,0,7,8");
    for (x, y) in [(1, 2), (0, 2), (2, 2)] {
        player.tap(player.cell(Cell::new(x, y)));
    }
    assert_eq!(player.system.sounds.take(), [Cue::Home(7), Cue::Slide, Cue::Win]);
    player.await_result();
    player.press("Play again");
    player.slide_home();
    assert_eq!(player.system.sounds.take().last(), Some(&Cue::Record));
}

#[test]
fn m_mutes_and_each_sense_has_a_switch_that_is_remembered() {
    let player = Player::new(PHONE, Hand::Finger);
    player.key("m");
    player.expect_words("Sound is off.");
    let player = player.reopened();
    player.open(walled_code());
    player.other_tap(player.cell(Cell::new(3, 1)));
    assert_eq!((player.system.sounds.take(), player.system.vibrations.take()), (vec![], vec![Haptic::Hold]));

    player.press_all(["Menu", "Settings", "Sound", "Vibration", "Back"]);
    player.other_tap(player.cell(Cell::new(3, 2)));
    assert_eq!(
        (player.system.sounds.take(), player.system.vibrations.take()),
        (vec![Cue::Hold, Cue::Flag], vec![])
    );
}
