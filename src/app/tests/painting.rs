//! Boards too large for an element a cell, judged by their pixels.

use crate::app::ui;
use crate::grid::Cell;
use crate::input::Point;
use slint::Model;

use super::player::{DESKTOP, Hand, PHONE, Player};

fn custom_board(game: &str, size: (f32, f32), side: &str) -> Player {
    let player = Player::new(size, Hand::Mouse);
    player.start(game);
    player.press("New");
    player.type_into("Columns", side);
    player.type_into("Rows", side);
    player.press("Start new game");
    player
}

/// The colour channels of a rectangle of the window, with the mouse out of the way.
fn pixels(player: &Player, corner: Point, width: f32, height: f32) -> Vec<u8> {
    player.slide_to(Point::new(1.0, 1.0));
    player.wait(500);
    let snapshot = player.window().take_snapshot().unwrap();
    let rows =
        snapshot.as_slice().chunks(snapshot.width() as usize).skip(corner.y as usize).take(height as usize);
    rows.flat_map(|row| &row[corner.x as usize..][..width as usize])
        .flat_map(|it| [it.r, it.g, it.b])
        .collect()
}

fn cell_pixels(player: &Player, cell: Cell) -> Vec<u8> {
    let pitch = player.view::<ui::Surface>().get_lattice().pitch;
    pixels(player, player.cell(cell) - Point::new(pitch / 2.0, pitch / 2.0), pitch, pitch)
}

fn mean_difference(first: &[u8], second: &[u8]) -> f32 {
    assert_eq!(first.len(), second.len());
    first.iter().zip(second).map(|(a, b)| f32::from(a.abs_diff(*b))).sum::<f32>() / first.len() as f32
}

#[test]
fn a_painted_cell_follows_a_move_and_looks_as_it_does_in_markup() {
    let [markup, painted] = [PHONE, DESKTOP].map(|size| {
        let player = custom_board("Minesweeper", size, "80");
        let lattice = player.view::<ui::Surface>().get_lattice();
        let cell = Cell::new(lattice.first_column as usize + 6, lattice.first_row as usize + 6);
        assert_eq!(player.view::<ui::MinesView>().get_cells().row_count() == 0, size == DESKTOP);
        let covered = cell_pixels(&player, cell);
        player.other_tap(player.cell(cell));
        (covered, cell_pixels(&player, cell))
    });
    let flagging = mean_difference(&painted.0, &painted.1);
    let unlikeness = mean_difference(&markup.0, &painted.0).max(mean_difference(&markup.1, &painted.1));
    assert!(flagging > 5.0 && unlikeness < 1.0, "{flagging} and {unlikeness}");
}

#[test]
fn painted_clues_stay_beside_their_rows_in_a_pan() {
    let player = custom_board("Nonogram", PHONE, "50");
    let surface = player.view::<ui::Surface>();
    let clue = |row| {
        let (pitch, edge) = (surface.get_lattice().pitch, player.on_surface(surface.get_window().x, 0.0).x);
        pixels(&player, Point::new(edge - 60.0, player.cell(Cell::new(0, row)).y - pitch / 2.0), 58.0, pitch)
    };
    let before = [8, 9].map(clue);
    assert!(mean_difference(&before[0], &before[1]) > 2.0);
    let from = player.cell(Cell::new(3, 8));
    player.mouse(slint::platform::PointerEventButton::Middle, true, from);
    player.slide_to(from - Point::new(0.0, 56.0));
    player.mouse(slint::platform::PointerEventButton::Middle, false, from - Point::new(0.0, 56.0));
    assert_eq!(surface.get_lattice().first_row, 4);
    assert!([8, 9].map(clue) == before);
}
