//! Clues, with what is known about them.

use serde::{Deserialize, Serialize};

use super::{Bitmap, Budget, Clues, Difficulty, Solved, Verdict, solve};
use crate::control::{Cancelled, Control};
use crate::grid::Size;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Credits {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub title: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub author: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub copyright: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub licence: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "StoredPuzzle", into = "StoredPuzzle")]
pub struct Puzzle {
    clues: Clues,
    solution: Option<Bitmap>,
    verdict: Verdict,
    difficulty: Option<Difficulty>,
    credits: Credits,
}

/// A solution implies its clues, so only one of the two is stored.
#[derive(Serialize, Deserialize)]
struct StoredPuzzle {
    verdict: Verdict,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    solution: Option<Bitmap>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    clues: Option<Clues>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    difficulty: Option<Difficulty>,
    #[serde(default, skip_serializing_if = "Credits::is_empty")]
    credits: Credits,
}

impl Credits {
    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }
}

impl Puzzle {
    /// The puzzle of a picture that the caller has proved to be its clues' only solution.
    pub fn proved(solution: Bitmap, difficulty: Option<Difficulty>) -> Self {
        let (clues, credits) = (Clues::of(&solution), Credits::default());
        Self { clues, solution: Some(solution), verdict: Verdict::Unique, difficulty, credits }
    }

    /// Makes imported clues playable, by solving them within [`Budget::DEFAULT`].
    pub fn from_clues(clues: Clues, credits: Credits, control: &Control) -> Result<Self, Cancelled> {
        let Solved { verdict, solution, difficulty, .. } = solve(&clues, Budget::DEFAULT, control)?;
        let solution = solution.filter(|_| verdict == Verdict::Unique);
        Ok(Self { clues, solution, verdict, difficulty, credits })
    }

    pub fn size(&self) -> Size {
        self.clues.size()
    }

    pub fn clues(&self) -> &Clues {
        &self.clues
    }

    /// Present only when it is proved to be the only one.
    pub fn solution(&self) -> Option<&Bitmap> {
        self.solution.as_ref()
    }

    pub fn verdict(&self) -> Verdict {
        self.verdict
    }

    pub fn difficulty(&self) -> Option<Difficulty> {
        self.difficulty
    }

    pub fn credits(&self) -> &Credits {
        &self.credits
    }
}

impl TryFrom<StoredPuzzle> for Puzzle {
    type Error = &'static str;

    fn try_from(stored: StoredPuzzle) -> Result<Self, Self::Error> {
        let StoredPuzzle { verdict, solution, clues, difficulty, credits } = stored;
        let clues = match (verdict == Verdict::Unique, &solution, clues) {
            (true, Some(solution), None) => Clues::of(solution),
            (false, None, Some(clues)) => clues,
            _ => return Err("a nonogram must hold its solution if that is unique, and otherwise its clues"),
        };
        Ok(Self { clues, solution, verdict, difficulty, credits })
    }
}

impl From<Puzzle> for StoredPuzzle {
    fn from(puzzle: Puzzle) -> Self {
        let Puzzle { clues, solution, verdict, difficulty, credits } = puzzle;
        Self { verdict, clues: solution.is_none().then_some(clues), solution, difficulty, credits }
    }
}
