//! The half-filled numbers of a region, as its bunches are filled one at a time.

use super::frontier::Frontier;

/// What the half-filled numbers still need, in a field of four bits each.
pub type Key = u128;
const FIELD_BITS: u32 = 4;
const FIELD_MASK: u8 = 0xF;

/// An equation's part in a front.
#[derive(Clone, Copy, Default)]
pub struct Progress {
    cells_filled: u8,
    shift: u32,
}

pub struct Front<'a> {
    frontier: &'a Frontier,
    progress: &'a mut [Progress],
    fields_in_use: u32,
}

/// The filling of one bunch.
pub struct Filling {
    pub cells: u8,
    begun: Key,
    one_mine: Key,
    /// For each of its equations: where its field is, and how many cells it has left afterwards.
    limits: [(u32, u8); 8],
    equations: usize,
}

impl<'a> Front<'a> {
    /// `progress` has one entry an equation.
    pub fn new(frontier: &'a Frontier, progress: &'a mut [Progress]) -> Self {
        Self { frontier, progress, fields_in_use: 0 }
    }

    /// `None` if more numbers would be half-filled than a key holds.
    #[inline]
    pub fn fill(&mut self, bunch: usize) -> Option<Filling> {
        let bunch = &self.frontier.bunches[bunch];
        let (cells, equations) = (bunch.sites.len() as u8, bunch.equations.len());
        let mut filling = Filling { cells, begun: 0, one_mine: 0, limits: [(0, 0); 8], equations };
        let mut finished = 0;
        for (index, limit) in bunch.equations.iter().zip(&mut filling.limits) {
            let (equation, progress) = (&self.frontier.equations[index], &mut self.progress[index]);
            if progress.cells_filled == 0 {
                if self.fields_in_use == u32::MAX {
                    return None;
                }
                progress.shift = self.fields_in_use.trailing_ones() * FIELD_BITS;
                self.fields_in_use |= self.fields_in_use + 1;
                filling.begun |= Key::from(equation.needs) << progress.shift;
            }
            progress.cells_filled += cells;
            filling.one_mine |= 1 << progress.shift;
            let room_left = equation.cells - progress.cells_filled;
            finished |= u32::from(room_left == 0) << (progress.shift / FIELD_BITS);
            *limit = (progress.shift, room_left);
        }
        self.fields_in_use &= !finished;
        Some(filling)
    }
}

impl Filling {
    /// What each of the bunch's equations needs before it is filled.
    #[inline]
    pub fn needs(&self, key: Key) -> impl Iterator<Item = u8> {
        let key = key | self.begun;
        self.limits[..self.equations].iter().map(move |&(shift, _)| (key >> shift) as u8 & FIELD_MASK)
    }

    /// The mine counts that fit, each with the key that follows.
    #[inline]
    pub fn ways(&self, key: Key) -> impl Iterator<Item = (u8, Key)> {
        let (mut fewest, mut most) = (0, self.cells);
        for (needs, &(_, room_left)) in self.needs(key).zip(&self.limits) {
            fewest = fewest.max(needs.saturating_sub(room_left));
            most = most.min(needs);
        }
        (fewest..most + 1).map(move |mines| (mines, (key | self.begun) - self.one_mine * Key::from(mines)))
    }
}
