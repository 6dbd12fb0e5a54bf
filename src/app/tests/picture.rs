use crate::app::ui::{self, Distinction, Ending, Overlay, Phase, Screen};
use crate::input::Point;
use slint::Model;

use super::player::{DESKTOP, HANDS, Hand, PHONE, Player, centre};

/// An even sky over a ground that differs everywhere.
fn save_photo(player: &Player) -> std::path::PathBuf {
    let pixel = |x: u32, y: u32| {
        image::Rgb(if y < 210 {
            [140, 190, 240]
        } else {
            [(x / 4) as u8, (y / 3) as u8, ((x ^ y) & 0xC0) as u8]
        })
    };
    let path = player.files().join("field.png");
    image::RgbImage::from_fn(900, 600, pixel).save(&path).unwrap();
    path
}

fn clock(player: &Player) -> String {
    player.view::<ui::PlayView>().get_clock().into()
}

#[test]
fn every_hand_can_win_after_a_restart_and_then_run_out_of_time() {
    for hand in HANDS {
        let player = Player::new(PHONE, hand);
        player.start("Picture");
        player.wait(3000);
        assert_eq!((player.phase(), clock(&player).as_str()), (Phase::Ready, "1:39"));
        player.press("Start");
        player.slide_tiles(&player.way_home()[..2]);
        player.wait(9400);
        let before = player.tiles();

        let player = player.reopened();
        player.press("Continue");
        assert_eq!((player.phase(), clock(&player).as_str()), (Phase::Paused, "1:29"));
        player.press("Resume");
        assert_eq!(player.tiles(), before);
        player.slide_home();
        let outcome = player.await_result();
        assert!(
            outcome.ending == Ending::Won && (80..88).contains(&outcome.score.parse().unwrap()),
            "{outcome:?}"
        );

        player.press("Play again");
        player.press("Start");
        player.wait(99_000);
        assert_eq!(player.await_result().ending, Ending::OutOfTime);
        assert!(player.control("Try again").is_some());
        player.press("Keep going");
        player.slide_home();
        assert_eq!(player.await_result().distinction, Distinction::AfterLoss);
        let statistics = player.statistics();
        assert_eq!((statistics.played, statistics.won, statistics.best_score), (2, 1, outcome.score));
    }
}

#[test]
fn peek_shows_the_picture_only_while_held() {
    let player = Player::new(PHONE, Hand::Finger);
    player.start("Picture");
    player.press("Start");
    let peek = centre(&player.control("Peek").unwrap());
    player.down(peek);
    assert!(player.view::<ui::PictureView>().get_peeking());
    player.up(peek);
    assert!(!player.view::<ui::PictureView>().get_peeking());
}

#[test]
fn the_crop_frame_moves_resizes_zooms_and_turns() {
    let player = Player::new(PHONE, Hand::Finger);
    player.open(save_photo(&player));
    let view = player.view::<ui::CropView>();
    let share = || view.get_frame().width / view.get_photo_area().width;
    let frame = view.get_frame();
    let corner = player.on_surface(frame.x, frame.y);
    player.drag(corner, corner + Point::new(60.0, 60.0));
    let smaller = view.get_frame();
    assert!((smaller.width - (frame.width - 60.0)).abs() < 1.0 && smaller.width == smaller.height);
    let middle = player.on_surface(smaller.x + smaller.width / 2.0, smaller.y + smaller.height / 2.0);
    player.drag(middle, middle - Point::new(40.0, 20.0));
    assert!((view.get_frame().x - (smaller.x - 40.0)).abs() < 1.0);
    let before = share();
    player.pinch((middle, 60.0), (middle, 120.0));
    assert!((share() - before / 2.0).abs() < 0.02);
    player.press("Turn a quarter");
    assert!(view.get_photo_area().height > view.get_photo_area().width);
    player.press("Cancel");
    assert_eq!(player.screen(), Screen::Home);
}

#[test]
fn a_photo_is_kept_without_its_file_and_only_look_alike_tiles_are_numbered() {
    let player = Player::new(PHONE, Hand::Finger);
    let path = save_photo(&player);
    player.start("Picture");
    for label in ["Change picture", "Use your own photo", "field.png"] {
        player.press(label);
    }
    player.expect_words("3 tiles look alike");
    player.press("Confirm");
    player.press("Start");
    std::fs::remove_file(path).unwrap();

    let player = player.reopened();
    player.press("Continue");
    player.press("Resume");
    let view = player.view::<ui::SlidingView>();
    let numbered: Vec<_> =
        view.get_tiles().iter().filter(|tile| tile.numbered).map(|tile| tile.number).collect();
    assert_eq!(numbered, [1, 2, 3]);
    for size in [PHONE, DESKTOP] {
        player.resize(size);
        assert_eq!(
            player.view::<ui::PictureView>().get_picture().size().width as f32,
            player.view::<ui::Surface>().get_window().width,
            "sharp"
        );
    }
}

#[test]
fn a_file_that_is_no_photo_gets_a_message_and_the_game_survives() {
    let player = Player::new(PHONE, Hand::Finger);
    player.start("Picture");
    player.press("Start");
    let (tiles, whole) = (player.tiles(), std::fs::read(save_photo(&player)).unwrap());
    let cases = [
        (&b"dear diary"[..], "It is not a picture"),
        (b"", "The file is empty"),
        (&whole[..whole.len() / 2], "cut short"),
    ];
    for (bytes, message) in cases {
        std::fs::write(player.files().join("bad.jpg"), bytes).unwrap();
        player.open(player.files().join("bad.jpg"));
        assert_eq!(player.overlay(), Overlay::Problem);
        player.expect_words(message);
        player.press("OK");
        assert_eq!((player.phase(), player.tiles()), (Phase::Playing, tiles.clone()));
    }
}

#[test]
fn a_larger_board_gets_more_time_and_a_relaxed_one_no_limit() {
    let player = Player::new(PHONE, Hand::Finger);
    player.start("Picture");
    for (choice, expected) in [("4 × 4", "5:00"), ("Relaxed", "0:00")] {
        for label in ["Size and level", choice, "Start new game"] {
            player.press(label);
        }
        assert_eq!((clock(&player).as_str(), player.board_size().width), (expected, 4));
    }
}

#[test]
fn the_sheets_choices_hold_for_a_picture_chosen_from_it() {
    let player = Player::new(PHONE, Hand::Finger);
    player.start("Picture");
    for label in ["Size and level", "5 × 5", "Change picture", "Reef"] {
        player.press(label);
    }
    assert_eq!(player.board_size().width, 5);
}

#[test]
fn a_photo_dropped_on_the_crop_screen_takes_its_place_and_gets_a_preview() {
    let player = Player::new(PHONE, Hand::Finger);
    for _ in 0..2 {
        player.open(save_photo(&player));
        assert_eq!(player.view::<ui::CropView>().get_preview().size().width, 104);
    }
    player.press("Cancel");
    assert_eq!(player.screen(), Screen::Home);
}
