//! Turns the colours that stand for a picture into ones that a player can tell apart.

use super::clusters::distance;
use super::oklab::{self, Oklab, WHITE};
use crate::picture::photo::Rgb;

/// The least distance in Oklab between two colours of a palette, and from each to white.
pub const LEAST_APART: f32 = 0.12;
/// Colours are pushed a little further than they must be, since rounding and clipping bring them back.
const PUSHED_APART: f32 = LEAST_APART * 1.1;
const PUSHES: usize = 24;
/// Screens show anything darker as the same black.
const DARKEST: f32 = 0.18;

/// `colours`, each made lighter or darker until all are `LEAST_APART`. `None` if they are too crowded for that.
pub fn told_apart(colours: &[Oklab]) -> Option<Vec<Rgb>> {
    let shown = |colour| oklab::from_rgb(oklab::to_rgb(colour));
    let mut colours: Vec<_> = colours.iter().map(|&colour| shown(colour)).collect();
    for _ in 0..PUSHES {
        let mut settled = true;
        for index in 0..colours.len() {
            let mut colour = colours[index];
            let others = colours.iter().chain([&WHITE]).enumerate();
            for (other_index, &other) in others.filter(|&(other, _)| other != index) {
                let apart = distance(colour, other);
                if apart < LEAST_APART {
                    settled = false;
                    // Only lightness moves. To push hues apart would turn greys green and pink.
                    let is_darker = (colour[0].min(WHITE[0]), index) < (other[0], other_index);
                    let push = (PUSHED_APART - apart) / 2.0;
                    colour[0] = (colour[0] + if is_darker { -push } else { push }).max(DARKEST);
                }
            }
            colours[index] = shown(colour);
        }
        if settled {
            return Some(colours.into_iter().map(oklab::to_rgb).collect());
        }
    }
    None
}
