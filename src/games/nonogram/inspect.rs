//! Whether a drawing would make a fair puzzle.

use serde::{Deserialize, Serialize};

use super::draft::Draft;
use super::kind::by_word_and_inks;
use super::solver::judge_picture;
use super::word::Word;
use super::{Bitmap, Budget, Difficulty, Verdict};
use crate::control::{Cancelled, Control};
use crate::grid::Cell;

/// Small, since an editor asks after every stroke.
const BUDGET: Budget = Budget(500_000);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Inspection {
    /// Never [`Verdict::None`], since the picture is an answer.
    pub verdict: Verdict,
    /// Only a unique puzzle has a grade.
    pub difficulty: Option<Difficulty>,
    /// Row by row, the cells that line logic and an Expert deal's what-ifs cannot reach. A puzzle is fair
    /// if there are none, and may be unique though there are some.
    pub unreached: Vec<Cell>,
}

pub fn inspect(picture: &Bitmap, control: &Control) -> Result<Inspection, Cancelled> {
    control.check()?;
    by_word_and_inks!(picture, inspect_in(picture, control))
}

fn inspect_in<W: Word, const N: usize>(picture: &Bitmap, control: &Control) -> Result<Inspection, Cancelled> {
    let mut draft = Draft::<W, N>::new(picture);
    let review = draft.review(usize::MAX);
    Ok(match draft.solve_fairly(&review) {
        Ok(grade) => Inspection { verdict: Verdict::Unique, difficulty: Some(grade), unreached: Vec::new() },
        Err(stuck) => {
            let unreached = stuck.unknown_cells().collect();
            let verdict = judge_picture(picture, stuck, BUDGET, control)?;
            let difficulty = (verdict == Verdict::Unique).then_some(Difficulty::Expert);
            Inspection { verdict, difficulty, unreached }
        }
    })
}
