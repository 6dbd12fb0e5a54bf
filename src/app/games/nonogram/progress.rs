//! How far the player has come through the gallery, and what is next.

use std::collections::BTreeSet;

use slint::{Image, Rgba8Pixel, SharedString};

use super::inks::opaque;
use crate::app::context::Context;
use crate::app::drawing::pixels::pixel_image;
use crate::app::settings::Language;
use crate::games::nonogram::gallery::{self, Artwork, Entry, Name, Pack};
use crate::play::{Category, GameKind};

pub struct Progress<'a> {
    solved: BTreeSet<&'a str>,
}

impl<'a> Progress<'a> {
    pub fn of(cx: &'a Context) -> Self {
        Self { solved: cx.store.records().gallery_solved() }
    }

    pub fn is_solved(&self, entry: Entry) -> bool {
        self.solved.contains(entry.id().as_str())
    }

    pub fn count(&self, entries: impl Iterator<Item = Entry>) -> usize {
        entries.filter(|&entry| self.is_solved(entry)).count()
    }

    pub fn is_complete(&self, artwork: &'static Artwork) -> bool {
        Entry::all_of(artwork).all(|entry| self.is_solved(entry))
    }

    pub fn first_unsolved(&self, mut entries: impl Iterator<Item = Entry>) -> Option<Entry> {
        entries.find(|&entry| !self.is_solved(entry))
    }

    /// A mosaic's unsolved tiles make a faint chequerboard.
    pub fn image(&self, artwork: &'static Artwork) -> Image {
        let shown: Vec<bool> = Entry::all_of(artwork).map(|entry| self.is_solved(entry)).collect();
        pixel_image(artwork.size(), |cell| {
            let entry = Entry::covering(artwork, cell);
            if shown[entry.tile] {
                return opaque(artwork.colour(cell));
            }
            let a = [28, 56][(cell.x / entry.size().width + cell.y / entry.size().height) % 2];
            Rgba8Pixel { r: a / 2, g: a / 2, b: a / 2, a }
        })
    }
}

pub fn entry_of(category: &Category) -> Option<Entry> {
    match category {
        Category::NonogramGallery(id) | Category::NonogramDaily(id) => gallery::find(id),
        _ => None,
    }
}

pub fn category_of(entry: Entry) -> Category {
    Category::NonogramGallery(entry.id())
}

pub fn translated(name: Name, cx: &Context) -> SharedString {
    match cx.language {
        Language::SimplifiedChinese => name.simplified.into(),
        Language::TraditionalChinese => name.traditional.into(),
        Language::English | Language::System => name.english.into(),
    }
}

/// "Tales 3". The name is the reward for solving it, so until then it has only this. A daily picture has none.
pub fn place_name(entry: Entry, cx: &Context) -> SharedString {
    let Some((pack, number)) = Pack::holding(entry.artwork) else { return SharedString::new() };
    let pack = translated(pack.cover.name, cx);
    if entry.artwork.is_mosaic() {
        slint::format!("{pack} {number}-{}", entry.tile + 1)
    } else {
        slint::format!("{pack} {number}")
    }
}

/// What the player may know a puzzle by.
pub fn name_of(category: &Category, cx: &Context) -> SharedString {
    let Some(entry) = entry_of(category) else { return SharedString::new() };
    let is_known = match category {
        Category::NonogramGallery(_) => Progress::of(cx).is_complete(entry.artwork),
        _ => cx
            .store
            .records()
            .of(GameKind::Nonogram)
            .any(|record| record.is_won() && record.category == *category),
    };
    if is_known { translated(entry.artwork.name, cx) } else { place_name(entry, cx) }
}

/// The first unsolved picture from the one that was played last. None once all are solved.
pub fn next(cx: &Context) -> Option<Entry> {
    let last_id = cx.store.records().of(GameKind::Nonogram).rev().find_map(|record| match &record.category {
        Category::NonogramGallery(id) => Some(id),
        _ => None,
    });
    let onwards = gallery::entries().skip_while(|entry| last_id.is_some_and(|id| entry.id() != *id));
    Progress::of(cx).first_unsolved(onwards.chain(gallery::entries()))
}

/// None once all the others are solved.
pub fn next_after(id: &str, cx: &Context) -> Option<Entry> {
    let onwards = gallery::entries().skip_while(|entry| entry.id() != id);
    Progress::of(cx).first_unsolved(onwards.chain(gallery::entries()).filter(|entry| entry.id() != id))
}
