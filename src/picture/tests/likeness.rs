use super::{painted, ramp};
use crate::grid::{Cell, Size};
use crate::picture::look_alikes;
use crate::random::Random;

const BOARD: Size = Size::new(3, 3);
const SKY: [u8; 3] = [120, 170, 230];

fn land(cell: Cell) -> [u8; 3] {
    [(cell.x * 256 / 180) as u8, (cell.y * 256 / 180) as u8, 0]
}

#[test]
fn a_varied_picture_has_none() {
    assert!(look_alikes(&ramp(180, 180), BOARD).is_empty());
}

#[test]
fn a_faintly_graded_sky_is_found_and_the_land_is_not() {
    let photo =
        painted(180, 180, |cell| if cell.y < 60 { [120 + cell.x as u8 / 20, 170, 230] } else { land(cell) });
    assert_eq!(look_alikes(&photo, BOARD), [0, 1, 2]);
}

#[test]
fn a_bird_sets_its_tile_apart() {
    let photo = painted(180, 180, |cell| match (cell.x, cell.y) {
        (82..94, 22..30) => [20, 20, 20],
        (_, 0..60) => SKY,
        _ => land(cell),
    });
    assert_eq!(look_alikes(&photo, BOARD), [0, 2]);
}

#[test]
fn so_does_a_thin_pen_stroke() {
    let photo = painted(180, 180, |cell| match (cell.x, cell.y) {
        (141..143, 0..60) => [60, 60, 60],
        (_, 0..60) => [170, 170, 170],
        _ => land(cell),
    });
    assert_eq!(look_alikes(&photo, BOARD), [0, 1]);
}

#[test]
fn grain_does_not_tell_tiles_apart() {
    let mut random = Random::from_seed(3);
    let gravel = painted(360, 360, |_| [random.below(256) as u8; 3]);
    assert_eq!(look_alikes(&gravel, Size::new(4, 4)), (0..15).collect::<Vec<_>>());
}

#[test]
fn the_piece_left_out_for_the_gap_is_no_twin() {
    let photo = painted(180, 180, |cell| if cell.x >= 60 && cell.y >= 120 { SKY } else { land(cell) });
    assert!(look_alikes(&photo, BOARD).is_empty());
}

#[test]
fn a_single_pixel_is_all_alike() {
    assert_eq!(look_alikes(&ramp(1, 1), Size::new(6, 6)).len(), 35);
}
