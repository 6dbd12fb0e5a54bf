//! Nonograms from photos.

use slint::Model;

use super::player::{Hand, PHONE, Player};
use crate::app::ui::{self, Screen};
use crate::grid::{Cell, Size};

/// A red disc on a pale ground, on a grid of 10 × 10.
fn cropping() -> Player {
    let player = Player::new(PHONE, Hand::Finger);
    let is_disc = |x: u32, y: u32| x.abs_diff(150).pow(2) + y.abs_diff(100).pow(2) < 6000;
    let pixel = |x, y| image::Rgb(if is_disc(x, y) { [180u8, 20, 30] } else { [235, 240, 245] });
    image::RgbImage::from_fn(300, 200, pixel).save(player.files().join("disc.png")).unwrap();
    player.start("Nonogram");
    player.press_all(["New", "From a photo", "disc.png"]);
    assert_eq!(player.screen(), Screen::Crop);
    player.type_into("Columns", "10");
    player.type_into("Rows", "10");
    player
}

#[test]
fn the_best_candidate_is_in_colour_and_solving_it_reveals_the_photo() {
    let player = cropping();
    let tracings = player.view::<ui::CropView>().get_tracings();
    assert_eq!((tracings.row_count(), tracings.row_data(0).unwrap().chosen), (4, true));
    player.press("Confirm");
    let answer = player.nonogram_answer();
    assert_eq!(
        (answer.size(), answer.get(Cell::new(5, 5)), answer.get(Cell::new(0, 0))),
        (Size::new(10, 10), true, false)
    );
    let [red, green, _] = answer.palette()[answer.ink(Cell::new(5, 5)).unwrap().index()].0;
    assert!(red > 150 && green < 80);
    assert_eq!(player.view::<ui::NonogramView>().get_reveal().size().width, 0);
    player.paint_nonogram();
    player.await_result();
    assert!(player.view::<ui::NonogramView>().get_reveal().size().width > 200);
    player.press("Another photo");
    player.expect_words("Choose a photo");
}

#[test]
fn another_style_can_be_chosen_and_touched_up() {
    let player = cropping();
    player.scroll(-2000.0);
    player.press("Inverted");
    let chosen = player.view::<ui::CropView>().get_tracings().iter().find(|tracing| tracing.chosen).unwrap();
    let shown: Vec<bool> =
        chosen.picture.to_rgba8().unwrap().as_slice().iter().map(|pixel| pixel.r < 128).collect();
    assert!(chosen.style == ui::TracingStyle::Inverted && shown[0]);
    player.press("Touch up");
    assert_eq!(player.screen(), Screen::Editor);
    let drawn = Size::new(10, 10).cells().map(|cell| player.mark(cell) == ui::NonogramMark::Filled);
    assert_eq!(drawn.collect::<Vec<_>>(), shown);
}
