//! Nonogram.

mod board;
mod clue_sheet;
mod clues;
mod dealing;
mod gallery;
mod photo;
mod renderer;
mod sayings;
mod setup;
mod strips;
mod stroke;

use chrono::NaiveDate;
use slint::ComponentHandle;

use self::board::NonogramBoard;
use self::gallery::GalleryScreen;
use self::photo::NonogramPhoto;
use self::setup::NonogramChoices;
use super::definition::GameDefinition;
use super::new_game::{self, Draft};
use super::photo::PhotoPuzzle;
use crate::app::action::Action;
use crate::app::active_game::any::AnyActiveGame;
use crate::app::active_game::coaching::course::{self, Course};
use crate::app::active_game::game::ActiveGame;
use crate::app::active_game::saves::{self, Saves};
use crate::app::context::Context;
use crate::app::conversions::{plain_setup, with_size};
use crate::app::drawing::sketch::Sketch;
use crate::app::files::Purpose;
use crate::app::layer::Screen;
use crate::app::sender::Sender;
use crate::app::settings::AllChoices;
use crate::app::ui;
use crate::formats::Puzzle;
use crate::jobs::{DealNonogram, ImportNonogram};
use crate::play::{Category, GameKind, Origin};

pub struct Nonograms;

impl GameDefinition for Nonograms {
    fn connect(&self, window: &ui::AppWindow, sender: &Sender) {
        let view = window.global::<ui::NonogramView>();
        view.on_choose_tool(sender.call_with(
            |game: &mut ActiveGame<NonogramBoard>, tool: ui::NonogramTool, _| game.board.tool = tool.into(),
        ));
        let setup = window.global::<ui::NonogramSetup>();
        setup.on_choose_lives(new_game::edit(sender, NonogramChoices::choose_lives));
        setup.on_from_photo(sender.ask(|| Action::ChooseFile(Purpose::Photo(GameKind::Nonogram))));
        window.global::<ui::GalleryView>().on_play(sender.call_with(GalleryScreen::play));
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
            Category::Nonogram { size, difficulty } => {
                ui::Setup { grade: setup::grade_of(difficulty), ..with_size(plain, size) }
            }
            Category::NonogramGallery(_) => ui::Setup { source: ui::Source::Gallery, ..plain },
            Category::NonogramPhoto => ui::Setup { source: ui::Source::Photo, ..plain },
            _ => plain,
        }
    }

    fn puzzle_name(&self, category: &Category, cx: &Context) -> ui::PuzzleName {
        match category {
            Category::NonogramGallery(id) => gallery::name_of(id, cx),
            _ => ui::PuzzleName::default(),
        }
    }

    fn are_valid_choices(&self, choices: &AllChoices) -> bool {
        choices.are_valid::<NonogramChoices>()
    }

    fn draft(&self, cx: &Context) -> Box<dyn Draft> {
        Box::new(cx.choices::<NonogramChoices>())
    }

    fn deal(&self, seed: u64, cx: &Context) -> Action {
        let NonogramChoices { size, difficulty, .. } = cx.choices();
        dealing::deal(DealNonogram { size, difficulty, seed }, Origin::Dealt, cx)
    }

    fn deal_daily(&self, date: NaiveDate, origin: Origin, cx: &Context) -> Action {
        dealing::deal(DealNonogram::daily(date), origin, cx)
    }

    fn another_like(&self, last: &dyn AnyActiveGame, cx: &Context) -> Option<Action> {
        match last.category() {
            &Category::Nonogram { size, difficulty } => {
                let choices = NonogramChoices { size, difficulty, ..cx.choices() };
                Some(Action::Deal(GameKind::Nonogram, cx.settings.choices.with(&choices)))
            }
            Category::NonogramGallery(id) => gallery::play_next_unsolved(id, cx),
            Category::NonogramPhoto => Some(Action::ChooseFile(Purpose::Photo(GameKind::Nonogram))),
            _ => None,
        }
    }

    fn open(&self, puzzle: &Puzzle, file: &str, cx: &Context) -> Option<Action> {
        let Puzzle::Nonogram { clues, credits, .. } = puzzle else { return None };
        Some(dealing::import(ImportNonogram { clues: clues.clone(), credits: credits.clone() }, file, cx))
    }

    fn photo_puzzle(&self) -> Option<Box<dyn PhotoPuzzle>> {
        Some(Box::new(NonogramPhoto::default()))
    }

    fn screen(&self, screen: ui::Screen, cx: &Context) -> Option<Box<dyn Screen>> {
        if screen == ui::Screen::Gallery { Some(Box::new(GalleryScreen::new(cx))) } else { None }
    }

    fn home_sketch(&self) -> Sketch {
        &[". # . # .", "# # # # #", "# # # # #", ". # # # .", ". . # . ."]
    }
}
