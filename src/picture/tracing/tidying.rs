//! Mends what a cut does badly: it leaves crumbs and holes, and shears off whatever is thin.

use super::clusters::{average, distance};
use super::oklab::Oklab;
use super::plane::Plane;

/// Drops crumbs, puts back the thin parts that `evidence` is sure of, and fills holes.
pub fn tidied(evidence: &Plane<f32>, mut body: Plane<bool>) -> Plane<bool> {
    /// A patch is a crumb if the largest is so many times its size.
    const CRUMBS: usize = 5;
    const SURE_EVIDENCE: f32 = 1.2;
    /// A hole stays open if its evidence is below this.
    const HOLE_EVIDENCE: f32 = -0.7;

    let largest = body.patches().iter().map(Vec::len).max().unwrap_or(0);
    body.clear_patches(|patch| patch.len() * CRUMBS < largest);
    let grown = Plane::from_fn(body.size, |cell| body[cell] || evidence[cell] > SURE_EVIDENCE);
    let mut background = grown.joined_to(&body).inverted();
    background.clear_patches(|patch| {
        !patch.iter().any(|&cell| body.is_on_open_border(cell))
            && average(patch.iter().map(|&cell| evidence[cell])) > HOLE_EVIDENCE
    });
    background.inverted()
}

/// Adds what hangs on to `body` and stands out from the background nearby: a leg, an ear or a stalk.
pub fn with_limbs(body: &Plane<bool>, colours: &Plane<Oklab>) -> Plane<bool> {
    const REACH: isize = 9;
    /// A limb is this far from the colour of a flat background...
    const LEAST_STRAY: f32 = 0.05;
    /// ...and much further from a busy one, by this times the square of its spread.
    const BUSY_STRAY: f32 = 30.0;
    /// A gap of fewer pixels between limbs is closed.
    const LEAST_GAP: usize = 30;

    let near = body.map(f32::from).blurred(REACH).map(|share| share > 0.0);
    let mut whole = body.clone();
    // The second time, the limbs found no longer count as background.
    for _ in 0..2 {
        let background = whole.inverted();
        let usual = colours.means_among(&background, REACH);
        let strays = Plane::from_fn(body.size, |cell| [distance(colours[cell], usual[cell])]);
        let spreads = strays.means_among(&background, REACH);
        for cell in near.set_cells() {
            let ([stray], [spread]) = (strays[cell], spreads[cell]);
            whole[cell] |= stray > LEAST_STRAY + BUSY_STRAY * spread * spread;
        }
    }
    let mut background = whole.joined_to(body).inverted();
    background.clear_patches(|patch| patch.len() < LEAST_GAP);
    background.inverted()
}
