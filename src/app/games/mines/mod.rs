//! Minesweeper.

mod analysis;
mod board;
mod controls;
mod dealing;
mod echo;
mod help;
mod position;
mod renderer;
mod sayings;
mod setup;

use chrono::NaiveDate;
use slint::ComponentHandle;

use self::board::MinesBoard;
use self::dealing::TooDenseSheet;
use self::setup::{MinesChoices, MinesDraft};
use super::definition::GameDefinition;
use super::new_game::{self, Draft};
use crate::app::action::Action;
use crate::app::active_game::all::start;
use crate::app::active_game::any::AnyActiveGame;
use crate::app::active_game::coaching::course::{self, Course};
use crate::app::active_game::game::ActiveGame;
use crate::app::active_game::saves::{self, Saves};
use crate::app::active_game::state::PlayState;
use crate::app::context::Context;
use crate::app::conversions::{plain_setup, with_size};
use crate::app::drawing::sketch::Sketch;
use crate::app::models::to_int;
use crate::app::sender::Sender;
use crate::app::settings::AllChoices;
use crate::app::ui;
use crate::formats::{Entry, Puzzle};
use crate::games::mines::{self, Mode, Preset};
use crate::jobs::DealMines;
use crate::play::{Attempt, Category, GameKind, Origin, daily};

pub struct Mines;

impl GameDefinition for Mines {
    fn connect(&self, window: &ui::AppWindow, sender: &Sender) {
        let view = window.global::<ui::MinesView>();
        view.on_choose_tool(sender.call_with(|game: &mut ActiveGame<MinesBoard>, tool: ui::MinesTool, _| {
            game.board.tool = tool.into()
        }));
        view.on_deal_fewer_mines(sender.call(TooDenseSheet::deal_fewer_mines));
        view.on_deal_classic(sender.call(TooDenseSheet::deal_classic));
        let setup = window.global::<ui::MinesSetup>();
        setup.on_choose_preset(new_game::edit(sender, MinesDraft::choose_preset));
        setup.on_choose_mines(new_game::edit(sender, MinesDraft::choose_mines));
        setup.on_choose_no_guess(new_game::edit(sender, MinesDraft::choose_no_guess));
    }

    fn saves(&self) -> &'static dyn Saves {
        saves::of::<MinesBoard>()
    }

    fn course(&self) -> &'static dyn Course {
        course::of::<MinesBoard>()
    }

    fn describe(&self, category: &Category) -> ui::Setup {
        let plain = plain_setup(GameKind::Mines);
        let &Category::Mines { spec, mode, grade } = category else { return plain };
        ui::Setup {
            preset: setup::preset_of(spec),
            mines: to_int(spec.mines()),
            grade: setup::grade_of(grade),
            no_guess: mode == Mode::NoGuess,
            ..with_size(plain, spec.size())
        }
    }

    fn are_valid_choices(&self, choices: &AllChoices) -> bool {
        choices.are_valid::<MinesChoices>()
    }

    fn draft(&self, cx: &Context) -> Box<dyn Draft> {
        Box::new(MinesDraft::from(cx.choices::<MinesChoices>()))
    }

    /// The first dig lays the mines, with a seed of its own.
    fn deal(&self, _seed: u64, cx: &Context) -> Action {
        start(board::awaiting_first_dig(cx.choices()))
    }

    fn deal_daily(&self, date: NaiveDate, origin: Origin, cx: &Context) -> Action {
        Action::wait_for(ui::Task::Dealing, DealMines::daily(date), cx, move |board, _| {
            start_board(board, origin, Category::mines(daily::MINES_SPEC, daily::MINES_MODE))
        })
    }

    fn another_like(&self, last: &dyn AnyActiveGame, cx: &Context) -> Option<Action> {
        let &Category::Mines { spec, mode, grade } = last.category() else { return None };
        Some(dealing::deal(MinesChoices { spec, mode, grade }, cx))
    }

    fn open(&self, entry: &Entry, file: &str, cx: &Context) -> Option<Action> {
        match (&entry.puzzle, &entry.recording) {
            (_, Some(_)) => Some(Action::WatchRecording(Box::new(entry.clone()))),
            (Puzzle::Mines(board), _) => {
                Some(start_board(board.clone(), Origin::Imported, Category::Imported(GameKind::Mines)))
            }
            (Puzzle::MinesPosition(position), _) => Some(analysis::open(position.clone(), file, cx)),
            _ => None,
        }
    }

    fn replay_of(&self, entry: &Entry, cx: &Context) -> Option<Box<dyn AnyActiveGame>> {
        Some(Box::new(board::replay_of(entry.recording.as_ref()?, cx)?))
    }

    fn standard_levels(&self) -> Vec<Category> {
        let presets_in = |mode| Preset::ALL.map(|preset| Category::mines(preset.spec(), mode));
        [Mode::NoGuess, Mode::Classic].into_iter().flat_map(presets_in).collect()
    }

    fn home_sketch(&self) -> Sketch {
        &[". 1 #", "1 2 F", "# # #"]
    }
}

fn start_board(board: mines::Board, origin: Origin, category: Category) -> Action {
    let attempt = Attempt::new(board, (), None, origin);
    start(ActiveGame::<MinesBoard>::new(PlayState::new(attempt, category, None)))
}
