//! A result's figures, and their charts.

use slint::Model;

use super::mines::walled_code;
use super::player::{Hand, PHONE, Player};
use crate::app::ui::{self, Measure};
use crate::grid::Cell;

/// Wins a fresh deal by its shortest way, in this time.
fn win(player: &Player, millis: u64) -> ui::Outcome {
    let way = player.way_home();
    for (index, &direction) in way.iter().enumerate() {
        player.tap(player.cell(player.tiles().mover(direction).unwrap()));
        if index == 0 {
            player.wait(millis);
        }
    }
    player.await_result()
}

#[test]
fn a_result_shows_hundredths_and_its_gap_to_the_best() {
    let player = Player::new(PHONE, Hand::Mouse);
    player.start("Numbers");
    let first = win(&player, 2_349);
    assert_eq!((first.time.as_str(), first.gap.as_str()), ("0:02.34", ""));
    player.press("Play again");
    assert_eq!(win(&player, 3_571).gap, "+1.23");
    player.expect_words("+1.23 s");
    player.press("Play again");
    win(&player, 2_000);
    player.expect_words("New best time · −0.34 s");
    let moves = player.view::<ui::SlidingView>().get_moves();
    player.press("Details");
    player.expect_words(&format!("Moves a second {:.2}", moves as f32 / 2.0));
    player.expect_words("Moves over par 0");

    player.press_all(["Close", "Menu", "Records"]);
    let chart = || player.view::<ui::RecordsView>().get_chart();
    assert_eq!(
        (chart().lowest.as_str(), chart().highest.as_str(), chart().bars.row_count()),
        ("0:02.00", "0:03.57", 3)
    );
    player.press("Previous figure");
    assert_eq!((chart().measure, chart().highest.as_str()), (Measure::MovesOverPar, "0"));
}

#[test]
fn clicks_are_counted_by_kind_with_the_wasted_ones_and_across_a_restart() {
    let player = Player::new(PHONE, Hand::Mouse);
    player.open(walled_code());
    player.tap(player.cell(Cell::new(0, 0)));
    player.tap(player.cell(Cell::new(2, 0)));
    player.other_tap(player.cell(Cell::new(3, 1)));
    player.tap(player.cell(Cell::new(3, 1)));
    let player = player.reopened();
    player.press("Continue");
    player.tap(player.cell(Cell::new(2, 0)));
    player.tap(player.cell(Cell::new(3, 3)));
    player.await_result();
    player.press("Details");
    // One opening and one number are cleared.
    let bbbv = player.mines_board().bbbv();
    for figure in [
        "Clicks 6",
        "Digs 3",
        "Flags 1",
        "Chords 2",
        "Efficiency 33%",
        &format!("3BV {bbbv}"),
        "ZiNi",
        "Estimated time",
    ] {
        player.expect_words(figure);
    }
}

#[test]
fn a_hidden_clock_still_counts_and_a_countdown_still_shows() {
    let player = Player::new(PHONE, Hand::Mouse);
    player.press_all(["Settings", "Hide the clock", "Back"]);
    player.start("Numbers");
    assert!(!player.says("Time"));
    assert_eq!(win(&player, 1_500).time, "0:01.50");
    player.press("Back");
    player.start("Picture");
    player.expect_words("Time left");
}
