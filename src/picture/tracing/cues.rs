//! First guesses at the subject, from what stands out, what is in focus and where subjects usually are.

use super::oklab::{self, Oklab};
use super::plane::Plane;
use super::salience::salience;
use crate::grid::Size;
use crate::picture::Photo;

/// How far to trust each cue, and what share of the photo to take for the subject.
pub struct Guess {
    salience: f32,
    focus: f32,
    middle: f32,
    bust: f32,
    pub area: f32,
}

pub const GUESSES: [Guess; 5] = [
    Guess { salience: 1.0, focus: 0.0, middle: 0.0, bust: 0.0, area: 0.15 },
    Guess { salience: 1.0, focus: 0.2, middle: 0.1, bust: 0.0, area: 0.38 },
    Guess { salience: 0.4, focus: 0.7, middle: 0.3, bust: 0.0, area: 0.45 },
    Guess { salience: 0.3, focus: 0.0, middle: 0.8, bust: 0.0, area: 0.55 },
    Guess { salience: 0.3, focus: 0.1, middle: 0.0, bust: 0.8, area: 0.55 },
];

impl Guess {
    pub fn stands_on_bottom(&self) -> bool {
        self.bust > 0.0
    }
}

/// Each is higher where the subject is more likely.
pub struct Cues {
    pub salience: Plane<f32>,
    focus: Plane<f32>,
    middle: Plane<f32>,
    /// The shape of a head and shoulders.
    bust: Plane<f32>,
}

impl Cues {
    /// `colours` is a small copy of `photo`.
    pub fn new(photo: &Photo, colours: &Plane<Oklab>) -> Self {
        let size = colours.size;
        let middle = Plane::from_fn(size, |cell| {
            let (x, y) = colours.off_centre(cell);
            -(x * x + y * y).sqrt()
        });
        let bust = Plane::from_fn(size, |cell| {
            let (x, y) = colours.off_centre(cell);
            -(if y < 0.0 { 1.5 * x * x + y * y } else { 1.5 * x * x / (1.0 + 2.0 * y * y) }).sqrt()
        });
        Self {
            salience: salience(colours),
            focus: standardised(&focus(photo, size)),
            middle: standardised(&middle),
            bust: standardised(&bust),
        }
    }

    /// How strongly `guess` takes each pixel for the subject, in standard deviations.
    pub fn belief(&self, guess: &Guess) -> Plane<f32> {
        let salience = standardised(&self.salience);
        standardised(&Plane::from_fn(salience.size, |cell| {
            guess.salience * salience[cell]
                + guess.focus * self.focus[cell]
                + guess.middle * self.middle[cell]
                + guess.bust * self.bust[cell]
        }))
    }
}

/// How much fine detail lies round each pixel.
fn focus(photo: &Photo, size: Size) -> Plane<f32> {
    const REACH: isize = 7;

    let fine = Size::new(size.width * 2, size.height * 2);
    let sharp = oklab::sampled(photo, fine).map(|[lightness, ..]| lightness);
    let soft = sharp.blurred(1);
    Plane::from_fn(fine, |cell| (sharp[cell] - soft[cell]).abs().sqrt()).stretched(size).blurred(REACH)
}

fn standardised(plane: &Plane<f32>) -> Plane<f32> {
    let mean = plane.mean();
    // The floor keeps noise from being taken for a cue.
    let deviation = plane.map(|value| (value - mean) * (value - mean)).mean().sqrt().max(0.01);
    plane.map(|value| (value - mean) / deviation)
}
