//! Dealing, importing, tracing, inspecting and mending nonograms.

use serde::{Deserialize, Serialize};

use super::picture::apply_crop;
use super::{Context, Job};
use crate::control::Cancelled;
use crate::games::nonogram::{
    self, Bitmap, Clues, Colour, Credits, Difficulty, GenerateError, Ink, Inspection, Puzzle,
};
use crate::grid::Size;
use crate::picture::{self, Crop, Photo, Style, Tracing};
use crate::random::Random;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct DealNonogram {
    pub size: Size,
    pub difficulty: Difficulty,
    /// 1 is black and white.
    pub colours: usize,
    pub seed: u64,
}

/// Makes imported clues playable, by finding out whether they have one solution.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ImportNonogram {
    pub clues: Clues,
    pub credits: Credits,
}

/// Traces a photo, or what `crop` frames of it, in each style. The best comes first.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct TracePhoto {
    pub photo: Photo,
    pub crop: Option<Crop>,
    pub size: Size,
}

/// A tracing as a nonogram's picture, which has yet to be made fair.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Candidate {
    pub style: Style,
    pub picture: Bitmap,
    /// For [`MendNonogram`].
    pub costs: Vec<u8>,
}

/// Finds out whether a drawing would make a fair puzzle.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct InspectNonogram(pub Bitmap);

/// Changes a few cells of a picture to make it fair: see [`nonogram::mend`].
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct MendNonogram {
    pub picture: Bitmap,
    pub costs: Option<Vec<u8>>,
}

impl From<Tracing> for Candidate {
    fn from(Tracing { style, size, palette, cells, importance }: Tracing) -> Self {
        let ink = |cell| usize::from(cells[size.index(cell)]).checked_sub(1).map(Ink::from_index);
        let picture = Bitmap::from_inks(size, palette.into_iter().map(Colour).collect(), ink);
        Self { style, picture, costs: importance }
    }
}

impl Job for DealNonogram {
    type Output = Puzzle;
    type Error = GenerateError;

    fn run(self, context: &Context) -> Result<Puzzle, GenerateError> {
        let mut random = Random::from_seed(self.seed);
        nonogram::generate(self.size, self.difficulty, self.colours, &mut random, &context.control)
    }
}

impl Job for ImportNonogram {
    type Output = Puzzle;
    type Error = Cancelled;

    fn run(self, context: &Context) -> Result<Puzzle, Cancelled> {
        Puzzle::from_clues(self.clues, self.credits, &context.control)
    }
}

impl Job for TracePhoto {
    type Output = Vec<Candidate>;
    type Error = Cancelled;

    fn run(self, context: &Context) -> Result<Vec<Candidate>, Cancelled> {
        let photo = apply_crop(self.photo, self.crop, context)?;
        Ok(picture::tracings(&photo, self.size, &context.control)?.into_iter().map(Candidate::from).collect())
    }
}

impl Job for InspectNonogram {
    type Output = Inspection;
    type Error = Cancelled;

    fn run(self, context: &Context) -> Result<Inspection, Cancelled> {
        nonogram::inspect(&self.0, &context.control)
    }
}

impl Job for MendNonogram {
    type Output = Option<Bitmap>;
    type Error = Cancelled;

    fn run(self, context: &Context) -> Result<Option<Bitmap>, Cancelled> {
        nonogram::mend(&self.picture, self.costs.as_deref(), &context.control)
    }
}
