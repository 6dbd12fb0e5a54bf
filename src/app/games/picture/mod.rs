//! Picture: the sliding puzzle with a picture on its tiles.

mod chooser;
mod dealing;
mod faces;
pub mod photo;
mod setup;

use chrono::NaiveDate;
use slint::ComponentHandle;

use self::chooser::PicturesScreen;
use self::faces::PictureTiles;
use self::setup::PictureChoices;
use super::definition::GameDefinition;
use super::new_game::{self, Draft};
use super::numbers::Numbers;
use super::photo::PhotoPuzzle;
use super::sliding::board::SlidingBoard;
use super::sliding::dealing::grade_of;
use crate::app::action::Action;
use crate::app::active_game::all::ActiveGames;
use crate::app::active_game::any::AnyActiveGame;
use crate::app::active_game::coaching::course::Course;
use crate::app::active_game::game::ActiveGame;
use crate::app::active_game::saves::{self, Saves};
use crate::app::context::Context;
use crate::app::conversions::{plain_setup, with_size};
use crate::app::drawing::picture::PictureSource;
use crate::app::layer::Screen;
use crate::app::sender::Sender;
use crate::app::settings::AllChoices;
use crate::app::{photos, ui};
use crate::jobs::DealSliding;
use crate::play::{Category, GameKind, Origin, daily};

pub struct Picture;

type PictureBoard = SlidingBoard<PictureTiles>;

impl GameDefinition for Picture {
    fn connect(&self, window: &ui::AppWindow, sender: &Sender) {
        window
            .global::<ui::PictureView>()
            .on_peek(sender.call_with(|game: &mut ActiveGame<PictureBoard>, held, _| {
                game.board.faces.is_peeking = held
            }));
        let setup = window.global::<ui::PictureSetup>();
        setup.on_choose_timed(new_game::edit(sender, |choices: &mut PictureChoices, timed| {
            choices.timed = timed
        }));
        chooser::connect(window, sender);
    }

    fn saves(&self) -> &'static dyn Saves {
        saves::of::<PictureBoard>()
    }

    fn course(&self) -> &'static dyn Course {
        Numbers.course()
    }

    fn describe(&self, category: &Category) -> ui::Setup {
        let plain = plain_setup(GameKind::Picture);
        let &Category::Picture { size, difficulty, timed } = category else { return plain };
        ui::Setup { grade: grade_of(difficulty), timed, ..with_size(plain, size) }
    }

    fn are_valid_choices(&self, choices: &AllChoices) -> bool {
        choices.are_valid::<PictureChoices>()
    }

    fn draft(&self, cx: &Context) -> Box<dyn Draft> {
        Box::new(cx.choices::<PictureChoices>())
    }

    fn deal(&self, seed: u64, cx: &Context) -> Action {
        let choices: PictureChoices = cx.choices();
        let job = DealSliding { size: choices.size(), difficulty: choices.difficulty, seed };
        let source = match choices.source {
            PictureSource::Photo(id) if !photos::kept(cx).contains(&id) => PictureSource::default(),
            source => source,
        };
        dealing::shuffle(job, Origin::Dealt, source, choices.timed, cx)
    }

    fn deal_daily(&self, date: NaiveDate, origin: Origin, cx: &Context) -> Action {
        let source = PictureSource::Illustration(daily::illustration(date));
        let timed = true;
        dealing::shuffle(DealSliding::daily_picture(date), origin, source, timed, cx)
    }

    fn another_like(&self, last: &dyn AnyActiveGame, cx: &Context) -> Option<Action> {
        let &Category::Picture { size, difficulty, timed } = last.category() else { return None };
        let choices = PictureChoices { side: size.width, difficulty, timed, source: last.picture()? };
        Some(Action::Deal(GameKind::Picture, cx.settings.choices.with(&choices)))
    }

    fn photo_puzzle(&self) -> Option<Box<dyn PhotoPuzzle>> {
        Some(photo::puzzle())
    }

    fn screen(&self, screen: ui::Screen, _: &ActiveGames, cx: &mut Context) -> Option<Box<dyn Screen>> {
        if screen == ui::Screen::Pictures { Some(Box::new(PicturesScreen::new(cx))) } else { None }
    }
}
