//! Turns the markup's callbacks into actions.

use std::any::Any;
use std::rc::Rc;

use super::action::Action;
use super::context::Context;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trigger {
    /// Dropped just after a game ends, since the finger was still aiming at the board.
    Player,
    System,
}

/// What a callback holds. It does not keep the app alive.
#[derive(Clone)]
pub struct Sender(Rc<dyn Fn(Action, Trigger)>);

impl Sender {
    pub fn new(receive: impl Fn(Action, Trigger) + 'static) -> Self {
        Self(Rc::new(receive))
    }

    /// Sends what is not a press of a control: a reply, a new size, a raw pointer event.
    pub fn notify(&self, action: Action) {
        (self.0)(action, Trigger::System);
    }

    /// For an answer that the host gives later.
    pub fn reply<T>(&self, action: impl FnOnce(T) -> Action + 'static) -> Box<dyn FnOnce(T)> {
        let sender = self.clone();
        Box::new(move |answer| sender.notify(action(answer)))
    }

    /// A control's callback that asks for an action.
    pub fn ask<F: Fn() -> Action + 'static>(&self, action: F) -> impl Fn() + use<F> {
        let sender = self.clone();
        move || (sender.0)(action(), Trigger::Player)
    }

    pub fn ask_with<T, F: Fn(T) -> Action + 'static>(&self, action: F) -> impl Fn(T) + use<T, F> {
        let sender = self.clone();
        move |argument| (sender.0)(action(argument), Trigger::Player)
    }

    /// A control's callback that calls a method of the part that owns the control.
    pub fn call<R: Any, A: Into<Action> + 'static>(
        &self,
        method: fn(&mut R, &mut Context) -> A,
    ) -> impl Fn() + use<R, A> {
        self.ask(move || Action::send(method))
    }

    pub fn call_with<R: Any, T: 'static, A: Into<Action> + 'static>(
        &self,
        method: fn(&mut R, T, &mut Context) -> A,
    ) -> impl Fn(T) + use<R, T, A> {
        self.ask_with(move |argument| Action::send(move |receiver, cx| method(receiver, argument, cx)))
    }
}
