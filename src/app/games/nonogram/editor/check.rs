//! Whether a drawing makes a fair puzzle, and how to mend one that does not.

use crate::app::context::Context;
use crate::app::drawing::latest::LatestJob;
use crate::app::games::nonogram::setup::grade_of;
use crate::app::models::to_int;
use crate::app::ui::{self, Soundness};
use crate::games::coach::Sign;
use crate::games::nonogram::{Bitmap, Ink, Inspection, Verdict};
use crate::grid::Cell;
use crate::jobs::{InspectNonogram, MendNonogram};

/// Each result is held with the picture that it is about.
#[derive(Default)]
pub struct Check {
    inspecting: LatestJob<Bitmap, InspectNonogram>,
    mending: LatestJob<Bitmap, MendNonogram>,
    inspection: Option<(Bitmap, Inspection)>,
    mend: Option<(Bitmap, Option<Bitmap>)>,
}

impl Check {
    pub fn update(&mut self, picture: &Bitmap, cx: &Context) {
        let arrived = self.inspecting.update(picture.clone(), &cx.jobs, || InspectNonogram(picture.clone()));
        self.inspection = arrived.or(self.inspection.take());
        if self.inspection.as_ref().is_some_and(|(of, found)| of == picture && !found.unreached.is_empty()) {
            let job = || MendNonogram { picture: picture.clone(), costs: None };
            self.mend = self.mending.update(picture.clone(), &cx.jobs, job).or(self.mend.take());
        }
    }

    /// Empty unless a mend of this very picture has been found.
    pub fn changes(&self, picture: &Bitmap) -> Vec<(Cell, Option<Ink>)> {
        match &self.mend {
            Some((of, Some(mended))) if of == picture => picture
                .size()
                .cells()
                .map(|cell| (cell, mended.ink(cell)))
                .filter(|&(cell, ink)| ink != picture.ink(cell))
                .collect(),
            _ => Vec::new(),
        }
    }

    pub fn signs(&self, picture: &Bitmap) -> Vec<(Cell, Sign)> {
        let unreached = self.latest(picture).into_iter().flat_map(|found| &found.unreached);
        let changes = self.changes(picture).into_iter().map(|(cell, _)| (cell, Sign::Target));
        unreached.map(|&cell| (cell, Sign::Shade)).chain(changes).collect()
    }

    pub fn report(&self, picture: &Bitmap) -> ui::DrawingReport {
        let found = self.latest(picture);
        let soundness = match found {
            _ if picture.filled_count() == 0 => Soundness::Blank,
            None => Soundness::Checking,
            Some(found) if found.unreached.is_empty() => Soundness::Fair,
            Some(found) => match found.verdict {
                Verdict::Unique => Soundness::NeedsGuess,
                Verdict::Multiple => Soundness::SeveralAnswers,
                Verdict::None | Verdict::Unknown => Soundness::Unproved,
            },
        };
        let grade = found.and_then(|found| found.difficulty).map(grade_of).unwrap_or_default();
        ui::DrawingReport { soundness, grade, changes: to_int(self.changes(picture).len()) }
    }

    /// It may lag a stroke behind, which spares the words and the shading from flickering.
    fn latest(&self, picture: &Bitmap) -> Option<&Inspection> {
        self.inspection.as_ref().filter(|(of, _)| of.size() == picture.size()).map(|(_, found)| found)
    }
}
