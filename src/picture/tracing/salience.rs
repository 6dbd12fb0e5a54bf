//! What stands out: what is walled off from the photo's border, and unlike it.

use super::clusters::{self, nearest};
use super::oklab::Oklab;
use super::plane::{Plane, quantile};
use crate::grid::{Cell, Direction};

/// How many colours stand for each side of the border.
const BORDER_COLOURS: usize = 5;
/// A side of the border is this fraction of the photo deep.
const BORDER_FRACTION: usize = 14;
const FADE_AT_BORDER: f32 = 0.55;

/// From 0 for sure background to 1.
pub fn salience(colours: &Plane<Oklab>) -> Plane<f32> {
    let (walled, unlike) = (scaled(&barriers(colours)), scaled(&unlike_border(colours)));
    scaled(&Plane::from_fn(colours.size, |cell| {
        let (x, y) = colours.off_centre(cell);
        // A subject often stands on the bottom edge.
        let y = if y > 0.0 { y * 0.7 } else { y };
        (walled[cell] + unlike[cell]) * (1.0 - FADE_AT_BORDER * (x * x + y * y).sqrt())
    }))
}

/// The highest few become 1, unless even they are faint.
fn scaled(plane: &Plane<f32>) -> Plane<f32> {
    let top = quantile(plane.values.iter().copied(), 0.97).max(0.02);
    plane.map(|value| (value / top).min(1.0))
}

/// The least range of colour on any way to the border (Zhang and others, 2015: minimum barrier distance).
fn barriers(colours: &Plane<Oklab>) -> Plane<f32> {
    #[derive(Clone, Copy)]
    struct Way {
        least: f32,
        most: f32,
    }

    let size = colours.size;
    let mut total = Plane::filled(size, 0.0);
    for channel in 0..3 {
        let values = colours.map(|colour| colour[channel]).blurred(1);
        let mut ways = Plane::from_fn(size, |cell| {
            let is_near_corner =
                cell.y + 1 == size.height && (cell.x * 2).abs_diff(size.width) * 3 > size.width * 2;
            let is_start = values.is_on_open_border(cell) || is_near_corner;
            Way { least: values[cell], most: if is_start { values[cell] } else { f32::INFINITY } }
        });
        for backwards in [false, true, false, true] {
            let behind = if backwards {
                [Direction::Down, Direction::Right]
            } else {
                [Direction::Up, Direction::Left]
            };
            for index in 0..size.area() {
                let cell = size.cell(if backwards { size.area() - 1 - index } else { index });
                for from in behind.into_iter().filter_map(|direction| size.step(cell, direction)) {
                    let way = Way {
                        least: ways[from].least.min(values[cell]),
                        most: ways[from].most.max(values[cell]),
                    };
                    if way.most - way.least < ways[cell].most - ways[cell].least {
                        ways[cell] = way;
                    }
                }
            }
        }
        total.values.iter_mut().zip(ways.values).for_each(|(total, way)| *total += way.most - way.least);
    }
    total
}

/// How far each colour is from those of the border's sides. It may be like one, which the subject may touch.
fn unlike_border(colours: &Plane<Oklab>) -> Plane<f32> {
    let size = colours.size;
    let sides = Direction::ALL.map(|side| {
        let is_in_side = |&Cell { x, y }: &Cell| match side {
            Direction::Up => y * BORDER_FRACTION < size.height,
            Direction::Down => (size.height - 1 - y) * BORDER_FRACTION < size.height,
            Direction::Left => x * BORDER_FRACTION < size.width,
            Direction::Right => (size.width - 1 - x) * BORDER_FRACTION < size.width,
        };
        let points: Vec<_> = size.cells().filter(is_in_side).map(|cell| (colours[cell], 1.0)).collect();
        clusters::centres(&points, BORDER_COLOURS)
    });
    colours.map(|colour| {
        let mut distances = sides.each_ref().map(|side| nearest(side, colour).1.sqrt());
        // The top is the side most surely background.
        let [top, ..] = distances;
        distances.sort_by(f32::total_cmp);
        distances[0] + distances[1] + distances[2] + 0.5 * top
    })
}
