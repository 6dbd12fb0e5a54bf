//! The sliding games as speed solvers play them.

use slint::platform::Key;

use super::player::{DESKTOP, HANDS, Hand, PHONE, Player};
use crate::app::ui::{self, Ending};
use crate::grid::{Cell, Direction};
use crate::input::Point;

fn scrambled(window: (f32, f32), hand: Hand) -> Player {
    let player = Player::new(window, hand);
    player.open("sliding:3x3:1,6,7,4,0,8,3,2,5");
    player
}

fn gap(player: &Player) -> (usize, usize) {
    player.tiles().gap().into()
}

fn at(player: &Player, x: usize, y: usize) -> Point {
    player.cell(Cell::new(x, y))
}

#[test]
fn hovering_moves_once_chosen_and_loses_nothing_at_speed() {
    let player = scrambled(DESKTOP, Hand::Mouse);
    player.slide_to(at(&player, 0, 1));
    assert_eq!(gap(&player), (1, 1));
    player.press_all(["Menu", "Controls", "Hover", "Back"]);
    player.slide_to(at(&player, 1, 1));
    player.slide_to(at(&player, 2, 2));
    assert_eq!(gap(&player), (2, 2), "the gap goes round a corner that the pointer cuts");
    let moves = || player.view::<ui::SlidingView>().get_moves() as usize;
    let (way, moves_before) = (player.way_home(), moves());
    // The pointer is reported only where it turns.
    let mut reached = player.tiles().gap();
    for run in way.chunk_by(|one, other| one == other) {
        reached =
            run.iter().fold(reached, |cell, way| player.board_size().step(cell, way.opposite()).unwrap());
        player.pass_time(30);
        player.slide_to(player.cell(reached));
    }
    assert_eq!(player.await_result().ending, Ending::Won);
    assert_eq!(moves() - moves_before, way.len());
}

#[test]
fn wasd_slide_as_the_arrows_do() {
    let [by_letters, by_arrows] = [(); 2].map(|()| scrambled(DESKTOP, Hand::Mouse));
    for (letter, arrow) in
        [("w", Key::UpArrow), ("a", Key::LeftArrow), ("S", Key::DownArrow), ("d", Key::RightArrow)]
    {
        let before = by_letters.tiles();
        by_letters.key(letter);
        by_arrows.key(arrow);
        assert!(by_letters.tiles() == by_arrows.tiles() && by_letters.tiles() != before);
    }
}

#[test]
fn a_swipe_anywhere_slides_a_tile_that_way() {
    for hand in HANDS {
        let player = scrambled(PHONE, hand);
        let swipe = |from: Point, way| player.drag(from, from + Point::towards(way) * 70.0);
        let (on_the_figures, under_the_board) =
            (Point::new(200.0, 90.0), at(&player, 1, 2) + Point::new(0.0, 130.0));
        swipe(on_the_figures, Direction::Left);
        assert_eq!(gap(&player), (2, 1), "{hand:?}");
        swipe(under_the_board, Direction::Up);
        assert_eq!(gap(&player), (2, 2), "{hand:?}");
        swipe(at(&player, 0, 0), Direction::Right);
        assert_eq!(gap(&player), (1, 2), "{hand:?}");
    }
}

#[test]
fn each_turn_of_a_finger_beside_the_board_is_another_swipe() {
    let player = scrambled(PHONE, Hand::Finger);
    let mut finger = Point::new(250.0, 90.0);
    player.down(finger);
    for way in [Direction::Left, Direction::Left, Direction::Up, Direction::Right] {
        finger = finger + Point::towards(way) * 40.0;
        player.slide_to(finger);
    }
    player.up(finger);
    assert_eq!((gap(&player), player.view::<ui::SlidingView>().get_moves()), ((1, 2), 3));
}

#[test]
fn a_click_that_slips_inside_its_tile_counts() {
    let player = scrambled(DESKTOP, Hand::Mouse);
    player.drag(at(&player, 0, 1), at(&player, 0, 1) + Point::new(-30.0, 60.0));
    assert_eq!(gap(&player), (0, 1));
}

#[test]
fn tile_size_and_colours_can_be_chosen_and_are_remembered() {
    let player = scrambled(DESKTOP, Hand::Mouse);
    let tint = |player: &Player| player.view::<ui::NumbersView>().get_tint();
    assert_eq!(tint(&player), ui::Tint::None);
    player.press_all(["New", "4 × 4", "Start new game"]);
    assert_eq!(tint(&player), ui::Tint::Row);
    player.press_all([
        "Menu",
        "Controls",
        "By fringe",
        "Fit the board to the window",
        "Tile size: less",
        "Back",
    ]);
    let player = player.reopened();
    player.press("Numbers");
    assert_eq!((tint(&player), player.lattice().pitch), (ui::Tint::Fringe, 70.0));
    player.press("Back");
    player.start("Picture");
    assert!(player.lattice().pitch > 200.0, "each game has its own size");
}

#[test]
fn the_whole_picture_stands_clear_of_the_board_wherever_there_is_room() {
    let player = Player::new(PHONE, Hand::Finger);
    player.start("Picture");
    player.press("Start");
    for window in [PHONE, (320.0, 568.0), (844.0, 390.0), (700.0, 700.0), DESKTOP] {
        player.resize(window);
        let is_picture = |element: &fairgrid_markup::backend::ElementHandle| {
            element.accessible_label().is_some_and(|it| it == "The finished picture")
        };
        let picture = player.elements(is_picture).pop().expect("it is on show");
        let (corner, side) = (picture.absolute_position(), picture.size().width);
        assert_eq!(player.view::<ui::PictureView>().get_reference().size().width as f32, side);
        let board = player.view::<ui::Surface>().get_window();
        let origin = player.on_surface(board.x, board.y);
        let is_beside = corner.x + side <= origin.x || corner.x >= origin.x + board.width;
        assert!(corner.y + side <= origin.y || is_beside, "{window:?}");
        assert!(board.width >= window.0.min(window.1) * 0.65, "{window:?}");
    }
}
