//! Moving between screens and overlays.

use slint::ComponentHandle;

use super::handle::{Link, on};
use super::opening::Purpose;
use super::{App, screens, ui};
use crate::play::GameKind;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    Home,
    Play(GameKind),
    Replay,
    Records,
    Settings,
    About,
    Gallery,
    Pictures,
    Crop,
    Files,
}

impl Place {
    pub fn screen(self) -> ui::Screen {
        match self {
            Self::Home => ui::Screen::Home,
            Self::Play(_) | Self::Replay => ui::Screen::Play,
            Self::Records => ui::Screen::Records,
            Self::Settings => ui::Screen::Settings,
            Self::About => ui::Screen::About,
            Self::Gallery => ui::Screen::Gallery,
            Self::Pictures => ui::Screen::Pictures,
            Self::Crop => ui::Screen::Crop,
            Self::Files => ui::Screen::Files,
        }
    }
}

pub fn connect(window: &ui::AppWindow, link: &Link) {
    let shell = window.global::<ui::Shell>();
    shell.on_go(on!(link, |app, screen| app.go_to_screen(screen)));
    shell.on_back(on!(link, |app| app.back()));
    shell.on_show(on!(link, |app, overlay| app.show(overlay)));
    shell.on_accept(on!(link, |app| app.accept()));
    shell.on_open_file(on!(link, |app| app.choose_file(Purpose::Anything)));
    shell.on_paste(on!(link, |app| app.paste()));
    shell.on_lesson_sketch(|game, page| screens::sketches::lesson(game.into(), super::models::count(page)));
}

impl App {
    pub fn place(&self) -> Place {
        self.places.last().copied().unwrap_or(Place::Home)
    }

    /// The game that the screen is about, or else the one that it was opened from.
    pub fn game_in_view(&self) -> GameKind {
        let game_of = |place: &Place| match place {
            Place::Play(game) => Some(*game),
            Place::Replay => self.tables.replay.as_ref().map(|table| table.game_kind()),
            Place::Records => Some(self.screens.records.game),
            Place::Gallery => Some(GameKind::Nonogram),
            Place::Pictures => Some(GameKind::Picture),
            Place::Crop => self.screens.crop.as_ref().map(|crop| crop.game),
            Place::Home | Place::Settings | Place::About | Place::Files => None,
        };
        self.places.iter().rev().find_map(game_of).unwrap_or(GameKind::Mines)
    }

    pub fn shown_overlay(&self) -> ui::Overlay {
        if self.problems.is_empty() { self.overlay } else { ui::Overlay::Problem }
    }

    pub fn is_covered(&self) -> bool {
        self.shown_overlay() != ui::Overlay::None || self.wait.is_some()
    }

    /// Going to a place that is already on the way back returns to it.
    pub fn go(&mut self, place: Place) {
        if let Some(depth) = self.places.iter().position(|&earlier| earlier == place) {
            self.places.truncate(depth);
        }
        self.places.push(place);
        self.arrive();
    }

    /// Shows a game's board, with home behind it.
    pub fn go_play(&mut self, game: GameKind) {
        self.places = vec![Place::Play(game)];
        self.arrive();
        if !self.cx.settings.lessons_offered.contains(&game) {
            self.overlay = ui::Overlay::Lesson;
        }
        self.cx.change_settings(|settings| {
            settings.latest_game = Some(game);
            if !settings.lessons_offered.contains(&game) {
                settings.lessons_offered.push(game);
            }
        });
    }

    /// Closes the topmost thing: a wait, a message, a sheet, and at last the screen.
    pub fn back(&mut self) {
        if self.wait.take().is_some() || self.problems.pop_front().is_some() {
            return;
        }
        if self.overlay == ui::Overlay::None {
            self.leave();
        } else {
            self.show(ui::Overlay::None);
        }
    }

    pub fn leave(&mut self) {
        self.places.pop();
        self.arrive();
    }

    pub fn show(&mut self, overlay: ui::Overlay) {
        self.intent = None;
        self.wait = None;
        self.overlay = overlay;
        if overlay == ui::Overlay::NewGame {
            screens::new_game::open(&self.cx, self.game_in_view());
        }
    }

    fn go_to_screen(&mut self, screen: ui::Screen) {
        match screen {
            ui::Screen::Records => {
                let category = self.table().map(|table| table.category().clone());
                self.screens.records.open(&mut self.cx, category);
                self.go(Place::Records);
            }
            ui::Screen::Gallery => {
                screens::gallery::present(&self.cx);
                self.go(Place::Gallery);
            }
            ui::Screen::About => {
                screens::about::present(&self.cx);
                self.go(Place::About);
            }
            ui::Screen::Pictures => {
                self.screens.pictures.open(&self.cx);
                self.go(Place::Pictures);
            }
            ui::Screen::Settings => self.go(Place::Settings),
            // These are reached by choosing a game, a photo or a file.
            ui::Screen::Home | ui::Screen::Play | ui::Screen::Crop | ui::Screen::Files => {}
        }
    }

    /// Drops whatever belonged to the place that was left.
    fn arrive(&mut self) {
        self.show(ui::Overlay::None);
        self.forget_pointer();
        // A game that the command line opens is still the first screen.
        self.cx.view::<ui::Shell>().set_navigated(self.cx.window.window().is_visible());
        self.cx.view::<ui::SlidingView>().set_peeking(false);
        if !self.places.contains(&Place::Replay) {
            self.tables.replay = None;
        }
        if !self.places.contains(&Place::Crop) {
            self.screens.close_crop(&self.cx);
        }
        if !self.places.contains(&Place::Pictures) {
            self.screens.pictures.close(&self.cx);
        }
        if !self.places.contains(&Place::Files) {
            self.screens.files = None;
        }
    }

    fn accept(&mut self) {
        match self.overlay {
            ui::Overlay::NewGame => screens::new_game::start(self),
            ui::Overlay::Open => self.open_code(&self.cx.view::<ui::Shell>().get_code()),
            ui::Overlay::TooDense => self.ease_mines(super::dealing::Easing::FewerMines),
            ui::Overlay::ConfirmReset => screens::records::reset(self),
            ui::Overlay::ConfirmDiscard | ui::Overlay::ConfirmRestart => {
                let intent = self.intent.take();
                self.show(ui::Overlay::None);
                intent.into_iter().for_each(|intent| self.carry_out(intent));
            }
            _ => {}
        }
    }
}
