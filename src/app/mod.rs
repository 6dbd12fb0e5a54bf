//! The window: the only code that names Slint.
//!
//! An event goes one way: a callback, the screen or game that owns it, an [`Action`], [`App`], and
//! then the markup's globals. `docs/architecture.md` follows one tap through it.

#![allow(
    clippy::result_large_err,
    reason = "a problem goes to the markup whole, and only once something has failed"
)]

mod action;
mod active_game;
mod backup;
mod clipboard;
mod coach;
mod context;
mod controls;
mod conversions;
mod dealing;
mod drawing;
mod feedback;
mod files;
mod fonts;
mod games;
pub mod host;
mod identify;
pub mod launch;
mod layer;
mod lists;
mod models;
mod navigator;
mod opening;
mod photos;
mod pointer;
mod preferences;
mod problem;
pub mod running;
mod screens;
mod sender;
mod settings;
#[cfg(test)]
mod tests;
mod text;
mod toolkit;
pub mod ui;
mod waiting;
mod window_size;

use std::any::Any;
use std::time::Duration;

use slint::ComponentHandle;

use self::action::{Action, Message, Question};
use self::active_game::all::ActiveGames;
use self::active_game::any::AnyActiveGame;
use self::context::Context;
use self::host::{Host, HostEvent, Status};
use self::navigator::{Navigator, Place};
use self::pointer::Pointer;
use self::screens::home::Home;
use self::sender::{Sender, Trigger};
use self::window_size::WindowSize;
use crate::input::Gesture;
use crate::sound::Cue;

/// Owns the parts of the window, and carries out their actions.
struct App {
    cx: Context,
    host: Box<dyn Host>,
    sender: Sender,
    navigator: Navigator,
    home: Home,
    games: ActiveGames,
    pointer: Pointer,
    window_size: WindowSize,
    /// False while the window is out of sight or out of focus.
    has_focus: bool,
}

impl App {
    fn new(window: ui::AppWindow, host: Box<dyn Host>, sender: Sender) -> Self {
        fonts::add_built_in();
        pointer::connect(&window, &sender);
        lists::connect(&window, &sender);
        drawing::pixel_art::connect(&window);
        screens::connect(&window, &sender);
        games::connect(&window, &sender);
        let mut cx = Context::new(window, host.folders(), games::are_valid_settings);
        let games = ActiveGames::restore(games::saves, &mut cx);
        photos::delete_removed(&cx);
        cx.view::<ui::SettingsView>().set_can_vibrate(host.can_vibrate());
        let mut app = Self {
            cx,
            host,
            sender,
            navigator: Navigator::default(),
            home: Home::default(),
            games,
            pointer: Pointer::default(),
            window_size: WindowSize::default(),
            has_focus: true,
        };
        app.perform(Action::ApplyPreferences);
        app
    }

    fn read_clocks(&mut self) {
        self.cx.now = self.host.now();
        self.cx.moment = self.host.moment();
    }

    fn receive(&mut self, action: Action, trigger: Trigger) {
        if trigger == Trigger::Player {
            self.gain_focus();
            // No finger can have meant this for the board: its button is not on show yet.
            let deals_again = matches!(action, Action::Command(ui::Command::PlayAgain));
            if self.is_frozen() && !deals_again {
                return;
            }
        }
        self.perform(action);
    }

    fn handle(&mut self, event: HostEvent) {
        match event {
            HostEvent::Focus(true) => self.gain_focus(),
            HostEvent::Focus(false) => {
                self.has_focus = false;
                self.cancel_input();
                // A clock that stops must hide its board, or the player could think for free.
                if let Some(game) = shown_game(&mut self.navigator, &mut self.games) {
                    game.pause();
                }
            }
            HostEvent::Suspend => _ = self.save_and_suspend(),
            HostEvent::Back => self.perform(Action::Escape),
            HostEvent::Scrolling(scroller) => self.pointer.set_scroller(scroller),
            HostEvent::Resized(size) => self.window_size.note(size, &self.cx),
            HostEvent::ChooseFile(purpose) => self.perform(Action::ChooseFile(purpose)),
            HostEvent::OpenFile(file) => self.perform(Action::UseFile(file, files::Purpose::Anything)),
            HostEvent::OpenCode(code) => {
                let action = screens::open::open_code(&code, &self.cx);
                self.perform(action);
            }
            HostEvent::Failed(problem) => self.navigator.report(problem),
        }
    }

    fn perform(&mut self, action: Action) {
        let mut next = action;
        while !matches!(next, Action::Nothing) {
            next = self.perform_one(next);
        }
    }

    /// Returns what follows from the action.
    fn perform_one(&mut self, action: Action) -> Action {
        let Self { cx, host, sender, navigator, games, .. } = self;
        match action {
            Action::Nothing => {}
            Action::Several(actions) => {
                for action in actions {
                    self.perform(action);
                }
            }
            Action::Send(message) => return self.deliver(message),

            Action::Go(screen) => {
                let in_play = shown_game(navigator, games).map(|game| game.category().clone());
                return screens::open(screen, in_play, games, cx).map_or(Action::Nothing, Action::Push);
            }
            Action::Push(screen) => self.go(Place::Screen(screen)),
            Action::Close(screen) => navigator.close(screen, cx),
            Action::Back => {
                self.cancel_input();
                self.navigator.back(&self.cx);
                if !matches!(self.navigator.place(), Some(Place::Screen(_))) {
                    self.cx.offered_choices = None;
                }
            }
            Action::Escape => {
                let has_hint = shown_game(navigator, games).is_some_and(|game| game.shows_hint());
                let closes_hint = has_hint && !navigator.is_covered();
                return if closes_hint { Action::Command(ui::Command::CloseHint) } else { Action::Back };
            }
            Action::Show(overlay) => {
                cx.offered_choices = None;
                navigator.set_sheet(screens::sheet(overlay, navigator.game_in_view(), games, cx));
            }
            Action::ShowSheet(sheet) => navigator.set_sheet(Some(sheet)),
            Action::CloseSheet => navigator.set_sheet(None),
            Action::Confirm(question, then) => return screens::confirm::ask(question, *then),
            Action::Report(problem) => navigator.report(problem),
            Action::Toast(toast) => navigator.toast(toast, cx),
            Action::Wait(wait) => navigator.wait(wait, cx),

            Action::ShowGame(game) => {
                self.go(Place::Game(game));
                return dealing::note_visit(game, &mut self.cx);
            }
            Action::Deal(game, choices) => return dealing::deal(game, choices, cx),
            Action::DealDaily(game, date) => return dealing::deal_daily(game, date, games, cx),
            Action::PlayAgain(game) => return dealing::play_again(game, games, cx),
            Action::TakeBack(game) => return dealing::take_back(game, games, cx),
            Action::Flip(game) => return dealing::flip(game, games, cx),
            Action::WatchReplay(game) => {
                let replay = games.get(game).and_then(|game| game.replay());
                self.study(replay);
            }
            Action::WatchStoredReplay(game, attempt) => {
                let replay = games::saves(game).replay(attempt, cx);
                self.study(replay);
            }
            Action::WatchRecording(entry) => {
                let replay = games::all().find_map(|game| game.replay_of(&entry, cx));
                self.study(replay);
            }
            Action::Practise(game, exercise) => {
                let practice = games::course(game).begin(exercise, cx);
                self.study(Some(practice));
            }
            Action::TryFromHere => {
                let trial = shown_game(navigator, games).and_then(|replay| replay.trial());
                self.study(trial);
            }
            Action::Command(_) | Action::Gestures(_) if navigator.holds_input() => navigator.hold(action),
            Action::Command(command) => return self.command(command),
            Action::Seek(progress) => {
                if let Some(replay) = shown_game(navigator, games) {
                    replay.seek(progress);
                }
            }
            Action::Gestures(gestures) => {
                for gesture in gestures {
                    let action = self.gesture(gesture);
                    self.perform(action);
                }
            }

            Action::ChooseFile(purpose) => {
                navigator.set_sheet(None);
                opening::choose_file(purpose, host.as_mut(), sender);
            }
            Action::Browse(purpose) => return screens::files::open(purpose, host.first_folder(), cx),
            Action::UseFile(file, purpose) => {
                return opening::use_file(file, purpose, navigator.game_in_view(), games, cx);
            }
            Action::Reload => navigator.reload_screens(cx),
            Action::Share(sharing) => clipboard::share(sharing, host.as_mut(), sender),
            Action::Paste => clipboard::paste(host.as_mut(), sender),
            Action::OpenPasted(text) => return clipboard::open_pasted(&text, cx),
            Action::SurfaceResized(surface) => {
                cx.surface = surface;
                cx.mouse = None;
            }
            Action::ThumbnailsResized(side) => cx.thumbnail_side = side,
            Action::Scrolled(offset) => navigator.note_scroll(offset),
            Action::ItemsInView(items) => cx.items_in_view = items,
            Action::AskToQuit => {
                let is_saved = self.save_and_suspend();
                return if is_saved {
                    Action::Quit
                } else {
                    screens::confirm::ask(Question::QuitUnsaved, Action::Quit)
                };
            }
            // The event loop ends with its last window.
            Action::Quit => _ = cx.window.hide(),
            Action::ToggleSound => return feedback::toggle_sound(cx),
            Action::ApplyPreferences => {
                preferences::apply(&host.locale(), cx);
                self.pointer.set_long_press(self.cx.settings.preferences.long_press());
            }
        }
        Action::Nothing
    }

    fn deliver(&mut self, message: Message) -> Action {
        let game_in_view = self.navigator.game_in_view();
        let Self { cx, navigator, games, pointer, .. } = self;
        if !matches!(navigator.place(), Some(Place::Study(_)))
            && let Some(game) = games.get_mut(game_in_view)
            && message.is_for(game)
        {
            return message.deliver([game as &mut dyn Any], cx);
        }
        let always_there: [&mut dyn Any; 2] = [games, pointer];
        message.deliver(navigator.parts().chain(always_there), cx)
    }

    fn go(&mut self, place: Place) {
        self.cancel_input();
        self.navigator.go(place, &self.cx);
    }

    fn study(&mut self, study: Option<Box<dyn AnyActiveGame>>) {
        if let Some(study) = study {
            self.go(Place::Study(study));
        }
    }

    fn command(&mut self, command: ui::Command) -> Action {
        if self.navigator.overlay() == ui::Overlay::Menu {
            self.navigator.set_sheet(None);
        }
        let is_covered = self.navigator.is_covered();
        if !is_covered && let Some(Place::Screen(screen)) = self.navigator.place() {
            screen.command(command);
        }
        match shown_game(&mut self.navigator, &mut self.games) {
            Some(game) if !is_covered => {
                self.cx.offered_choices = None;
                game.command(command, &mut self.cx)
            }
            _ => Action::Nothing,
        }
    }

    fn gesture(&mut self, gesture: Gesture) -> Action {
        if matches!(gesture, Gesture::Press { .. } | Gesture::ChordHold(_) | Gesture::Pad(_)) {
            self.gain_focus();
        }
        let is_blocked = self.navigator.is_covered() || self.is_frozen();
        if let Some(Place::Screen(screen)) = self.navigator.place() {
            screen.gesture(if is_blocked { Gesture::Discard } else { gesture });
        }
        let Some(game) = shown_game(&mut self.navigator, &mut self.games) else { return Action::Nothing };
        if is_blocked {
            game.cancel_input();
            return Action::Nothing;
        }
        if matches!(gesture, Gesture::LongPress(_)) && game.awaits_long_press() {
            self.cx.cue(Cue::Hold);
        }
        if matches!(gesture, Gesture::Press { .. } | Gesture::Pad(_)) {
            feedback::expect_move(self.host.as_mut(), &self.cx);
        }
        game.gesture(gesture, &mut self.cx)
    }

    /// Discards whatever gesture is under way.
    fn cancel_input(&mut self) {
        self.pointer.reset(&self.cx);
        if let Some(Place::Screen(screen)) = self.navigator.place() {
            screen.gesture(Gesture::Discard);
        }
        if let Some(game) = shown_game(&mut self.navigator, &mut self.games) {
            game.cancel_input();
        }
    }

    fn is_frozen(&mut self) -> bool {
        shown_game(&mut self.navigator, &mut self.games).is_some_and(|game| game.is_frozen(self.cx.now))
    }

    /// Another window may have played in the meantime.
    fn gain_focus(&mut self) {
        if !std::mem::replace(&mut self.has_focus, true) {
            self.cx.store.refresh_records();
            for game in self.games.iter_mut() {
                game.catch_up(&mut self.cx);
            }
        }
    }

    /// Stops the clocks and writes everything, as the window closes or the system suspends it. True if all is saved.
    fn save_and_suspend(&mut self) -> bool {
        self.window_size.save(&mut self.cx);
        self.has_focus = false;
        self.advance_games();
        self.cx.store.flush()
    }

    /// Runs the clock of the game in play and stops the others. Saves and records what has changed.
    fn advance_games(&mut self) {
        let is_watched = self.has_focus && !self.navigator.stops_the_clock();
        let mut outcomes = Vec::new();
        let mut in_play = None;
        match self.navigator.place() {
            Some(Place::Game(game)) if is_watched => in_play = Some(*game),
            Some(Place::Study(study)) => outcomes.push(study.advance(is_watched, &mut self.cx)),
            _ => {}
        }
        for game in self.games.iter_mut() {
            outcomes.push(game.advance(in_play == Some(game.kind()), &mut self.cx));
        }
        for problem in outcomes.into_iter().filter_map(Result::err) {
            self.navigator.report(problem);
        }
    }

    /// Takes in whatever has finished or fallen due, and shows the result. Returns how soon to
    /// call it again if nothing else happens.
    fn refresh(&mut self) -> Option<Duration> {
        self.window_size.save_if_settled(&mut self.cx);
        let long_press = self.pointer.tick(&self.cx);
        self.perform(long_press);
        let sequel = self.navigator.poll_wait(&mut self.cx);
        self.perform(sequel);
        for notice in self.cx.store.take_notices() {
            self.navigator.report(notice.into());
        }
        self.advance_games();
        feedback::give(self.host.as_mut(), &self.cx);
        self.present();
        self.cx.take_alarm()
    }

    fn present(&mut self) {
        let Self { cx, host, navigator, home, games, pointer, .. } = self;
        navigator.present(cx);
        let has_hint = shown_game(navigator, games).is_some_and(|game| game.shows_hint());
        let levels = navigator.levels() + usize::from(has_hint);
        let (language, unsaved) = (cx.language, cx.store.is_failing());
        cx.view::<ui::Shell>().set_unsaved(unsaved);
        host.refreshed(Status { levels, language, unsaved });
        match navigator.place() {
            None => home.present(games, cx),
            Some(Place::Screen(screen)) => screen.present(cx),
            Some(Place::Game(_) | Place::Study(_)) => {}
        }
        let mut game = shown_game(navigator, games);
        if let Some(game) = &mut game {
            screens::play::present(*game, cx);
        }
        pointer.set_style(game.as_ref().map(|game| game.touch_style()).unwrap_or_default());
        pointer.present(game.is_some_and(|game| game.awaits_long_press()), cx);
    }
}

fn shown_game<'a>(
    navigator: &'a mut Navigator,
    games: &'a mut ActiveGames,
) -> Option<&'a mut dyn AnyActiveGame> {
    match navigator.place()? {
        Place::Game(game) => games.get_mut(*game),
        Place::Study(study) => Some(study.as_mut()),
        Place::Screen(_) => None,
    }
}
