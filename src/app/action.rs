//! All that a screen, a sheet or a game may ask of the app.

use std::any::{Any, TypeId};
use std::ops::Range;

use chrono::NaiveDate;

use super::coach::practice::Exercise;
use super::context::{Context, Surface};
use super::files::{ChosenFile, Purpose, Sharing};
use super::layer::{Screen, Sheet};
use super::models::to_int;
use super::settings::AllChoices;
use super::ui;
use super::waiting::Wait;
use crate::formats::Entry;
use crate::input::Gesture;
use crate::jobs::Job;
use crate::play::{AttemptId, GameKind};

#[must_use = "an action does nothing until the app gets it"]
pub enum Action {
    Nothing,
    /// In order.
    Several(Vec<Action>),
    Send(Message),

    /// Opens a screen that the markup can name.
    Go(ui::Screen),
    Push(Box<dyn Screen>),
    /// Closes this screen if it is open, and what lies over it.
    Close(ui::Screen),
    /// Closes the topmost thing: a wait, a problem, a sheet, and at last the screen.
    Back,
    /// Closes a hint, or else goes back.
    Escape,
    /// Opens a sheet that the markup can name.
    Show(ui::Overlay),
    ShowSheet(Box<dyn Sheet>),
    CloseSheet,
    /// With what a yes leads to.
    Confirm(Question, Box<Action>),
    Report(ui::Problem),
    Toast(ui::Toast),
    /// Blocks input until a job replies, in place of any earlier wait.
    Wait(Wait<Action>),

    ShowGame(GameKind),
    /// Deals by these choices, which are remembered once the game starts.
    Deal(GameKind, AllChoices),
    DealDaily(GameKind, NaiveDate),
    PlayAgain(GameKind),
    /// Goes back to the game that the latest deal replaced.
    TakeBack(GameKind),
    Flip(GameKind),
    WatchReplay(GameKind),
    WatchStoredReplay(GameKind, AttemptId),
    /// A replay that came from a file.
    WatchRecording(Box<Entry>),
    Practise(GameKind, Exercise),
    /// Lets the player play on from the remark that the review shows.
    TryFromHere,
    /// For the game or the screen on show.
    Command(ui::Command),
    /// From 0 to 1, for the replay on show.
    Seek(f32),
    /// For the board or the photo on show.
    Gestures(Vec<Gesture>),

    ChooseFile(Purpose),
    /// Lets the player choose in the app's own file browser.
    Browse(Purpose),
    UseFile(ChosenFile, Purpose),
    /// Has every screen read again what it shows.
    Reload,
    Share(Sharing),
    Paste,
    /// What was on the clipboard.
    OpenPasted(String),
    ApplyPreferences,
    ToggleSound,
    SurfaceResized(Surface),
    ThumbnailsResized(f32),
    /// How far down the screen on show has been scrolled.
    Scrolled(f32),
    /// Of the screen's long list.
    ItemsInView(Range<usize>),
    /// Closes the window, after asking if something is not saved.
    AskToQuit,
    Quit,
}

/// What is asked before something is thrown away.
#[derive(Clone, Copy)]
pub enum Question {
    GiveUp { is_loss: bool },
    Restart { is_loss: bool },
    Reset,
    DeletePuzzle,
    QuitUnsaved,
}

/// A call to a part of the app that the sender does not hold, found by its type: the sheet, the
/// screen or the game on show, the games or the pointer. It is dropped if that part has gone.
pub struct Message {
    receiver: TypeId,
    call: Box<Call>,
}

type Call = dyn FnOnce(&mut dyn Any, &mut Context) -> Action;

impl Action {
    pub fn send<R: Any, A: Into<Self>>(call: impl FnOnce(&mut R, &mut Context) -> A + 'static) -> Self {
        let call = move |receiver: &mut dyn Any, cx: &mut Context| match receiver.downcast_mut() {
            Some(receiver) => call(receiver, cx).into(),
            None => Self::Nothing,
        };
        Self::Send(Message { receiver: TypeId::of::<R>(), call: Box::new(call) })
    }

    pub fn then(self, next: Self) -> Self {
        Self::Several(vec![self, next])
    }

    /// For a wait in the middle of a game: what the player does before it shows is played after it.
    pub fn holding_input(mut self) -> Self {
        if let Self::Wait(wait) = &mut self {
            wait.holds_input = true;
        }
        self
    }

    pub fn report(problem: impl Into<ui::Problem>) -> Self {
        Self::Report(problem.into())
    }

    pub fn toast(kind: ui::ToastKind) -> Self {
        Self::toast_with_count(kind, 0)
    }

    pub fn toast_with_count(kind: ui::ToastKind, count: usize) -> Self {
        Self::Toast(ui::Toast { kind, count: to_int(count), ..Default::default() })
    }

    /// Runs `job`, and reports its error.
    pub fn wait_for<J: Job<Error: Into<ui::Problem>>>(
        task: ui::Task,
        job: J,
        cx: &Context,
        then: impl FnOnce(J::Output, &mut Context) -> Self + 'static,
    ) -> Self {
        Self::wait_for_result(task, job, cx, |result, cx| match result {
            Ok(output) => then(output, cx),
            Err(error) => Self::report(error),
        })
    }

    pub fn wait_for_result<J: Job>(
        task: ui::Task,
        job: J,
        cx: &Context,
        then: impl FnOnce(Result<J::Output, J::Error>, &mut Context) -> Self + 'static,
    ) -> Self {
        Self::Wait(Wait::new(task, cx.jobs.start(job), then))
    }
}

impl From<()> for Action {
    fn from((): ()) -> Self {
        Self::Nothing
    }
}

impl From<Result<Self, ui::Problem>> for Action {
    fn from(result: Result<Self, ui::Problem>) -> Self {
        result.unwrap_or_else(Self::Report)
    }
}

impl Message {
    pub fn is_for(&self, part: &dyn Any) -> bool {
        part.type_id() == self.receiver
    }

    pub fn deliver<'a>(self, parts: impl IntoIterator<Item = &'a mut dyn Any>, cx: &mut Context) -> Action {
        match parts.into_iter().find(|part| self.is_for(*part)) {
            Some(receiver) => (self.call)(receiver, cx),
            None => Action::Nothing,
        }
    }
}
