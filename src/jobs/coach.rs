//! Hints and reviews, for any game.

use serde::{Deserialize, Serialize};

use super::{Context, Job, Request};
use crate::control::Cancelled;
use crate::games::coach::{Coached, Deduction};
use crate::games::mines::Minesweeper;
use crate::games::nonogram::Nonogram;
use crate::games::sliding::Sliding;
use crate::play::{Review, SavedAttempt};

#[derive(Serialize, Deserialize)]
#[serde(bound = "")]
pub struct Deduce<G: Coached>(G::Position);

#[derive(Serialize, Deserialize)]
#[serde(bound = "")]
pub struct ReviewAttempt<G: Coached>(SavedAttempt<G>);

pub type MinesHint = Deduce<Minesweeper>;
pub type NonogramHint = Deduce<Nonogram>;
pub type SlidingHint = Deduce<Sliding>;
pub type MinesReview = ReviewAttempt<Minesweeper>;
pub type NonogramReview = ReviewAttempt<Nonogram>;
pub type SlidingReview = ReviewAttempt<Sliding>;

impl<G: Coached> From<&G> for Deduce<G> {
    fn from(game: &G) -> Self {
        Self(game.coach_position())
    }
}

impl<G: Coached> From<SavedAttempt<G>> for ReviewAttempt<G> {
    fn from(attempt: SavedAttempt<G>) -> Self {
        Self(attempt)
    }
}

impl<G: Coached> Job for Deduce<G>
where
    Self: Into<Request>,
{
    type Output = Option<Deduction<G>>;
    type Error = Cancelled;

    fn run(self, context: &Context) -> Result<Self::Output, Cancelled> {
        G::deduce(&self.0, &context.control)
    }
}

impl<G: Coached> Job for ReviewAttempt<G>
where
    Self: Into<Request>,
{
    type Output = Review<G>;
    type Error = Cancelled;

    fn run(self, context: &Context) -> Result<Review<G>, Cancelled> {
        Review::of(&self.0, &context.control)
    }
}
