//! What is known of a line's cells: for each value, the cells that cannot hold it.

use super::Ink;
use super::colour::Value;
use super::word::{Word, spans_between};

/// A cell is *settled* once a single value is left for it. In black and white, one fact settles it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Known<W, const N: usize> {
    /// The cells that cannot be empty.
    pub filled: W,
    /// For each ink, the cells that cannot have it.
    pub barred: [W; N],
}

/// For each ink, the cells of a line that have it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Painted<W, const N: usize>(pub [W; N]);

/// Each ink, and then the background.
pub(super) fn values<const N: usize>() -> impl DoubleEndedIterator<Item = Value> {
    (0..N + 1).map(|index| (index < N).then(|| Ink::from_index(index)))
}

/// The ink's place among `N`. Saying that it is 0 in black and white spares the checks on it.
#[inline(always)]
pub(super) fn plane<const N: usize>(ink: Ink) -> usize {
    if N == 1 { 0 } else { ink.index() }
}

impl<W: Word, const N: usize> Default for Known<W, N> {
    fn default() -> Self {
        Self { filled: W::ZERO, barred: [W::ZERO; N] }
    }
}

impl<W: Word, const N: usize> Known<W, N> {
    /// These cells hold the value.
    #[inline]
    pub fn holding(cells: W, value: Value) -> Self {
        let mut known = Self { filled: cells, barred: [cells; N] };
        *known.lacking_mut(value) = W::ZERO;
        known
    }

    /// These cells do not hold the value.
    #[inline]
    pub fn ruling_out(cells: W, value: Value) -> Self {
        let mut known = Self::default();
        *known.lacking_mut(value) = cells;
        known
    }

    /// Every one of `cells` is settled, as painted or else as empty.
    pub fn showing(painted: Painted<W, N>, cells: W) -> Self {
        Self { filled: painted.cells() & cells, barred: painted.0.map(|inked| cells & !inked) }
    }

    /// The cells that cannot hold the value.
    #[inline]
    pub fn lacking(&self, value: Value) -> W {
        value.map_or(self.filled, |ink| self.barred[plane::<N>(ink)])
    }

    #[inline]
    pub fn lacking_mut(&mut self, value: Value) -> &mut W {
        match value {
            Some(ink) => &mut self.barred[plane::<N>(ink)],
            None => &mut self.filled,
        }
    }

    /// The settled cells.
    #[inline]
    pub fn cells(&self) -> W {
        let (mut once, mut twice) = (!self.filled, W::ZERO);
        for barred in self.barred {
            twice |= once & !barred;
            once |= !barred;
        }
        !twice
    }

    /// The cells of which anything is known.
    #[inline]
    pub fn touched(&self) -> W {
        self.barred.iter().fold(self.filled, |all, &barred| all | barred)
    }

    /// The cells that are settled as empty.
    #[inline]
    pub fn empty(&self) -> W {
        self.barred.iter().fold(!W::ZERO, |all, &barred| all & barred)
    }

    /// The cells that are settled on some ink.
    #[inline]
    pub fn inked(&self) -> W {
        self.cells() & self.filled
    }

    pub fn painted(&self) -> Painted<W, N> {
        let inked = self.inked();
        Painted(self.barred.map(|barred| inked & !barred))
    }

    /// The values that a cell may yet hold, in the order of [`values`].
    #[inline]
    pub fn options(self, place: usize) -> impl DoubleEndedIterator<Item = Value> {
        values::<N>().filter(move |&value| !self.lacking(value).has(place))
    }

    /// The value of a cell that is settled.
    #[inline]
    pub fn get(&self, place: usize) -> Option<Value> {
        if self.cells().has(place) { self.options(place).next() } else { None }
    }

    /// Rules out of each settled cell the very value that it holds.
    #[inline]
    pub fn held(self) -> Self {
        let settled = self.cells();
        self.combine(self, |lacking, _| settled & !lacking)
    }

    /// Only what it says of settled cells.
    pub fn settled(self) -> Self {
        self.without(!self.cells())
    }

    /// Nothing of these cells.
    #[inline]
    pub fn without(self, cells: W) -> Self {
        self.combine(self, |own, _| own & !cells)
    }

    #[inline]
    pub fn shared_with(self, other: Self) -> Self {
        self.combine(other, |own, other| own & other)
    }

    #[inline]
    pub fn with(self, other: Self) -> Self {
        self.combine(other, |own, other| own | other)
    }

    /// The facts that `other` lacks.
    #[inline]
    pub fn beyond(self, other: Self) -> Self {
        self.combine(other, |own, other| own & !other)
    }

    pub fn includes(self, other: Self) -> bool {
        self.shared_with(other) == other
    }

    /// The cells that are settled here on a value that `other` rules out.
    pub fn at_odds_with(self, other: Self) -> W {
        self.cells() & other.beyond(self).touched()
    }

    #[inline(always)]
    fn combine(mut self, other: Self, join: impl Fn(W, W) -> W) -> Self {
        self.filled = join(self.filled, other.filled);
        for (own, other) in self.barred.iter_mut().zip(other.barred) {
            *own = join(*own, other);
        }
        self
    }
}

impl<W: Word, const N: usize> Painted<W, N> {
    pub const BLANK: Self = Self([W::ZERO; N]);

    #[inline]
    pub fn cells(&self) -> W {
        self.0.iter().fold(W::ZERO, |all, &inked| all | inked)
    }

    #[inline]
    pub fn get(&self, place: usize) -> Value {
        self.0.iter().position(|inked| inked.has(place)).map(Ink::from_index)
    }

    #[inline]
    pub fn set(&mut self, place: usize, value: Value) {
        self.0.iter_mut().for_each(|inked| *inked &= !W::bit(place));
        if let Some(ink) = value {
            self.0[plane::<N>(ink)] |= W::bit(place);
        }
    }

    /// Each ink that is used, with its cells.
    pub fn by_ink(self) -> impl Iterator<Item = (Ink, W)> {
        Ink::all(N).zip(self.0).filter(|&(_, inked)| inked != W::ZERO)
    }

    /// The first cell of each run, and the last.
    #[inline]
    pub fn run_ends(&self) -> (W, W) {
        self.0.iter().fold((W::ZERO, W::ZERO), |(firsts, lasts), &inked| {
            (firsts | inked & !(inked << 1), lasts | inked & !(inked >> 1))
        })
    }

    /// The start and length of each run.
    #[inline]
    pub fn spans(&self) -> impl Iterator<Item = (usize, usize)> + use<W, N> {
        let (firsts, lasts) = self.run_ends();
        spans_between(firsts, lasts)
    }

    /// The length and ink of each run.
    #[inline]
    pub fn runs(self) -> impl Iterator<Item = (u8, Ink)> {
        let ink_at = move |start| if N == 1 { Ink::FIRST } else { self.get(start).unwrap_or_default() };
        self.spans().map(move |(start, length)| (length as u8, ink_at(start)))
    }
}
