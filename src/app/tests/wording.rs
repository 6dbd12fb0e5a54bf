//! Every reason that Rust can give has a sentence of its own in the markup.

use std::collections::HashMap;
use std::fmt::Debug;

use fairgrid_markup::IntoEnumIterator;
use slint::SharedString;

use super::player::{Hand, PHONE, Player};
use crate::app::problem;
use crate::app::ui;

#[track_caller]
fn assert_each_is_worded<T: Copy + Debug>(
    reasons: impl Iterator<Item = T>,
    word: impl Fn(T) -> SharedString,
) {
    let mut worded = HashMap::new();
    for reason in reasons {
        let sentence = word(reason);
        assert!(!sentence.trim().is_empty(), "{reason:?} has no sentence");
        if let Some(other) = worded.insert(sentence, reason) {
            panic!("{reason:?} has only the sentence of {other:?}");
        }
    }
}

#[test]
fn every_problem_task_and_toast_has_its_sentence() {
    let player = Player::new(PHONE, Hand::Mouse);
    let problems = player.view::<ui::ProblemWords>();
    assert_each_is_worded(ui::Cause::iter(), |cause| problems.invoke_detail(problem::of(cause)));
    assert_each_is_worded(ui::Item::iter(), |item| problems.invoke_item(item));
    assert_each_is_worded(ui::Measure::iter(), |measure| {
        player.view::<ui::MeasureWords>().invoke_name(measure)
    });
    let status = player.view::<ui::StatusWords>();
    assert_each_is_worded(ui::Task::iter().filter(|&task| task != ui::Task::None), |task| {
        status.invoke_task(task)
    });
    let toasts = ui::ToastKind::iter().filter(|&kind| kind != ui::ToastKind::None);
    assert_each_is_worded(toasts, |kind| {
        status.invoke_toast(ui::Toast { kind, count: 2, ..Default::default() })
    });
    let formats = ui::ReadAs::iter().filter(|&read_as| read_as != ui::ReadAs::Nothing);
    assert_each_is_worded(formats, |read_as| {
        status.invoke_toast(ui::Toast { read_as, ..Default::default() })
    });
}

#[test]
fn every_hint_verdict_and_illustration_has_its_words() {
    let player = Player::new(PHONE, Hand::Mouse);
    let mines = player.view::<ui::MinesWords>();
    assert_each_is_worded(ui::MinesPhrase::iter(), |phrase| {
        player.view::<ui::MinesSayings>().invoke_words(ui::MinesSaying { phrase, ..Default::default() })
    });
    assert_each_is_worded(ui::MinesVerdict::iter(), |verdict| {
        mines.invoke_verdict(ui::MinesLoss { verdict, ..Default::default() })
    });
    assert_each_is_worded(ui::NonogramPhrase::iter(), |phrase| {
        player.view::<ui::NonogramSayings>().invoke_words(ui::NonogramSaying { phrase, ..Default::default() })
    });
    assert_each_is_worded(ui::SlidingPhrase::iter(), |phrase| {
        player.view::<ui::SlidingSayings>().invoke_words(ui::SlidingSaying { phrase, ..Default::default() })
    });
    assert_each_is_worded(ui::Artwork::iter(), |artwork| {
        player.view::<ui::PictureWords>().invoke_artwork(artwork)
    });
}

#[test]
fn every_technique_card_and_offer_has_its_words() {
    let player = Player::new(PHONE, Hand::Mouse);
    let (words, coach) = (player.view::<ui::TechniqueWords>(), player.view::<ui::CoachWords>());
    let techniques = || ui::Technique::iter().filter(|&technique| technique != ui::Technique::None);
    assert_each_is_worded(techniques(), |technique| words.invoke_name(technique));
    assert_each_is_worded(techniques(), |technique| words.invoke_idea(technique));
    assert_each_is_worded(ui::Speech::iter().filter(|&speech| speech != ui::Speech::None), |speech| {
        let card = ui::CoachCard { speech, technique: ui::Technique::Chain, ..Default::default() };
        coach.invoke_heading(card.clone()) + &coach.invoke_message(card, "saying".into(), "idea".into())
    });
    let offers = ui::Offer::iter().filter(|&offer| offer != ui::Offer::None);
    assert_each_is_worded(offers, |offer| coach.invoke_offer(offer, "play".into()));
}

#[test]
fn each_figure_of_a_problem_stands_in_its_own_place() {
    let player = Player::new(PHONE, Hand::Mouse);
    for (code, sentence) in [
        ("nonogram:2x3:1/1/3/0/0", "The clue of row 1 needs 3 cells, but there are only 2."),
        ("nonogram:2x2:1/1/1/0", "the rows fill 1 cells, but the columns fill 2."),
        ("sliding:2x2:1,2,7,0", "There is no tile 7 on this board. Its tiles go up to 3."),
        ("sliding:2x2:1,1,3,0", "Tile 1 appears twice, and 2 is missing."),
        ("sliding:11x2:1", "This game takes 2 to 10 cells a side, not 11."),
    ] {
        player.events().send(crate::app::host::HostEvent::OpenCode(code.into()));
        player.settle();
        player.expect_words(sentence);
        player.press("OK");
    }
}

#[test]
fn a_file_in_an_encoding_that_is_not_read_is_refused_with_the_cure() {
    let player = Player::new(PHONE, Hand::Mouse);
    let path = player.files().join("wide.txt");
    let utf_32: Vec<u8> =
        "sliding:2x2:1,2,0,3".chars().flat_map(|symbol| u32::from(symbol).to_le_bytes()).collect();
    std::fs::write(&path, utf_32).unwrap();
    player.open(path);
    player.expect_words("If it is text, save it as UTF-8.");
}
