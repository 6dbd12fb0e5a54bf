use crate::games::{Status, mines, nonogram, sliding};
use crate::grid::Cell;
use crate::play::{Origin, Outcome};
use crate::testing::{NUMBERS, beginner, date, mines_attempt, moment, ms, nonogram_attempt, sliding_attempt};

fn dig(x: usize) -> mines::Move {
    mines::Move::Dig(Cell::new(x, 0))
}

fn slide(x: usize, y: usize) -> sliding::Move {
    sliding::Move(Cell::new(x, y))
}

#[test]
fn the_clock_runs_from_the_first_move_to_the_last() {
    let mut attempt = mines_attempt(Origin::Dealt);
    attempt.resume(ms(1000));
    assert!(!attempt.play(dig(99), ms(2000)));
    assert!(!attempt.is_started() && attempt.result(beginner(), moment(0)).is_none());

    assert!(attempt.play(dig(0), ms(3000)) && attempt.play(dig(4), ms(4234)));
    attempt.resume(ms(5000));
    attempt.tick(ms(6000));
    assert_eq!((attempt.status(), attempt.elapsed(), attempt.is_running()), (Status::Won, ms(1234), false));
    let record = attempt.result(beginner(), moment(0)).unwrap();
    assert_eq!(
        (record.id, record.outcome, record.time, record.moves),
        (attempt.id(), Outcome::Won, ms(1234), 2)
    );
    assert!(record.counts_for_bests());
    assert!(!attempt.undo(ms(7000)), "a win is final");
}

#[test]
fn pauses_and_sleep_are_not_play() {
    let mut attempt = sliding_attempt(Some(ms(99_000)));
    attempt.start(ms(0));
    attempt.pause(ms(700));
    attempt.tick(ms(1000));
    attempt.resume(ms(3000));
    attempt.tick(ms(4000));
    assert_eq!(attempt.elapsed(), ms(1700));
    attempt.tick(ms(8 * 3_600_000));
    attempt.tick(ms(8 * 3_600_000 + 300));
    assert_eq!((attempt.elapsed(), attempt.time_left()), (ms(2000), Some(ms(97_000))));
}

#[test]
fn a_move_resumes_a_paused_clock() {
    let mut attempt = sliding_attempt(None);
    attempt.start(ms(0));
    attempt.pause(ms(100));
    attempt.play(slide(1, 2), ms(2000));
    attempt.tick(ms(2500));
    assert_eq!(attempt.elapsed(), ms(600));
}

#[test]
fn running_out_of_time_is_a_loss_that_going_on_does_not_mend() {
    let mut attempt = sliding_attempt(Some(ms(2000)));
    attempt.play(slide(1, 2), ms(0));
    assert!(!attempt.keep_going(ms(10)) && !attempt.tick(ms(1999)));
    assert!(attempt.tick(ms(2400)));
    assert_eq!(
        (attempt.status(), attempt.elapsed(), attempt.time_left()),
        (Status::Lost, ms(2000), Some(ms(0)))
    );
    assert!(!attempt.play(slide(2, 2), ms(2500)) && !attempt.undo(ms(2500)));

    assert!(attempt.keep_going(ms(4000)) && attempt.play(slide(2, 2), ms(5000)));
    assert_eq!((attempt.status(), attempt.elapsed(), attempt.is_ranked()), (Status::Won, ms(3000), false));
    let record = attempt.result(NUMBERS, moment(0)).unwrap();
    assert_eq!((record.outcome, record.time), (Outcome::Lost, ms(2000)));
}

#[test]
fn a_move_just_past_the_deadline_does_not_win() {
    let mut attempt = sliding_attempt(Some(ms(2000)));
    attempt.play(slide(1, 2), ms(0));
    assert!(!attempt.play(slide(2, 2), ms(2001)));
    assert!(attempt.is_timed_out());
}

#[test]
fn undoing_a_fatal_move_goes_on_assisted_and_the_loss_stands() {
    let mut attempt = mines_attempt(Origin::Dealt);
    attempt.play(dig(0), ms(0));
    attempt.play(dig(2), ms(500));
    let loss = attempt.result(beginner(), moment(0));
    assert_eq!(loss.as_ref().map(|record| record.outcome), Some(Outcome::Lost));

    assert!(attempt.undo(ms(3000)));
    assert!(attempt.is_assisted() && attempt.is_running() && !attempt.can_redo());
    attempt.play(dig(4), ms(3100));
    assert_eq!((attempt.status(), attempt.elapsed()), (Status::Won, ms(600)));
    assert_eq!(attempt.result(beginner(), moment(0)), loss);
}

#[test]
fn a_new_move_ends_redo_and_undo_is_no_help() {
    let mut attempt = sliding_attempt(None);
    assert!(!attempt.undo(ms(0)) && !attempt.redo(ms(0)));
    attempt.play(slide(0, 0), ms(0));
    let after = attempt.game().clone();
    assert!(attempt.undo(ms(1)) && attempt.redo(ms(2)));
    assert_eq!((attempt.game().tiles(), attempt.game().moves()), (after.tiles(), 2 * after.moves()));
    assert!(attempt.undo(ms(3)) && attempt.play(slide(1, 2), ms(4)) && !attempt.redo(ms(5)));
    assert_eq!((attempt.moves_made(), attempt.is_assisted()), (3, false));
}

#[test]
fn undo_refunds_neither_a_life_nor_a_hint() {
    let mut attempt = nonogram_attempt(3);
    attempt.play(nonogram::Move::tap(Cell::new(4, 0), nonogram::Tool::Fill), ms(0));
    assert!(attempt.hint(ms(1)) && attempt.undo(ms(2)));
    attempt.redo(ms(3));
    assert_eq!((attempt.game().lives_left(), attempt.is_assisted()), (Some(2), true));
}

#[test]
fn leaving_a_started_game_abandons_it() {
    let mut attempt = mines_attempt(Origin::Dealt);
    attempt.play(dig(0), ms(0));
    attempt.tick(ms(900));
    let record = attempt.result(beginner(), moment(0)).unwrap();
    assert_eq!((record.outcome, record.time), (Outcome::Abandoned, ms(900)));
}

#[test]
fn a_restart_is_a_new_unranked_attempt_that_keeps_its_daily_date() {
    let day = date("2027-03-01");
    for (origin, ranked) in [(Origin::Dealt, true), (Origin::Daily(day), true), (Origin::Imported, false)] {
        let mut first = mines_attempt(origin);
        first.play(dig(0), ms(0));
        let second = first.restarted();
        assert_eq!((first.is_ranked(), second.is_ranked(), second.is_started()), (ranked, false, false));
        assert_ne!(first.id(), second.id());
        assert_eq!(second.origin().daily_date(), origin.daily_date());
        assert_eq!(second.game(), mines_attempt(origin).game());
    }
}
