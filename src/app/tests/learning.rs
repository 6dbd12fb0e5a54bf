//! First boards, lessons, drills and skills.

use slint::Model;
use slint::platform::Key;

use super::coaching::Handled;
use super::player::{DESKTOP, Hand, PHONE, Player};
use super::saving::{export, import};
use crate::app::conversions::technique_of;
use crate::app::ui::{self, MineFace, Offer, Screen, Sign, Speech, StudyKind};
use crate::games::coach::{Coached, Technique};
use crate::games::mines::{self, Minesweeper};
use crate::games::nonogram::Nonogram;
use crate::games::sliding::Sliding;

const SMALL_PHONE: (f32, f32) = (360.0, 640.0);
const ONE_TWO_ONE: &str = "Drill: 1-2-1";

fn play_first_board<G: Handled>(hand: Hand) {
    let player = Player::new(SMALL_PHONE, hand);
    player.press(G::CARD);
    for (stage, drill) in G::first_board().iter().enumerate() {
        assert_eq!((player.study().kind, player.card().page), (StudyKind::FirstBoard, stage as i32 + 1));
        if drill.deduction.moves.is_empty() {
            player.press("Next");
        }
        player.make::<G>(&drill.deduction.moves);
    }
    assert_eq!(player.card().speech, Speech::FirstBoardDone);
    player.press("Done");
    assert_eq!((player.screen(), player.study().kind), (Screen::Play, StudyKind::None));
    assert_eq!(player.statistics().played, 0);
}

#[test]
fn each_first_board_is_played_to_its_end_and_leads_to_a_real_game() {
    for hand in [Hand::Finger, Hand::Mouse] {
        play_first_board::<Minesweeper>(hand);
        play_first_board::<Nonogram>(hand);
        play_first_board::<Sliding>(hand);
    }
}

#[test]
fn a_first_board_is_offered_once_for_each_course_and_stays_in_the_menu() {
    let player = Player::new(PHONE, Hand::Finger);
    player.press_all(["Numbers", "Skip"]);
    let tiles = player.tiles();
    let player = player.reopened();
    for game in ["Picture", "Numbers"] {
        player.key(Key::Escape);
        player.press(game);
        assert_eq!(player.study().kind, StudyKind::None);
    }
    player.press_all(["Menu", "How to play"]);
    assert_eq!(player.study().kind, StudyKind::FirstBoard);
    (0..2).for_each(|_| player.key("h"));
    player.press("Back");
    assert_eq!(player.tiles(), tiles);
}

fn play_course<G: Handled>() {
    let player = Player::learning::<G>(SMALL_PHONE, Hand::Finger);
    let mut way_in = player.view::<ui::TechniqueWords>().invoke_name(technique_of(Some(G::COURSE[0])));
    for (seed, &technique) in G::COURSE.iter().enumerate() {
        let drill = player.foresee::<G>(technique, seed as u64);
        player.press(&way_in);
        assert_eq!(
            (player.study().technique, player.card().speech),
            (technique_of(Some(technique)), Speech::Lesson)
        );
        while player.card().next == Offer::Next {
            player.press("Next");
        }
        player.press("My turn");
        player.make::<G>(&drill.deduction.moves);
        assert_eq!(player.card().speech, Speech::Solved, "{technique:?}");
        way_in = "Next lesson".into();
    }
    player.press("Done");
    assert_eq!(player.masteries(), vec![1; G::COURSE.len()]);
}

#[test]
fn each_course_is_played_through_on_a_small_phone() {
    play_course::<Minesweeper>();
    play_course::<Nonogram>();
    play_course::<Sliding>();
}

#[test]
fn enter_turns_a_lessons_pages() {
    let player = Player::learning::<Nonogram>(DESKTOP, Hand::Mouse);
    player.press("Overlap");
    for page in 1..=player.card().pages {
        assert_eq!((player.card().speech, player.card().page), (Speech::Lesson, page));
        player.key(Key::Return);
    }
    assert_eq!(player.card().speech, Speech::Task);
}

/// From the Learn screen and back to it.
fn solve_drills(player: &Player, count: u64) {
    for seed in 0..count {
        let drill = player.foresee::<Minesweeper>(Technique::OneTwoOne, seed);
        player.press(if seed == 0 { ONE_TWO_ONE } else { "Next drill" });
        assert_eq!((player.card().speech, player.signs(Sign::Target)), (Speech::Task, Vec::new()));
        player.make::<Minesweeper>(&drill.deduction.moves);
    }
    player.press("Back");
}

fn mastery(player: &Player) -> i32 {
    player.masteries()[Minesweeper::COURSE.iter().position(|&it| it == Technique::OneTwoOne).unwrap()]
}

#[test]
fn a_wrong_answer_is_refuted_is_not_played_and_costs_mastery() {
    let player = Player::learning::<Minesweeper>(PHONE, Hand::Finger);
    solve_drills(&player, 2);
    assert_eq!(mastery(&player), 2);
    let drill = player.foresee::<Minesweeper>(Technique::OneTwoOne, 7);
    player.press(ONE_TWO_ONE);
    let opposite = match drill.deduction.moves[0] {
        mines::Move::Mark(cell, _) => mines::Move::Dig(cell),
        mines::Move::Dig(cell) | mines::Move::Chord(cell) => mines::Move::Mark(cell, mines::Mark::Flag),
    };
    let covered = player.faces(MineFace::Covered);
    player.make::<Minesweeper>(&[opposite]);
    assert_eq!((player.card().speech, player.faces(MineFace::Covered)), (Speech::Refutation, covered));
    assert!(player.view::<ui::Surface>().get_signs().row_count() > 0);
    player.make::<Minesweeper>(&drill.deduction.moves);
    player.expect_words("Mastery 1 of 4");
}

#[test]
fn a_drill_solved_by_its_hint_adds_no_mastery() {
    let player = Player::learning::<Minesweeper>(PHONE, Hand::Mouse);
    player.press(ONE_TWO_ONE);
    for _ in 0..3 {
        player.follow_hint();
        player.expect_words("Mastery 1 of 4");
        player.press("Next drill");
    }
}

#[test]
fn skills_survive_a_restart_and_travel_in_an_export() {
    let player = Player::learning::<Minesweeper>(PHONE, Hand::Finger);
    solve_drills(&player, 2);
    let player = player.reopened();
    player.start("Minesweeper");
    let backup = export(&player);
    let other = Player::learning::<Minesweeper>(PHONE, Hand::Finger);
    solve_drills(&other, 2);
    for _ in 0..2 {
        import(&other, &backup);
        assert_eq!((other.screen(), mastery(&other)), (Screen::Learn, 3));
    }
}

#[test]
fn practise_takes_what_is_due_before_what_is_new() {
    let player = Player::learning::<Minesweeper>(PHONE, Hand::Finger);
    let practised = || {
        player.scroll(-2000.0);
        player.press("Practise");
        let practised = (player.study().technique, player.card().speech);
        player.press("Back");
        practised
    };
    solve_drills(&player, 2);
    assert_eq!(practised(), (ui::Technique::JustEnough, Speech::Lesson));
    player.system.days_ahead.set(1);
    assert_eq!(practised(), (ui::Technique::OneTwoOne, Speech::Task));
}

#[test]
fn a_lesson_leaves_the_game_in_play_alone() {
    let player = Player::new(PHONE, Hand::Finger);
    player.start("Minesweeper");
    player.tap(player.cell((4, 4).into()));
    let saved: serde_json::Value = player.stored("mines", "/attempt/log");
    player.press_all(["Menu", "How to play", "Flag"]);
    assert_eq!(player.view::<ui::MinesView>().get_tool(), ui::MinesTool::Flag);
    while player.study().kind == StudyKind::FirstBoard {
        player.key("h");
    }
    assert_eq!(player.view::<ui::MinesView>().get_tool(), ui::MinesTool::Dig);
    assert_eq!(player.stored::<serde_json::Value>("mines", "/attempt/log"), saved);
}
