//! The new-game sheet, round one game's draft.

use std::any::Any;
use std::ops::RangeInclusive;

use slint::ComponentHandle;

use crate::app::action::Action;
use crate::app::context::Context;
use crate::app::conversions::side_limits;
use crate::app::layer::Sheet;
use crate::app::sender::Sender;
use crate::app::settings::AllChoices;
use crate::app::ui;
use crate::grid::Size;
use crate::play::GameKind;

/// One game's choices, while the player edits them.
pub trait Draft: Any {
    /// The cells that a side may have.
    fn sides(&self) -> RangeInclusive<usize>;

    fn size(&self) -> Size;

    /// Both sides are within [`sides`](Self::sides).
    fn resize(&mut self, size: Size);

    fn grade(&self) -> ui::Grade {
        ui::Grade::None
    }

    fn set_grade(&mut self, _grade: ui::Grade) {}

    /// Shows what only this game has.
    fn present(&self, _cx: &Context) {}

    fn write_to(&self, choices: &mut AllChoices);
}

pub struct NewGameSheet {
    pub game: GameKind,
    pub draft: Box<dyn Draft>,
}

pub fn connect(window: &ui::AppWindow, sender: &Sender) {
    let view = window.global::<ui::NewGameView>();
    view.on_resize(sender.call_with(NewGameSheet::resize));
    view.on_choose_grade(sender.call_with(|sheet: &mut NewGameSheet, grade, _| sheet.draft.set_grade(grade)));
    view.on_offer_choices(sender.call(NewGameSheet::offer_choices));
    view.on_start(sender.call(NewGameSheet::start));
}

/// A callback for a control that only one game's draft has.
pub fn edit<D: Draft, T: 'static>(sender: &Sender, method: fn(&mut D, T)) -> impl Fn(T) + use<D, T> {
    sender.ask_with(move |value| {
        Action::send(move |sheet: &mut NewGameSheet, _| {
            let draft: &mut dyn Any = sheet.draft.as_mut();
            if let Some(draft) = draft.downcast_mut() {
                method(draft, value);
            }
        })
    })
}

impl NewGameSheet {
    fn resize(&mut self, size: ui::GridSize, _: &mut Context) {
        let size = Size::from(size);
        if size.has_sides_in(self.draft.sides()) {
            self.draft.resize(size);
        }
    }

    fn offer_choices(&mut self, cx: &mut Context) {
        cx.offered_choices = Some(self.choices(cx));
    }

    fn start(&mut self, cx: &mut Context) -> Action {
        Action::Deal(self.game, self.choices(cx))
    }

    fn choices(&self, cx: &Context) -> AllChoices {
        let mut choices = cx.settings.choices.clone();
        self.draft.write_to(&mut choices);
        choices
    }
}

impl Sheet for NewGameSheet {
    fn kind(&self) -> ui::Overlay {
        ui::Overlay::NewGame
    }

    fn present(&self, cx: &Context) {
        let view = cx.view::<ui::NewGameView>();
        view.set_sides(side_limits(self.draft.sides()));
        view.set_size(self.draft.size().into());
        view.set_grade(self.draft.grade());
        self.draft.present(cx);
    }
}
