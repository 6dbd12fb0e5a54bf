//! The gallery of picture nonograms.

use slint::{Image, ModelRc};

use super::dealing::start_puzzle;
use crate::app::action::Action;
use crate::app::active_game::all::ActiveGames;
use crate::app::context::Context;
use crate::app::drawing::pixels::stencil_image;
use crate::app::layer::Screen;
use crate::app::models::{new_model, to_int, to_usize};
use crate::app::ui;
use crate::games::nonogram::gallery::{self, Entry};
use crate::play::{Category, GameKind, Origin};

pub struct GalleryScreen {
    cards: ModelRc<ui::GalleryCard>,
    solved: usize,
}

impl GalleryScreen {
    pub fn new(cx: &Context) -> Self {
        let solved = cx.store.records().gallery_solved();
        Self {
            cards: new_model(gallery::all().iter().map(|entry| card(entry, solved.contains(entry.id)))),
            solved: gallery::all().iter().filter(|entry| solved.contains(entry.id)).count(),
        }
    }
}

impl Screen for GalleryScreen {
    fn kind(&self) -> ui::Screen {
        ui::Screen::Gallery
    }

    fn game(&self) -> Option<GameKind> {
        Some(GameKind::Nonogram)
    }

    fn present(&mut self, cx: &Context) {
        let view = cx.view::<ui::GalleryView>();
        view.set_cards(self.cards.clone());
        view.set_solved(to_int(self.solved));
    }

    fn reload(&mut self, cx: &Context) {
        *self = Self::new(cx);
    }
}

/// Carries on with the picture if it is the one in play.
pub fn play(games: &mut ActiveGames, index: i32, cx: &mut Context) -> Action {
    let Some(entry) = gallery::all().get(to_usize(index)) else { return Action::Nothing };
    match games.unfinished(GameKind::Nonogram) {
        Some(game) if *game.category() == category_of(entry) => Action::ShowGame(GameKind::Nonogram),
        _ => start_entry(entry, cx),
    }
}

/// None once all are solved.
pub fn play_next_unsolved(after_id: &str, cx: &Context) -> Option<Action> {
    let solved = cx.store.records().gallery_solved();
    let onwards = gallery::all().iter().skip_while(|entry| entry.id != after_id).skip(1);
    let entry = onwards.chain(gallery::all()).find(|entry| !solved.contains(entry.id))?;
    Some(start_entry(entry, cx))
}

fn start_entry(entry: &Entry, cx: &Context) -> Action {
    let category = category_of(entry);
    let was_tried = cx.store.records().all().iter().any(|record| record.category == category);
    let origin = if was_tried { Origin::Retried } else { Origin::Dealt };
    Action::replace_game(GameKind::Nonogram, start_puzzle(entry.puzzle(), origin, category, None, cx))
}

fn category_of(entry: &Entry) -> Category {
    Category::NonogramGallery(entry.id.into())
}

fn card(entry: &Entry, solved: bool) -> ui::GalleryCard {
    let size = entry.bitmap.size();
    let picture = if solved { stencil_image(size, |cell| entry.bitmap.get(cell)) } else { Image::default() };
    ui::GalleryCard {
        id: entry.id.into(),
        width: to_int(size.width),
        height: to_int(size.height),
        solved,
        picture,
    }
}
