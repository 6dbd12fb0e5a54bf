//! The gallery of picture nonograms.

use slint::{Image, SharedString};

use super::dealing::start_puzzle;
use crate::app::action::Action;
use crate::app::context::Context;
use crate::app::drawing::pixels::stencil_image;
use crate::app::layer::Screen;
use crate::app::lists::sync_list;
use crate::app::models::{to_int, to_usize};
use crate::app::ui;
use crate::games::nonogram::gallery::{self, Entry};
use crate::play::{Category, GameKind, Origin};

pub struct GalleryScreen {
    cards: Vec<ui::GalleryCard>,
}

impl GalleryScreen {
    pub fn new(cx: &Context) -> Self {
        let solved = cx.store.records().gallery_solved();
        Self { cards: gallery::all().iter().map(|entry| card(entry, solved.contains(entry.id))).collect() }
    }

    pub fn play(&mut self, index: i32, cx: &mut Context) -> Action {
        gallery::all().get(to_usize(index)).map_or(Action::Nothing, |entry| start_entry(entry, cx))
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
        view.set_cards(sync_list(view.get_cards(), self.cards.len(), cx, |index| self.cards[index].clone()));
        view.set_solved(to_int(self.cards.iter().filter(|card| card.solved).count()));
    }

    fn reload(&mut self, cx: &Context) {
        *self = Self::new(cx);
    }
}

/// The name is the reward for solving it, so until then it has only its number.
pub fn name_of(id: &str, cx: &Context) -> ui::PuzzleName {
    let place = gallery::all().iter().position(|entry| entry.id == id);
    let is_solved = cx.store.records().gallery_solved().contains(id);
    ui::PuzzleName {
        id: if is_solved { id.into() } else { SharedString::new() },
        number: place.map_or(0, |place| to_int(place + 1)),
    }
}

/// None once all the others are solved.
pub fn play_next_unsolved(after_id: &str, cx: &Context) -> Option<Action> {
    let solved = cx.store.records().gallery_solved();
    let onwards = gallery::all().iter().skip_while(|entry| entry.id != after_id).skip(1);
    let entry =
        onwards.chain(gallery::all()).find(|entry| entry.id != after_id && !solved.contains(entry.id))?;
    Some(start_entry(entry, cx))
}

fn start_entry(entry: &Entry, cx: &Context) -> Action {
    let category = category_of(entry);
    let records = cx.store.records();
    let was_tried = records.gallery_solved().contains(entry.id)
        || records.all().iter().any(|record| record.category == category);
    let origin = if was_tried { Origin::Retried } else { Origin::Dealt };
    start_puzzle(entry.puzzle(), origin, category, None, cx)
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
