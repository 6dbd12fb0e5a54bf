//! Starting games, and asking first when that would throw one away.

use std::time::Duration;

use chrono::NaiveDate;

use super::drawing::PictureSource;
use super::models::{count, int};
use super::navigation::Place;
use super::settings::{MinesChoice, PictureChoice, Settings};
use super::table::{Seat, Sitting};
use super::{App, problem, ui};
use crate::formats::Puzzle;
use crate::games::nonogram::{self, Verdict, gallery};
use crate::games::{mines, sliding};
use crate::grid::{Cell, Size};
use crate::jobs::{DealMines, DealNonogram, DealSliding, ImportNonogram};
use crate::platform;
use crate::play::{Attempt, Category, GameKind, Origin, daily};
use crate::store::PictureId;

/// Something that would end the game at a table.
pub enum Intent {
    /// A random puzzle, by the choices in these settings.
    Deal(GameKind, Box<Settings>),
    Daily(GameKind),
    Restart(GameKind),
    Gallery(&'static gallery::Entry),
    MinesBoard(mines::Board),
    Nonogram(Box<nonogram::Puzzle>),
    Scramble(sliding::Puzzle),
    PhotoNonogram {
        traced: Box<nonogram::Traced>,
        photo: Vec<u8>,
    },
    PhotoPicture {
        side: usize,
        photo: Vec<u8>,
    },
}

/// The ways out when no fair board is found.
pub enum Easing {
    FewerMines,
    Classic,
}

impl Intent {
    fn game(&self) -> GameKind {
        match self {
            Self::Deal(game, _) | Self::Daily(game) | Self::Restart(game) => *game,
            Self::MinesBoard(_) => GameKind::Mines,
            Self::Gallery(_) | Self::Nonogram(_) | Self::PhotoNonogram { .. } => GameKind::Nonogram,
            Self::Scramble(_) => GameKind::Numbers,
            Self::PhotoPicture { .. } => GameKind::Picture,
        }
    }
}

/// Picture's countdown, which grows with the work: about the cube of the side.
pub fn countdown(side: usize) -> Duration {
    Duration::from_secs(match side {
        ..=3 => 99,
        4 => 300,
        5 => 600,
        _ => 1080,
    })
}

impl App {
    /// Shows a game's table, dealing first if there is none or its game is over.
    pub fn play(&mut self, game: GameKind) {
        if self.tables.of(game).is_some_and(|table| !table.is_over()) {
            self.go_play(game);
        } else {
            self.deal(game);
        }
    }

    pub fn play_daily(&mut self, game: GameKind) {
        let today = Some(platform::today());
        if self.tables.of(game).is_some_and(|table| table.daily_date() == today && !table.is_over()) {
            self.go_play(game);
        } else {
            self.ask(Intent::Daily(game));
        }
    }

    pub fn play_again(&mut self, game: GameKind) {
        let Some(Category::NonogramGallery(last)) = self.tables.of(game).map(|table| table.category()) else {
            return self.deal(game);
        };
        let solved = self.cx.store.records().gallery_solved();
        let onwards = gallery::all().iter().skip_while(|entry| entry.id != last).skip(1);
        match onwards.chain(gallery::all()).find(|entry| !solved.contains(entry.id)) {
            Some(entry) => self.ask(Intent::Gallery(entry)),
            None => self.deal(game),
        }
    }

    pub fn deal(&mut self, game: GameKind) {
        self.deal_with(game, |_| {});
    }

    /// The changed choices are remembered only if the player goes through with the deal.
    pub fn deal_with(&mut self, game: GameKind, choose: impl FnOnce(&mut Settings)) {
        let mut settings = Box::new(self.cx.settings.clone());
        choose(&mut settings);
        self.ask(Intent::Deal(game, settings));
    }

    pub fn play_imported(&mut self, puzzle: Puzzle, name: String) {
        match puzzle {
            Puzzle::Mines(board) => self.ask(Intent::MinesBoard(board)),
            Puzzle::MinesPosition(_) => self.report(problem::named(ui::Cause::Position, name)),
            Puzzle::Sliding(tiles) => match sliding::Puzzle::new(tiles) {
                Ok(puzzle) => self.ask(Intent::Scramble(puzzle)),
                Err(unsolvable) => self.report(problem::named(unsolvable, name)),
            },
            Puzzle::Nonogram { clues, credits } => {
                self.wait_for(ui::Task::Opening, ImportNonogram { clues, credits }, |app, puzzle| {
                    if puzzle.verdict() == Verdict::None {
                        app.report(problem::named(ui::Cause::NoSolution, name));
                    } else {
                        app.ask(Intent::Nonogram(Box::new(puzzle)));
                    }
                });
            }
        }
    }

    pub fn ask(&mut self, intent: Intent) {
        if !self.tables.is_in_progress(intent.game()) {
            self.show(ui::Overlay::None);
            return self.carry_out(intent);
        }
        let restart = matches!(intent, Intent::Restart(_));
        self.show(if restart { ui::Overlay::ConfirmRestart } else { ui::Overlay::ConfirmDiscard });
        self.cx.view::<ui::Shell>().set_game_at_stake(intent.game().into());
        self.intent = Some(intent);
    }

    /// The old game stays until the new one is ready, so a failed or cancelled deal loses nothing.
    pub fn carry_out(&mut self, intent: Intent) {
        let imported = Category::Imported(intent.game());
        match intent {
            Intent::Deal(game, chosen) => {
                self.cx.change_settings(|settings| *settings = *chosen);
                self.deal_at_random(game);
            }
            Intent::Daily(game) => self.deal_daily(game, platform::today()),
            Intent::Restart(game) => {
                if let Some(table) = self.tables.at(Place::Play(game)) {
                    table.restart(&mut self.cx);
                }
            }
            Intent::Gallery(entry) => {
                let category = Category::NonogramGallery(entry.id.into());
                let known = self.cx.store.records().all().iter().any(|record| record.category == category);
                let origin = if known { Origin::Retried } else { Origin::Dealt };
                self.seat_nonogram(entry.puzzle(), origin, category, None);
            }
            Intent::MinesBoard(board) => self.seat_mines(board, Origin::Imported, imported),
            Intent::Nonogram(puzzle) => self.seat_nonogram(*puzzle, Origin::Imported, imported, None),
            Intent::Scramble(puzzle) => {
                self.vacate(GameKind::Numbers);
                let attempt = Attempt::new(puzzle, (), None, Origin::Imported);
                self.tables.numbers = Some(Seat::new(Sitting::new(attempt, imported, None)));
            }
            Intent::PhotoNonogram { traced, photo } => {
                let photo = Some(PictureSource::Photo(self.keep_photo(photo)));
                self.seat_nonogram(traced.puzzle, Origin::Imported, Category::NonogramPhoto, photo);
                if traced.changed > 0 {
                    self.toast(ui::Toast::CellsChanged, traced.changed);
                }
            }
            Intent::PhotoPicture { side, photo } => {
                let source = PictureSource::Photo(self.keep_photo(photo));
                self.cx.change_settings(|all| all.picture = PictureChoice { side, source, ..all.picture });
                self.deal_at_random(GameKind::Picture);
            }
        }
    }

    fn deal_at_random(&mut self, game: GameKind) {
        let Settings { mines, nonogram, numbers, picture, .. } = self.cx.settings;
        let seed = self.seeds.bits();
        let shuffle = |size, difficulty| DealSliding { size, difficulty, seed, wait_for_tables: false };
        match game {
            GameKind::Mines => {
                self.vacate(game);
                self.tables.mines = Some(Seat::awaiting_first_dig(mines.spec, mines.mode));
            }
            GameKind::Nonogram => {
                let job = DealNonogram { size: nonogram.size, difficulty: nonogram.difficulty, seed };
                self.deal_nonogram(job, Origin::Dealt);
            }
            GameKind::Numbers => {
                self.deal_sliding(shuffle(numbers.size, numbers.difficulty), Origin::Dealt, None)
            }
            GameKind::Picture => {
                let job = shuffle(Size::new(picture.side, picture.side), picture.difficulty);
                self.deal_sliding(job, Origin::Dealt, Some((picture.source, picture.timed)));
            }
        }
    }

    fn deal_daily(&mut self, game: GameKind, date: NaiveDate) {
        // Giving up an earlier try at the day's puzzle makes this one a retry.
        let retrying = self.tables.of(game).is_some_and(|table| table.daily_date() == Some(date));
        let origin = self.cx.store.records().daily_origin(game, date);
        let origin = if retrying { Origin::DailyRetried(date) } else { origin };
        match game {
            GameKind::Mines => self.wait_for(ui::Task::Dealing, DealMines::daily(date), move |app, board| {
                app.seat_mines(board, origin, daily::category(game));
            }),
            GameKind::Nonogram => self.deal_nonogram(DealNonogram::daily(date), origin),
            GameKind::Numbers => self.deal_sliding(DealSliding::daily_numbers(date), origin, None),
            GameKind::Picture => {
                let source = PictureSource::Illustration(daily::illustration(date));
                self.deal_sliding(DealSliding::daily_picture(date), origin, Some((source, true)));
            }
        }
    }

    fn deal_nonogram(&mut self, job: DealNonogram, origin: Origin) {
        let (size, wanted) = (job.size, job.difficulty);
        self.wait_for(ui::Task::Dealing, job, move |app, puzzle| {
            let difficulty = puzzle.difficulty().unwrap_or(wanted);
            app.seat_nonogram(puzzle, origin, Category::Nonogram { size, difficulty }, None);
            if difficulty != wanted {
                app.toast(ui::Toast::EasierDeal, 0);
            }
        });
    }

    /// `picture` is the picture and whether to play against the clock, or none for Numbers.
    fn deal_sliding(&mut self, job: DealSliding, origin: Origin, picture: Option<(PictureSource, bool)>) {
        let (size, wanted) = (job.size, job.difficulty);
        self.wait_for(ui::Task::Dealing, job, move |app, sliding::Deal { puzzle, solution, difficulty }| {
            let category = match picture {
                Some((_, timed)) => Category::Picture { size, difficulty, timed },
                None => Category::Numbers { size, difficulty },
            };
            app.vacate(category.game());
            let limit = picture.filter(|&(_, timed)| timed).map(|_| countdown(size.width));
            let sitting =
                Sitting::new(Attempt::new(puzzle, (), limit, origin), category, picture.map(|it| it.0));
            let table = if picture.is_some() { &mut app.tables.picture } else { &mut app.tables.numbers };
            *table = Some(Seat::new(sitting).with_plan(&solution));
            if difficulty != wanted {
                app.toast(ui::Toast::EasierDeal, 0);
            }
        });
    }

    pub(super) fn lay_mines(&mut self, spec: mines::Spec, mode: mines::Mode, start: Cell) {
        let job = DealMines { spec, start, mode, seed: self.seeds.bits() };
        self.wait_for_result(ui::Task::Dealing, job, move |app, result| {
            match (result, &mut app.tables.mines) {
                (Ok(board), Some(table)) => table.lay(board, start, &app.cx),
                (Ok(_), None) => {}
                (Err(mines::GenerateError::TooDense { fewer_mines, .. }), _) => {
                    app.cx.view::<ui::MinesView>().set_fewer_mines(int(fewer_mines));
                    app.show(ui::Overlay::TooDense);
                }
                (Err(error), _) => app.report(error),
            }
        });
    }

    pub(super) fn ease_mines(&mut self, easing: Easing) {
        let MinesChoice { spec, mode } = self.cx.settings.mines;
        let fewer = count(self.cx.view::<ui::MinesView>().get_fewer_mines());
        let eased = match easing {
            Easing::FewerMines => {
                MinesChoice { spec: mines::Spec::new(spec.size(), fewer).unwrap_or(spec), mode }
            }
            Easing::Classic => MinesChoice { spec, mode: mines::Mode::Classic },
        };
        self.deal_with(GameKind::Mines, |settings| settings.mines = eased);
    }

    fn seat_mines(&mut self, board: mines::Board, origin: Origin, category: Category) {
        self.vacate(GameKind::Mines);
        self.tables.mines =
            Some(Seat::new(Sitting::new(Attempt::new(board, (), None, origin), category, None)));
    }

    fn seat_nonogram(
        &mut self,
        puzzle: nonogram::Puzzle,
        origin: Origin,
        category: Category,
        photo: Option<PictureSource>,
    ) {
        self.vacate(GameKind::Nonogram);
        let attempt = Attempt::new(puzzle, self.cx.settings.nonogram_rules(), None, origin);
        self.tables.nonogram = Some(Seat::new(Sitting::new(attempt, category, photo)));
    }

    /// Gives up the game at a table and goes there, for the caller to seat a new one.
    fn vacate(&mut self, game: GameKind) {
        if let Some(table) = self.tables.at(Place::Play(game)) {
            table.abandon(&mut self.cx);
        }
        self.go_play(game);
    }

    /// Stores a cropped photo, and forgets the oldest beyond the recent ones that no table shows.
    fn keep_photo(&mut self, encoded: Vec<u8>) -> PictureId {
        const RECENT_PHOTOS: usize = 24;
        let id = self.cx.store.save_picture(encoded);
        for old in self.cx.store.pictures().into_iter().skip(RECENT_PHOTOS) {
            let shows = |game| {
                self.tables.of(game).and_then(|table| table.picture()) == Some(PictureSource::Photo(old))
            };
            if old != id && !GameKind::ALL.into_iter().any(shows) {
                self.cx.store.remove_picture(old);
            }
        }
        id
    }
}
