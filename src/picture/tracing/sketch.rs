//! The photo shrunk to cells, with its contrast raised and its eyes kept. Every style starts from this.

use super::clusters::{distance, mean, towards};
use super::oklab::{self, Oklab};
use super::plane::{Plane, quantile};
use super::subject;
use crate::control::{Cancelled, Control};
use crate::grid::{Cell, Size};
use crate::picture::Photo;

/// Samples along a cell's side.
const SAMPLES: usize = 4;
/// A spot is drawn most of the way to this colour.
const PUPIL: Oklab = [0.2, 0.0, 0.0];
const SPOT_INK: f32 = 0.8;

pub struct Sketch {
    /// Every cell, if the photo has no clear subject.
    pub subject: Plane<bool>,
    /// Where the subject is likely to be, even if that is not clear enough to drop the rest.
    pub likely: Plane<bool>,
    /// Each cell's lightness in the photo itself.
    pub shades: Plane<f32>,
    /// What to draw in the subject's cells.
    pub colours: Plane<Oklab>,
    /// The cells that hold a small dark feature, such as an eye or a nostril.
    pub spots: Plane<bool>,
}

impl Sketch {
    pub fn new(photo: &Photo, size: Size, control: &Control) -> Result<Self, Cancelled> {
        let samples = oklab::sampled(photo, Size::new(size.width * SAMPLES, size.height * SAMPLES));
        let found = subject::find(photo, control)?;
        let likely =
            found.as_ref().map_or_else(|| Plane::filled(size, true), |found| found.pixels.stretched(size));
        let inside = found
            .filter(|found| found.is_clear)
            .map(|found| found.pixels.stretched(samples.size))
            .filter(|inside| covered(inside, size).values.contains(&true))
            .unwrap_or_else(|| Plane::filled(samples.size, true));
        control.check()?;
        let subject = covered(&inside, size);
        let spots = spots(&samples, &subject);
        let colours = toned(&sharpened(&shrunk(&samples, &inside, &subject), &subject), &subject);
        let colours = Plane::from_fn(size, |cell| {
            if spots[cell] { towards(colours[cell], PUPIL, SPOT_INK) } else { colours[cell] }
        });
        let shades = oklab::sampled(photo, size).map(|[lightness, ..]| lightness);
        Ok(Self { subject, likely, shades, colours, spots })
    }

    pub fn size(&self) -> Size {
        self.subject.size
    }

    pub fn has_background(&self) -> bool {
        self.subject.values.contains(&false)
    }

    pub fn lightness(&self, cell: Cell) -> f32 {
        self.colours[cell][0]
    }
}

fn samples_of(cell: Cell) -> impl Iterator<Item = Cell> {
    let sample = move |at: Cell| Cell::new(cell.x * SAMPLES + at.x, cell.y * SAMPLES + at.y);
    Size::new(SAMPLES, SAMPLES).cells().map(sample)
}

/// The cells that are half inside, and those that hold most of a part too thin to half fill any.
fn covered(inside: &Plane<bool>, size: Size) -> Plane<bool> {
    const HALF: usize = SAMPLES * SAMPLES / 2;

    let counts = Plane::from_fn(size, |cell| samples_of(cell).filter(|&at| inside[at]).count());
    let mut cells = Plane::from_fn(size, |cell| {
        let is_ridge = |(x, y): (isize, isize)| {
            let (before, here, after) = (counts.near(cell, -x, -y), counts[cell], counts.near(cell, x, y));
            here > before && here >= after && before.min(after) == 0 && before + here + after >= SAMPLES
        };
        counts[cell] >= HALF || is_ridge((1, 0)) || is_ridge((0, 1))
    });
    cells.clear_patches(|patch| matches!(patch, &[only] if counts[only] < HALF));
    cells
}

/// A sample counts for more the less it is like its surroundings, so a line is not averaged away
/// (Weber and others, 2016: detail-preserving downscaling). The background does not count at all.
fn shrunk(samples: &Plane<Oklab>, inside: &Plane<bool>, subject: &Plane<bool>) -> Plane<Oklab> {
    const LEAST_WEIGHT: f32 = 0.05;
    const RIM_WEIGHT: f32 = 0.03;

    // A sample on the rim is partly background.
    let trust = Plane::from_fn(inside.size, |at| {
        if inside.is_within(at) { 1.0 } else { RIM_WEIGHT * f32::from(inside[at]) }
    });
    let weighed = |weight: &dyn Fn(Cell, Oklab) -> f32| {
        Plane::from_fn(subject.size, |cell| {
            let weighted = |at| (samples[at], trust[at] * weight(cell, samples[at]));
            mean(samples_of(cell).map(weighted)).unwrap_or(oklab::WHITE)
        })
    };
    let around = weighed(&|_, _| 1.0).means_among(subject, 1);
    weighed(&|cell, sample| LEAST_WEIGHT + distance(sample, around[cell]))
}

fn sharpened(colours: &Plane<Oklab>, subject: &Plane<bool>) -> Plane<Oklab> {
    const RADIUS: isize = 3;
    const AMOUNT: f32 = 0.65;

    let around = colours.means_among(subject, RADIUS);
    Plane::from_fn(colours.size, |cell| {
        let [lightness, a, b] = colours[cell];
        [lightness + AMOUNT * (lightness - around[cell][0]), a, b]
    })
}

/// Spreads the subject's lightness over more of the range, lifts a dark one, and makes colours bolder.
fn toned(colours: &Plane<Oklab>, subject: &Plane<bool>) -> Plane<Oklab> {
    const DARKEST: f32 = 0.2;
    const MIDDLE: f32 = 0.65;
    const LIGHTEST: f32 = 0.92;
    /// The share of the way to `MIDDLE` that a dark subject is lifted.
    const LIFT: f32 = 0.25;
    const MOST_GAIN: f32 = 1.4;
    const FAINT_TINT: f32 = 0.006;
    const SATURATION: f32 = 1.35;

    let [dark, middle, light] =
        [0.03, 0.5, 0.97].map(|share| quantile(subject.set_cells().map(|cell| colours[cell][0]), share));
    let lifted = middle + (MIDDLE - middle).max(0.0) * LIFT;
    let gain = |room: f32, range: f32| (room / range.max(f32::EPSILON)).clamp(1.0 / MOST_GAIN, MOST_GAIN);
    let (below, above) = (gain(lifted - DARKEST, middle - dark), gain(LIGHTEST - lifted, light - middle));
    colours.map(|[lightness, a, b]| {
        let lightness = lifted + (lightness - middle) * if lightness < middle { below } else { above };
        let colour = [lightness.clamp(DARKEST, 1.0), a, b];
        // A faint tint is the light's and not the subject's, so it fades instead.
        let chroma = oklab::chroma(colour);
        oklab::saturated(colour, SATURATION * chroma / (chroma + FAINT_TINT))
    })
}

/// The few cells inside the subject that hold something darker than nearly all that lies round it.
fn spots(samples: &Plane<Oklab>, subject: &Plane<bool>) -> Plane<bool> {
    /// A circle of one cell's radius, in samples.
    const RING: [(isize, isize); 8] = [(4, 0), (3, 3), (0, 4), (-3, 3), (-4, 0), (-3, -3), (0, -4), (3, -3)];
    const LEAST_DEPTH: f32 = 0.14;
    /// In fur or foliage there are many, and only the deepest are features.
    const MOST_SHARE: f32 = 0.006;

    let lightness = samples.map(|[lightness, ..]| lightness).blurred(1);
    let depth = |at: Cell| {
        let mut ring =
            RING.map(|(x, y)| lightness.near(at, x, y).max(lightness.near(at, x * 3 / 2, y * 3 / 2)));
        ring.sort_by(f32::total_cmp);
        // Of two equal steps, the one that ends nearer to black is more like a pupil.
        ((ring[0] + ring[1]) / 2.0 - lightness[at]) / (lightness[at] + 0.4)
    };
    let size = subject.size;
    let depths = Plane::from_fn(size, |cell| {
        let deepest =
            if subject.is_within(cell) { samples_of(cell).map(depth).fold(0.0, f32::max) } else { 0.0 };
        // Eyes are more often high than low.
        deepest * (1.0 - 0.3 * subject.off_centre(cell).1)
    });
    let peaks = Plane::from_fn(size, |cell| {
        // Of equals the first wins, or an eye on the line between two cells would be drawn twice.
        let is_deeper = |next| depths[cell] > depths[next] || (depths[cell] == depths[next] && cell < next);
        if size.neighbours(cell).all(is_deeper) { depths[cell] } else { 0.0 }
    });
    let floor = quantile(peaks.values.iter().copied(), 1.0 - MOST_SHARE).max(LEAST_DEPTH);
    peaks.map(|depth| depth >= floor)
}
