//! The black-and-white styles. A set cell is a filled one.

use super::clusters::{self, average, distance, nearest};
use super::plane::{Plane, quantile};
use super::sketch::Sketch;
use crate::grid::Cell;

/// Two tones are markings if lightness steps this much where they meet. Otherwise they are shading.
const MARKING_STEP: f32 = 0.2;
/// A line is drawn where neighbours differ this much...
const LEAST_EDGE: f32 = 0.13;
/// ...but through no more than this share of the subject.
const MOST_LINES: f32 = 0.27;
/// A patch of fewer cells than this is a speck.
const LEAST_PATCH: usize = 3;

/// The subject filled in, with its markings and eyes left open. With no subject, the photo's dark parts.
pub fn silhouette(sketch: &Sketch) -> Plane<bool> {
    let (size, subject) = (sketch.size(), &sketch.subject);
    let points: Vec<_> = subject.set_cells().map(|cell| ([sketch.lightness(cell)], 1.0)).collect();
    let mut tones = clusters::centres(&points, 2);
    tones.sort_by(|a, b| a[0].total_cmp(&b[0]));
    let is_light = |cell| nearest(&tones, [sketch.lightness(cell)]).0 == 1;
    if !sketch.has_background() {
        return despeckled(Plane::from_fn(size, |cell| !is_light(cell)), sketch);
    }

    let within = || size.cells().filter(|&cell| subject.is_within(cell));
    let is_mostly_light = average(within().map(|cell| f32::from(is_light(cell)))) > 0.5;
    let steps = within().filter(|&cell| is_light(cell)).flat_map(|cell| {
        let darker = subject.beside(cell).filter(|&next| !is_light(next));
        darker.map(move |next| sketch.lightness(cell) - sketch.lightness(next))
    });
    let is_marked = average(steps) >= MARKING_STEP;
    let mut ink = subject.clone();
    for cell in within() {
        let is_marking = is_marked && is_light(cell) != is_mostly_light;
        // A spot has to differ from what lies round it, which may itself be a marking.
        let is_lone_spot = sketch.spots[cell] && !is_marked;
        ink[cell] = !(is_marking || is_lone_spot);
    }
    despeckled(ink, sketch)
}

/// The subject's rim, its spots, and the darker side of each plain edge within it.
pub fn outline(sketch: &Sketch) -> Plane<bool> {
    let subject = &sketch.subject;
    let edges = Plane::from_fn(sketch.size(), |cell| {
        let is_lighter = |&next: &Cell| subject[next] && sketch.lightness(next) > sketch.lightness(cell);
        let step = |next| distance(sketch.colours[cell], sketch.colours[next]);
        subject.beside(cell).filter(is_lighter).map(step).fold(0.0, f32::max)
    });
    let floor = quantile(subject.set_cells().map(|cell| edges[cell]), 1.0 - MOST_LINES).max(LEAST_EDGE);
    let is_line =
        |cell| subject[cell] && (!subject.is_within(cell) || edges[cell] >= floor || sketch.spots[cell]);
    despeckled(Plane::from_fn(sketch.size(), is_line), sketch)
}

/// How well `ink` follows the photo's own dark and light. It is below 0 for a negative.
pub fn likeness(ink: &Plane<bool>, sketch: &Sketch) -> f32 {
    let shade = |part: &Plane<bool>| average(part.set_cells().map(|cell| sketch.shades[cell]));
    let share = ink.share();
    (shade(&ink.inverted()) - shade(ink)) * (share * (1.0 - share)).sqrt()
}

/// Specks and pinholes make clues long and show nothing, unless they are spots.
fn despeckled(mut ink: Plane<bool>, sketch: &Sketch) -> Plane<bool> {
    // On a very small grid, a speck is the picture.
    let least = LEAST_PATCH.min(sketch.size().area() / 50);
    for _ in 0..2 {
        ink.clear_patches(|patch| patch.len() < least && !patch.iter().any(|&cell| sketch.spots[cell]));
        ink = ink.inverted();
    }
    ink
}
