//! What every engine tells the coach. Hints, lessons, drills and reviews are all built on a [`Deduction`].

mod deduction;
mod technique;

use std::fmt::Debug;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

pub use deduction::{Deduction, Sign, Step};
pub use technique::Technique;

use super::Game;
use crate::control::{Cancelled, Control};
use crate::random::Random;

pub trait Coached: Game + Clone + 'static {
    /// All that [`deduce`](Self::deduce) needs, as plain data.
    type Position: Serialize + DeserializeOwned + Send + 'static;
    /// One or two short sentences, as data that the window words.
    type Saying: Clone + Debug + PartialEq + Serialize + DeserializeOwned + Send + 'static;

    /// In the order in which they are taught.
    const COURSE: &[Technique];

    fn coach_position(&self) -> Self::Position;

    /// The easiest way forward. None if the game is won, or the position is beyond the solver.
    fn deduce(position: &Self::Position, control: &Control) -> Result<Option<Deduction<Self>>, Cancelled>;

    /// A small position whose easiest way forward is `technique`, which is one of the course's.
    fn drill(technique: Technique, random: &mut Random) -> Drill<Self>;

    /// One board that teaches the controls, in stages. Each stage begins where the last one ends.
    fn first_board() -> Vec<Drill<Self>>;

    /// Judges the last of the moves `made` in a drill. It has an effect, and the others were right.
    fn judge(drill: &Drill<Self>, made: &[Self::Move]) -> Answer<Self>;

    /// What is wrong with making this move here. `later` holds the moves that followed it.
    fn fault(
        &self,
        made: &Self::Move,
        later: &[Self::Move],
        control: &Control,
    ) -> Result<Option<Fault<Self>>, Cancelled>;
}

pub struct Drill<G: Coached> {
    pub puzzle: G::Puzzle,
    pub rules: G::Rules,
    /// The moves that lead from the untouched puzzle to the position.
    pub setup: Vec<G::Move>,
    /// What the player is asked to do. Only on a first board does it give the answer away.
    pub task: Step<G::Saying>,
    /// The answer. A stage of a first board that has no moves is only to be read.
    pub deduction: Deduction<G>,
}

#[derive(Debug, PartialEq)]
pub enum Answer<G: Coached> {
    /// The move stands, and there is more to do.
    GoOn,
    Solved,
    /// The move is no error, but it is not what was asked. It is not played.
    Aside(Step<G::Saying>),
    /// With the steps that refute it. It is not played.
    Wrong(Vec<Step<G::Saying>>),
}

#[derive(Debug)]
pub struct Fault<G: Coached> {
    pub kind: FaultKind,
    /// The clicks wasted or the moves lost, or else 1. A review keeps the costliest of each kind.
    pub cost: usize,
    /// How many of the later moves belong to the same fault. A review does not ask about them.
    pub covers: usize,
    /// What was on offer instead.
    pub better: Option<Deduction<G>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum FaultKind {
    /// The move was provably wrong, or turned out so.
    Mistake,
    /// Nothing proved the move, while something else was proved.
    NeedlessGuess,
    WastedClicks,
    LostGround,
}

impl<G: Coached> Drill<G> {
    /// The position, after these moves too.
    pub fn game_after(&self, made: &[G::Move]) -> G {
        let mut game = G::start(&self.puzzle, &self.rules);
        for step in self.setup.iter().chain(made) {
            game.apply(step);
        }
        game
    }
}
