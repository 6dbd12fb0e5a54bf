use proptest::prelude::*;

use super::clusters::distance;
use super::cut::Cut;
use super::palette::{LEAST_APART, told_apart};
use super::*;
use crate::grid::Cell;
use crate::picture::Crop;
use crate::picture::photo::Rgb;
use crate::testing::{any_size, check};

const GRID: Size = Size::new(30, 30);
const PIXELS: Size = Size::new(240, 240);
const GRASS: Rgb = [70, 130, 60];
const FUR: Rgb = [230, 150, 60];
const COAT: Rgb = [40, 70, 190];
const BLACK: Rgb = [10, 10, 10];
const EYES: [Cell; 2] = [Cell::new(12, 11), Cell::new(18, 11)];

/// The same few values of noise for a pixel, every time.
fn noise(cell: Cell, seed: usize) -> [u8; 4] {
    let mixed = ((cell.x * 7919 + cell.y * 104_729 + seed) as u64).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    (((mixed ^ (mixed >> 29)).wrapping_mul(0xbf58_476d_1ce4_e5b9) >> 32) as u32).to_le_bytes()
}

fn drawn(size: Size, colour: impl Fn(Cell) -> Rgb) -> Photo {
    Photo::new(size, size.cells().map(colour).collect())
}

fn grainy(size: Size, colour: impl Fn(Cell) -> Rgb) -> Photo {
    drawn(size, |at| colour(at).map(|value| value.saturating_add(noise(at, 0)[0] % 24)))
}

fn is_in_disc(at: Cell, (x, y): (usize, usize), radius: usize) -> bool {
    at.x.abs_diff(x).pow(2) + at.y.abs_diff(y).pow(2) <= radius * radius
}

fn middle_of(cell: Cell) -> (usize, usize) {
    (cell.x * 8 + 4, cell.y * 8 + 4)
}

/// A ball, orange above and blue below, with two eyes that each fill under half a cell.
fn creature() -> Photo {
    grainy(PIXELS, |at| match at {
        _ if EYES.iter().any(|&eye| is_in_disc(at, middle_of(eye), 3)) => BLACK,
        _ if !is_in_disc(at, (120, 120), 80) => GRASS,
        Cell { y: ..144, .. } => FUR,
        _ => COAT,
    })
}

fn traced(photo: &Photo, size: Size) -> Vec<Tracing> {
    tracings(photo, size, &Control::default()).unwrap()
}

fn in_style(photo: &Photo, style: Style) -> Tracing {
    traced(photo, GRID).into_iter().find(|tracing| tracing.style == style).expect("the style is offered")
}

fn value(tracing: &Tracing, cell: Cell) -> u8 {
    tracing.cells[tracing.size.index(cell)]
}

fn colour(tracing: &Tracing, cell: Cell) -> oklab::Oklab {
    oklab::from_rgb(tracing.palette[usize::from(value(tracing, cell)) - 1])
}

/// Whether the cell's middle is within `radius` pixels of the picture's.
fn is_central(cell: Cell, radius: usize) -> bool {
    is_in_disc(middle_of(cell).into(), (120, 120), radius)
}

fn assert_told_apart(palette: &[Rgb]) {
    let colours: Vec<_> =
        palette.iter().map(|&colour| oklab::from_rgb(colour)).chain([oklab::WHITE]).collect();
    for (index, &colour) in colours.iter().enumerate() {
        assert!(colours[..index].iter().all(|&other| distance(colour, other) >= LEAST_APART), "{palette:?}");
    }
}

fn assert_well_formed(tracing: &Tracing, size: Size) {
    assert_eq!(
        (tracing.size, tracing.cells.len(), tracing.importance.len()),
        (size, size.area(), size.area())
    );
    let colours = tracing.palette.len() as u8;
    if tracing.style == Style::Colour {
        assert!(tracing.palette.len() <= USUAL_COLOURS);
        assert!(tracing.cells.iter().all(|&cell| cell <= colours));
        assert!((1..=colours).all(|colour| tracing.cells.contains(&colour)));
        assert_told_apart(&tracing.palette);
    } else {
        assert!(colours == 0 && tracing.cells.iter().all(|&cell| cell <= 1));
    }
}

#[test]
fn the_first_tracing_is_the_subject_in_its_colours_on_an_empty_background() {
    let all = traced(&creature(), GRID);
    let first = &all[0];
    assert_eq!((all.len(), first.style), (4, Style::Colour));
    assert!(GRID.cells().filter(|&cell| is_central(cell, 74)).all(|cell| value(first, cell) != 0));
    assert!(GRID.cells().filter(|&cell| !is_central(cell, 88)).all(|cell| value(first, cell) == 0));
    for (cell, expected) in [(Cell::new(15, 8), FUR), (Cell::new(15, 22), COAT)] {
        assert!(distance(colour(first, cell), oklab::from_rgb(expected)) < 0.12, "{:?}", first.palette);
    }
}

#[test]
fn eyes_smaller_than_a_cell_show_in_every_style_and_matter_most() {
    for tracing in traced(&creature(), GRID) {
        for eye in EYES {
            let cheek = Cell::new(eye.x, eye.y + 2);
            assert_ne!(value(&tracing, eye), value(&tracing, cheek), "{:?}", tracing.style);
            assert!(tracing.palette.is_empty() || colour(&tracing, eye)[0] < 0.45);
        }
        let importance = |cell| tracing.importance[GRID.index(cell)];
        let (rim, flat, background) = (Cell::new(15, 5), Cell::new(15, 14), Cell::new(1, 1));
        assert!([EYES[0], rim, flat, background].map(importance).is_sorted_by(|a, b| a > b));
    }
}

#[test]
fn a_plain_disc_is_filled_ringed_and_cut_out_with_no_speckle() {
    let photo = grainy(PIXELS, |at| if is_in_disc(at, (120, 120), 80) { COAT } else { [220; 3] });
    let all = traced(&photo, GRID);
    let changes = |style| {
        let tracing = all.iter().find(|tracing| tracing.style == style).unwrap();
        let mut row = tracing.cells[15 * GRID.width..][..GRID.width].to_vec();
        row.dedup();
        row
    };
    assert_eq!(changes(Style::Colour), [0, 1, 0]);
    assert_eq!(changes(Style::Silhouette), [0, 1, 0]);
    assert_eq!(changes(Style::Outline), [0, 1, 0, 1, 0]);
    assert_eq!(changes(Style::Inverted), [1, 0, 1]);
}

#[test]
fn in_black_and_white_the_style_most_like_the_photo_is_first() {
    let best = |disc: u8, ground: u8| {
        let photo = drawn(PIXELS, |at| [if is_in_disc(at, (120, 120), 80) { disc } else { ground }; 3]);
        traced(&photo, GRID)[0].style
    };
    assert_eq!((best(20, 230), best(230, 20)), (Style::Silhouette, Style::Inverted));
}

#[test]
fn a_mottled_subject_is_smoothed() {
    let mottled = |at: Cell| FUR.map(|value| value - noise(Cell::new(at.x / 8, at.y / 8), 1)[0] % 60);
    let photo = drawn(PIXELS, |at| if is_in_disc(at, (120, 120), 100) { mottled(at) } else { COAT });
    let tracing = in_style(&photo, Style::Colour);
    let runs = |row: &[u8]| row.chunk_by(|a, b| a == b).filter(|run| run[0] != 0).count();
    let runs: usize = tracing.cells.chunks(GRID.width).map(runs).sum();
    // Each cell has a shade of its own, so with no smoothing about three in four would start a run.
    let painted = tracing.cells.iter().filter(|&&cell| cell != 0).count();
    assert!(runs * 5 < painted * 3, "{runs} runs in {painted} cells");
}

#[test]
fn a_stalk_thinner_than_a_cell_is_kept() {
    let photo = grainy(PIXELS, |at| match at {
        _ if is_in_disc(at, (120, 140), 70) => FUR,
        Cell { x: 118..122, y: 40..100 } => BLACK,
        _ => [200, 220, 240],
    });
    let tracing = in_style(&photo, Style::Colour);
    for y in 6..8 {
        assert_eq!((0..GRID.width).filter(|&x| value(&tracing, Cell::new(x, y)) != 0).count(), 1);
    }
}

#[test]
fn a_white_subject_is_not_lost_in_the_empty_cells() {
    let photo = drawn(PIXELS, |at| if is_in_disc(at, (120, 120), 80) { [255; 3] } else { GRASS });
    let tracing = in_style(&photo, Style::Colour);
    assert!(colour(&tracing, GRID.centre())[0] > 0.8);
    assert_told_apart(&tracing.palette);
}

#[test]
fn a_photo_with_no_subject_is_traced_whole() {
    let photo = grainy(PIXELS, |at| [FUR, COAT, GRASS][(at.x / 40 + at.y / 40) % 3]);
    let tracing = in_style(&photo, Style::Colour);
    assert!(!tracing.cells.contains(&0));
    assert_eq!(subject_crop(&photo, GRID), Crop::centred(PIXELS, GRID));
}

#[test]
fn a_flat_photo_gives_no_tracing_and_a_centred_crop() {
    for (flat, cell) in [([255; 3], 0), ([0; 3], 1)] {
        let photo = drawn(Size::new(300, 200), |_| flat);
        assert_eq!(traced(&photo, GRID), []);
        assert_eq!(in_colours(&photo, GRID, 4, &Control::default()).unwrap().cells, [cell; GRID.area()]);
        assert_eq!(subject_crop(&photo, GRID), Crop::centred(photo.size(), GRID));
    }
}

#[test]
fn as_many_colours_are_used_as_are_asked_for_and_found() {
    let hues = [[220, 30, 30], FUR, [250, 240, 40], COAT, [200, 60, 220]];
    let photo = drawn(PIXELS, |at| match at {
        Cell { x: 40..200, y: 40..200 } => hues[(at.x - 40) / 32],
        _ => [235; 3],
    });
    for (colours, used) in [(2, 2), (4, 4), (8, 5)] {
        assert_eq!(in_colours(&photo, GRID, colours, &Control::default()).unwrap().palette.len(), used);
    }
}

#[test]
fn the_first_crop_closes_in_on_a_subject_off_the_middle() {
    let photo = grainy(Size::new(600, 400), |at| if is_in_disc(at, (450, 150), 70) { FUR } else { GRASS });
    let frame = subject_crop(&photo, GRID).frame();
    assert!(distance(frame.centre().into(), [450.0, 150.0]) < 8.0, "{frame:?}");
    assert!((150.0..200.0).contains(&frame.width) && frame.width == frame.height, "{frame:?}");
}

#[test]
fn a_subject_too_tall_for_the_frame_keeps_its_top() {
    let is_subject = |at: Cell| matches!(at, Cell { x: 60..140, y: 60..460 });
    let photo = grainy(Size::new(200, 500), |at| if is_subject(at) { FUR } else { GRASS });
    assert!((30.0..=60.0).contains(&subject_crop(&photo, GRID).frame().y));
}

#[test]
fn tracing_can_be_cancelled() {
    let control = Control::default();
    control.cancel();
    assert_eq!(tracings(&creature(), GRID, &control), Err(Cancelled));
    assert_eq!(in_colours(&creature(), GRID, 4, &control), Err(Cancelled));
}

#[test]
fn a_grid_with_no_cells_has_no_tracing() {
    assert_eq!(traced(&creature(), Size::new(0, 5)), []);
    assert_eq!(traced(&creature(), Size::new(5, 0)), []);
}

/// It changes with any tuning. It must not change with the platform or the optimiser.
#[test]
fn a_photo_traces_the_same_everywhere() {
    let all = traced(&creature(), GRID);
    let json = serde_json::to_string(&all).unwrap();
    assert_eq!(serde_json::from_str::<Vec<Tracing>>(&json).unwrap(), all);
    assert_eq!(sha1_smol::Sha1::from(json).digest().to_string(), "2ed22fb0f350df06303b56d802a0cde945d82f41");
}

#[test]
fn oklab_has_its_published_values() {
    let primaries = [
        ([255, 0, 0], [0.628, 0.2249, 0.1258]),
        ([0, 255, 0], [0.8664, -0.2339, 0.1795]),
        ([0, 0, 255], [0.452, -0.0325, -0.3115]),
    ];
    for (rgb, expected) in primaries {
        assert!(distance(oklab::from_rgb(rgb), expected) < 2e-4);
    }
    for grey in 0..=255 {
        let value = f32::from(grey) / 255.0;
        let light = if value <= 0.04045 { value / 12.92 } else { ((value + 0.055) / 1.055).powf(2.4) };
        assert!(distance(oklab::from_rgb([grey; 3]), [light.cbrt(), 0.0, 0.0]) < 1e-5);
    }
}

#[test]
fn a_cut_ignores_stray_evidence_and_follows_an_edge() {
    let size = Size::new(20, 20);
    let colours = Plane::from_fn(size, |cell| [if cell.x < 8 { 0.2 } else { 0.8 }, 0.0, 0.0]);
    let evidence =
        Plane::from_fn(size, |cell| if (cell.x < 9) != (noise(cell, 0)[0] < 30) { 1.0 } else { -1.0 });
    let region = Cut::new(&colours, &evidence.map(|evidence| evidence > 0.0)).best_region(&evidence);
    assert_eq!(region, Plane::from_fn(size, |cell| cell.x < 8));
}

#[test]
fn colours_come_back_from_oklab() {
    check(2000, any::<Rgb>(), |colour| assert_eq!(oklab::to_rgb(oklab::from_rgb(colour)), colour));
}

#[test]
fn a_colour_can_be_told_from_its_twin() {
    check(200, any::<Rgb>(), |colour| {
        assert_told_apart(&told_apart(&[oklab::from_rgb(colour); 2]).expect("there is room for two"));
    });
}

#[test]
fn any_photo_traces_well_formed_on_any_grid() {
    let pixels = prop_oneof![any_size(1..=3), any_size(1..=300)];
    let grids = prop_oneof![any_size(2..=4), any_size(2..=50)];
    check(12, (pixels, grids, 1..60usize), |(pixels, grid, block)| {
        let photo = drawn(pixels, |at| {
            let [_, colour @ ..] = noise(Cell::new(at.x / block, at.y / block), block);
            colour
        });
        for tracing in traced(&photo, grid) {
            assert_well_formed(&tracing, grid);
            assert!(tracing.cells.iter().min() < tracing.cells.iter().max());
        }
    });
}

#[test]
fn a_sliver_of_a_photo_is_framed_and_traced() {
    for pixels in [Size::new(1, 400), Size::new(400, 1)] {
        let photo = grainy(pixels, |at| if (150..250).contains(&(at.x + at.y)) { FUR } else { COAT });
        assert_eq!(photo.cropped(&subject_crop(&photo, GRID)).size(), Size::new(1, 1));
        assert_well_formed(&traced(&photo, GRID)[0], GRID);
    }
}
