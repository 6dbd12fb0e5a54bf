//! The gallery: the packs, one pack's pictures, or the player's own puzzles.

mod cards;
mod own_sheet;

use slint::ComponentHandle;

use self::own_sheet::OwnPuzzleSheet;
use super::dealing::play_picture;
use super::editor::EditorScreen;
use super::library::{self, OwnPuzzle};
use super::progress::{Progress, category_of, translated};
use crate::app::action::Action;
use crate::app::context::Context;
use crate::app::layer::Screen;
use crate::app::lists::sync_list;
use crate::app::models::{to_int, to_usize};
use crate::app::sender::Sender;
use crate::app::ui;
use crate::games::nonogram::gallery::{self, Entry, Pack};
use crate::play::{Category, GameKind};

pub struct GalleryScreen {
    shelf: Shelf,
    /// The puzzles that were left unfinished.
    begun: Vec<Category>,
    /// Each is made when it first comes into view.
    cards: Vec<Option<ui::GalleryCard>>,
}

enum Shelf {
    Packs,
    Pack(&'static Pack),
    Own(Vec<OwnPuzzle>),
}

pub fn connect(window: &ui::AppWindow, sender: &Sender) {
    let view = window.global::<ui::GalleryView>();
    view.on_choose(sender.call_with(GalleryScreen::choose));
    view.on_deal(
        sender.call(|_: &mut GalleryScreen, cx| Action::Deal(GameKind::Nonogram, cx.all_choices().clone())),
    );
    view.on_draw(sender.ask(|| Action::Push(Box::new(EditorScreen::blank()))));
    view.on_own_command(sender.call_with(OwnPuzzleSheet::command));
}

impl GalleryScreen {
    pub fn of_packs(begun: Vec<Category>) -> Self {
        Self { shelf: Shelf::Packs, begun, cards: Vec::new() }
    }

    pub fn of_own_puzzles(cx: &Context) -> Self {
        Self { shelf: Shelf::Own(library::all(cx)), begun: Vec::new(), cards: Vec::new() }
    }

    fn choose(&mut self, index: i32, cx: &mut Context) -> Action {
        let index = to_usize(index);
        let chosen = match &self.shelf {
            Shelf::Packs => gallery::packs().get(index).map(|pack| {
                let screen = Self { shelf: Shelf::Pack(pack), begun: self.begun.clone(), cards: Vec::new() };
                Action::Push(Box::new(screen))
            }),
            Shelf::Pack(pack) => pack.artworks.get(index).and_then(|artwork| {
                let mut tiles = Entry::all_of(artwork);
                let begun = tiles.clone().find(|&tile| self.begun.contains(&category_of(tile)));
                let tile = begun.or(Progress::of(cx).first_unsolved(tiles.clone())).or(tiles.next())?;
                Some(play_picture(tile, cx))
            }),
            Shelf::Own(puzzles) => {
                puzzles.get(index).map(|puzzle| Action::ShowSheet(Box::new(OwnPuzzleSheet(puzzle.clone()))))
            }
        };
        chosen.unwrap_or(Action::Nothing)
    }
}

impl Shelf {
    fn len(&self) -> usize {
        match self {
            Self::Packs => gallery::packs().len(),
            Self::Pack(pack) => pack.artworks.len(),
            Self::Own(puzzles) => puzzles.len(),
        }
    }

    fn card(&self, index: usize, begun: &[Category], cx: &Context) -> ui::GalleryCard {
        match self {
            Self::Packs => cards::of_pack(&gallery::packs()[index], begun, cx),
            Self::Pack(pack) => cards::of_artwork(&pack.artworks[index], begun, cx),
            Self::Own(puzzles) => cards::of_own(&puzzles[index]),
        }
    }

    fn heading(&self, cx: &Context) -> ui::ShelfHeading {
        let (name, entries): (_, Vec<Entry>) = match self {
            Self::Packs => (None, gallery::entries().collect()),
            Self::Pack(pack) => (Some(translated(pack.cover.name, cx)), pack.entries().collect()),
            Self::Own(_) => (None, Vec::new()),
        };
        ui::ShelfHeading {
            name: name.unwrap_or_default(),
            total: to_int(entries.len()),
            solved: to_int(Progress::of(cx).count(entries.into_iter())),
        }
    }
}

impl Screen for GalleryScreen {
    fn kind(&self) -> ui::Screen {
        match self.shelf {
            Shelf::Packs => ui::Screen::Gallery,
            Shelf::Pack(_) => ui::Screen::Pack,
            Shelf::Own(_) => ui::Screen::OwnPuzzles,
        }
    }

    fn game(&self) -> Option<GameKind> {
        Some(GameKind::Nonogram)
    }

    fn present(&mut self, cx: &Context) {
        let Self { shelf, begun, cards } = self;
        let view = cx.view::<ui::GalleryView>();
        if cards.is_empty() {
            cards.resize(shelf.len(), None);
            view.set_heading(shelf.heading(cx));
        }
        let card = |index: usize| cards[index].get_or_insert_with(|| shelf.card(index, begun, cx)).clone();
        view.set_cards(sync_list(view.get_cards(), shelf.len(), cx, card));
    }

    fn reload(&mut self, cx: &Context) {
        self.cards.clear();
        if let Shelf::Own(puzzles) = &mut self.shelf {
            *puzzles = library::all(cx);
        }
    }

    fn reappear(&mut self, cx: &Context) {
        self.reload(cx);
    }
}
