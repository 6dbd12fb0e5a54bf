//! The editor, and the player's own puzzles.

use slint::Model;
use slint::platform::Key;

use super::player::{HANDS, Hand, PHONE, Player};
use super::saving::{export, import};
use crate::app::ui::{self, Ending, NonogramMark as Mark, Overlay, Screen, Sign, Soundness};
use crate::grid::Cell;

fn at_own_puzzles(player: Player) -> Player {
    player.press("Nonogram");
    player.skip_first_board();
    player.wait(400);
    player.press_all(["Menu", "Gallery", "My puzzles"]);
    player
}

fn drawing(hand: Hand) -> Player {
    let player = at_own_puzzles(Player::new(PHONE, hand));
    player.press("Draw");
    player
}

fn draw(player: &Player, from: (usize, usize), to: (usize, usize)) {
    player.drag(player.cell(from.into()), player.cell(to.into()));
}

fn filled(player: &Player) -> usize {
    player.view::<ui::NonogramView>().get_cells().iter().filter(|cell| cell.mark == Mark::Filled).count()
}

fn report(player: &Player) -> ui::DrawingReport {
    player.settle();
    player.view::<ui::EditorView>().get_report()
}

fn titles(player: &Player) -> Vec<String> {
    player.view::<ui::GalleryView>().get_cards().iter().map(|card| card.name.into()).collect()
}

#[test]
fn every_hand_draws_an_ambiguous_picture_mends_it_and_plays_it() {
    for hand in HANDS {
        let player = drawing(hand);
        assert_eq!(report(&player).soundness, Soundness::Blank);
        draw(&player, (0, 9), (9, 9));
        assert_eq!((report(&player).soundness, report(&player).grade), (Soundness::Fair, ui::Grade::Easy));
        draw(&player, (2, 2), (3, 3));
        assert_eq!((report(&player).soundness, report(&player).changes), (Soundness::SeveralAnswers, 1));
        assert_eq!(player.signs(Sign::Shade).len(), 4);
        player.press("Mend 1 cell");
        assert_eq!((report(&player).soundness, player.signs(Sign::Shade).len()), (Soundness::Fair, 0));
        player.press("Play");
        player.paint_nonogram();
        assert_eq!(player.await_result().ending, Ending::Won);
    }
}

#[test]
fn a_stroke_is_one_undo_and_a_pinch_draws_nothing() {
    let player = drawing(Hand::Finger);
    draw(&player, (0, 0), (4, 0));
    draw(&player, (1, 0), (2, 0));
    assert_eq!(filled(&player), 3);
    player.press("Undo");
    assert_eq!(filled(&player), 5);
    player.shortcut(&[Key::Control], "y");
    let middle = player.cell(Cell::new(5, 5));
    player.pinch((middle, 100.0), (middle, 80.0));
    assert_eq!(filled(&player), 3);
}

#[test]
fn the_keyboard_draws_and_a_screen_reader_hears_it() {
    let player = drawing(Hand::Mouse);
    (0..2).for_each(|_| player.key(Key::DownArrow));
    player.key(" ");
    player.expect_words("Row 2, column 1: filled");
}

#[test]
fn typing_a_size_loses_no_cells_on_the_way() {
    let player = drawing(Hand::Mouse);
    draw(&player, (0, 9), (9, 9));
    player.press("Name, size and colour");
    player.type_into("Rows", "21");
    player.press("Done");
    assert_eq!((player.board_size().height, filled(&player)), (21, 10));
}

#[test]
fn a_colour_draft_is_saved_exported_and_played_with_only_its_own_colours() {
    let player = drawing(Hand::Finger);
    player.press("Name, size and colour");
    player.type_into("Name", "<b>Flag</b>");
    player.press_all(["In colour", "Done", "Colour B"]);
    draw(&player, (0, 0), (9, 0));
    player.press("Colour F");
    draw(&player, (0, 1), (9, 1));

    let player = player.reopened();
    player.start("Minesweeper");
    let backup = export(&player);
    let other = at_own_puzzles(Player::new(PHONE, Hand::Finger));
    for _ in 0..2 {
        import(&other, &backup);
        assert_eq!(titles(&other), ["<b>Flag</b>"]);
    }
    other.press_all(["<b>Flag</b>", "Edit"]);
    assert_eq!(filled(&other), 20);
    other.press("Play");
    assert_eq!(other.nonogram_answer().palette().len(), 2);
}

#[test]
fn a_blank_drawing_is_not_kept_and_deleting_asks_first() {
    let player = drawing(Hand::Finger);
    player.press("Back");
    player.expect_words("Nothing here yet");
    player.press("Draw");
    player.tap(player.cell(Cell::new(1, 1)));
    player.press("Back");
    for (answer, left) in [("Cancel", 1), ("Delete", 0)] {
        player.press_all(["Untitled", "Delete", answer]);
        assert_eq!(titles(&player).len(), left);
    }
}

#[test]
fn every_puzzle_of_a_file_is_kept_once_and_a_bad_one_is_reported() {
    let player = Player::new(PHONE, Hand::Finger);
    let codes = "nonogram:2x2:2/1/2/1\nnonogram:2x2:9/9/9/9\nnonogram:3x2:2/1/1/3/1\n";
    std::fs::write(player.files().join("set.txt"), codes).unwrap();
    for _ in 0..2 {
        player.open(player.files().join("set.txt"));
        assert_eq!((player.screen(), player.overlay()), (Screen::OwnPuzzles, Overlay::Problem));
        player.expect_words("set.txt, line 2");
        player.wait(400);
        player.press("OK");
        assert_eq!(titles(&player).len(), 2);
    }
    player.press_all(["Untitled", "Play"]);
    player.skip_first_board();
    assert_eq!(player.board_size().width, 3);
}
