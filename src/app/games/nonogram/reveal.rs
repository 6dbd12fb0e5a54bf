//! What a solved puzzle turns into: its picture in colour, or the photo that it came from.

use slint::Image;

use super::inks::{bitmap_image, picture_image};
use super::progress::{Progress, entry_of, translated};
use crate::app::active_game::state::PlayState;
use crate::app::context::Context;
use crate::app::drawing::picture::ScaledPicture;
use crate::app::models::to_int;
use crate::app::ui;
use crate::games::nonogram::gallery::{Entry, Pack};
use crate::games::nonogram::{Bitmap, Nonogram};

#[derive(Default)]
pub struct Reveal {
    photo: Option<ScaledPicture>,
    drawn: Option<Image>,
}

impl Reveal {
    pub fn present(&mut self, state: &PlayState<Nonogram>, cx: &Context) {
        let markup = cx.view::<ui::NonogramView>();
        let entry = entry_of(&state.category).filter(|_| state.is_won());
        markup.set_prize(entry.map(|entry| prize(entry, cx)).unwrap_or_default());
        markup.set_reveal(match state.picture {
            _ if !state.is_won() => Image::default(),
            Some(source) => {
                let window = state.view.window();
                let photo = self.photo.get_or_insert_with(|| ScaledPicture::new(source, cx));
                photo.image(window.width, window.height, 0.0, cx)
            }
            None => self.drawn.get_or_insert_with(|| draw(entry, state.game(), cx)).clone(),
        });
    }
}

/// Empty for black and white that has no colours to take on.
fn draw(entry: Option<Entry>, game: &Nonogram, cx: &Context) -> Image {
    let palette = game.puzzle().clues().palette();
    match entry {
        Some(entry) if entry.artwork.is_mosaic() => Progress::of(cx).image(entry.artwork),
        Some(entry) => picture_image(entry.size(), |cell| entry.colour(cell)),
        None if palette.is_empty() => Image::default(),
        None => bitmap_image(&Bitmap::from_inks(game.size(), palette.to_vec(), |cell| game.ink(cell))),
    }
}

fn prize(entry: Entry, cx: &Context) -> ui::Prize {
    let name = translated(entry.artwork.name, cx);
    let Some((pack, _)) = Pack::holding(entry.artwork) else {
        return ui::Prize { name, ..Default::default() };
    };
    let progress = Progress::of(cx);
    let (name, entries): (_, Vec<Entry>) = if progress.is_complete(entry.artwork) {
        (name, pack.entries().collect())
    } else {
        (Default::default(), Entry::all_of(entry.artwork).collect())
    };
    let (total, solved) = (to_int(entries.len()), to_int(progress.count(entries.into_iter())));
    ui::Prize { name, shelf: ui::ShelfHeading { name: translated(pack.cover.name, cx), solved, total } }
}
