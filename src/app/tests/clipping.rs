//! No text is elided, cut or overlapped, on any screen, in any language.

use std::cell::RefCell;
use std::collections::BTreeMap;

use super::player::{Hand, Player};
use super::tour::Tour;
use crate::app::preferences;
use crate::app::settings::Language;
use crate::app::toolkit::painted::{self, Painted, Text};
use crate::app::ui;

/// A panel that is more opaque than this, and covers the window, puts all under it out of mind.
const SCRIM_ALPHA: u8 = 100;
/// A narrower panel is a line or a dot.
const THINNEST_PANEL: f32 = 30.0;

fn faults(player: &Player) -> Vec<String> {
    let (width, height) = player.size();
    let mut faults = Vec::new();
    let mut texts: Vec<Text> = Vec::new();
    let mut cut: Vec<Text> = Vec::new();
    for painted in painted::all(player.window()) {
        match painted {
            Painted::Text(text) => texts.push(text),
            Painted::Panel { area, alpha } if alpha > SCRIM_ALPHA && area.area() >= width * height => {
                texts.clear();
                cut.clear();
            }
            Painted::Panel { area, alpha: u8::MAX } if area.width().min(area.height()) >= THINNEST_PANEL => {
                cut.extend(texts.extract_if(.., |text| area.intersects(&text.area)));
                cut.retain(|text| !area.contains_rect(&text.area));
            }
            Painted::Panel { .. } => {}
        }
    }
    faults.extend(cut.iter().map(|text| format!("{:?} is cut through", text.words)));
    for (index, text) in texts.iter().enumerate() {
        faults.extend(text.is_cramped.then(|| format!("{:?} does not fit", text.words)));
        faults.extend(text.spills.then(|| format!("{:?} spills", text.words)));
        let overlapped = texts[..index].iter().filter(|other| other.area.intersects(&text.area));
        faults.extend(overlapped.map(|other| format!("{:?} overlaps {:?}", text.words, other.words)));
    }
    faults
}

fn tour_in_every_language(size: (f32, f32)) {
    let player = Player::new(size, Hand::Finger);
    player.press_all(["Settings", "Larger text", "Left-handed layout"]);
    player.key(slint::platform::Key::Escape);
    // Each with the first stop that shows it.
    let found = RefCell::new(BTreeMap::new());
    let inspect = |player: &Player, stop: &str| {
        for language in [Language::SimplifiedChinese, Language::TraditionalChinese, Language::English] {
            preferences::speak(language, &player.view());
            (0..2).for_each(|_| player.lay_out());
            for fault in faults(player) {
                found.borrow_mut().entry(fault).or_insert(stop.to_owned());
            }
        }
    };
    Tour::new(player, &format!("large-{}x{}", size.0, size.1), &inspect).walk();
    let mut found: Vec<String> =
        found.take().iter().map(|(fault, stop)| format!("{stop}: {fault}")).collect();
    found.sort();
    assert!(found.is_empty(), "{}", found.join("\n"));
}

#[test]
fn nothing_is_clipped_on_the_smallest_phone() {
    tour_in_every_language((320.0, 568.0));
}

#[test]
fn nothing_is_clipped_on_a_phone_on_its_side() {
    tour_in_every_language((844.0, 390.0));
}

#[test]
fn nothing_is_clipped_on_a_large_screen() {
    tour_in_every_language((1920.0, 1080.0));
}

#[test]
fn an_elided_title_is_found() {
    let player = Player::new((320.0, 568.0), Hand::Finger);
    let title = "A title that is far too long for so narrow a window";
    player
        .open_file("long.non", format!("title \"{title}\"\nwidth 2\nheight 2\nrows\n2\n1\ncolumns\n2\n1\n"));
    player.wait(4000);
    assert_eq!(player.view::<ui::NonogramView>().get_title(), title);
    assert_eq!(faults(&player), [format!("{title:?} does not fit")]);
}
