use std::time::Duration;

use crate::app::toolkit::event_loop::touch_event;
use crate::app::ui::{self, MineFace, NonogramMark, Overlay};
use crate::grid::Cell;
use crate::input::{Point, RawTouch, TouchPhase};
use slint::platform::{Key, WindowEvent};
use slint::{LogicalPosition, Model};

use super::mines::walled_code;
use super::player::{Hand, PHONE, Player};

const FINGERS: [Hand; 2] = [Hand::Finger, Hand::ToolkitFinger];

fn expert(hand: Hand) -> Player {
    let player = Player::new(PHONE, hand);
    player.start("Minesweeper");
    for label in ["New", "Expert", "Start new game"] {
        player.press(label);
    }
    player
}

fn is_untouched(player: &Player) -> bool {
    player.view::<ui::MinesView>().get_cells().iter().all(|cell| cell.face == MineFace::Covered)
}

#[test]
fn a_pinch_zooms_and_never_digs_and_the_next_tap_lands_true() {
    for hand in FINGERS {
        let player = expert(hand);
        let (before, middle) = (player.lattice().pitch, player.cell(Cell::new(8, 15)));
        player.pinch((middle, 80.0), (middle, 240.0));
        player.wait(500);
        assert!(player.lattice().pitch > before * 2.0, "{hand:?}");
        assert!(is_untouched(&player), "{hand:?}");
        player.other_tap(player.cell(Cell::new(9, 13)));
        assert_eq!(player.mine_cell(Cell::new(9, 13)).face, MineFace::Flag, "{hand:?}");
    }
}

#[test]
fn a_pinch_never_paints() {
    for hand in FINGERS {
        let player = Player::new(PHONE, hand);
        player.start("Nonogram");
        let middle = player.cell(Cell::new(2, 2));
        player.pinch((middle, 60.0), (middle, 200.0));
        assert!(
            player.view::<ui::NonogramView>().get_cells().iter().all(|cell| cell.mark == NonogramMark::Empty)
        );
    }
}

#[test]
fn a_zoomed_board_pans_with_one_finger_or_two() {
    let player = expert(Hand::Finger);
    player.press("Zoom in");
    player.key("+");
    let (before, middle, step) = (player.lattice(), player.cell(Cell::new(8, 15)), Point::new(30.0, -40.0));
    player.drag(middle, middle + step);
    player.pinch((middle, 100.0), (middle + step, 100.0));
    let after = player.lattice();
    assert_eq!((after.pitch, after.x - before.x, after.y - before.y), (before.pitch, 60.0, -80.0));
    assert!(is_untouched(&player));
    player.press("Fit the board");
    assert_eq!((player.lattice().visible_columns, player.lattice().visible_rows), (16, 30));
}

#[test]
fn with_ctrl_the_wheel_zooms_about_the_pointer() {
    let player = expert(Hand::Mouse);
    let (before, at) = (player.lattice().pitch, player.cell(Cell::new(8, 12)));
    player.send(WindowEvent::KeyPressed { text: Key::Control.into() });
    player.send(WindowEvent::PointerScrolled {
        position: LogicalPosition::new(at.x, at.y),
        delta_x: 0.0,
        delta_y: 240.0,
    });
    assert_eq!(player.lattice().pitch, before * 2.0);
    assert!(player.cell(Cell::new(8, 12)).distance(at) < 2.0);
}

#[test]
fn a_cancelled_touch_or_lost_focus_discards_the_press() {
    let player = expert(Hand::Finger);
    let at = player.cell(Cell::new(3, 3));
    player.down(at);
    player.touch(1, TouchPhase::Cancel, at);
    player.wait(500);
    player.down(at);
    player.set_focus(false);
    player.wait(500);
    player.up(at);
    assert!(is_untouched(&player));
}

#[test]
fn a_ring_shows_until_the_long_press_fires() {
    let player = expert(Hand::Finger);
    player.down(player.cell(Cell::new(3, 3)));
    player.wait(290);
    assert!(player.view::<ui::Surface>().get_ring().shown && is_untouched(&player));
    player.wait(20);
    assert!(!player.view::<ui::Surface>().get_ring().shown);
    assert_eq!(player.mine_cell(Cell::new(3, 3)).face, MineFace::Flag);
}

#[test]
fn a_hold_is_timed_by_the_finger_however_late_its_events_come() {
    for (down_delay, gap, up_delay, is_hold) in [
        (200, 200, 0, true),
        (200, 200, 150, false),
        (900, 200, 900, false),
        (0, 400, 350, false),
        (0, 400, 50, true),
    ] {
        let player = expert(Hand::Finger);
        let send = |phase, delay| {
            let at = player.cell(Cell::new(3, 3));
            let touch = RawTouch { finger: 1, phase, at, delay: Some(Duration::from_millis(delay)) };
            player.events().touch(touch);
            player.send(touch_event(touch));
        };
        send(TouchPhase::Down, down_delay);
        // In one step, as a stall passes.
        fairgrid_markup::backend::mock_elapsed_time(Duration::from_millis(gap));
        send(TouchPhase::Up, up_delay);
        player.wait(500);
        let face = player.mine_cell(Cell::new(3, 3)).face;
        assert_ne!(face, MineFace::Covered);
        assert_eq!(face == MineFace::Flag, is_hold, "{down_delay} and {up_delay} ms late, {gap} apart");
    }
}

#[test]
fn input_is_ignored_for_half_a_second_after_the_end() {
    let player = Player::new(PHONE, Hand::Finger);
    player.open(walled_code());
    player.tap(player.cell(Cell::new(3, 3)));
    player.press("Menu");
    assert_eq!(player.overlay(), Overlay::None);
    player.wait(320);
    player.press("Menu");
    assert_eq!(player.overlay(), Overlay::Menu);
}

#[test]
fn a_tap_lands_on_its_cell_at_any_scale_factor() {
    for scale_factor in [1.25, 2.0, 2.625] {
        let player = Player::new(PHONE, Hand::Finger);
        player.send(WindowEvent::ScaleFactorChanged { scale_factor });
        player.resize(PHONE);
        player.open(walled_code());
        let pitch = player.lattice().pitch;
        assert!(
            ((pitch * scale_factor).round() - pitch * scale_factor).abs() < 0.01,
            "cells are whole pixels"
        );
        player.other_tap(player.cell(Cell::new(6, 4)) - Point::new(0.47, 0.47) * pitch);
        assert_eq!(player.mine_cell(Cell::new(6, 4)).face, MineFace::Flag);
    }
}
