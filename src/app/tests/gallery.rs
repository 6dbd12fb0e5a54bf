//! The gallery, and the daily picture.

use slint::Model;

use super::player::{DESKTOP, Hand, PHONE, Player};
use crate::app::host::fake::FIRST_DAY;
use crate::app::ui::{self, Distinction, Screen, Source};
use crate::games::nonogram::gallery;
use crate::grid::Cell;
use crate::input::Point;
use crate::play::daily;

fn in_gallery(locale: &str) -> Player {
    let player = Player::speaking(locale, PHONE, Hand::Finger);
    player.view::<ui::HomeView>().invoke_play(ui::GameKind::Nonogram);
    player.wait(400);
    player.skip_first_board();
    player.wait(400);
    player
}

fn solve(player: &Player) -> ui::Outcome {
    player.paint_nonogram();
    player.await_result()
}

fn card(player: &Player, index: usize) -> ui::GalleryCard {
    player.view::<ui::GalleryView>().get_cards().row_data(index).unwrap()
}

fn revealed(player: &Player) -> Vec<[u8; 4]> {
    let pixels = player.view::<ui::NonogramView>().get_reveal().to_rgba8().unwrap();
    pixels.as_slice().iter().map(|pixel| [pixel.r, pixel.g, pixel.b, pixel.a]).collect()
}

#[test]
fn nonogram_opens_on_the_next_picture_which_gives_its_name_and_colours_once_solved() {
    let player = in_gallery("en");
    assert!(player.says("At home 1") && !player.says("Heart"));
    solve(&player);
    player.expect_words("Heart");
    player.expect_words("At home · 1 of 21 solved");
    let heart = gallery::find("heart").unwrap();
    let colours = heart.size().cells().map(|cell| heart.colour(cell).0).map(|[r, g, b]| [r, g, b, 255]);
    assert_eq!(revealed(&player), colours.collect::<Vec<_>>());

    let player = player.reopened();
    player.press("Nonogram");
    player.expect_words("At home 2");
    player.press_all(["Gallery", "Random"]);
    assert_eq!(player.view::<ui::PlayView>().get_setup().source, Source::Dealt);
}

#[test]
fn a_solved_picture_is_drawn_cell_for_cell_at_any_size() {
    let player = in_gallery("en");
    solve(&player);
    let heart = gallery::find("heart").unwrap();
    for size in [PHONE, DESKTOP, (320.0, 568.0)] {
        player.resize(size);
        player.wait(3000);
        let snapshot = player.window().take_snapshot().unwrap();
        let reach = player.lattice().pitch / 2.0 - 3.0;
        for cell in heart.size().cells() {
            for step in [-reach, reach] {
                let at = player.cell(cell) + Point::new(step, step);
                let pixel = snapshot.as_slice()[at.y as usize * snapshot.width() as usize + at.x as usize];
                assert_eq!([pixel.r, pixel.g, pixel.b], heart.colour(cell).0, "{cell:?} at {size:?}");
            }
        }
    }
}

#[test]
fn a_picture_is_named_in_the_players_language() {
    for (locale, name) in [("zh-CN", "温馨的家 · "), ("zh-TW", "溫馨的家 · ")] {
        let player = in_gallery(locale);
        solve(&player);
        player.expect_words(name);
        player.expect_words("心");
    }
}

#[test]
fn cards_show_what_is_solved_and_what_is_begun() {
    let player = in_gallery("en");
    solve(&player);
    player.press("Next picture");
    player.other_tap(player.cell(Cell::new(0, 0)));
    player.press("Gallery");
    assert_eq!((card(&player, 0).solved, card(&player, 0).begun, card(&player, 1).begun), (1, true, false));
    player.press("At home");
    let states = [0, 1, 2].map(|index| card(&player, index)).map(|card| (card.name.to_string(), card.begun));
    assert_eq!(states, [("Heart".into(), false), (String::new(), true), (String::new(), false)]);
    assert_eq!(card(&player, 1).picture.size().width, 0);
    player.press("Back");
    assert_eq!((player.screen(), card(&player, 0).name.as_str()), (Screen::Gallery, "At home"));
}

#[test]
fn a_picture_is_ranked_only_the_first_time() {
    let player = in_gallery("en");
    player.fill_wrong_cells(3);
    player.await_result();
    player.press_all(["Next picture", "Gallery", "At home", "Picture 1", "Try again"]);
    assert_eq!(solve(&player).distinction, Distinction::Unranked);
}

#[test]
fn a_mosaic_grows_tile_by_tile_and_is_named_when_whole() {
    let player = in_gallery("en");
    player.press_all(["Gallery", "Mosaics", "Picture 2"]);
    for tiles in 1..=4 {
        assert!(player.says(&format!("Mosaics 2-{tiles}")));
        solve(&player);
        assert_eq!(revealed(&player).iter().filter(|pixel| pixel[3] == u8::MAX).count(), 100 * tiles);
        assert_eq!(player.says("Vase of flowers"), tiles == 4);
        player.press("Next picture");
    }
}

#[test]
fn the_daily_is_a_named_picture_that_leaves_the_gallery_alone() {
    let colours = |days: &u64| daily::nonogram(FIRST_DAY + chrono::Days::new(*days)).bitmap().palette().len();
    for days in [(0..60).min_by_key(colours), (0..60).max_by_key(colours)] {
        solve_daily(days.unwrap());
    }
}

fn solve_daily(days_ahead: u64) {
    let player = Player::new(PHONE, Hand::Finger);
    player.system.days_ahead.set(days_ahead);
    player.start("Today’s Nonogram");
    let answer = player.nonogram_answer();
    let picture = gallery::dailies().into_iter().find(|picture| picture.bitmap() == answer).unwrap();
    assert!(!player.says(picture.artwork.name.english));
    solve(&player);
    player.expect_words(picture.artwork.name.english);
    player.press_all(["Menu", "Gallery"]);
    assert_eq!(player.view::<ui::GalleryView>().get_heading().solved, 0);
}
