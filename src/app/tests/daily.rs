//! A daily win, and the calendar.

use slint::Model;

use super::player::{Hand, PHONE, Player};
use crate::app::ui::{self, Distinction, GameKind, Screen, Source};

fn after_winning_todays_nonogram() -> Player {
    let player = Player::new(PHONE, Hand::Finger);
    player.start("Today’s Nonogram");
    player.paint_nonogram();
    player.await_result();
    player
}

fn solved_on(player: &Player, day: usize) -> Vec<bool> {
    player.view::<ui::DailyView>().get_days().row_data(day - 1).unwrap().done.iter().collect()
}

fn streak(player: &Player) -> i32 {
    player.view::<ui::DailyView>().get_streak()
}

#[test]
fn a_daily_win_shows_the_streak_shares_only_times_and_leads_to_the_next_puzzle() {
    let player = after_winning_todays_nonogram();
    player.expect_words("1-day streak");
    let time = player.view::<ui::PlayView>().get_outcome().time;
    player.press("Share the result");
    assert_eq!(
        *player.system.clipboard.borrow(),
        format!("Fairgrid 2026-12-28\n○ Minesweeper\n● Nonogram {time}\n○ Numbers\n○ Picture\n1-day streak")
    );
    player.start("Next: Minesweeper");
    let setup = player.view::<ui::PlayView>().get_setup();
    assert_eq!((setup.game, setup.source), (GameKind::Mines, Source::Daily));
}

#[test]
fn a_past_day_is_marked_as_solved_and_leaves_the_streak_even_after_a_reset() {
    let player = after_winning_todays_nonogram();
    player.press_all(["1-day streak", "27 December"]);
    player.start("Nonogram");
    player.expect_words("2026-12-27");
    player.paint_nonogram();
    assert_eq!(player.await_result().distinction, Distinction::Unranked);

    for resets in [false, true] {
        let player = player.second_window();
        if resets {
            player.press_all(["Records", "Nonogram", "Reset this game’s records", "Reset", "Back"]);
        }
        player.press("Calendar");
        assert_eq!([26, 27, 28].map(|day| solved_on(&player, day)[1]), [false, true, true]);
        assert_eq!(streak(&player), 1);
    }
}

#[test]
fn a_daily_may_run_past_midnight_but_not_mend_an_old_gap() {
    for (days_later, expected) in [(1, 2), (2, 0)] {
        let player = after_winning_todays_nonogram();
        player.system.days_ahead.set(1);
        player.press("Back");
        player.start("Today’s Numbers");
        player.slide_tiles(&player.way_home()[..1]);
        player.system.days_ahead.set(1 + days_later);
        player.slide_home();
        player.await_result();
        player.press("Back");
        player.press("Calendar");
        assert_eq!(solved_on(&player, 29), [false, false, true, false]);
        player.system.days_ahead.set(2);
        player.settle();
        assert_eq!(streak(&player), expected);
    }
}

#[test]
fn the_calendar_lays_out_each_month_from_monday_and_keeps_out_of_the_future() {
    let player = Player::new(PHONE, Hand::Mouse);
    player.press_all(["Calendar", "29 December", "Next month"]);
    let view = player.view::<ui::DailyView>();
    assert_eq!((player.screen(), view.get_date_text().as_str()), (Screen::Calendar, "2026-12-28"));
    player.press("Previous month");
    player.expect_words("November 2026");
    let places: Vec<_> = view.get_days().iter().map(|day| (day.column, day.row)).collect();
    assert_eq!((places.len(), places[0], places[29]), (30, (6, 0), (0, 5)));
    player.press_all(["30 November", "Next month"]);
    assert_eq!(view.get_date_text(), "2026-12-28");
}
