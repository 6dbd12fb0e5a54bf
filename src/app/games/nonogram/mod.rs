//! Nonogram.

mod aids;
mod board;
mod cells;
mod checkpoint;
mod clue_sheet;
mod clues;
mod controls;
mod dealing;
mod echo;
mod editor;
mod exporting;
mod gallery;
mod gutters;
mod inks;
mod library;
mod photo;
mod progress;
mod renderer;
mod reveal;
mod sayings;
mod setup;
mod strips;
mod stroke;

use std::any::Any;

use chrono::NaiveDate;
use slint::{ComponentHandle, SharedString};

use self::board::NonogramBoard;
use self::clue_sheet::ClueSheet;
use self::gallery::GalleryScreen;
use self::photo::NonogramPhoto;
use self::setup::NonogramChoices;
use super::definition::GameDefinition;
use super::new_game::{self, Draft};
use super::photo::PhotoPuzzle;
use crate::app::action::Action;
use crate::app::active_game::all::ActiveGames;
use crate::app::active_game::any::AnyActiveGame;
use crate::app::active_game::coaching::course::{self, Course};
use crate::app::active_game::game::ActiveGame;
use crate::app::active_game::saves::{self, Saves};
use crate::app::context::Context;
use crate::app::conversions::{plain_setup, with_size};
use crate::app::drawing::sketch::Sketch;
use crate::app::files::Purpose;
use crate::app::layer::Screen;
use crate::app::models::{to_int, to_usize};
use crate::app::sender::Sender;
use crate::app::settings::AllChoices;
use crate::app::ui;
use crate::formats::{Entry, Puzzle};
use crate::jobs::{DealNonogram, ImportNonogram};
use crate::play::{Category, GameKind, Origin, daily};
use crate::store::Backup;

pub struct Nonograms;

impl GameDefinition for Nonograms {
    fn connect(&self, window: &ui::AppWindow, sender: &Sender) {
        let view = window.global::<ui::NonogramView>();
        view.on_choose_tool(sender.call_with(
            |game: &mut ActiveGame<NonogramBoard>, tool: ui::NonogramTool, _| {
                game.board.controls.tool = tool.into()
            },
        ));
        view.on_choose_ink(sender.call_with(|game: &mut ActiveGame<NonogramBoard>, index: i32, _| {
            game.board.controls.choose_ink(index, &game.state);
        }));
        view.on_strike(sender.call_with(|sheet: &mut ClueSheet, index: i32, _| {
            let index = to_usize(index);
            let Some(line) = sheet.toggle_struck(index) else { return Action::Nothing };
            Action::send(move |game: &mut ActiveGame<NonogramBoard>, _| {
                game.board.controls.clues.toggle_struck(line, index)
            })
        }));
        let setup = window.global::<ui::NonogramSetup>();
        setup.on_choose_lives(new_game::edit(sender, NonogramChoices::choose_lives));
        setup.on_choose_colours(new_game::edit(sender, NonogramChoices::choose_colours));
        setup.on_from_photo(sender.ask(|| Action::ChooseFile(Purpose::Photo(GameKind::Nonogram))));
        gallery::connect(window, sender);
        editor::connect(window, sender);
    }

    fn saves(&self) -> &'static dyn Saves {
        saves::of::<NonogramBoard>()
    }

    fn course(&self) -> &'static dyn Course {
        course::of::<NonogramBoard>()
    }

    fn describe(&self, category: &Category) -> ui::Setup {
        let plain = plain_setup(GameKind::Nonogram);
        match *category {
            Category::Nonogram { size, difficulty, colours } => ui::Setup {
                grade: setup::grade_of(difficulty),
                colours: to_int(colours),
                ..with_size(plain, size)
            },
            Category::NonogramGallery(_) => ui::Setup { source: ui::Source::Gallery, ..plain },
            Category::NonogramDaily(_) => ui::Setup { source: ui::Source::Dailies, ..plain },
            Category::NonogramPhoto => ui::Setup { source: ui::Source::Photo, ..plain },
            _ => plain,
        }
    }

    fn puzzle_name(&self, category: &Category, cx: &Context) -> SharedString {
        progress::name_of(category, cx)
    }

    fn are_valid_choices(&self, choices: &AllChoices) -> bool {
        choices.are_valid::<NonogramChoices>()
    }

    fn draft(&self, cx: &Context) -> Box<dyn Draft> {
        Box::new(cx.choices::<NonogramChoices>())
    }

    fn first_choice(&self, cx: &Context) -> Option<Action> {
        Some(dealing::play_picture(progress::next(cx)?, cx))
    }

    fn deal(&self, seed: u64, cx: &Context) -> Action {
        let NonogramChoices { size, difficulty, colours, .. } = cx.choices();
        dealing::deal(DealNonogram { size, difficulty, colours, seed }, cx)
    }

    fn deal_daily(&self, date: NaiveDate, origin: Origin, cx: &Context) -> Action {
        let picture = daily::nonogram(date);
        dealing::start_puzzle(picture.puzzle(), origin, Category::NonogramDaily(picture.id()), None, cx)
    }

    fn another_like(&self, last: &dyn AnyActiveGame, cx: &Context) -> Option<Action> {
        match last.category() {
            &Category::Nonogram { size, difficulty, colours } => {
                let choices = NonogramChoices { size, difficulty, colours, ..cx.choices() };
                Some(Action::Deal(GameKind::Nonogram, cx.settings.choices.with(&choices)))
            }
            Category::NonogramGallery(id) => Some(dealing::play_picture(progress::next_after(id, cx)?, cx)),
            Category::NonogramDaily(_) => self.first_choice(cx),
            Category::NonogramPhoto => Some(Action::ChooseFile(Purpose::Photo(GameKind::Nonogram))),
            _ => None,
        }
    }

    fn open(&self, entry: &Entry, file: &str, cx: &Context) -> Option<Action> {
        Some(dealing::open(import_of(entry)?, file, cx))
    }

    fn open_all(&self, entries: &[Entry], cx: &Context) -> Option<Action> {
        let imports: Vec<ImportNonogram> = entries.iter().map(import_of).collect::<Option<_>>()?;
        for (place, ImportNonogram { clues, credits }) in imports.into_iter().enumerate() {
            library::keep_opened(clues, credits, place, cx);
        }
        Some(Action::Close(ui::Screen::Files).then(Action::Go(ui::Screen::OwnPuzzles)))
    }

    fn flipped(&self, game: &dyn AnyActiveGame, cx: &Context) -> Option<Action> {
        let game: &ActiveGame<NonogramBoard> = (game as &dyn Any).downcast_ref()?;
        Some(dealing::flip(&game.state, cx))
    }

    fn import(&self, backup: &Backup, cx: &Context) -> usize {
        library::import(backup, cx)
    }

    fn photo_puzzle(&self) -> Option<Box<dyn PhotoPuzzle>> {
        Some(Box::new(NonogramPhoto::default()))
    }

    fn screen(&self, screen: ui::Screen, active: &ActiveGames, cx: &mut Context) -> Option<Box<dyn Screen>> {
        match screen {
            ui::Screen::Gallery => {
                Some(Box::new(GalleryScreen::of_packs(active.begun(GameKind::Nonogram, cx))))
            }
            ui::Screen::OwnPuzzles => Some(Box::new(GalleryScreen::of_own_puzzles(cx))),
            _ => None,
        }
    }

    fn home_sketch(&self) -> Sketch {
        &[". # . # .", "# # # # #", "# # # # #", ". # # # .", ". . # . ."]
    }
}

fn import_of(Entry { puzzle, .. }: &Entry) -> Option<ImportNonogram> {
    let Puzzle::Nonogram { clues, credits, .. } = puzzle else { return None };
    Some(ImportNonogram { clues: clues.clone(), credits: credits.clone() })
}
