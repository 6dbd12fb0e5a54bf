use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

use crate::grid::{Cell, Size};
use crate::input::{CellLimits, Pinch, Point, Rect, Viewport};
use crate::testing::{any_size, check};

const AREA: Rect = Rect::new(10.0, 50.0, 400.0, 600.0);
const LIMITS: CellLimits = CellLimits { fitted: 40.0, zoomed: 64.0 };

fn square(side: usize) -> Viewport {
    Viewport::new(Size::new(side, side), AREA, 1.0, LIMITS)
}

#[test]
fn a_small_board_is_centred_at_the_largest_fitted_size() {
    let mut view = square(5);
    view.pan(Point::new(30.0, -30.0));
    assert_eq!((view.cell_size(), view.origin()), (40.0, Point::new(110.0, 250.0)));
    assert_eq!(view.visible().cells().count(), 25);
    assert_eq!(view.cell_at(Point::new(109.0, 260.0)), None);
    assert_eq!(view.nearest_cell(Point::new(-500.0, 9000.0)), Cell::new(0, 4));
}

#[test]
fn zoom_stops_at_both_ends() {
    let mut view = square(100);
    assert_eq!((view.cell_size(), view.can_zoom_in(), view.can_zoom_out()), (4.0, true, false));
    view.zoom(1000.0, AREA.centre());
    assert_eq!((view.cell_size(), view.can_zoom_in(), view.can_zoom_out()), (64.0, false, true));
    view.zoom(0.0, AREA.centre());
    assert_eq!(view, square(100));
}

#[test]
fn tiny_steps_add_up_and_keep_the_cell_under_the_fingers() {
    let mut view = square(100);
    view.zoom(2.0, AREA.centre());
    let cell = view.cell_at(Point::new(300.0, 200.0)).unwrap();
    let fingers = view.cell_rect(cell).centre();
    for _ in 0..1000 {
        view.zoom(4f32.powf(0.001), fingers);
        assert_eq!(view.cell_at(fingers), Some(cell));
    }
    assert_eq!(view.cell_size(), 32.0);
    let before = view.origin();
    (0..40).for_each(|_| view.pan(Point::new(0.25, 0.0)));
    assert_eq!(view.origin(), before + Point::new(10.0, 0.0));
}

#[test]
fn panning_stops_at_the_edges_and_hidden_cells_cannot_be_hit() {
    let mut view = square(100);
    view.zoom(10.0, AREA.centre());
    view.pan(Point::new(1e6, 1e6));
    assert_eq!((view.visible().columns, view.visible().rows), (0..10, 0..15));
    assert_eq!(view.cell_at(Point::new(420.0, 60.0)), None);
    view.pan(Point::new(-1e6, -1e6));
    assert_eq!((view.visible().columns, view.visible().rows), (90..100, 85..100));
}

#[test]
fn revealing_moves_no_more_than_it_must() {
    let mut view = square(100);
    view.zoom(10.0, AREA.centre());
    view.reveal(Cell::new(0, 0));
    view.reveal(Cell::new(9, 14));
    assert_eq!(view.origin(), Point::new(10.0, 50.0));
    view.reveal(Cell::new(10, 3));
    assert_eq!(view.origin(), Point::new(-30.0, 50.0));
}

#[test]
fn resizing_keeps_a_fit_or_else_the_middle() {
    let smaller = Rect::new(0.0, 0.0, 300.0, 200.0);
    let mut view = square(100);
    view.resize(smaller, 2.0);
    assert_eq!(view, Viewport::new(Size::new(100, 100), smaller, 2.0, LIMITS));

    view.zoom(15.0, smaller.centre());
    view.pan(Point::new(315.0, -45.0));
    let middle = view.cell_at(smaller.centre());
    view.resize(AREA, 1.5);
    assert_eq!((view.cell_size(), view.cell_at(AREA.centre())), (30.0, middle));
}

#[test]
fn an_empty_area_and_nonsense_numbers_do_no_harm() {
    let mut view = Viewport::new(Size::new(9, 9), Rect::default(), 1.0, LIMITS);
    view.zoom(f32::NAN, Point::default());
    view.pan(Point::new(f32::INFINITY, 0.0));
    assert_eq!(view.cell_at(Point::default()), None);
    view.resize(AREA, 1.0);
    assert_eq!(view, square(9));
}

#[test]
fn after_any_handling_the_grid_is_crisp_and_a_tap_lands_on_the_cell_drawn_there() {
    let scales = select(&[1.0, 1.1, 1.25, 1.5, 1.75, 2.0, 2.625, 3.0]);
    let areas = (0.0..90.0f32, 200.0..1900.0f32, 200.0..1000.0f32)
        .prop_map(|(x, width, height)| Rect::new(x, 7.3, width, height));
    let pans = (-300.0..300.0f32, -300.0..300.0f32).prop_map(|(x, y)| Point::new(x, y));
    let pinches = vec((0.0..1.0f32, 0.0..1.0f32, 0.5..2.0f32, pans), 1..40);
    check(300, (any_size(2..=120), scales, areas, pinches), |(board, scale, area, pinches)| {
        let mut view = Viewport::new(board, AREA, scale, LIMITS);
        view.resize(area, scale);
        let area = view.area();
        for (across, down, zoom, pan) in pinches {
            let x = area.x + 1.0 + across * (area.width - 2.0);
            let y = area.y + 1.0 + down * (area.height - 2.0);
            let at = Point::new(x, y);
            view.pinch(Pinch { centre: at, scale: zoom, pan });

            for length in [view.cell_size(), view.origin().x, view.origin().y] {
                assert!((length * scale - (length * scale).round()).abs() < 0.01, "{length} at {scale}");
            }
            let cell = view.nearest_cell(at);
            assert!(view.visible().columns.contains(&cell.x) && view.visible().rows.contains(&cell.y));
            let rect = view.cell_rect(cell);
            let first_pixel = Point::new(rect.x, rect.y);
            let last_pixel = first_pixel + Point::new(1.0, 1.0) * (rect.width - 0.5 / scale);
            for point in [first_pixel, rect.centre(), last_pixel] {
                assert_eq!(view.cell_at(point), area.contains(point).then_some(cell), "{view:?} {point:?}");
            }
        }
    });
}
