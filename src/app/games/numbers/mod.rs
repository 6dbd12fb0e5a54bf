//! Numbers: the sliding puzzle with numbered tiles.

mod faces;
mod setup;

use chrono::NaiveDate;

use self::faces::NumberedTiles;
use self::setup::NumbersChoices;
use super::definition::GameDefinition;
use super::new_game::Draft;
use super::sliding::board::SlidingBoard;
use super::sliding::dealing::{deal, grade_of};
use crate::app::action::Action;
use crate::app::active_game::all::start;
use crate::app::active_game::any::AnyActiveGame;
use crate::app::active_game::coaching::course::{self, Course};
use crate::app::active_game::game::ActiveGame;
use crate::app::active_game::saves::{self, Saves};
use crate::app::active_game::state::PlayState;
use crate::app::context::Context;
use crate::app::conversions::{plain_setup, with_size};
use crate::app::drawing::sketch::Sketch;
use crate::app::settings::AllChoices;
use crate::app::{problem, ui};
use crate::formats;
use crate::games::sliding::Puzzle;
use crate::jobs::DealSliding;
use crate::play::{Attempt, Category, GameKind, Origin};

pub struct Numbers;

type NumbersBoard = SlidingBoard<NumberedTiles>;

impl GameDefinition for Numbers {
    fn saves(&self) -> &'static dyn Saves {
        saves::of::<NumbersBoard>()
    }

    fn course(&self) -> &'static dyn Course {
        course::of::<NumbersBoard>()
    }

    fn describe(&self, category: &Category) -> ui::Setup {
        let plain = plain_setup(GameKind::Numbers);
        let &Category::Numbers { size, difficulty } = category else { return plain };
        ui::Setup { grade: grade_of(difficulty), ..with_size(plain, size) }
    }

    fn are_valid_choices(&self, choices: &AllChoices) -> bool {
        choices.are_valid::<NumbersChoices>()
    }

    fn draft(&self, cx: &Context) -> Box<dyn Draft> {
        Box::new(cx.choices::<NumbersChoices>())
    }

    fn deal(&self, seed: u64, cx: &Context) -> Action {
        let NumbersChoices { size, difficulty } = cx.choices();
        shuffle(DealSliding { size, difficulty, seed }, Origin::Dealt, cx)
    }

    fn deal_daily(&self, date: NaiveDate, origin: Origin, cx: &Context) -> Action {
        shuffle(DealSliding::daily_numbers(date), origin, cx)
    }

    fn another_like(&self, last: &dyn AnyActiveGame, cx: &Context) -> Option<Action> {
        let &Category::Numbers { size, difficulty } = last.category() else { return None };
        Some(Action::Deal(GameKind::Numbers, cx.settings.choices.with(&NumbersChoices { size, difficulty })))
    }

    fn open(
        &self,
        formats::Entry { puzzle, .. }: &formats::Entry,
        file: &str,
        _: &Context,
    ) -> Option<Action> {
        let formats::Puzzle::Sliding(tiles) = puzzle else { return None };
        let puzzle = match Puzzle::new(tiles.clone()) {
            Ok(puzzle) => puzzle,
            Err(unsolvable) => return Some(Action::report(problem::in_file(unsolvable, file))),
        };
        let attempt = Attempt::new(puzzle, (), None, Origin::Imported);
        let state = PlayState::new(attempt, Category::Imported(GameKind::Numbers), None);
        Some(start(ActiveGame::<NumbersBoard>::new(state)))
    }

    fn home_sketch(&self) -> Sketch {
        &["t1 t2 t3", "t4 _ t5", "t7 t8 t6"]
    }
}

fn shuffle(job: DealSliding, origin: Origin, cx: &Context) -> Action {
    let size = job.size;
    deal::<NumberedTiles>(job, cx, move |puzzle, difficulty| {
        PlayState::new(Attempt::new(puzzle, (), None, origin), Category::Numbers { size, difficulty }, None)
    })
}
