//! Tells the subject from its background.
//!
//! Each of several first guesses is improved as in GrabCut, and the most convincing result is kept.

use super::clusters::{self, average, distance, nearest};
use super::cues::{Cues, GUESSES, Guess};
use super::cut::Cut;
use super::merit::{self, Merit};
use super::oklab::{self, Oklab};
use super::plane::{Plane, quantile};
use super::tidying::{tidied, with_limbs};
use crate::control::{Cancelled, Control};
use crate::grid::Size;
use crate::picture::Photo;

/// The longer side of the copy that is searched.
const SIDE: usize = 100;
/// Light and shade fall on one thing, so hue says more than lightness about what belongs together.
const HUE_WEIGHT: f32 = 2.5;
/// Pixels are sorted into so many looks, by colour and grain.
const LOOKS: usize = 40;
const ROUNDS: usize = 4;
/// A step in colour of this much is as plain an edge as any.
const PLAIN_EDGE: f32 = 0.2;
/// Where a rim runs along the border it counts against the region, but along the bottom as a middling edge.
const BORDER_EDGE: f32 = -0.5;
const BOTTOM_EDGE: f32 = 0.7;

// Evidence is on the scale of a look's leaning, from -1 for background to 1 for subject.
const GUESS_EVIDENCE: f32 = 0.35;
/// To keep some background does less harm than to lose some subject.
const BENEFIT_OF_DOUBT: f32 = 0.15;
const BORDER_EVIDENCE: f32 = -1.0;

const SIDES: [(isize, isize); 4] = [(1, 0), (-1, 0), (0, 1), (0, -1)];

pub struct Subject {
    /// Its pixels in a small copy of the photo. There is at least one.
    pub pixels: Plane<bool>,
    /// Whether its rim is sure enough to drop the background by, and not only to frame it by.
    pub is_clear: bool,
}

/// `None` if nothing in the photo is likely to be a subject.
pub fn find(photo: &Photo, control: &Control) -> Result<Option<Subject>, Cancelled> {
    control.check()?;
    let scene = Scene::new(photo);
    let (mut merits, mut regions) = (Vec::new(), Vec::new());
    for guess in &GUESSES {
        control.check()?;
        let region = scene.improved(guess);
        merits.push(scene.merit(&region));
        regions.push(region);
    }
    Ok(merit::best(&merits).map(|index| Subject {
        pixels: with_limbs(&regions[index], &scene.colours),
        is_clear: merits[index].is_clear(),
    }))
}

struct Scene {
    colours: Plane<Oklab>,
    looks: Plane<usize>,
    cues: Cues,
}

impl Scene {
    fn new(photo: &Photo) -> Self {
        let longest = photo.width().max(photo.height());
        let side = |length: usize| (length * SIDE).div_ceil(longest);
        let size = Size::new(side(photo.width()), side(photo.height()));
        let colours = oklab::sampled(photo, size).map(|colour| oklab::saturated(colour, HUE_WEIGHT));
        Self { looks: looks(&colours), cues: Cues::new(photo, &colours), colours }
    }

    /// Learns the looks of the guessed subject and background, cuts between them, and does so again.
    fn improved(&self, guess: &Guess) -> Plane<bool> {
        let size = self.colours.size;
        let belief = self.cues.belief(guess);
        let level = quantile(belief.values.iter().copied(), 1.0 - guess.area);
        let prior = Plane::from_fn(size, |cell| {
            let is_bottom = cell.y + 1 == size.height && !guess.stands_on_bottom();
            let border =
                if is_bottom || self.colours.is_on_open_border(cell) { BORDER_EVIDENCE } else { 0.0 };
            GUESS_EVIDENCE * (belief[cell] - level).clamp(-2.0, 2.0) + BENEFIT_OF_DOUBT + border
        });
        let evidence = |region: &Plane<bool>| {
            let leanings = self.leanings(region);
            Plane::from_fn(size, |cell| prior[cell] + leanings[cell])
        };
        let mut region = belief.map(|belief| belief > level);
        let mut cut = Cut::new(&self.colours, &region);
        for _ in 0..ROUNDS {
            region = cut.best_region(&evidence(&region));
        }
        tidied(&evidence(&region), region)
    }

    /// For each pixel, from -1 if its look is found only outside `region` to 1 if only inside.
    fn leanings(&self, region: &Plane<bool>) -> Plane<f32> {
        let mut counts = [[0.0; 2]; LOOKS];
        for (&look, &inside) in self.looks.values.iter().zip(&region.values) {
            counts[look][usize::from(inside)] += 1.0;
        }
        let area = region.share().clamp(0.2, 0.8);
        let leanings = counts.map(|[outside, inside]| {
            let (outside, inside) = (outside / (1.0 - area), inside / area);
            (inside - outside) / (inside + outside + 1.0)
        });
        self.looks.map(|look| leanings[look])
    }

    fn merit(&self, region: &Plane<bool>) -> Merit {
        let mut edges = Vec::new();
        for cell in region.set_cells() {
            for (x, y) in SIDES.into_iter().filter(|&(x, y)| !region.near(cell, x, y)) {
                let step = distance(self.colours.near(cell, -x, -y), self.colours.near(cell, 2 * x, 2 * y));
                edges.push((step / PLAIN_EDGE).min(1.0));
            }
            edges.extend(region.is_on_open_border(cell).then_some(BORDER_EDGE));
            edges.extend((cell.y + 1 == region.size.height).then_some(BOTTOM_EDGE));
        }
        let leanings = self.leanings(region);
        let leaning = |part: &Plane<bool>| average(part.set_cells().map(|cell| leanings[cell]));
        let weights = self.cues.salience.map(|salience| salience * salience * salience.sqrt());
        let held = Plane::from_fn(region.size, |cell| weights[cell] * f32::from(region[cell]));
        Merit {
            edge: average(edges),
            separation: (leaning(region) - leaning(&region.inverted())) / 2.0,
            salience: held.mean() / weights.mean().max(f32::EPSILON),
            area: region.share(),
        }
    }
}

fn looks(colours: &Plane<Oklab>) -> Plane<usize> {
    const LIGHTNESS_WEIGHT: f32 = 0.7;
    const GRAIN_WEIGHT: f32 = 0.6;
    /// One pixel in so many is enough to learn the looks from.
    const STRIDE: usize = 7;

    let grain = Plane::from_fn(colours.size, |cell| {
        let [right, left, down, up] = SIDES.map(|(x, y)| distance(colours[cell], colours.near(cell, x, y)));
        // An edge differs to one side only, and is no grain.
        (right.min(left) + down.min(up)).sqrt()
    });
    let grain = grain.blurred(2);
    let points = Plane::from_fn(colours.size, |cell| {
        let [lightness, a, b] = colours[cell];
        [LIGHTNESS_WEIGHT * lightness, a, b, GRAIN_WEIGHT * grain[cell]]
    });
    let some: Vec<_> = points.values.iter().step_by(STRIDE).map(|&point| (point, 1.0)).collect();
    let centres = clusters::centres(&some, LOOKS);
    points.map(|point| nearest(&centres, point).0)
}
