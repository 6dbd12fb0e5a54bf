//! Every screen agrees on what a game counts for.

use slint::Model;

use super::player::{Hand, PHONE, Player};
use crate::app::ui::{self, Distinction};
use crate::grid::Cell;

fn started(game: &str) -> Player {
    let player = Player::new(PHONE, Hand::Finger);
    player.start(game);
    player
}

#[test]
fn show_me_earns_no_praise_no_score_and_no_place_in_the_chart() {
    let player = started("Picture");
    for _ in 0..2 {
        player.press("Start");
        player.slide_home();
        player.await_result();
        assert!(player.says("Perfect") && player.says("Score"));
        player.press("Play again");
    }
    player.press_all(["Start", "Menu", "Show me"]);
    player.wait(420 * 40);
    assert_eq!(player.await_result().distinction, Distinction::Assisted);
    assert!(!player.says("Perfect") && !player.says("Score"));

    player.statistics();
    let records = player.view::<ui::RecordsView>();
    let scored: Vec<bool> = records.get_history().iter().map(|row| !row.score.is_empty()).collect();
    assert_eq!((scored, records.get_chart().bars.row_count()), (vec![false, true, true], 2));
    let best = records.get_best().row_data(0).unwrap();
    player.expect_words(&format!("{} · score {}", best.time, best.score));
    player.expect_words(&format!("{0} moves · par {0}", best.moves));
}

#[test]
fn more_mistakes_than_the_usual_lives_allow_are_help() {
    let player = started("Nonogram");
    for (mistakes, distinction) in [(3, Distinction::Assisted), (2, Distinction::BestTime)] {
        player.press_all(["Menu", "New game"]);
        player.type_into("Lives", "9999");
        player.press("Start new game");
        player.fill_wrong_cells(mistakes);
        player.paint_nonogram();
        assert_eq!(player.await_result().distinction, distinction);
    }
}

#[test]
fn a_hint_before_the_first_move_is_remembered() {
    let player = started("Today’s Nonogram");
    player.press_all(["Hint", "Close", "New", "Start new game", "Back", "Today’s Nonogram"]);
    player.paint_nonogram();
    assert_eq!(player.await_result().distinction, Distinction::Assisted);
}

#[test]
fn gallery_pictures_have_names_in_the_records_and_no_best_times() {
    let player = started("Nonogram");
    player.press_all(["Menu", "Gallery", "At home", "Picture 1"]);
    player.paint_nonogram();
    assert_eq!(player.await_result().distinction, Distinction::None);
    player.press("Next picture");
    player.fill_wrong_cells(3);
    player.await_result();
    player.statistics();
    assert!(player.says(" · Heart") && player.says("Lost · At home 2") && !player.says("Best times"));
}

#[test]
fn a_restart_warns_of_a_loss_only_when_it_counts_one() {
    let player = started("Minesweeper");
    for is_loss in [true, false] {
        player.tap(player.cell(Cell::new(4, 4)));
        player.press_all(["Menu", "Restart this board"]);
        assert_eq!(player.says("will count as a loss"), is_loss);
        player.press("Restart");
    }
    assert_eq!(player.statistics().played, 1);
}
