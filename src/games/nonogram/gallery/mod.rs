//! The built-in pictures: the gallery's packs, and the daily puzzle's own. `docs/nonogram.md` has the files' format.

mod artwork;
mod entry;

use std::collections::HashMap;
use std::sync::LazyLock;

pub use artwork::{Artwork, Name};
pub use entry::Entry;

const PACKS: [&str; 13] = [
    include_str!("packs/home.txt"),
    include_str!("packs/farm.txt"),
    include_str!("packs/food.txt"),
    include_str!("packs/nature.txt"),
    include_str!("packs/travel.txt"),
    include_str!("packs/sea.txt"),
    include_str!("packs/play.txt"),
    include_str!("packs/wings.txt"),
    include_str!("packs/festivals.txt"),
    include_str!("packs/wild.txt"),
    include_str!("packs/tales.txt"),
    include_str!("packs/places.txt"),
    include_str!("packs/mosaics.txt"),
];

static DAILIES: LazyLock<Vec<Artwork>> = LazyLock::new(|| artwork::read_all(include_str!("packs/daily.txt")));

pub struct Pack {
    /// It bears the pack's name, and is no puzzle.
    pub cover: Artwork,
    /// From small to large.
    pub artworks: Vec<Artwork>,
}

impl Pack {
    fn read(text: &'static str) -> Self {
        let mut artworks = artwork::read_all(text);
        Self { cover: artworks.remove(0), artworks }
    }

    pub fn entries(&'static self) -> impl Iterator<Item = Entry> + Clone {
        self.artworks.iter().flat_map(Entry::all_of)
    }

    /// The pack that holds a picture, and the picture's number there, from 1. None for a daily one.
    pub fn holding(artwork: &Artwork) -> Option<(&'static Self, usize)> {
        packs().iter().find_map(|pack| {
            let place = pack.artworks.iter().position(|other| other.id == artwork.id)?;
            Some((pack, place + 1))
        })
    }
}

pub fn packs() -> &'static [Pack] {
    static READ: LazyLock<[Pack; PACKS.len()]> = LazyLock::new(|| PACKS.map(Pack::read));
    READ.as_slice()
}

/// Every puzzle of the gallery, pack by pack.
pub fn entries() -> impl Iterator<Item = Entry> + Clone {
    packs().iter().flat_map(Pack::entries)
}

/// The daily pictures, and then the same in a mirror. Days take them in turn.
pub fn dailies() -> Vec<Entry> {
    let plain = DAILIES.iter().flat_map(Entry::all_of);
    plain.clone().chain(plain.map(Entry::mirrored)).collect()
}

pub fn find(id: &str) -> Option<Entry> {
    static BY_ID: LazyLock<HashMap<String, Entry>> =
        LazyLock::new(|| entries().chain(dailies()).map(|entry| (entry.id(), entry)).collect());
    BY_ID.get(id).copied()
}
