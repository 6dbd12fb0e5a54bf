//! The new-game sheet.

use slint::ComponentHandle;

use crate::app::context::Context;
use crate::app::dealing::countdown;
use crate::app::handle::{Link, on};
use crate::app::models::{count, int};
use crate::app::opening::Purpose;
use crate::app::settings::{
    MinesChoice, NonogramChoice, NumbersChoice, PICTURE_SIDES, PictureChoice, Settings,
};
use crate::app::{App, ui};
use crate::games::mines::{self, Mode, Preset, Spec};
use crate::games::{nonogram, sliding};
use crate::grid::Size;
use crate::play::{Category, GameKind};

/// More than the largest board has cells, so in effect no limit.
const MOST_LIVES: i32 = 9999;

pub fn connect(window: &ui::AppWindow, link: &Link) {
    let view = window.global::<ui::NewGameView>();
    view.on_edited(on!(link, |app| show(&app.cx, app.cx.view::<ui::NewGameView>().get_draft())));
    view.on_choose_preset(on!(link, |app, chosen| {
        let mode = mode_of(&app.cx.view::<ui::NewGameView>().get_draft());
        if let Some(preset) = Preset::ALL.into_iter().find(|&preset| ui::MinesPreset::from(preset) == chosen)
        {
            app.cx.view::<ui::NewGameView>().set_wanted_mines(int(preset.spec().mines()));
            show(&app.cx, (&Category::Mines { spec: preset.spec(), mode }).into());
        }
    }));
    view.on_keep_choices(on!(link, |app| app.cx.change_settings(choices(&app.cx))));
    view.on_from_photo(on!(link, |app| app.choose_file(Purpose::Photo(GameKind::Nonogram))));
}

/// Fills the sheet with the choices made last time.
pub fn open(cx: &Context, game: GameKind) {
    let Settings { mines, nonogram, numbers, picture, .. } = cx.settings;
    let category = match game {
        GameKind::Mines => Category::Mines { spec: mines.spec, mode: mines.mode },
        GameKind::Nonogram => Category::Nonogram { size: nonogram.size, difficulty: nonogram.difficulty },
        GameKind::Numbers => Category::Numbers { size: numbers.size, difficulty: numbers.difficulty },
        GameKind::Picture => {
            let size = Size::new(picture.side, picture.side);
            Category::Picture { size, difficulty: picture.difficulty, timed: picture.timed }
        }
    };
    cx.view::<ui::NewGameView>().set_lives(nonogram.lives.map_or(0, int));
    cx.view::<ui::NewGameView>().set_wanted_mines(int(mines.spec.mines()));
    show(cx, (&category).into());
}

pub fn start(app: &mut App) {
    app.deal_with(app.cx.view::<ui::NewGameView>().get_draft().game.into(), choices(&app.cx));
}

/// What writes the sheet's choices into the settings.
fn choices(cx: &Context) -> impl FnOnce(&mut Settings) + use<> {
    let view = cx.view::<ui::NewGameView>();
    let (draft, lives) = (view.get_draft(), view.get_lives());
    let (game, size) = (GameKind::from(draft.game), size_of(&draft));
    let graded = move |grade: ui::Grade| grade == draft.grade;
    let difficulty = sliding::Difficulty::ALL
        .into_iter()
        .find(|&it| graded(it.into()))
        .unwrap_or(sliding::Difficulty::Hard);
    move |settings| match game {
        GameKind::Mines => {
            let spec = Spec::new(size, count(draft.mines)).unwrap_or(settings.mines.spec);
            settings.mines = MinesChoice { spec, mode: mode_of(&draft) };
        }
        GameKind::Nonogram => {
            let difficulty =
                nonogram::Difficulty::ALL.into_iter().find(|&it| graded(it.into())).unwrap_or_default();
            settings.nonogram =
                NonogramChoice { size, difficulty, lives: (lives > 0).then_some(lives.cast_unsigned()) };
        }
        GameKind::Numbers => settings.numbers = NumbersChoice { size, difficulty },
        GameKind::Picture => {
            settings.picture =
                PictureChoice { side: size.width, difficulty, timed: draft.timed, ..settings.picture };
        }
    }
}

fn size_of(draft: &ui::Setup) -> Size {
    Size::new(count(draft.width), count(draft.height))
}

fn mode_of(draft: &ui::Setup) -> Mode {
    if draft.no_guess { Mode::NoGuess } else { Mode::Classic }
}

/// Shows a draft with its limits, and no more mines than its board can hold.
fn show(cx: &Context, mut draft: ui::Setup) {
    let (view, size) = (cx.view::<ui::NewGameView>(), size_of(&draft));
    let sides = match GameKind::from(draft.game) {
        GameKind::Mines => mines::MIN_SIDE..=mines::MAX_SIDE,
        GameKind::Nonogram => nonogram::GENERATED_SIDES,
        GameKind::Numbers => sliding::SIDES,
        GameKind::Picture => PICTURE_SIDES,
    };
    let most_mines = if draft.game == ui::GameKind::Mines { int(Spec::most_mines(size)) } else { 0 };
    draft.mines = view.get_wanted_mines().min(most_mines);
    draft.preset =
        Spec::new(size, count(draft.mines)).ok().and_then(Preset::of).map(Into::into).unwrap_or_default();
    view.set_limits(ui::DealLimits {
        smallest_side: int(*sides.start()),
        largest_side: int(*sides.end()),
        most_mines,
        most_lives: MOST_LIVES,
    });
    view.set_countdown(int(countdown(size.width).as_secs()));
    view.set_draft(draft);
}
