//! Double-taps every control of every screen and sheet.

use slint::Model;

use super::mines::walled_code;
use super::player::{DELIBERATE_PAUSE, Hand, PHONE, Player};
use crate::app::toolkit::accessible::probed::{self, Labelled};
use crate::app::ui;
use crate::grid::Cell;
use crate::input::Point;

/// Tall enough that nothing has to be scrolled to.
const TALL: (f32, f32) = (390.0, 1800.0);
const GAP_MS: u64 = 150;

/// All that a tap could change. Digits are left out of the words, since clocks run on.
fn state(player: &Player) -> impl PartialEq + std::fmt::Debug + use<> {
    let words = probed::labelled(player.window()).into_iter().map(|it| {
        (it.label.replace(|character: char| character.is_ascii_digit(), ""), it.element.is_checked())
    });
    (
        words.collect::<Vec<_>>(),
        player.view::<ui::MinesView>().get_cells().iter().collect::<Vec<_>>(),
        player.view::<ui::NonogramView>().get_cells().iter().collect::<Vec<_>>(),
        player.view::<ui::SlidingView>().get_moves(),
    )
}

fn reachable_controls(player: &Player) -> Vec<Labelled> {
    let mut controls = probed::labelled(player.window());
    controls.retain(|it| it.element.is_control());
    // What lies under a sheet comes before its Close.
    if player.overlay() != ui::Overlay::None {
        controls.drain(..controls.iter().rposition(|it| it.label == "Close").unwrap());
    }
    controls
}

/// The second tap may do something only if it lands on the very control that the first did.
fn double_tap_each(size: (f32, f32), set_scene: impl Fn(&Player)) {
    for index in 0.. {
        let player = Player::new(size, Hand::Finger);
        set_scene(&player);
        player.wait(DELIBERATE_PAUSE);
        let controls = reachable_controls(&player);
        let control = &controls[index];
        let at = control.element.area().centre();
        player.tap(at);
        player.wait(GAP_MS);
        if !reachable_controls(&player).contains(control) {
            let after_first = state(&player);
            player.tap(at + Point::new(3.0, -2.0));
            assert_eq!(state(&player), after_first, "{}", control.label);
        }
        // The backend would lay a shown window out at every later event.
        player.window().hide().unwrap();
        if index + 1 == controls.len() {
            break;
        }
    }
}

fn mines(player: &Player) {
    player.open(walled_code());
    player.tap(player.cell(Cell::new(0, 0)));
}

#[test]
fn home_and_its_screens() {
    double_tap_each(PHONE, |_| {});
    double_tap_each(PHONE, |player| {
        mines(player);
        player.press("Back");
    });
    for way_in in ["Open a puzzle", "Numbers", "Settings"] {
        double_tap_each(TALL, |player| player.press(way_in));
    }
    double_tap_each(TALL, |player| player.press_all(["Settings", "About Fairgrid"]));
    double_tap_each(TALL, |player| player.press_all(["Settings", "Keyboard shortcuts"]));
    double_tap_each(PHONE, |player| player.open("sliding:2x2:1"));
}

#[test]
fn minesweeper_and_what_all_games_share() {
    let ways_in: [&[&str]; 8] = [
        &[],
        &["Pause"],
        &["Hint"],
        &["Hint", "Next"],
        &["Menu"],
        &["New"],
        &["Menu", "Restart this board"],
        &["New", "Start new game", "Menu", "Unfinished games"],
    ];
    for labels in ways_in {
        double_tap_each(PHONE, |player| {
            mines(player);
            labels.iter().for_each(|label| player.press(label));
        });
    }
}

#[test]
fn results_and_records() {
    let ways_in: [&[&str]; 6] = [
        &[],
        &["Review", "Next"],
        &["Menu", "Records"],
        &["Menu", "Records", "Watch replay"],
        &["Menu", "Records", "Reset this game’s records"],
        &["Menu", "Records", "Export everything"],
    ];
    for labels in ways_in {
        double_tap_each(if labels == ["Menu", "Records"] { TALL } else { PHONE }, |player| {
            mines(player);
            player.hit_a_mine();
            player.await_result();
            labels.iter().for_each(|label| player.press(label));
        });
    }
}

#[test]
fn lessons_and_drills() {
    for labels in [&[][..], &["One tile home"], &["Drill: One tile home"]] {
        double_tap_each(PHONE, |player| {
            player.press_all(["Learn", "Numbers"]);
            labels.iter().for_each(|label| player.press(label));
        });
    }
}

#[test]
fn nonogram() {
    let ways_in: [&[&str]; 6] = [
        &[],
        &["Menu", "New game"],
        &["Gallery"],
        &["Gallery", "Mosaics"],
        &["Gallery", "My puzzles"],
        &["Gallery", "My puzzles", "Draw"],
    ];
    for labels in ways_in {
        double_tap_each(PHONE, |player| {
            player.press_all(["Nonogram", "Skip"]);
            labels.iter().for_each(|label| player.press(label));
        });
    }
}

#[test]
fn sliding_and_photos() {
    for labels in
        [&[][..], &["Start"], &["Start", "Hint"], &["Start", "New", "Start new game"], &["Change picture"]]
    {
        double_tap_each(PHONE, |player| {
            player.play_photo(0);
            labels.iter().for_each(|label| player.press(label));
        });
    }
    double_tap_each(PHONE, |player| {
        image::RgbImage::new(90, 90).save(player.files().join("photo.png")).unwrap();
        player.open(player.files().join("photo.png"));
    });
}
