//! One game's course, for code that does not know which game it is.

use std::marker::PhantomData;

use crate::app::active_game::any::AnyActiveGame;
use crate::app::active_game::board::Board;
use crate::app::active_game::game::ActiveGame;
use crate::app::coach::practice::Exercise;
use crate::app::context::Context;
use crate::games::coach::{Coached, Technique};
use crate::play::GameKind;

pub trait Course {
    /// The game whose boards it is played on. Another may share it.
    fn game(&self) -> GameKind;

    fn techniques(&self) -> &'static [Technique];

    fn begin(&self, exercise: Exercise, cx: &mut Context) -> Box<dyn AnyActiveGame>;
}

pub fn of<B: Board>() -> &'static dyn Course {
    &CourseOf::<B>(PhantomData)
}

struct CourseOf<B>(PhantomData<B>);

impl<B: Board> Course for CourseOf<B> {
    fn game(&self) -> GameKind {
        B::KIND
    }

    fn techniques(&self) -> &'static [Technique] {
        B::Game::COURSE
    }

    fn begin(&self, exercise: Exercise, cx: &mut Context) -> Box<dyn AnyActiveGame> {
        Box::new(ActiveGame::<B>::practising(exercise, cx))
    }
}
