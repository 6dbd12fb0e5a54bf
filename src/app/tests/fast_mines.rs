//! Minesweeper as its experts play it.

use slint::platform::{Key, PointerEventButton as Button, WindowEvent};
use slint::{LogicalPosition, Model};

use super::mines::walled_code;
use super::player::{DESKTOP, Hand, PHONE, Player};
use crate::app::ui::{self, Ending, Highlight, MineFace, Phase};
use crate::grid::{Cell, Size};
use crate::input::Point;
use crate::random::Random;

fn walled(size: (f32, f32), hand: Hand) -> Player {
    let player = Player::new(size, hand);
    player.open(walled_code());
    player.tap(at(&player, 0, 0));
    player
}

fn expert(size: (f32, f32), hand: Hand) -> Player {
    let player = Player::new(size, hand);
    player.start("Minesweeper");
    player.press_all(["New", "Expert", "Start new game"]);
    player
}

fn at(player: &Player, x: usize, y: usize) -> Point {
    player.cell(Cell::new(x, y))
}

fn face(player: &Player, x: usize, y: usize) -> MineFace {
    player.mine_cell(Cell::new(x, y)).face
}

fn pressed(player: &Player) -> Vec<(i32, i32)> {
    let highlights = player.view::<ui::Surface>().get_highlights();
    highlights.iter().filter(|cell| cell.kind == Highlight::Pressed).map(|it| (it.column, it.row)).collect()
}

#[test]
fn a_dig_happens_where_the_button_is_released_and_the_pressed_look_follows() {
    let player = walled(DESKTOP, Hand::Mouse);
    player.down(at(&player, 3, 1));
    assert_eq!(pressed(&player), [(3, 1)]);
    player.slide_to(at(&player, 3, 0));
    assert_eq!(pressed(&player), [(3, 0)]);
    player.up(at(&player, 3, 0));
    assert_eq!((face(&player, 3, 1), face(&player, 3, 0)), (MineFace::Covered, MineFace::Open));

    let edge = (at(&player, 3, 2) + at(&player, 4, 2)) * 0.5;
    player.drag(edge - Point::new(1.0, 0.0), edge + Point::new(1.0, 0.0));
    player.drag(at(&player, 4, 3), at(&player, 4, 3) + Point::new(16.0, 16.0));
    assert_eq!([face(&player, 4, 2), face(&player, 4, 3)], [MineFace::Open; 2]);

    player.drag(at(&player, 3, 4), at(&player, 3, 6));
    assert_eq!(player.phase(), Phase::Playing, "off the board, it is called off");
}

#[test]
fn a_flag_is_planted_on_the_press_and_half_a_click_more_chords() {
    let player = walled(DESKTOP, Hand::Mouse);
    let (mine, one) = (at(&player, 3, 1), at(&player, 2, 0));
    player.mouse(Button::Right, true, mine);
    assert_eq!(face(&player, 3, 1), MineFace::Flag);
    player.mouse(Button::Left, true, one);
    assert_eq!(pressed(&player), [(3, 0)]);
    player.mouse(Button::Right, false, one);
    player.mouse(Button::Left, false, at(&player, 3, 2));
    let faces = [0, 1, 2].map(|y| face(&player, 3, y));
    assert_eq!(faces, [MineFace::Open, MineFace::Flag, MineFace::Covered]);
}

#[test]
fn the_middle_button_and_the_wheel_pan_and_the_left_button_does_not() {
    let player = expert(DESKTOP, Hand::Mouse);
    player.press_all(["Zoom in", "Zoom in"]);
    let (before, middle) = (player.lattice(), at(&player, 15, 8));
    let moved = || (player.lattice().x - before.x, player.lattice().y - before.y, player.lattice().pitch);
    player.mouse(Button::Middle, true, middle);
    player.mouse(Button::Middle, false, middle + Point::new(40.0, 20.0));
    assert_eq!(moved(), (40.0, 20.0, before.pitch));
    let position = LogicalPosition::new(middle.x, middle.y);
    player.send(WindowEvent::PointerScrolled { position, delta_x: 0.0, delta_y: -60.0 });
    assert_eq!(moved(), (40.0, -40.0, before.pitch));
    assert_eq!(player.faces(MineFace::Open), 0);
    player.drag(middle, middle + Point::new(90.0, 0.0));
    assert_eq!(moved(), (40.0, -40.0, before.pitch));
    assert!(player.faces(MineFace::Open) > 0);
}

#[test]
fn keys_act_under_the_pointer_until_an_arrow_takes_over() {
    let player = walled(DESKTOP, Hand::Mouse);
    player.slide_to(at(&player, 3, 1));
    player.key("f");
    player.slide_to(at(&player, 2, 0));
    player.key(" ");
    assert_eq!((face(&player, 3, 1), face(&player, 3, 0)), (MineFace::Flag, MineFace::Open));
    ["d", "d", "d", "f"].into_iter().for_each(|key| player.key(key));
    assert_eq!(face(&player, 4, 0), MineFace::Flag);
    player.slide_to(at(&player, 6, 4));
    player.key("f");
    assert_eq!(face(&player, 6, 4), MineFace::Flag);
}

#[test]
fn f2_deals_at_once_in_mid_game_or_just_after_a_loss_and_the_next_click_counts() {
    let player = expert(DESKTOP, Hand::Mouse);
    player.tap(at(&player, 5, 5));
    for loses_first in [false, true] {
        if loses_first {
            player.hit_a_mine();
        }
        player.key(Key::F2);
        assert_eq!((player.phase(), player.faces(MineFace::Open)), (Phase::Playing, 0));
        player.wait(50);
        player.tap(at(&player, 5, 5));
        assert_eq!(face(&player, 5, 5), MineFace::Open);
    }
}

#[test]
fn clicks_that_come_while_the_mines_are_being_laid_are_played_after() {
    let player = expert(DESKTOP, Hand::Mouse);
    player.press_all(["New", "expert logic", "Start new game"]);
    let (first, far) = (at(&player, 1, 1), at(&player, 29, 15));
    for (button, point) in [(Button::Left, first), (Button::Right, far)] {
        player.mouse(button, true, point);
        player.mouse(button, false, point);
    }
    player.settle();
    assert_eq!((face(&player, 1, 1), face(&player, 29, 15)), (MineFace::Open, MineFace::Flag));
}

#[test]
fn none_of_ten_clicks_a_second_is_lost_though_the_pointer_never_stops() {
    let player = expert(DESKTOP, Hand::Mouse);
    player.tap(at(&player, 0, 0));
    let (board, pitch) = (player.mines_board(), player.lattice().pitch);
    let mut random = Random::from_seed(7);
    let mut near = |centre: Point, reach: f32| {
        let mut share = || random.below(201) as f32 / 100.0 - 1.0;
        centre + Point::new(share(), share()) * (reach * pitch)
    };
    let (origin, mut clicks) = (at(&player, 0, 0), 1);
    for cell in board.size().cells() {
        if player.phase() != Phase::Playing || player.mine_cell(cell).face != MineFace::Covered {
            continue;
        }
        let centre = origin + Point::new(cell.x as f32, cell.y as f32) * pitch;
        let inside = |point: Point| Point::new(point.x.max(origin.x), point.y.max(origin.y));
        // The right button is aimed as it goes down, and the left as it comes up.
        let (button, from, to, becomes) = match board.is_mine(cell) {
            true => (Button::Right, near(centre, 0.45), near(centre, 1.2), MineFace::Flag),
            false => (
                Button::Left,
                inside(near(centre, 0.45) - Point::new(pitch * 0.6, 0.0)),
                near(centre, 0.45),
                MineFace::Open,
            ),
        };
        player.mouse(button, true, from);
        player.pass_time(20);
        player.slide_to((from + to) * 0.5);
        player.pass_time(20);
        player.mouse(button, false, to);
        player.pass_time(60);
        clicks += 1;
        assert_eq!(player.mine_cell(cell).face, becomes, "{cell:?}");
    }
    assert_eq!(player.await_result().ending, Ending::Won);
    assert!(clicks > 250);
    player.press("Details");
    player.expect_words(&format!("Clicks {clicks}"));
}

#[test]
fn the_cell_size_can_be_chosen_and_is_remembered() {
    let player = Player::new(DESKTOP, Hand::Mouse);
    player.start("Minesweeper");
    assert_eq!(player.lattice().pitch, 83.0);
    player.press_all([
        "Menu",
        "Controls",
        "Fit the board to the window",
        "Cell size: less",
        "Cell size: less",
        "Back",
    ]);
    assert_eq!(player.lattice().pitch, 24.0);
    let player = player.reopened();
    player.press("Minesweeper");
    assert_eq!(player.lattice().pitch, 24.0);
    player.press_all(["New", "Expert", "Start new game", "Menu", "Controls"]);
    player.type_into("Cell size", "48");
    player.press("Back");
    assert_eq!(player.lattice().pitch, 48.0, "a board that no longer fits is panned");
}

#[test]
fn a_tap_on_a_number_can_flag_what_must_be_mines() {
    let player = walled(PHONE, Hand::Finger);
    player.tap(at(&player, 2, 3));
    assert_eq!(player.faces(MineFace::Flag), 0);
    player.press_all(["Menu", "Controls", "Digs or flags", "Back"]);
    player.tap(at(&player, 2, 1));
    assert_eq!(player.faces(MineFace::Flag), 0, "two mines among three cells");
    player.tap(at(&player, 2, 2));
    assert_eq!([1, 2, 3].map(|y| face(&player, 3, y)), [MineFace::Flag; 3]);
    player.tap(at(&player, 2, 1));
    assert_eq!(face(&player, 3, 0), MineFace::Open);
}

#[test]
fn a_flick_drifts_on_and_the_finger_that_stops_it_digs_nothing() {
    let player = Player::new(PHONE, Hand::Finger);
    player.start("Minesweeper");
    player.press("New");
    player.type_into("Columns", "100");
    player.press("Start new game");
    let start = at(&player, 50, 4);
    let flick = |rest: u64| {
        player.down(start);
        for step in 1..=5 {
            player.pass_time(16);
            player.slide_to(start + Point::new(step as f32 * 20.0, 0.0));
        }
        player.pass_time(rest);
        player.up(start + Point::new(100.0, 0.0));
        let at_lift = player.lattice().x;
        player.wait(100);
        player.lattice().x - at_lift
    };
    assert_eq!(flick(200), 0.0, "a finger that has stopped leaves the board where it is");
    assert!(flick(0) > 80.0);
    player.tap(start);
    let caught = player.lattice().x;
    player.wait(500);
    assert_eq!((player.lattice().x, player.faces(MineFace::Open)), (caught, 0));
    player.tap(start);
    assert!(player.faces(MineFace::Open) > 0);
}

#[test]
fn expert_turns_to_suit_its_room_and_has_22_px_on_a_phone() {
    let player = expert(PHONE, Hand::Finger);
    let (upright, flat) = (Size::new(16, 30), Size::new(30, 16));
    assert_eq!((player.board_size(), player.lattice().visible_rows), (upright, 30));
    assert!(player.lattice().pitch >= 22.0, "{}", player.lattice().pitch);
    // The side column leaves an upright space in a window that is wider than tall.
    for (window, shown) in [
        ((844.0, 390.0), flat),
        ((800.0, 700.0), upright),
        ((700.0, 700.0), flat),
        ((320.0, 568.0), upright),
        (PHONE, upright),
    ] {
        player.resize(window);
        assert_eq!(player.board_size(), shown, "{window:?}");
    }
    player.tap(at(&player, 8, 15));
    player.hit_a_mine();
    player.await_result();
    assert_eq!(player.board_size(), upright, "the result does not turn it");
}

#[test]
fn a_hints_card_keeps_off_its_cells_on_a_board_that_fills_the_phone() {
    let player = expert(PHONE, Hand::Finger);
    for start in [Cell::new(8, 0), Cell::new(8, 29)] {
        player.key(Key::F2);
        player.wait(400);
        player.tap(player.cell(start));
        player.read_hint();
        let is_card = |element: &fairgrid_markup::backend::ElementHandle| {
            element.type_name().is_some_and(|name| name == "CoachPanel")
        };
        let card = player.elements(is_card).pop().unwrap();
        let covered = card.absolute_position().y..card.absolute_position().y + card.size().height;
        let targets = player.signs(ui::Sign::Target);
        assert!(!targets.is_empty() && targets.iter().all(|&cell| !covered.contains(&player.cell(cell).y)));
    }
}
