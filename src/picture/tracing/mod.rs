//! Turns a photo into small pictures that can still be recognised, for nonograms.
//!
//! Every platform gives the same result, because the only floating-point operations used are those that
//! IEEE 754 rounds exactly: no `powf`, `cbrt`, `exp` or `hypot`.

mod clusters;
mod cues;
mod cut;
mod framing;
mod inking;
mod merit;
mod oklab;
mod painting;
mod palette;
mod plane;
mod salience;
mod sketch;
mod subject;
mod tidying;

#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize};

use self::plane::Plane;
use self::sketch::Sketch;
use super::Photo;
use crate::control::{Cancelled, Control};
use crate::grid::Size;

pub use framing::subject_crop;

/// The most colours in the candidate that [`tracings`] offers.
const USUAL_COLOURS: usize = 6;
const MOST_COLOURS: usize = 8;
const GREY_CHROMA: f32 = 0.03;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Style {
    Colour,
    /// The subject filled in, with its markings left open.
    Silhouette,
    Outline,
    /// The silhouette's negative.
    Inverted,
}

/// A picture of a photo on a grid. Nothing says that it makes a fair puzzle.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tracing {
    pub style: Style,
    pub size: Size,
    /// Empty for black and white. Every colour is used.
    pub palette: Vec<[u8; 3]>,
    /// Row by row. 0 is empty, and from 1 they count through the palette. Black is 1.
    pub cells: Vec<u8>,
    /// For each cell, how much a change to it would harm the picture: 255 for an eye, and little in a flat area.
    pub importance: Vec<u8>,
}

/// One tracing of each style that is neither blank nor solid, the best first.
///
/// The photo is stretched to the grid, so crop it to that shape first.
pub fn tracings(photo: &Photo, size: Size, control: &Control) -> Result<Vec<Tracing>, Cancelled> {
    let sketch = Sketch::new(photo, size, control)?;
    let silhouette = inking::silhouette(&sketch);
    let mut inks = [
        (Style::Inverted, silhouette.inverted()),
        (Style::Silhouette, silhouette),
        (Style::Outline, inking::outline(&sketch)),
    ];
    inks.sort_by(|a, b| inking::likeness(&b.1, &sketch).total_cmp(&inking::likeness(&a.1, &sketch)));
    let inked =
        |(style, ink): (Style, Plane<bool>)| Tracing::new(style, Vec::new(), ink.map(u8::from), &sketch);
    let mut all = Vec::from(inks.map(inked));

    let painted = Tracing::painted(&sketch, USUAL_COLOURS);
    // Colour shows the most, unless all that it has is one grey.
    let is_plain =
        matches!(painted.palette[..], [only] if oklab::chroma(oklab::from_rgb(only)) < GREY_CHROMA);
    all.insert(if is_plain { all.len() } else { 0 }, painted);
    all.retain(|tracing| tracing.cells.iter().any(|&cell| cell != tracing.cells[0]));
    Ok(all)
}

/// The colour tracing, with at most `colours` besides the background and never more than eight.
///
/// A photo of one flat colour gives a solid tracing, or a blank one if it is white.
pub fn in_colours(
    photo: &Photo,
    size: Size,
    colours: usize,
    control: &Control,
) -> Result<Tracing, Cancelled> {
    Ok(Tracing::painted(&Sketch::new(photo, size, control)?, colours.min(MOST_COLOURS)))
}

impl Tracing {
    fn new(style: Style, palette: Vec<[u8; 3]>, cells: Plane<u8>, sketch: &Sketch) -> Self {
        let importance = importance(&cells, sketch).values;
        Self { style, size: cells.size, palette, cells: cells.values, importance }
    }

    fn painted(sketch: &Sketch, colours: usize) -> Self {
        let (palette, cells) = painting::paint(sketch, colours);
        Self::new(Style::Colour, palette, cells, sketch)
    }
}

/// Spots matter most, then what lies beside them, the subject's rim and the edges within it.
fn importance(cells: &Plane<u8>, sketch: &Sketch) -> Plane<u8> {
    const BESIDE_SPOT: f32 = 200.0;
    const RIM: f32 = 140.0;
    /// For an edge from black to white. Most have under a third of that.
    const EDGE: f32 = 300.0;
    const SUBJECT: f32 = 30.0;

    let subject = &sketch.subject;
    Plane::from_fn(cells.size, |cell| {
        if sketch.spots[cell] {
            return u8::MAX;
        }
        let against = |next| match (subject[cell], subject[next]) {
            _ if sketch.spots[next] => BESIDE_SPOT,
            (true, false) => RIM,
            (false, true) => RIM / 2.0,
            (true, true) if cells[next] != cells[cell] => (SUBJECT
                + EDGE * clusters::distance(sketch.colours[cell], sketch.colours[next]))
            .min(BESIDE_SPOT),
            (true, true) => SUBJECT,
            (false, false) => 0.0,
        };
        cells.beside(cell).map(against).fold(0.0, f32::max) as u8
    })
}
