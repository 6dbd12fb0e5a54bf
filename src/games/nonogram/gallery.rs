//! The built-in picture puzzles, drawn in `gallery.txt`.

use std::sync::LazyLock;

use super::{Bitmap, Puzzle};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    /// Saved progress refers to it, so it never changes.
    pub id: &'static str,
    /// In English.
    pub name: &'static str,
    pub bitmap: Bitmap,
}

impl Entry {
    /// Untitled, since the name is the reward for solving it. A test proves every picture unique.
    pub fn puzzle(&self) -> Puzzle {
        Puzzle::proved(self.bitmap.clone(), None)
    }
}

/// From easy to hard.
pub fn all() -> &'static [Entry] {
    static ENTRIES: LazyLock<Vec<Entry>> = LazyLock::new(|| {
        let lines: Vec<_> = include_str!("gallery.txt").lines().collect();
        lines.split(|line| line.is_empty()).map(parse).collect()
    });
    &ENTRIES
}

fn parse(lines: &[&'static str]) -> Entry {
    let (id, name) = lines[0].split_once(": ").expect("a picture starts with `id: Name`");
    Entry { id, name, bitmap: Bitmap::from_rows(&lines[1..]).expect("a picture is a rectangle of # and .") }
}
