//! A clumsy finger: double taps, resting, and pinches that start on a button.

use slint::Model;

use super::mines::walled_code;
use super::player::{DELIBERATE_PAUSE, HANDS, Hand, PHONE, Player, centre};
use crate::app::host::fake::FIRST_DAY;
use crate::app::ui::{self, MineFace, NonogramMark, Overlay, Phase, Screen};
use crate::grid::Cell;
use crate::input::{Point, TouchPhase};
use crate::play::daily;

const FINGERS: [Hand; 2] = [Hand::Finger, Hand::ToolkitFinger];

fn double_tap_at(player: &Player, at: Point, gap_ms: u64) {
    player.tap(at);
    player.wait(gap_ms);
    player.tap(at + Point::new(4.0, -3.0));
    player.wait(DELIBERATE_PAUSE);
}

fn double_tap(player: &Player, label: &str, gap_ms: u64) {
    let control = player.control(label).unwrap_or_else(|| panic!("{label:?} is not in view"));
    double_tap_at(player, centre(&control), gap_ms);
}

/// Minesweeper with an opening made, and much left to dig.
fn begun(hand: Hand) -> Player {
    let player = Player::new(PHONE, hand);
    player.start("Minesweeper");
    for label in ["New", "Expert", "Start new game"] {
        player.press(label);
    }
    player.tap(player.cell(Cell::new(0, 0)));
    player
}

fn moves_logged(player: &Player) -> usize {
    let log: Vec<serde_json::Value> = player.stored("mines", "/attempt/log");
    log.iter().filter(|event| event[1].get("move").is_some()).count()
}

fn covered_cell(player: &Player) -> Cell {
    let is_covered = |&cell: &Cell| player.mine_cell(cell).face == MineFace::Covered;
    (12..28).map(|y| Cell::new(8, y)).find(is_covered).unwrap()
}

#[test]
fn the_second_tap_never_reaches_the_board_that_the_first_uncovered() {
    for (hand, gap_ms) in HANDS.into_iter().zip([120, 250, 180]) {
        let player = begun(hand);
        player.press("Pause");
        double_tap(&player, "Resume", gap_ms);
        player.press("Pause");
        let on_the_cover =
            player.elements(|element| element.accessible_label().is_some_and(|it| it == "Resume"));
        let button = on_the_cover.iter().find(|element| element.size().width > 100.0).unwrap();
        double_tap_at(&player, centre(button), gap_ms);
        player.press("Hint");
        double_tap(&player, "Close", gap_ms);
        player.press("Menu");
        double_tap(&player, "Show the odds", gap_ms);
        player.press("Back");
        double_tap(&player, "Minesweeper", gap_ms);
        assert_eq!((moves_logged(&player), player.phase()), (1, Phase::Playing), "{hand:?}");
    }
}

#[test]
fn the_second_tap_never_answers_the_question_that_the_first_raised() {
    let player = begun(Hand::Finger);
    player.press_all(["Menu", "Restart this board", "Restart"]);
    player.press("Menu");
    player.press("Records");
    let reset = player.control("Reset this game’s records").unwrap();
    double_tap_at(&player, centre(&reset) + Point::new(80.0, 0.0), 250);
    assert_eq!(player.overlay(), Overlay::ConfirmReset);
    assert_eq!(player.view::<ui::RecordsView>().get_history().row_count(), 1);
}

#[test]
fn a_hints_button_is_pressed_once_though_it_stays_put() {
    let player = begun(Hand::Finger);
    player.press("Hint");
    while player.card().page + 1 < player.card().pages {
        player.press("Next");
    }
    double_tap(&player, "Next", 150);
    assert_eq!((player.card().next, moves_logged(&player)), (ui::Offer::Play, 1));
}

#[test]
fn a_double_tap_on_a_photos_bin_removes_one() {
    let player = Player::new(PHONE, Hand::Finger);
    player.play_photo(10);
    player.play_photo(200);
    player.press("Change picture");
    double_tap(&player, "Remove photo 1", 150);
    let removed: Vec<bool> =
        player.view::<ui::PicturesView>().get_photos().iter().map(|it| it.removed).collect();
    assert_eq!(removed, [true, false]);
}

#[test]
fn neither_the_board_nor_a_hints_buttons_move_as_the_card_comes_and_changes() {
    let cells = |&days: &u64| daily::nonogram(FIRST_DAY + chrono::Days::new(days)).size().area();
    let (smallest, largest) = ((0..200).min_by_key(cells), (0..200).max_by_key(cells));
    for size in [(320.0, 568.0), PHONE, (844.0, 390.0)] {
        let nonograms = [smallest, largest].map(|days| ("Today’s Nonogram", days.unwrap()));
        for (game, days_ahead) in
            [("Today’s Minesweeper", 0), ("Today’s Numbers", 0)].into_iter().chain(nonograms)
        {
            let player = Player::new(size, Hand::Finger);
            player.system.days_ahead.set(days_ahead);
            player.start(game);
            let board = || (player.cell(Cell::new(0, 0)), player.view::<ui::Surface>().get_lattice().pitch);
            let at_first = board();
            let mut places_of_close = Vec::new();
            for _ in 0..7 {
                player.key("h");
                assert_eq!(board(), at_first, "{game} at {size:?}");
                places_of_close.extend(player.control("Close").map(|button| centre(&button)));
            }
            places_of_close.dedup();
            assert_eq!(places_of_close.len(), 1, "{game} at {size:?}");
        }
    }
}

#[test]
fn fast_taps_on_a_board_or_a_control_that_stays_put_all_count() {
    let player = Player::new(PHONE, Hand::Finger);
    player.open("sliding:3x3:1,6,7,4,0,8,3,2,5");
    let before = player.tiles();
    // Just either side of the edge between two cells.
    let edge = (player.cell(Cell::new(0, 1)) + player.cell(Cell::new(1, 1))) * 0.5;
    for step in [-5.0, 5.0, -5.0] {
        player.tap(edge + Point::new(step, 0.0));
    }
    assert_eq!(player.view::<ui::SlidingView>().get_moves(), 3);
    player.press("Undo");
    double_tap(&player, "Undo", 120);
    assert_eq!(player.tiles(), before);
}

#[test]
fn a_hold_that_turns_into_a_pan_or_a_pinch_plays_nothing() {
    for hand in FINGERS {
        for tool in ["Dig", "Flag"] {
            let player = begun(hand);
            player.press(tool);
            let cell = covered_cell(&player);
            let at = player.cell(cell);
            // 25 pixels a second.
            player.down(at);
            for step in 1..=8 {
                player.wait(100);
                player.slide_to(at + Point::new(2.5 * step as f32, 0.0));
            }
            player.up(at + Point::new(20.0, 0.0));

            let other = at + Point::new(60.0, 0.0);
            player.down(at);
            player.wait(350);
            player.touch(2, TouchPhase::Down, other);
            player.touch(2, TouchPhase::Up, other);
            player.up(at);
            assert_eq!(
                (moves_logged(&player), player.mine_cell(cell).face),
                (1, MineFace::Covered),
                "{hand:?} {tool}"
            );
        }
    }
}

#[test]
fn a_slow_tap_with_cross_chosen_crosses() {
    let player = Player::new(PHONE, Hand::Finger);
    player.start("Nonogram");
    player.press("Cross");
    let answer = player.nonogram_answer();
    let empty = answer.size().cells().find(|&cell| !answer.get(cell)).unwrap();
    player.down(player.cell(empty));
    player.wait(450);
    player.up(player.cell(empty));
    assert_eq!(
        (player.mark(empty), player.view::<ui::NonogramView>().get_lives_left()),
        (NonogramMark::Crossed, 3)
    );
}

#[test]
fn a_pinch_that_starts_on_a_button_does_not_press_it() {
    for hand in FINGERS {
        let player = Player::new(PHONE, hand);
        player.open(walled_code());
        for label in ["Hint", "New"] {
            let at = centre(&player.control(label).unwrap());
            player.pinch((at, 16.0), (at, 40.0));
            let shown = (player.card().speech, player.overlay());
            assert_eq!(shown, (ui::Speech::None, Overlay::None), "{hand:?} {label}");
        }
        player.press("New");
        assert_eq!(player.overlay(), Overlay::NewGame);
    }
}

#[test]
fn peek_ends_when_the_time_runs_out() {
    let player = Player::new(PHONE, Hand::Finger);
    player.start("Picture");
    player.press("Start");
    player.down(centre(&player.control("Peek").unwrap()));
    player.wait(99_000);
    player.await_result();
    assert!(!player.view::<ui::PictureView>().get_peeking());
}

#[test]
fn a_replay_stands_still_under_a_held_slider() {
    let player = Player::new(PHONE, Hand::Finger);
    player.start("Numbers");
    player.slide_home();
    player.await_result();
    player.press("Review");
    let moves = || player.view::<ui::SlidingView>().get_moves();
    let at = centre(&player.control("Position").unwrap());
    player.down(at);
    let held_at = moves();
    player.wait(1000);
    assert_eq!(moves(), held_at);
    player.up(at);
    player.wait(700);
    assert!(moves() > held_at);
}

#[test]
fn a_small_crop_frame_is_dragged_from_inside() {
    let player = Player::new(PHONE, Hand::Finger);
    let path = player.files().join("wide.png");
    image::RgbImage::new(1800, 600).save(&path).unwrap();
    player.open(path);
    assert_eq!(player.screen(), Screen::Crop);
    let frame = || player.view::<ui::CropView>().get_frame();
    let corner = player.on_surface(frame().x, frame().y);
    player.drag(corner, corner + Point::new(1.0, 1.0) * (frame().width - 40.0));
    let small = frame();
    assert!(small.width < 45.0, "{small:?}");
    let middle = player.on_surface(small.x + small.width / 2.0, small.y + small.height / 2.0);
    player.drag(middle, middle - Point::new(30.0, 0.0));
    assert!((frame().x - (small.x - 30.0)).abs() < 1.0 && frame().width == small.width);
}

#[test]
fn overlapping_taps_on_a_sliding_board_both_count_in_order() {
    let player = Player::new(PHONE, Hand::Finger);
    player.open("sliding:3x3:1,6,7,4,0,8,3,2,5");
    let [first, second] = [Cell::new(0, 1), Cell::new(0, 0)].map(|cell| player.cell(cell));
    player.touch(1, TouchPhase::Down, first);
    player.touch(2, TouchPhase::Down, second);
    player.touch(1, TouchPhase::Up, first);
    player.touch(2, TouchPhase::Up, second);
    assert_eq!(player.tiles().numbers().collect::<Vec<_>>(), [0, 6, 7, 1, 4, 8, 3, 2, 5]);
}

#[test]
fn a_resting_thumb_neither_blocks_a_sliding_tap_nor_makes_one() {
    for is_on_a_tile in [false, true] {
        let player = Player::new(PHONE, Hand::Finger);
        player.open("sliding:3x3:1,6,7,4,0,8,3,2,5");
        let thumb = if is_on_a_tile { player.cell(Cell::new(2, 1)) } else { Point::new(4.0, 700.0) };
        player.touch(2, TouchPhase::Down, thumb);
        player.wait(500);
        player.tap(player.cell(Cell::new(0, 1)));
        player.touch(2, TouchPhase::Up, thumb);
        assert_eq!(player.tiles().numbers().collect::<Vec<_>>(), [1, 6, 7, 0, 4, 8, 3, 2, 5]);
    }
}

#[test]
fn a_stroke_of_two_tiny_cells_takes_both() {
    let player = Player::new(PHONE, Hand::Finger);
    player.start("Nonogram");
    player.press("New");
    player.type_into("Columns", "30");
    player.type_into("Rows", "30");
    for label in ["Start new game", "Menu", "Controls", "Never", "Back", "Fit the board", "Cross"] {
        player.press(label);
    }
    assert!(player.view::<ui::Surface>().get_lattice().pitch <= 10.0);
    player.drag(player.cell(Cell::new(4, 4)), player.cell(Cell::new(5, 4)));
    let stroke: crate::games::nonogram::Move = player.stored("nonogram", "/attempt/log/0/1/move");
    assert_eq!((stroke.from, stroke.to), (Cell::new(4, 4), Cell::new(5, 4)));
}
