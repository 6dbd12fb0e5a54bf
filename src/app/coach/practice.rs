//! A drill under way, alone or as part of a lesson or a first board.

use super::guide::{Guide, Purpose};
use crate::app::ui;
use crate::games::coach::{Answer, Coached, Drill, Technique};
use crate::play::TryOutcome;

#[derive(Clone, Copy, PartialEq)]
pub enum Exercise {
    /// Teaches the rules and the controls.
    FirstBoard,
    Lesson(Technique),
    Drill(Technique),
    /// Drills of whatever is weakest or due.
    Weakest,
}

impl From<Exercise> for ui::StudyKind {
    fn from(exercise: Exercise) -> Self {
        match exercise {
            Exercise::FirstBoard => Self::FirstBoard,
            Exercise::Lesson(_) => Self::Lesson,
            Exercise::Drill(_) | Exercise::Weakest => Self::Drill,
        }
    }
}

pub struct Practice<G: Coached> {
    pub exercise: Exercise,
    /// Only a first board has more than one.
    stages: Vec<Drill<G>>,
    pub stage: usize,
    made: Vec<G::Move>,
    pub is_solved: bool,
    /// What solving it will count as, until it has been counted.
    pub outcome: Option<TryOutcome>,
    pub mastery: usize,
}

impl<G: Coached> Practice<G> {
    pub fn new(exercise: Exercise, stages: Vec<Drill<G>>, mastery: usize) -> Self {
        let outcome = match exercise {
            Exercise::FirstBoard => None,
            Exercise::Lesson(_) => Some(TryOutcome::Helped),
            Exercise::Drill(_) | Exercise::Weakest => Some(TryOutcome::Right),
        };
        Self { exercise, stages, stage: 0, made: Vec::new(), is_solved: false, outcome, mastery }
    }

    pub fn drill(&self) -> &Drill<G> {
        &self.stages[self.stage]
    }

    pub fn stage_count(&self) -> usize {
        self.stages.len()
    }

    pub fn technique(&self) -> Option<Technique> {
        self.drill().deduction.technique
    }

    pub fn can_undo(&self) -> bool {
        !self.made.is_empty() && !self.is_solved
    }

    pub fn undo(&mut self) {
        self.made.pop();
    }

    pub fn note_help(&mut self) {
        if self.outcome == Some(TryOutcome::Right) {
            self.outcome = Some(TryOutcome::Helped);
        }
    }

    /// Takes the move if it is right. If not, gives what there is to say about it.
    pub fn admit(&mut self, step: &G::Move) -> Result<(), Option<Guide<G>>> {
        if self.is_solved || self.drill().game_after(&self.made).apply(step).is_none() {
            return Err(None);
        }
        self.made.push(step.clone());
        let objection = match G::judge(self.drill(), &self.made) {
            Answer::GoOn => return Ok(()),
            Answer::Solved => {
                self.finish_stage();
                return Ok(());
            }
            Answer::Aside(step) => Guide::of_steps(vec![step], Purpose::Aside),
            Answer::Wrong(steps) => {
                if !matches!(self.exercise, Exercise::Lesson(_)) {
                    self.outcome = self.outcome.and(Some(TryOutcome::Wrong));
                }
                Guide::of_steps(steps, Purpose::Refutation)
            }
        };
        self.made.pop();
        Err(objection)
    }

    pub fn finish_stage(&mut self) {
        self.made.clear();
        self.is_solved = self.stage + 1 == self.stages.len();
        self.stage += usize::from(!self.is_solved);
    }
}
