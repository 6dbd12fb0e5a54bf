use crate::games::{Game, Status, mines, nonogram, sliding};
use crate::grid::Cell;
use crate::play::{Attempt, Origin, Outcome, Standing};
use crate::testing::{NUMBERS, beginner, date, mines_attempt, moment, ms, nonogram_attempt, sliding_attempt};

fn standing<G: Game>(attempt: &Attempt<G>) -> Standing {
    attempt.result(NUMBERS, moment(0)).unwrap().standing()
}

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
    assert_eq!((attempt.status(), attempt.elapsed()), (Status::Won, ms(3000)));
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
    assert!(attempt.is_running() && !attempt.can_redo());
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
    assert_eq!((attempt.moves_made(), standing(&attempt)), (3, Standing::Ranked));
}

#[test]
fn undo_refunds_neither_a_life_nor_a_hint() {
    let mut attempt = nonogram_attempt(3);
    attempt.play(nonogram::Move::tap(Cell::new(4, 0), nonogram::Tool::Fill), ms(0));
    assert!(attempt.hint(ms(1)) && attempt.undo(ms(2)));
    attempt.redo(ms(3));
    assert_eq!((attempt.game().lives_left(), standing(&attempt)), (Some(2), Standing::Assisted));
}

#[test]
fn moves_played_together_are_undone_and_redone_as_one() {
    let mut attempt = nonogram_attempt(3);
    let cross = |x| nonogram::Move::tap(Cell::new(x, 0), nonogram::Tool::Cross);
    let crosses = |attempt: &Attempt<nonogram::Nonogram>| {
        attempt.game().marks().iter().filter(|&&mark| mark == nonogram::Mark::Crossed).count()
    };
    attempt.play(cross(1), ms(0));
    assert!(attempt.play_together([1, 2, 3, 4].map(cross).into(), ms(1)));
    assert_eq!((attempt.undo(ms(2)), crosses(&attempt)), (true, 1));
    assert_eq!((attempt.undo(ms(3)), crosses(&attempt)), (true, 0));
    assert_eq!((attempt.redo(ms(4)), crosses(&attempt)), (true, 1));
    assert_eq!((attempt.redo(ms(5)), crosses(&attempt), attempt.can_redo()), (true, 4, false));
}

#[test]
fn going_on_with_no_lives_left_counts_mistakes_and_the_loss_stands() {
    let mut attempt = nonogram_attempt(1);
    let fill = |x| nonogram::Move::tap(Cell::new(x, 0), nonogram::Tool::Fill);
    assert!(!attempt.keep_going(ms(0)) && attempt.play(fill(4), ms(0)));
    assert!(attempt.keep_going(ms(1)) && attempt.play(fill(3), ms(2)));
    assert_eq!(
        (attempt.status(), attempt.game().lives_left(), attempt.game().mistakes()),
        (Status::Playing, Some(0), 2)
    );
    assert_eq!(attempt.result(NUMBERS, moment(0)).unwrap().outcome, Outcome::Lost);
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
        let mut second = first.restarted();
        assert!(!second.is_started());
        second.start(ms(0));
        assert_eq!((standing(&first) == Standing::Ranked, standing(&second)), (ranked, Standing::Unranked));
        assert_ne!(first.id(), second.id());
        assert_eq!(second.origin().daily_date(), origin.daily_date());
        assert_eq!(second.game(), mines_attempt(origin).game());
    }
}
