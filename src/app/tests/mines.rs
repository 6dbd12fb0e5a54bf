use crate::app::ui::{self, Distinction, Ending, Highlight, MineFace, Overlay, Phase, Sign};
use crate::formats;
use crate::games::mines::{Board, Difficulty, Grade, grade};
use crate::grid::{Cell, Size};
use slint::Model;
use slint::platform::{Key, PointerEventButton as Button};

use super::player::{DESKTOP, HANDS, Hand, PHONE, Player};

/// A wall of mines down column 3, but for its top, and one more in the far corner.
pub fn walled_code() -> String {
    let mines = [(3, 1), (3, 2), (3, 3), (3, 4), (6, 4)].map(Cell::from);
    formats::mines_code(&Board::new(Size::new(7, 5), mines, Some(Cell::new(0, 0))).unwrap())
}

fn walled(hand: Hand) -> Player {
    let player = Player::new(PHONE, hand);
    player.open(walled_code());
    player.tap(player.cell(Cell::new(0, 0)));
    player
}

fn begun(hand: Hand) -> Player {
    let player = Player::new(PHONE, hand);
    player.start("Minesweeper");
    player.tap(player.cell(Cell::new(0, 0)));
    player
}

fn face(player: &Player, x: usize, y: usize) -> MineFace {
    player.mine_cell(Cell::new(x, y)).face
}

fn highlighted(player: &Player, kind: Highlight) -> usize {
    player.view::<ui::Surface>().get_highlights().iter().filter(|cell| cell.kind == kind).count()
}

#[test]
fn every_hand_can_win_after_a_restart_and_then_lose() {
    for hand in HANDS {
        let player = begun(hand);
        assert_eq!(player.mine_cell(Cell::new(0, 0)).number, 0, "the first dig opens an area");
        let opened = player.faces(MineFace::Open);
        player.wait(3000);

        let player = player.reopened();
        player.press("Continue");
        assert_eq!(player.faces(MineFace::Open), opened);
        assert_eq!(player.view::<ui::PlayView>().get_clock(), "0:03");
        player.clear_mines();
        let outcome = player.await_result();
        assert_eq!((outcome.ending, outcome.distinction), (Ending::Won, Distinction::BestTime));
        assert_eq!(player.view::<ui::MinesView>().get_score().bbbv as usize, player.mines_board().bbbv());

        player.press("Play again");
        player.tap(player.cell(Cell::new(4, 4)));
        player.hit_a_mine();
        assert_eq!(player.await_result().ending, Ending::Lost);
        let statistics = player.statistics();
        assert_eq!(
            (statistics.played, statistics.won, statistics.win_percent, statistics.streak),
            (2, 1, 50, -1)
        );
    }
}

#[test]
fn a_flag_protects_its_cell_and_comes_off_again() {
    for hand in HANDS {
        let player = walled(hand);
        let mine = player.cell(Cell::new(3, 1));
        player.other_tap(mine);
        player.tap(mine);
        assert_eq!(
            (face(&player, 3, 1), player.view::<ui::MinesView>().get_mines_left()),
            (MineFace::Flag, 4)
        );
        player.other_tap(mine);
        assert_eq!(
            (face(&player, 3, 1), player.view::<ui::MinesView>().get_mines_left()),
            (MineFace::Covered, 5)
        );
    }
}

#[test]
fn the_switch_swaps_a_tap_and_a_long_press() {
    let player = walled(Hand::Finger);
    player.press("Flag");
    player.tap(player.cell(Cell::new(3, 1)));
    player.other_tap(player.cell(Cell::new(3, 0)));
    assert_eq!((face(&player, 3, 1), face(&player, 3, 0)), (MineFace::Flag, MineFace::Open));
}

#[test]
fn question_marks_are_an_option() {
    let player = Player::new(PHONE, Hand::Mouse);
    player.press("Settings");
    player.press_all(["Minesweeper", "Question marks"]);
    player.open(walled_code());
    let faces = [(); 3].map(|()| {
        player.other_tap(player.cell(Cell::new(5, 2)));
        face(&player, 5, 2)
    });
    assert_eq!(faces, [MineFace::Flag, MineFace::Question, MineFace::Covered]);
}

#[test]
fn a_tap_on_a_number_chords_only_when_its_flags_match() {
    let player = walled(Hand::Finger);
    let one = player.cell(Cell::new(2, 0));
    player.tap(one);
    assert_eq!(face(&player, 3, 0), MineFace::Covered);
    player.other_tap(player.cell(Cell::new(3, 1)));
    player.tap(one);
    assert_eq!(face(&player, 3, 0), MineFace::Open);
}

#[test]
fn the_mouse_hovers_and_chords_with_the_middle_or_both_buttons() {
    for buttons in [&[Button::Middle][..], &[Button::Left, Button::Right]] {
        let player = walled(Hand::Mouse);
        let one = player.cell(Cell::new(2, 0));
        player.other_tap(player.cell(Cell::new(3, 1)));
        player.slide_to(one);
        assert_eq!(highlighted(&player, Highlight::Hover), 1);
        buttons.iter().for_each(|&button| player.mouse(button, true, one));
        assert_eq!((highlighted(&player, Highlight::Pressed), face(&player, 3, 0)), (1, MineFace::Covered));
        buttons.iter().for_each(|&button| player.mouse(button, false, one));
        assert_eq!((highlighted(&player, Highlight::Pressed), face(&player, 3, 0)), (0, MineFace::Open));
    }
}

#[test]
fn a_loss_shows_every_mine_and_wrong_flag_and_explains_itself() {
    let player = walled(Hand::Finger);
    player.other_tap(player.cell(Cell::new(5, 0)));
    player.tap(player.cell(Cell::new(3, 3)));
    player.await_result();
    assert_eq!((face(&player, 5, 0), player.faces(MineFace::Mine)), (MineFace::Flag, 0));
    player.press_all(["Menu", "Show the mines"]);
    assert_eq!((face(&player, 3, 3), face(&player, 5, 0)), (MineFace::Exploded, MineFace::WrongFlag));
    assert_eq!(player.faces(MineFace::Mine), 4);
    player.expect_words("That cell was provably a mine.");
}

#[test]
fn finishing_after_a_loss_does_not_look_like_a_win() {
    let player = begun(Hand::Finger);
    player.hit_a_mine();
    player.await_result();
    player.press("Undo and go on");
    assert_eq!((player.phase(), player.faces(MineFace::Mine)), (Phase::Playing, 0));
    player.clear_mines();
    assert_eq!(player.view::<ui::PlayView>().get_flourish(), ui::Flourish::None);
    player.await_result();
    assert!(player.says("Still counts as a loss") && !player.says("Cleared!"));
    let statistics = player.statistics();
    assert_eq!((statistics.played, statistics.won), (1, 0));
}

#[test]
fn a_retried_board_is_the_same_and_unranked() {
    let player = begun(Hand::Finger);
    let board = player.mines_board();
    player.hit_a_mine();
    player.await_result();
    player.press("Retry board");
    assert_eq!((player.mines_board(), player.faces(MineFace::Open)), (board, 0));
    player.clear_mines();
    assert_eq!(player.await_result().distinction, Distinction::Unranked);
}

#[test]
fn hints_go_from_where_to_why_to_the_move_and_win_the_game() {
    let player = begun(Hand::Finger);
    player.press("Hint");
    assert!(!player.signs(Sign::Clue).is_empty() && player.signs(Sign::Target).is_empty());
    player.expect_words(&player.view::<ui::TechniqueWords>().invoke_name(player.card().technique));
    let first = player.words();
    player.press_all(["Next", "Previous"]);
    assert_eq!((player.card().page, player.words().len()), (1, first.len()));
    player.read_hint();
    assert!(!player.signs(Sign::Target).is_empty());
    player.shortcut(&[Key::Shift], "H");
    assert_eq!(player.card().page, player.card().pages - 1);
    for _ in 0..300 {
        if player.phase() == Phase::Playing {
            player.key("h");
        }
    }
    let outcome = player.await_result();
    assert_eq!((outcome.ending, outcome.distinction), (Ending::Won, Distinction::Assisted));
    assert_eq!(player.card().speech, ui::Speech::None);
    assert_eq!(player.view::<ui::PlayView>().get_best_times().row_count(), 0);
}

#[test]
fn a_graded_board_has_its_grade_and_records_of_its_own() {
    let player = Player::new(PHONE, Hand::Finger);
    player.start("Minesweeper");
    player.press_all(["New", "hard logic", "Start new game"]);
    let player = player.reopened();
    player.press("Minesweeper");
    player.tap(player.cell(Cell::new(4, 4)));
    assert_eq!(grade(&player.mines_board()), Some(Grade::NoGuess(Difficulty::Hard)));
    player.clear_mines();
    assert_eq!(player.await_result().distinction, Distinction::BestTime);
    let best_times = || player.view::<ui::PlayView>().get_best_times().row_count();
    player.press("Play again");
    assert!(player.says("Beginner · hard logic") && best_times() == 1);
    player.press_all(["New", "any logic", "Start new game"]);
    assert!(player.says("Beginner · no guessing") && best_times() == 0);
}

#[test]
fn the_odds_overlay_shows_what_is_certain() {
    let player = walled(Hand::Finger);
    player.press("Menu");
    player.press("Show the odds");
    let odds = player.view::<ui::MinesView>().get_odds();
    let at = |x, y| odds.iter().find(|cell| (cell.column, cell.row) == (x, y)).map(|cell| cell.percent);
    assert_eq!((at(3, 0), at(3, 1), at(0, 0), at(6, 0)), (Some(0), Some(100), None, Some(7)));
}

#[test]
fn expert_stands_upright_in_portrait_and_is_remembered() {
    let player = Player::new(PHONE, Hand::Finger);
    player.start("Minesweeper");
    player.press("New");
    player.press("Expert");
    player.press("Start new game");
    let player = player.reopened();
    player.press("Minesweeper");
    assert_eq!(player.board_size(), Size::new(16, 30));
    player.tap(player.cell(Cell::new(2, 25)));
    assert_eq!(player.stored::<Cell>("mines", "/attempt/puzzle/start"), Cell::new(25, 2));
    player.resize(DESKTOP);
    assert_eq!((player.board_size(), face(&player, 25, 2)), (Size::new(30, 16), MineFace::Open));
}

#[test]
fn a_board_too_dense_to_be_fair_offers_fewer_mines_or_classic() {
    let player = Player::new(DESKTOP, Hand::Mouse);
    player.start("Minesweeper");
    player.press("New");
    player.press("Expert");
    player.type_into("Mines", "300");
    player.press("Start new game");
    player.tap(player.cell(Cell::new(0, 0)));
    assert_eq!(player.overlay(), Overlay::TooDense);
    player.press("Play Classic");
    player.tap(player.cell(Cell::new(0, 0)));
    assert!(!player.view::<ui::PlayView>().get_setup().no_guess);
    assert_eq!(player.mines_board().mine_count(), 300);
}

#[test]
fn pause_hides_the_board_and_stops_the_clock_as_leaving_does() {
    let player = begun(Hand::Finger);
    player.wait(2000);
    player.press("Pause");
    assert!(
        player.elements(|element| element.type_name().is_some_and(|name| name == "MinesBoard")).is_empty()
    );
    player.wait(4000);
    player.press("Resume");
    player.key(Key::Escape);
    player.wait(4000);
    player.press("Continue");
    assert_eq!(player.view::<ui::PlayView>().get_clock(), "0:02");
}

#[test]
fn losing_the_focus_pauses_a_running_game() {
    let player = begun(Hand::Mouse);
    player.set_focus(false);
    player.set_focus(true);
    assert_eq!(player.phase(), Phase::Paused);
}

#[test]
fn typing_a_size_keeps_the_mine_count() {
    let player = Player::new(DESKTOP, Hand::Mouse);
    player.start("Minesweeper");
    player.press("New");
    player.press("Expert");
    player.type_into("Columns", "40");
    player.press("Start new game");
    let setup = player.view::<ui::PlayView>().get_setup();
    assert_eq!((setup.width, setup.mines), (40, 99));
}
