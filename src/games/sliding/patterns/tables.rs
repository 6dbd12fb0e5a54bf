//! The databases for 4×4, which are worth building once and keeping.

use std::fmt;

use super::super::board::Board;
use super::super::exact::Outcome;
use super::space::CellSet;
use super::{GROUPS, Patterns, batches};
use crate::control::{Cancelled, Control};
use crate::grid::Size;

const SIZE: Size = Size::new(4, 4);
const PARTITION: [&[usize]; GROUPS] = [&[5, 6, 9, 10, 13, 14], &[4, 7, 8, 11, 12, 15], &[1, 2, 3]];

/// The bytes are little-endian 64-bit words: this, the version, the databases, and their checksum.
const MAGIC: [u8; 8] = *b"FGRIDPDB";
/// Goes up with any change to the partition, or to how entries are numbered.
const VERSION: u64 = 1;

/// What makes 4×4 solutions optimal. Keep [`Tables::to_bytes`] in a cache, and build again if
/// [`Tables::from_bytes`] refuses them.
pub struct Tables(Patterns);

impl Tables {
    /// Whether solving this size makes any use of the tables.
    pub fn needed_for(size: Size) -> bool {
        size == SIZE
    }

    pub fn build(control: &Control) -> Result<Self, Cancelled> {
        let mut tables = Self::blank();
        let entries: u64 = tables.0.databases.iter().map(|database| database.entries() as u64).sum();
        let mut done = 0;
        for database in &mut tables.0.databases {
            database.fill(control, |found| {
                done += found as u64;
                control.report((done * 100 / entries) as u8);
            })?;
        }
        control.report(100);
        Ok(tables)
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        let mut bytes = Vec::from(MAGIC);
        for word in [VERSION].into_iter().chain(self.words()).chain([self.checksum()]) {
            bytes.extend_from_slice(&word.to_le_bytes());
        }
        bytes
    }

    /// None if they are damaged, or of another version.
    pub fn from_bytes(bytes: &[u8]) -> Option<Self> {
        let ([MAGIC, version, words @ .., checksum], []) = bytes.as_chunks() else { return None };
        if *version != VERSION.to_le_bytes() {
            return None;
        }
        let mut tables = Self::blank();
        let slots = tables.0.databases.iter_mut().flat_map(|database| &mut database.bits);
        slots.zip(words).for_each(|(slot, word)| *slot = u64::from_le_bytes(*word));
        let intact = words.len() == tables.words().count() && tables.checksum().to_le_bytes() == *checksum;
        intact.then_some(tables)
    }

    /// An upper bound on the bytes held in memory, indexes included.
    #[cfg(any(test, feature = "internals"))]
    pub fn memory(&self) -> usize {
        self.0.databases.iter().map(|database| size_of_val(&*database.bits) + database.space.memory()).sum()
    }

    /// `budget` is in nodes.
    pub(in super::super) fn search(
        &self,
        board: &Board,
        budget: u64,
        control: &Control,
    ) -> Result<Outcome, Cancelled> {
        batches::search(board, &self.0, budget, control)
    }

    #[cfg(test)]
    pub(in super::super) fn patterns(&self) -> &Patterns {
        &self.0
    }

    fn blank() -> Self {
        let homes = |tiles: &[usize]| tiles.iter().map(|tile| 1 << (tile - 1)).sum::<CellSet>();
        Self(Patterns::blank(SIZE, PARTITION.map(homes)))
    }

    fn words(&self) -> impl Iterator<Item = u64> + '_ {
        self.0.databases.iter().flat_map(|database| database.bits.iter().copied())
    }

    /// Every step can be undone, so a change to any one word changes the result.
    fn checksum(&self) -> u64 {
        const ODD: u64 = 0x9E37_79B9_7F4A_7C15;
        self.words().fold(ODD, |sum, word| (sum ^ word).wrapping_mul(ODD).rotate_left(29))
    }
}

impl fmt::Debug for Tables {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Tables").finish_non_exhaustive()
    }
}
