//! Damaged samples never panic a reader. The fuzz package searches the same ground for longer.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};

use super::samples;
use crate::formats;
use crate::testing::check;

const SPLINTERS: [&str; 20] = [
    "\n",
    "\n\n",
    "#",
    ":",
    "/",
    ",",
    ".",
    " ",
    "0",
    "x",
    "65535",
    "99999999999999999999",
    "é",
    "\u{feff}",
    "\0",
    "<",
    "&",
    "</puzzle>",
    "rows\n",
    ": end",
];

/// Replaces a few bytes, or the whole rest, with others.
#[derive(Clone, Debug)]
struct Edit {
    start: Index,
    removed: usize,
    inserted: Vec<u8>,
}

impl Edit {
    fn apply(self, bytes: &mut Vec<u8>) {
        let start = self.start.index(bytes.len() + 1);
        let end = start.saturating_add(self.removed).min(bytes.len());
        bytes.splice(start..end, self.inserted);
    }
}

fn any_sample() -> impl Strategy<Value = (&'static str, &'static [u8])> {
    let mut files: Vec<_> =
        samples::all().into_iter().map(|(name, text, _)| (name, text.as_bytes())).collect();
    files.extend([
        ("board.mbf", samples::MBF),
        ("cup.pbm", samples::RAW_PBM),
        ("game.sav", samples::SAV.as_bytes()),
    ]);
    select(files)
}

fn any_edit() -> impl Strategy<Value = Edit> {
    let splinter = select(&SPLINTERS).prop_map(|splinter| splinter.as_bytes().to_vec());
    let excerpt = (any_sample(), any::<Index>())
        .prop_map(|((_, donor), from)| donor[from.index(donor.len())..].iter().copied().take(40).collect());
    let change = prop_oneof![
        1 => Just((usize::MAX, Vec::new())),
        1 => (0..8usize, Just(Vec::new())),
        1 => (Just(0), vec(any::<u8>(), 1)),
        1 => (Just(0), excerpt),
        1 => (0..8usize, splinter.clone()),
        3 => (Just(0), splinter),
    ];
    (any::<Index>(), change).prop_map(|(start, (removed, inserted))| Edit { start, removed, inserted })
}

#[test]
fn every_damaged_sample_gets_an_answer_that_is_safe_to_print() {
    let (mut accepted, mut refused) = (0, 0);
    let inputs = (any_sample(), vec(any_edit(), 1..=3), any::<bool>());
    check(30_000, inputs, |((name, sample), edits, is_named)| {
        let mut bytes = sample.to_vec();
        for edit in edits {
            edit.apply(&mut bytes);
        }
        let entries: Vec<_> = formats::read(&bytes, is_named.then_some(name)).collect();
        assert!(!entries.is_empty(), "{bytes:?}");
        for entry in entries {
            let Err(error) = entry else {
                accepted += 1;
                continue;
            };
            refused += 1;
            let message = error.to_string();
            assert!(message.len() < 300 && !message.contains(char::is_control), "{message:?}");
            assert!(error.line.is_none_or(|line| (1..=bytes.len()).contains(&line)), "{message}");
        }
    });
    assert!(accepted > 1000 && refused > 1000, "{accepted} accepted, {refused} refused");
}
