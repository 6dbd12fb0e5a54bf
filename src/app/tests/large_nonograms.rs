//! The cursor pad, the magnifier and the other helps on boards whose cells are small.

use slint::Model;
use slint::platform::Key;

use super::player::{DESKTOP, HANDS, Hand, PHONE, Player, centre};
use crate::app::ui::{self, NonogramMark as Mark, Overlay};
use crate::formats;
use crate::games::nonogram::{Bitmap, Clues};
use crate::grid::{Cell, Size};
use crate::input::{Point, TouchPhase};

/// Everything on or above the diagonal is filled.
fn staircase(side: usize, window: (f32, f32), hand: Hand) -> Player {
    let player = Player::new(window, hand);
    let picture = Bitmap::from_fn(Size::new(side, side), |cell| cell.x >= cell.y);
    player.open(formats::nonogram_code(&Clues::of(&picture)));
    player.wait(400);
    player
}

fn at(player: &Player, x: usize, y: usize) -> Point {
    player.cell(Cell::new(x, y))
}

fn place_of(player: &Player, label: &str) -> Point {
    centre(&player.control(label).unwrap())
}

fn cursor(player: &Player) -> (i32, i32) {
    let cursor = player.view::<ui::Surface>().get_cursor();
    (cursor.column, cursor.row)
}

fn marked(player: &Player, mark: Mark) -> Vec<(i32, i32)> {
    let cells = player.view::<ui::NonogramView>().get_cells();
    let mut found: Vec<_> =
        cells.iter().filter(|cell| cell.mark == mark).map(|it| (it.column, it.row)).collect();
    found.sort_unstable();
    found
}

#[test]
fn the_pad_comes_where_a_phones_cells_are_small_unless_the_player_chooses() {
    let has_pad = |player: &Player| player.says("Cursor pad");
    assert!(!has_pad(&staircase(10, PHONE, Hand::Finger)) && !has_pad(&staircase(30, DESKTOP, Hand::Mouse)));
    let player = staircase(15, PHONE, Hand::Finger);
    assert!(has_pad(&player));
    player.resize((844.0, 390.0));
    assert!(has_pad(&player));
    player.press_all(["Menu", "Controls", "Never", "Back"]);
    assert!(!has_pad(&player));
    player.press_all(["Menu", "Controls", "Always", "Back"]);
    player.resize(DESKTOP);
    assert!(has_pad(&player));
}

#[test]
fn one_thumb_steers_taps_and_paints() {
    for hand in HANDS {
        let player = staircase(15, PHONE, hand);
        let steering = place_of(&player, "Cursor left");
        player.drag(steering, steering + Point::new(105.0, 12.0));
        player.press("Cursor down");
        assert_eq!(cursor(&player), (5, 1), "{hand:?}");
        let fill = place_of(&player, "Fill");
        player.drag(fill, fill - Point::new(65.0, 0.0));
        assert_eq!(marked(&player, Mark::Filled), [(2, 1), (3, 1), (4, 1), (5, 1)], "{hand:?}");
        player.press_all(["Cursor left", "Cursor left", "Cross", "Cursor down", "Pencil"]);
        assert_eq!(
            (marked(&player, Mark::Crossed), marked(&player, Mark::Pencil)),
            (vec![(0, 1)], vec![(0, 2)])
        );
        player.press_all(["Undo", "Undo", "Undo"]);
        assert_eq!(marked(&player, Mark::Filled), [], "{hand:?}");
    }
}

#[test]
fn two_thumbs_paint_whichever_comes_down_first_and_a_cancel_paints_nothing() {
    for steers_first in [false, true] {
        let player = staircase(15, PHONE, Hand::Finger);
        let (steering, fill) = (place_of(&player, "Cursor left"), place_of(&player, "Fill"));
        let mut thumbs = [(1, fill), (2, steering)];
        if steers_first {
            thumbs.reverse();
        }
        thumbs.into_iter().for_each(|(finger, point)| player.touch(finger, TouchPhase::Down, point));
        player.touch(2, TouchPhase::Move, steering + Point::new(45.0, 0.0));
        player.touch(1, TouchPhase::Move, fill + Point::new(0.0, 25.0));
        player.touch(1, TouchPhase::Up, fill + Point::new(0.0, 25.0));
        player.touch(2, TouchPhase::Move, steering + Point::new(85.0, 0.0));
        player.touch(3, TouchPhase::Down, fill);
        player.touch(3, TouchPhase::Cancel, fill);
        player.touch(2, TouchPhase::Up, steering + Point::new(85.0, 0.0));
        assert_eq!((marked(&player, Mark::Filled), cursor(&player)), (vec![(0, 0), (1, 0), (2, 0)], (4, 0)));
    }
}

#[test]
fn a_screen_reader_can_work_the_pad() {
    let player = staircase(15, PHONE, Hand::Finger);
    for label in ["Cursor right", "Fill"] {
        player.control(label).unwrap().invoke_accessible_default_action();
    }
    assert_eq!(marked(&player, Mark::Filled), [(1, 0)]);
    player.expect_words("Row 1, column 2: filled. Row clue 15. Column clue 2. 1 alike across, 1 down.");
}

#[test]
fn a_finger_on_small_cells_sees_its_cell_and_can_correct_it() {
    let player = staircase(15, PHONE, Hand::Finger);
    let view = player.view::<ui::NonogramView>();
    let target = || (view.get_stroke().end.column, view.get_stroke().end.row);
    let wanted = at(&player, 6, 6);
    player.down(wanted + Point::new(0.0, player.lattice().pitch / 2.0 + 1.5));
    assert_eq!((target(), view.get_magnified().row_count()), ((6, 7), 9));
    player.wait(450);
    player.slide_to(wanted);
    assert_eq!(target(), (6, 6));
    player.up(wanted);
    assert_eq!((marked(&player, Mark::Filled), view.get_lives_left()), (vec![(6, 6)], 3));
    assert_eq!(view.get_magnified().row_count(), 0);
}

#[test]
fn a_finger_that_goes_on_draws_from_where_it_landed_or_settled() {
    let player = staircase(15, PHONE, Hand::Finger);
    player.down(at(&player, 3, 0));
    player.wait(200);
    for x in [4, 5, 4] {
        player.slide_to(at(&player, x, 0));
    }
    player.up(at(&player, 4, 0));
    player.down(at(&player, 3, 4));
    player.wait(200);
    player.slide_to(at(&player, 3, 3));
    player.wait(500);
    player.slide_to(at(&player, 5, 3));
    player.up(at(&player, 5, 3));
    assert_eq!(marked(&player, Mark::Filled), [(3, 0), (3, 3), (4, 0), (4, 3), (5, 3)]);
    player.other_tap(at(&player, 0, 9));
    assert_eq!(marked(&player, Mark::Crossed), [(0, 9)]);
}

#[test]
fn a_stroke_held_at_the_edge_scrolls_and_one_that_ends_there_does_not() {
    for hand in [Hand::Finger, Hand::Mouse] {
        let player = staircase(40, PHONE, hand);
        let window = player.view::<ui::Surface>().get_window();
        let edge =
            |row| Point::new(player.on_surface(window.x + window.width - 4.0, 0.0).x, at(&player, 0, row).y);
        player.down(at(&player, 2, 1));
        player.slide_to(edge(1));
        player.wait(200);
        player.up(edge(1));
        assert_eq!(player.lattice().first_column, 0);
        player.down(at(&player, 0, 0));
        player.slide_to(edge(0));
        player.wait(6000);
        assert_eq!(player.view::<ui::NonogramView>().get_stroke().length, 40, "{hand:?}");
    }
}

#[test]
fn the_minimap_can_be_dragged() {
    let player = staircase(40, PHONE, Hand::Finger);
    let minimap = player.view::<ui::NonogramView>().get_minimap();
    let corner = player.on_surface(minimap.x, minimap.y);
    player.drag(corner, corner + Point::new(minimap.width, minimap.height));
    let lattice = player.lattice();
    assert!(lattice.first_column > 0);
    assert_eq!(
        (lattice.first_column + lattice.visible_columns, lattice.first_row + lattice.visible_rows),
        (40, 40)
    );
}

#[test]
fn the_ruler_measures_the_run_or_the_gap_under_the_cursor() {
    let player = staircase(15, DESKTOP, Hand::Mouse);
    player.drag(at(&player, 4, 2), at(&player, 8, 2));
    let ruler = |x, y| -> Vec<_> {
        player.slide_to(at(&player, x, y));
        let marks = player.view::<ui::NonogramView>().get_ruler();
        marks.iter().map(|mark| ((mark.cell.column, mark.cell.row), mark.length)).collect()
    };
    assert_eq!(ruler(4, 2), [((5, 2), 5)]);
    assert_eq!(ruler(12, 2), [((11, 2), 6)]);
    assert_eq!(ruler(6, 9), [((6, 8), 12)]);
}

#[test]
fn a_number_is_struck_off_by_a_tap_or_a_key_and_stays_so_until_a_restart() {
    let player = staircase(15, PHONE, Hand::Finger);
    let is_struck = |player: &Player| {
        player.key("r");
        assert_eq!(player.overlay(), Overlay::Clue);
        let is_struck = player.view::<ui::NonogramView>().get_enlarged_runs().row_data(0).unwrap().done;
        player.key(Key::Escape);
        is_struck
    };
    player.press("Fill");
    let before = player.window().take_snapshot().unwrap();
    player.tap(at(&player, 0, 0) - Point::new(player.lattice().pitch, 0.0));
    assert!(
        player.overlay() == Overlay::None
            && player.window().take_snapshot().unwrap().as_bytes() != before.as_bytes()
    );
    let player = player.reopened();
    player.press("Continue");
    assert!(is_struck(&player));
    for expected in [false, true] {
        player.key("r");
        player.wait(400);
        player.press_all(["15", "Close"]);
        assert_eq!(is_struck(&player), expected);
    }
    player.press_all(["Menu", "Restart this board", "Restart"]);
    assert!(!is_struck(&player));
}
