//! A loss's proof, the review of a replay, and playing on from a remark.

use slint::Model;

use super::mines::walled_code;
use super::player::{Hand, PHONE, Player};
use crate::app::ui::{self, MineFace, Offer, Phase, Sign, Speech, StudyKind};
use crate::grid::Cell;

/// After a long think, on a cell that was provably a mine.
fn lost() -> Player {
    let player = Player::new(PHONE, Hand::Finger);
    player.open(walled_code());
    player.tap(player.cell(Cell::new(0, 0)));
    player.wait(9000);
    player.tap(player.cell(Cell::new(3, 3)));
    player.await_result();
    player
}

fn marks(player: &Player) -> usize {
    player.view::<ui::CoachView>().get_marks().row_count()
}

#[test]
fn a_losss_proof_is_stepped_through_and_gives_way_to_the_result() {
    let player = lost();
    player.press("Show me why");
    let is_result_shown = || player.view::<ui::PlayView>().get_result_shown();
    assert_eq!((player.card().page, is_result_shown()), (1, false));
    player.read_hint();
    assert!(player.signs(Sign::Target).contains(&Cell::new(3, 3)));
    player.press("Done");
    assert_eq!((player.phase(), is_result_shown()), (Phase::Ended, true));
}

#[test]
fn a_review_marks_a_pause_and_a_mistake_and_ends_with_a_technique() {
    let player = lost();
    player.press("Review");
    assert_eq!((player.card().speech, marks(&player)), (Speech::Overview, 2));
    player.press("Next");
    player.expect_words("You thought for 9 seconds here.");
    player.press("Next");
    assert_eq!((player.card().speech, player.faces(MineFace::Exploded)), (Speech::Mistake, 0));
    assert!(player.signs(Sign::Target).contains(&Cell::new(3, 3)));
    let missed = player.card().technique;
    player.wait(3000);
    player.press("Next");
    assert_eq!((player.card().speech, player.card().technique), (Speech::Advice, missed));
    player.press("Practise");
    assert_eq!((player.study().kind, player.study().technique), (StudyKind::Lesson, missed));
    player.press("Back");
    assert_eq!(player.phase(), Phase::Replay);
}

#[test]
fn a_position_is_tried_again_and_nothing_is_recorded() {
    let player = lost();
    player.press_all(["Review", "Next", "Try it from here"]);
    assert_eq!((player.study().kind, player.phase()), (StudyKind::Trial, Phase::Playing));
    let covered = player.faces(MineFace::Covered);
    player.tap(player.cell(Cell::new(3, 0)));
    player.tap(player.cell(Cell::new(3, 2)));
    player.wait(600);
    assert_eq!((player.card().speech, player.card().next), (Speech::TrialLost, Offer::StartOver));
    player.press("Start over");
    assert_eq!((player.phase(), player.faces(MineFace::Covered)), (Phase::Playing, covered));
    player.press_all(["Back", "Back"]);
    assert_eq!(player.statistics().played, 1);
}

#[test]
fn a_wrong_fill_is_found_in_a_stored_replay() {
    let player = Player::new(PHONE, Hand::Finger);
    player.start("Nonogram");
    player.fill_wrong_cells(3);
    player.await_result();
    let player = player.reopened();
    player.press_all(["Records", "Nonogram", "Watch replay", "Next"]);
    assert_eq!((player.card().speech, player.card().pages), (Speech::Mistake, 3));
}

#[test]
fn a_sliding_review_finds_a_detour_and_nothing_in_the_shortest_way() {
    for detours in [0, 3] {
        let player = Player::new(PHONE, Hand::Finger);
        player.open("sliding:3x3:1,6,7,4,0,8,3,2,5");
        let first = player.way_home()[0];
        (0..detours).for_each(|_| player.slide_tiles(&[first, first.opposite()]));
        player.slide_home();
        player.await_result();
        player.press_all(["Review", "Next"]);
        let expected = if detours == 0 { (Speech::Advice, 0) } else { (Speech::LostGround, 2 * detours) };
        assert_eq!((player.card().speech, player.card().amount), expected);
    }
}
