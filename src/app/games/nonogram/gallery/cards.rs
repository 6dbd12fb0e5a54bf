//! The cards of the gallery's shelves.

use slint::{Image, SharedString};

use crate::app::context::Context;
use crate::app::games::nonogram::inks::{bitmap_image, color_of, picture_image};
use crate::app::games::nonogram::library::{Contents, OwnPuzzle};
use crate::app::games::nonogram::progress::{Progress, category_of, translated};
use crate::app::games::nonogram::setup::grade_of;
use crate::app::models::{new_model, to_int};
use crate::app::text::shortened;
use crate::app::ui;
use crate::games::nonogram::Colour;
use crate::games::nonogram::gallery::{Artwork, Entry, Pack};
use crate::play::Category;

/// `begun` holds the puzzles that were left unfinished.
pub fn of_pack(pack: &'static Pack, begun: &[Category], cx: &Context) -> ui::GalleryCard {
    let cover = &pack.cover;
    ui::GalleryCard {
        kind: ui::CardKind::Pack,
        name: translated(cover.name, cx),
        picture: picture_image(cover.size(), |cell| cover.colour(cell)),
        colours: Default::default(),
        ..of_entries(pack.entries(), begun, cx)
    }
}

pub fn of_artwork(artwork: &'static Artwork, begun: &[Category], cx: &Context) -> ui::GalleryCard {
    let progress = Progress::of(cx);
    let card = of_entries(Entry::all_of(artwork), begun, cx);
    ui::GalleryCard {
        name: if progress.is_complete(artwork) { translated(artwork.name, cx) } else { SharedString::new() },
        picture: if card.solved > 0 { progress.image(artwork) } else { Image::default() },
        ..card
    }
}

/// Its size and grade are those of the puzzle that is next.
fn of_entries(
    entries: impl Iterator<Item = Entry> + Clone,
    begun: &[Category],
    cx: &Context,
) -> ui::GalleryCard {
    let progress = Progress::of(cx);
    let Some(next) = progress.first_unsolved(entries.clone()).or(entries.clone().last()) else {
        return ui::GalleryCard::default();
    };
    ui::GalleryCard {
        kind: ui::CardKind::Picture,
        size: next.size().into(),
        grade: next.difficulty().map(grade_of).unwrap_or_default(),
        colours: chips(next.bitmap().palette()),
        solved: to_int(progress.count(entries.clone())),
        total: to_int(entries.clone().count()),
        begun: entries.map(category_of).any(|category| begun.contains(&category)),
        ..Default::default()
    }
}

/// An opened puzzle's picture is for the player to find.
pub fn of_own(puzzle: &OwnPuzzle) -> ui::GalleryCard {
    let clues = puzzle.clues();
    ui::GalleryCard {
        kind: ui::CardKind::Own,
        name: shortened(puzzle.title()),
        size: clues.size().into(),
        colours: chips(clues.palette()),
        picture: match &puzzle.contents {
            Contents::Drawn(picture) => bitmap_image(picture),
            Contents::Opened(_) => Image::default(),
        },
        ..Default::default()
    }
}

fn chips(palette: &[Colour]) -> slint::ModelRc<slint::Color> {
    new_model(palette.iter().copied().map(color_of))
}
