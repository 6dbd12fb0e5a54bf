//! The courses, and how far the player has come in each.

use slint::ComponentHandle;

use crate::app::action::Action;
use crate::app::coach::practice::Exercise;
use crate::app::coach::skills;
use crate::app::context::Context;
use crate::app::conversions::technique_of;
use crate::app::layer::Screen;
use crate::app::models::{sync_model, to_int, to_usize};
use crate::app::sender::Sender;
use crate::app::{games, ui};
use crate::games::coach::Technique;
use crate::play::GameKind;

pub struct LearnScreen {
    game: GameKind,
}

pub fn connect(window: &ui::AppWindow, sender: &Sender) {
    let view = window.global::<ui::LearnView>();
    view.on_choose_course(sender.call_with(|screen: &mut LearnScreen, game: ui::GameKind, _| {
        *screen = LearnScreen::new(game.into());
    }));
    view.on_first_board(
        sender.ask_with(|game: ui::GameKind| Action::Practise(game.into(), Exercise::FirstBoard)),
    );
    view.on_practise(
        sender.call(|screen: &mut LearnScreen, _| Action::Practise(screen.game, Exercise::Weakest)),
    );
    view.on_lesson(
        sender.call_with(|screen: &mut LearnScreen, index, _| screen.begin(Exercise::Lesson, index)),
    );
    view.on_drill(
        sender.call_with(|screen: &mut LearnScreen, index, _| screen.begin(Exercise::Drill, index)),
    );
}

impl LearnScreen {
    pub fn new(game: GameKind) -> Self {
        Self { game: games::course(game).game() }
    }

    fn begin(&self, exercise: fn(Technique) -> Exercise, index: i32) -> Action {
        let technique = games::course(self.game).techniques().get(to_usize(index));
        technique.map_or(Action::Nothing, |&technique| Action::Practise(self.game, exercise(technique)))
    }
}

impl Screen for LearnScreen {
    fn kind(&self) -> ui::Screen {
        ui::Screen::Learn
    }

    fn game(&self) -> Option<GameKind> {
        Some(self.game)
    }

    fn present(&mut self, cx: &Context) {
        let view = cx.view::<ui::LearnView>();
        let courses = games::courses().map(|course| course.game().into());
        view.set_courses(sync_model(view.get_courses(), courses));
        let lessons = games::course(self.game).techniques().iter().map(|&technique| {
            let skill = skills::load(technique, cx);
            ui::Lesson {
                technique: technique_of(Some(technique)),
                mastery: to_int(skill.mastery()),
                due: skill.is_due(cx.today()),
            }
        });
        view.set_lessons(sync_model(view.get_lessons(), lessons));
    }
}
