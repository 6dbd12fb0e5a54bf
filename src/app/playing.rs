//! The four games' tables, and passing play to the one on show.

use slint::ComponentHandle;

use super::boards::{MinesBoard, NonogramBoard, SlidingBoard};
use super::dealing::{Easing, Intent};
use super::handle::{Link, on};
use super::navigation::Place;
use super::table::{Board, Seat, Table};
use super::{App, ui};
use crate::input::Gesture;
use crate::play::{AttemptId, GameKind};
use crate::store::Backup;

/// A game has no table until it is first played.
#[derive(Default)]
pub struct Tables {
    pub mines: Option<Seat<MinesBoard>>,
    pub nonogram: Option<Seat<NonogramBoard>>,
    pub numbers: Option<Seat<SlidingBoard>>,
    pub picture: Option<Seat<SlidingBoard>>,
    pub replay: Option<Box<dyn Table>>,
}

impl Tables {
    pub fn of(&self, game: GameKind) -> Option<&dyn Table> {
        Some(match game {
            GameKind::Mines => self.mines.as_ref()?,
            GameKind::Nonogram => self.nonogram.as_ref()?,
            GameKind::Numbers => self.numbers.as_ref()?,
            GameKind::Picture => self.picture.as_ref()?,
        })
    }

    pub fn at(&mut self, place: Place) -> Option<&mut dyn Table> {
        Some(match place {
            Place::Play(GameKind::Mines) => self.mines.as_mut()?,
            Place::Play(GameKind::Nonogram) => self.nonogram.as_mut()?,
            Place::Play(GameKind::Numbers) => self.numbers.as_mut()?,
            Place::Play(GameKind::Picture) => self.picture.as_mut()?,
            Place::Replay => self.replay.as_deref_mut()?,
            _ => return None,
        })
    }

    pub fn is_in_progress(&self, game: GameKind) -> bool {
        self.of(game).is_some_and(Table::is_in_progress)
    }
}

fn places_with_tables() -> impl Iterator<Item = Place> {
    GameKind::ALL.into_iter().map(Place::Play).chain([Place::Replay])
}

pub fn connect(window: &ui::AppWindow, link: &Link) {
    let play = window.global::<ui::PlayView>();
    play.on_command(on!(link, |app, command| app.command(command)));
    play.on_seek(on!(link, |app, progress| {
        app.tables.replay.iter_mut().for_each(|table| table.seek(progress));
    }));
    window.global::<ui::MinesView>().on_deal_classic(on!(link, |app| app.ease_mines(Easing::Classic)));
}

impl App {
    /// The table on show.
    pub fn table(&self) -> Option<&dyn Table> {
        match self.place() {
            Place::Play(game) => self.tables.of(game),
            Place::Replay => self.tables.replay.as_deref(),
            _ => None,
        }
    }

    pub fn is_frozen(&self) -> bool {
        self.table().is_some_and(|table| table.is_frozen(self.cx.now))
    }

    pub fn restore_tables(&mut self) {
        let (tables, cx) = (&mut self.tables, &mut self.cx);
        tables.mines = Seat::restore(GameKind::Mines, cx);
        tables.nonogram = Seat::restore(GameKind::Nonogram, cx);
        tables.numbers = Seat::restore(GameKind::Numbers, cx);
        tables.picture = Seat::restore(GameKind::Picture, cx);
    }

    /// Takes over a backup's games in progress, at the tables that have none of their own.
    pub fn adopt_games(&mut self, backup: &Backup) {
        let (tables, cx) = (&mut self.tables, &self.cx);
        Seat::adopt(&mut tables.mines, GameKind::Mines, backup, cx);
        Seat::adopt(&mut tables.nonogram, GameKind::Nonogram, backup, cx);
        Seat::adopt(&mut tables.numbers, GameKind::Numbers, backup, cx);
        Seat::adopt(&mut tables.picture, GameKind::Picture, backup, cx);
    }

    pub fn watch(&mut self, game: GameKind, attempt: AttemptId) {
        fn load<B: Board>(app: &App, attempt: AttemptId) -> Option<Box<dyn Table>> {
            Seat::<B>::stored_replay(attempt, &app.cx).map(|seat| Box::new(seat) as _)
        }
        self.show_replay(match game {
            GameKind::Mines => load::<MinesBoard>(self, attempt),
            GameKind::Nonogram => load::<NonogramBoard>(self, attempt),
            GameKind::Numbers | GameKind::Picture => load::<SlidingBoard>(self, attempt),
        });
    }

    fn show_replay(&mut self, replay: Option<Box<dyn Table>>) {
        if replay.is_some() {
            self.go(Place::Replay);
            self.tables.replay = replay;
        }
    }

    fn command(&mut self, command: ui::Command) {
        if self.overlay == ui::Overlay::Menu {
            self.show(ui::Overlay::None);
        }
        if self.is_covered() {
            return;
        }
        let (place, game) = (self.place(), self.game_in_view());
        let Some(table) = self.tables.at(place) else { return };
        match (place, command) {
            (_, ui::Command::CopyCode) => self.copy_code(),
            (Place::Play(_), ui::Command::Export) => self.export_puzzle(),
            (Place::Play(_), ui::Command::PlayAgain) => self.play_again(game),
            (Place::Play(_), ui::Command::Restart) => self.ask(Intent::Restart(game)),
            (Place::Play(_), ui::Command::WatchReplay) => {
                let replay = table.replay();
                self.show_replay(replay);
            }
            _ => table.command(command, &mut self.cx),
        }
    }

    /// A clock that stops must hide its board, or the player could think for free.
    pub(super) fn pause_running_game(&mut self) {
        if let Some(table) = self.tables.at(self.place()) {
            table.pause();
        }
    }

    pub(super) fn table_gesture(&mut self, gesture: Gesture) {
        if let Some(table) = self.tables.at(self.place()) {
            table.gesture(gesture, &mut self.cx);
        }
    }

    pub(super) fn drop_gestures(&mut self) {
        for place in places_with_tables() {
            if let Some(table) = self.tables.at(place) {
                table.gesture(Gesture::Discard, &mut self.cx);
                table.gesture(Gesture::Hover(None), &mut self.cx);
            }
        }
    }

    /// Runs the clock of the table in play and stops the others. Saves and records what has changed.
    pub(super) fn advance_tables(&mut self) {
        // Reading a clue is part of play.
        let interrupted = self.is_covered() && self.shown_overlay() != ui::Overlay::Clue;
        let in_play = (self.attended && !interrupted).then(|| self.place());
        for place in places_with_tables() {
            if let Some(table) = self.tables.at(place) {
                table.advance(in_play == Some(place), &mut self.cx);
            }
        }
    }

    pub(super) fn present_table(&mut self) {
        if let Some(table) = self.tables.at(self.place()) {
            table.present(&self.cx);
        }
    }
}
