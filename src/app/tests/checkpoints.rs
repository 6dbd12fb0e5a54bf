//! Trying a line of thought in a nonogram.

use slint::platform::Key;

use super::nonogram::{at, flag, lives, row};
use super::player::{HANDS, Hand, Player};
use crate::app::ui::{self, Ending};

fn trying(hand: Hand) -> Player {
    let player = flag(hand);
    player.drag(at(&player, 0, 0), at(&player, 4, 0));
    player.press("Try");
    player.drag(at(&player, 0, 1), at(&player, 2, 1));
    player.drag(at(&player, 2, 3), at(&player, 4, 3));
    player.tap(at(&player, 0, 2));
    player
}

fn rows(player: &Player) -> [String; 4] {
    [0, 1, 2, 3].map(|y| row(player, y))
}

#[test]
fn going_back_costs_nothing_and_redo_brings_the_trial_back() {
    for hand in HANDS {
        let player = trying(hand);
        let tried = rows(&player);
        assert_eq!((tried[3].as_str(), lives(&player)), ("..###", 3));
        player.press("Go back");
        assert_eq!(rows(&player), ["#####", ".....", ".....", "....."]);
        player.press("Redo");
        assert_eq!((rows(&player), lives(&player), player.says("Keep")), (tried, 3, true));
    }
}

#[test]
fn what_is_kept_is_one_undo_step_and_what_was_rubbed_out_is_not_judged() {
    let player = trying(Hand::Finger);
    player.drag(at(&player, 2, 3), at(&player, 4, 3));
    player.press("Keep");
    assert_eq!((rows(&player), lives(&player)), (["#####", "###..", "#....", "....."].map(String::from), 3));
    player.press("Undo");
    assert_eq!(rows(&player), ["#####", ".....", ".....", "....."]);
}

#[test]
fn keeping_a_wrong_guess_costs_one_life_and_stops_there() {
    let player = trying(Hand::Mouse);
    player.key("t");
    assert_eq!((rows(&player), lives(&player)), (["#####", "###..", ".....", "..!.."].map(String::from), 2));
}

#[test]
fn a_trial_is_saved_undone_by_itself_and_refuses_hints() {
    let player = trying(Hand::Finger).reopened();
    player.press("Continue");
    assert_eq!(row(&player, 3), "..###");
    player.key("h");
    assert!(player.says("first keep this or go back") && player.card().speech == ui::Speech::None);
    (0..5).for_each(|_| player.shortcut(&[Key::Control], "z"));
    assert_eq!(rows(&player), ["#####", ".....", ".....", "....."], "undo stops at the checkpoint");
    player.shortcut(&[Key::Shift], "T");
    assert!(player.says("Hint"));
}

#[test]
fn a_trial_that_solves_the_puzzle_wins_on_the_clock() {
    let player = flag(Hand::Finger);
    player.press("Try");
    player.paint_nonogram();
    let outcome = player.await_result();
    assert_eq!((outcome.ending, outcome.time.as_str()), (Ending::Won, "0:00.90"));
}
