//! Playing a lesson, a drill, a first board, or a position from a review. None of them is saved.

use std::time::Duration;

use crate::app::action::Action;
use crate::app::active_game::board::Board;
use crate::app::active_game::game::ActiveGame;
use crate::app::active_game::state::PlayState;
use crate::app::coach::guide::{Guide, Purpose};
use crate::app::coach::practice::Exercise;
use crate::app::coach::practice::Practice;
use crate::app::coach::skills;
use crate::app::context::Context;
use crate::app::models::to_int;
use crate::app::ui::{self, Command, Offer, Speech};
use crate::games::Status;
use crate::games::coach::{Coached, Technique};
use crate::play::{Attempt, Category, Origin, Try};
use crate::random::Random;

impl<B: Board> ActiveGame<B> {
    pub(super) fn practising(exercise: Exercise, cx: &mut Context) -> Self {
        let technique = match exercise {
            Exercise::FirstBoard => None,
            Exercise::Lesson(technique) | Exercise::Drill(technique) => Some(technique),
            Exercise::Weakest => Some(skills::weakest(B::Game::COURSE, cx)),
        };
        let stages = match technique {
            Some(technique) => vec![B::Game::drill(technique, &mut Random::from_seed(cx.seeds.bits()))],
            None => B::Game::first_board(),
        };
        let mastery = technique.map_or(0, |technique| skills::load(technique, cx).mastery());
        let mut practice = Practice::new(exercise, stages, mastery);
        let drill = practice.drill();
        let mut attempt = Attempt::new(drill.puzzle.clone(), drill.rules.clone(), None, Origin::Imported);
        attempt.play_together(drill.setup.clone(), Duration::ZERO);
        attempt.pause(Duration::ZERO);

        let mut game = Self::new(PlayState::new(attempt, Category::Imported(B::KIND), None));
        let mut lesson = None;
        // What the player has not met yet is taught before it is asked.
        if matches!(exercise, Exercise::Lesson(_)) || (exercise == Exercise::Weakest && mastery == 0) {
            let lead_in = drill.deduction.steps.split_last().map_or(&[][..], |(_, before)| before);
            lesson = Guide::of_steps(lead_in.to_vec(), Purpose::Lesson);
            practice.note_help();
        }
        game.state.practice = Some(practice);
        game.note_move(cx);
        game.state.guide = lesson;
        game
    }

    /// The game as it stood after this many events, to be played on.
    pub(in crate::app::active_game) fn trial_after(&self, events: usize) -> Self {
        let PlayState { attempt, category, picture, view, .. } = &self.state;
        let mut state = PlayState::new(attempt.cut_after(events), category.clone(), *picture);
        state.trial_start = Some(state.attempt.event_count());
        state.view.first_zoom = view.current_zoom();
        let mut trial = Self::new(state);
        trial.state.waits_for_start = false;
        trial
    }

    pub(super) fn practice_command(&mut self, command: Command, cx: &mut Context) -> Option<Action> {
        if let Some(start) = self.state.trial_start {
            let has_ended = self.state.attempt.status() != Status::Playing;
            if command == Command::PlayAgain || (command == Command::Hint && has_ended) {
                *self = self.trial_after(start);
                return Some(Action::Nothing);
            }
        }
        let is_hinting = self.is_hinting();
        let practice = self.state.practice.as_mut()?;
        let is_reading = practice.is_solved || practice.drill().deduction.moves.is_empty();
        match (command, practice.exercise) {
            // Enter turns the page wherever the card is not waiting for a move.
            (Command::Primary, _) if is_reading || is_hinting => {
                return self.coach_command(Command::Hint, cx);
            }
            (Command::PlayAgain, Exercise::FirstBoard) => return Some(Action::Back),
            (Command::PlayAgain, exercise) => *self = Self::practising(exercise, cx),
            (Command::Hint, exercise) if practice.is_solved => match Self::sequel(exercise) {
                Some(sequel) => *self = Self::practising(sequel, cx),
                None => return Some(Action::Back),
            },
            (Command::Practise, Exercise::Lesson(technique)) => {
                *self = Self::practising(Exercise::Drill(technique), cx);
            }
            (Command::Hint, Exercise::FirstBoard) if !is_hinting => {
                let moves = practice.drill().deduction.moves.clone();
                if moves.is_empty() {
                    practice.finish_stage();
                    self.state.point_out_step();
                }
                self.state.play_together(moves, cx.now);
            }
            (Command::Hint, _) if !is_hinting => {
                practice.note_help();
                let answer = Guide::new(practice.drill().deduction.clone(), Purpose::Hint);
                if B::HINT_FOLLOWS_MOVES { self.think(cx) } else { self.state.show(answer) }
            }
            (Command::Undo, _) if B::OFFERS_UNDO && practice.can_undo() => {
                practice.undo();
                self.state.change(|attempt| attempt.undo(cx.now));
            }
            (Command::Undo | Command::Redo | Command::ShowMe, _) => {}
            _ => return None,
        }
        Some(Action::Nothing)
    }

    pub(super) fn note_drill_solved(&mut self, cx: &Context) {
        let Some(practice) = self.state.practice.as_mut().filter(|practice| practice.is_solved) else {
            return;
        };
        if let (Some(technique), Some(outcome)) = (practice.technique(), practice.outcome.take()) {
            let solved = Try { id: self.state.attempt.id(), at: cx.moment, outcome };
            practice.mastery = skills::change(technique, cx, |skill| skill.add(solved)).mastery();
        }
        self.close_hint();
    }

    pub(super) fn practice_card(&self) -> Option<ui::CoachCard> {
        let card = |speech, next| ui::CoachCard { speech, next, ..Default::default() };
        let Some(practice) = &self.state.practice else {
            return match self.state.trial_start.map(|_| self.state.attempt.status())? {
                Status::Playing => None,
                Status::Won => Some(card(Speech::TrialWon, Offer::StartOver)),
                Status::Lost => Some(card(Speech::TrialLost, Offer::StartOver)),
            };
        };
        Some(match (practice.exercise, practice.is_solved) {
            (Exercise::FirstBoard, true) => card(Speech::FirstBoardDone, Offer::Done),
            (Exercise::FirstBoard, false) => {
                let is_only_read = practice.drill().deduction.moves.is_empty();
                let next = if is_only_read { Offer::Next } else { Offer::DoItForMe };
                let (page, pages) = (to_int(practice.stage + 1), to_int(practice.stage_count()));
                ui::CoachCard { page, pages, ..card(Speech::Task, next) }
            }
            (_, false) => card(Speech::Task, Offer::ShowHow),
            (lesson @ Exercise::Lesson(_), true) => {
                let next = if Self::sequel(lesson).is_some() { Offer::NextLesson } else { Offer::Done };
                ui::CoachCard { other: Offer::Practise, ..card(Speech::Solved, next) }
            }
            (_, true) => card(Speech::Solved, Offer::NextDrill),
        })
    }

    fn sequel(exercise: Exercise) -> Option<Exercise> {
        let after = |done: Technique| B::Game::COURSE.iter().skip_while(|&&taught| taught != done).nth(1);
        match exercise {
            Exercise::FirstBoard => None,
            Exercise::Lesson(done) => after(done).map(|&next| Exercise::Lesson(next)),
            Exercise::Drill(_) | Exercise::Weakest => Some(exercise),
        }
    }
}
