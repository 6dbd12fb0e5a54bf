//! The colour style: chooses a palette for a sketch, and gives each cell one of its colours.

use super::clusters::{self, Weighted, distance, nearest};
use super::oklab::{self, Oklab, WHITE};
use super::palette::{LEAST_APART, told_apart};
use super::plane::Plane;
use super::sketch::Sketch;
use crate::grid::{Cell, Direction};
use crate::picture::photo::Rgb;

/// Another hue adds more to a picture than another shade does.
const HUE_WEIGHT: f32 = 2.0;
/// A spot counts as so many cells when colours are chosen.
const SPOT_WEIGHT: f32 = 3.0;
/// For the cells outside a subject that is too unclear to be cut out.
const BACKGROUND_WEIGHT: f32 = 0.25;
/// Two colours of the photo that are closer than this share one of the palette.
const LEAST_DIFFERENCE: f32 = 0.1;
/// A cell accepts a colour this much worse for each neighbour that it then matches, which shortens clues.
/// Each is tried in turn, for as long as the picture is speckled.
const BREAK_COSTS: [f32; 3] = [0.025, 0.035, 0.045];
/// A smaller grid is allowed as many runs as one of this area, since its clues are short anyway.
const SMALL_AREA: usize = 400;
const SMOOTHING_ROUNDS: usize = 4;

/// At most `most` colours, darkest first, and each cell's: 0 for none, or its place counting from 1.
pub fn paint(sketch: &Sketch, most: usize) -> (Vec<Rgb>, Plane<u8>) {
    let colours = sketch.colours.map(|colour| oklab::saturated(colour, HUE_WEIGHT));
    let painted = painted_cells(sketch);
    let points = weighted(&colours, &painted, sketch);
    let with_palette = |count| {
        let mut centres = clusters::centres(&points, count);
        centres.sort_by(|a, b| a[0].total_cmp(&b[0]));
        Some((palette_for(&centres)?, centres))
    };
    let (palette, centres) = (1..=most).rev().find_map(with_palette).unwrap_or_default();
    let mut choices =
        Plane::from_fn(sketch.size(), |cell| painted[cell].then(|| nearest(&centres, colours[cell]).0));
    for break_cost in BREAK_COSTS {
        for _ in 0..SMOOTHING_ROUNDS {
            for cell in painted.set_cells().filter(|&cell| !sketch.spots[cell]) {
                choices[cell] = smoothest(&choices, cell, colours[cell], &centres, break_cost);
            }
        }
        if !is_speckled(&choices) {
            break;
        }
    }

    if !sketch.has_background() {
        clear_paper(&mut choices, centres.len());
    }

    // Smoothing may have taken a colour's last cell.
    let used: Vec<_> = (0..palette.len()).filter(|&index| choices.values.contains(&Some(index))).collect();
    let number = |choice| used.iter().position(|&index| Some(index) == choice).map_or(0, |at| at as u8 + 1);
    (used.iter().map(|&index| palette[index]).collect(), choices.map(number))
}

/// All of a subject is painted, since its white parts would otherwise run into the background.
fn painted_cells(sketch: &Sketch) -> Plane<bool> {
    if sketch.has_background() {
        return sketch.subject.clone();
    }
    let mut white = sketch.colours.map(|colour| distance(colour, WHITE) < LEAST_APART);
    white.clear_patches(|patch| patch.len() == 1);
    white.inverted()
}

/// Empties the lightest of `count` colours if it runs round most of the border, as paper or a wall does.
fn clear_paper(choices: &mut Plane<Option<usize>>, count: usize) {
    const MOST: f32 = 0.6;

    let paper = count.checked_sub(1).filter(|&lightest| lightest > 0);
    let border = choices.size.cells().filter(|&cell| choices.is_on_open_border(cell));
    if clusters::average(border.map(|cell| f32::from(choices[cell] == paper))) > MOST {
        *choices = choices.map(|choice| choice.filter(|_| choice != paper));
    }
}

/// A rare colour counts for more, so that a tongue or a beak gets one before fur gets its fourth.
fn weighted(colours: &Plane<Oklab>, painted: &Plane<bool>, sketch: &Sketch) -> Vec<Weighted<3>> {
    const ALIKE: f32 = 0.12;

    // The rim of a body is partly background, and a colour chosen for it would be a halo.
    let is_halo = |cell| {
        !sketch.subject.is_within(cell)
            && sketch.size().neighbours(cell).any(|next| sketch.subject.is_within(next))
    };
    let cells: Vec<_> = painted.set_cells().filter(|&cell| !is_halo(cell)).collect();
    let all: Vec<_> = cells.iter().map(|&cell| colours[cell]).collect();
    let weight = |cell| {
        let is_alike = |&&other: &&Oklab| clusters::squared_distance(colours[cell], other) < ALIKE * ALIKE;
        let alike = all.iter().filter(is_alike).count() + all.len() / 100;
        let worth = match (sketch.likely[cell], sketch.spots[cell]) {
            (true, true) => SPOT_WEIGHT,
            (true, false) => 1.0,
            (false, _) => BACKGROUND_WEIGHT,
        };
        worth / (alike as f32).sqrt()
    };
    cells.into_iter().map(|cell| (colours[cell], weight(cell))).collect()
}

/// `None` if some of the centres are too alike to deserve a colour each.
fn palette_for(centres: &[Oklab]) -> Option<Vec<Rgb>> {
    let is_new =
        |(index, &centre): (usize, &Oklab)| nearest(&centres[..index], centre).1.sqrt() >= LEAST_DIFFERENCE;
    let colours: Vec<_> = centres.iter().map(|&centre| oklab::saturated(centre, 1.0 / HUE_WEIGHT)).collect();
    centres.iter().enumerate().all(is_new).then(|| told_apart(&colours))?
}

/// Whether lines have more than one run for every four cells.
fn is_speckled(choices: &Plane<Option<usize>>) -> bool {
    let size = choices.size;
    let runs = |back| {
        let starts_run =
            |&cell: &Cell| size.step(cell, back).is_none_or(|before| choices[before] != choices[cell]);
        size.cells().filter(|&cell| choices[cell].is_some()).filter(starts_run).count()
    };
    (runs(Direction::Left) + runs(Direction::Up)) / 2 > size.area().max(SMALL_AREA) / 4
}

/// The centre that best suits both the cell's own colour and its neighbours' choices.
fn smoothest(
    choices: &Plane<Option<usize>>,
    cell: Cell,
    colour: Oklab,
    centres: &[Oklab],
    break_cost: f32,
) -> Option<usize> {
    let cost = |&index: &usize| {
        let breaks = choices.beside(cell).filter(|&next| choices[next] != Some(index)).count();
        distance(colour, centres[index]) + break_cost * breaks as f32
    };
    (0..centres.len()).min_by(|a, b| cost(a).total_cmp(&cost(b)))
}
