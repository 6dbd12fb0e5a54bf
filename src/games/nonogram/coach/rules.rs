//! The reasons why one line gives away more cells.

use std::cmp::Reverse;

use super::Known;
use super::study::{Block, Cover, Study, bits};
use crate::games::coach::Technique;
use crate::games::nonogram::word::Word;

/// Listed from the easiest to see.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Rule {
    FullLine,
    AllPlaced,
    Anchored,
    Complete,
    SmallGap,
    Overlap,
    Join,
    Split,
    OutOfReach,
    WhichRun,
    EveryWay,
}

/// Cells that follow from one line, all for one reason.
#[derive(Clone, Copy)]
pub(super) struct Finding<const N: usize> {
    pub rule: Rule,
    /// The filled cells, or the gap, that the rule speaks of.
    pub focus: u128,
    /// The index of the run that it speaks of, if it speaks of one.
    pub index: usize,
    pub cells: Known<N>,
    /// Whether it counts on runs of different colours having no gap between them.
    pub touches: bool,
}

impl Rule {
    pub const ALL: [Self; 11] = [
        Self::FullLine,
        Self::AllPlaced,
        Self::Anchored,
        Self::Complete,
        Self::SmallGap,
        Self::Overlap,
        Self::Join,
        Self::Split,
        Self::OutOfReach,
        Self::WhichRun,
        Self::EveryWay,
    ];

    fn technique(self) -> Technique {
        match self {
            Self::FullLine => Technique::FullLine,
            Self::Anchored => Technique::Anchored,
            Self::AllPlaced | Self::Complete => Technique::ClosingRun,
            Self::Overlap => Technique::Overlap,
            Self::SmallGap => Technique::SmallGap,
            Self::OutOfReach => Technique::OutOfReach,
            Self::Join | Self::Split => Technique::JoinOrSplit,
            Self::WhichRun | Self::EveryWay => Technique::WhichRun,
        }
    }
}

impl<const N: usize> Finding<N> {
    pub fn technique(&self) -> Technique {
        if self.touches { Technique::ColoursTouch } else { self.rule.technique() }
    }

    /// The least is the easiest, and among equally easy ones it gives the most cells.
    pub fn rank(&self) -> (Rule, Reverse<usize>) {
        (self.rule, Reverse(self.cells.cells().count()))
    }
}

impl<const N: usize> Study<'_, N> {
    pub fn easiest(&self) -> Option<Finding<N>> {
        self.easiest_about(self.new.cells())
    }

    /// The easiest finding that settles one of these cells.
    pub fn easiest_about(&self, cells: u128) -> Option<Finding<N>> {
        if self.new.cells() & cells == 0 {
            return None;
        }
        Rule::ALL.into_iter().find_map(|rule| {
            let findings = self.findings(rule).into_iter();
            findings.filter(|finding| finding.cells.cells() & cells != 0).min_by_key(Finding::rank)
        })
    }

    pub fn findings(&self, rule: Rule) -> Vec<Finding<N>> {
        let mut findings = Vec::new();
        let mut offer = |focus: u128, index: usize, cells: u128| {
            if self.new.cells() & cells != 0 {
                let touches = N > 1 && self.counts_on_touching(rule, index);
                findings.push(Finding { rule, focus, index, cells: self.new.without(!cells), touches });
            }
        };
        match rule {
            Rule::FullLine => {
                if self.clue.runs.is_empty() || self.clue.packed_length() == self.length + 1 {
                    offer(0, 0, u128::MAX);
                }
            }
            Rule::AllPlaced => {
                if self.clue.is_met_by(self.known.painted()) {
                    offer(self.known.filled, 0, u128::MAX);
                }
            }
            Rule::Anchored => {
                for block in self.blocks().filter(|&block| self.is_anchored(block)) {
                    if let Some(index) = self.plain_owner(block) {
                        offer(block.cells(), index, self.reach(index));
                    }
                }
            }
            Rule::Complete => {
                for block in self.blocks() {
                    if let Some(index) = self.completed_by(block) {
                        offer(block.cells(), index, self.closed_ends(block));
                    }
                }
            }
            Rule::Overlap => {
                for index in self.indices() {
                    let shared = self.shared(index);
                    if shared & self.new.filled != 0 && self.is_plain_overlap(index) {
                        offer(0, index, shared);
                    }
                }
            }
            Rule::SmallGap => {
                for gap in Block::all(u128::first(self.length) & !self.known.empty()) {
                    if gap.cells() & self.known.filled == 0
                        && let Some(index) = self.too_long_for(gap)
                    {
                        offer(gap.cells(), index, gap.cells());
                    }
                }
            }
            Rule::OutOfReach => offer(0, 0, !(self.reach_of_all() | self.better_explained())),
            Rule::Join => {
                for (left, right) in self.neighbours() {
                    if let Some(index) = self.only_owner(left)
                        && self.only_owner(right) == Some(index)
                    {
                        offer(left.cells() | right.cells(), index, bits(left.end..right.start));
                    }
                }
            }
            Rule::Split => {
                for (left, right) in self.neighbours() {
                    if let Some(index) = self.too_short_to_join(left, right) {
                        offer(left.cells() | right.cells(), index, u128::bit(left.end));
                    }
                }
            }
            Rule::WhichRun => {
                for block in self.blocks() {
                    if let Some(cover) =
                        self.owners(block).map(|index| self.cover(index, block)).reduce(Cover::or)
                    {
                        offer(block.cells(), 0, cover.sure.cells());
                    }
                }
            }
            Rule::EveryWay => offer(0, 0, u128::MAX),
        }
        findings
    }

    /// An overlap does if two runs touch as they are pushed from one end towards this one.
    fn counts_on_touching(&self, rule: Rule, index: usize) -> bool {
        let touch = |place: fn(&Self, usize) -> u128, left: usize| {
            place(self, left) << 1 & place(self, left + 1) != 0
        };
        let last = self.clue.runs.len().saturating_sub(1);
        match rule {
            Rule::FullLine => (0..last).any(|left| touch(Self::earliest, left)),
            Rule::Overlap => {
                (0..index).any(|left| touch(Self::earliest, left))
                    || (index..last).any(|left| touch(Self::latest, left))
            }
            _ => false,
        }
    }

    /// The ends that are empty if the block is a whole run, whichever run that is.
    fn closed_ends(&self, block: Block) -> u128 {
        if N == 1 {
            return block.ends();
        }
        self.owners(block).fold(block.ends(), |ends, index| ends & self.gaps_round(index, block))
    }

    fn neighbours(&self) -> impl Iterator<Item = (Block, Block)> {
        self.blocks().zip(self.blocks().skip(1))
    }

    fn is_anchored(&self, block: Block) -> bool {
        block.start == 0 || block.end == self.length || block.ends() & self.known.cells() != 0
    }

    /// A run as long as the block, if the block plainly cannot be a longer one.
    fn completed_by(&self, block: Block) -> Option<usize> {
        if block.ends() & self.new.empty() == 0 {
            return None;
        }
        let longest = || self.indices_of(self.ink_of(block)).max_by_key(|&index| self.run(index));
        self.plain_owner(block).or_else(longest).filter(|&index| self.run(index) == block.length())
    }

    /// Otherwise the overlap rests on joining two blocks, or on telling which run a block is.
    fn is_plain_overlap(&self, index: usize) -> bool {
        let mut owned = self.blocks().filter(|&block| self.only_owner(block) == Some(index));
        let is_plain = owned.next().is_none_or(|block| self.plain_owner(block).is_some());
        is_plain && owned.next().is_none() || self.overlaps_by_room_alone(index)
    }

    /// The shortest run that could come to the gap, if even that does not fit.
    fn too_long_for(&self, gap: Block) -> Option<usize> {
        let left = || self.indices().filter(|&index| !self.is_finished(index));
        let passing = left().filter(|&index| self.reach(index) & gap.cells() != 0);
        let shortest = passing.min_by_key(|&index| self.run(index));
        let shortest = shortest.or_else(|| left().min_by_key(|&index| self.run(index)));
        shortest.filter(|&index| self.run(index) > gap.length())
    }

    /// The longest run that either block can be, if one cell parts them and filling it would outgrow that.
    /// They must be of one ink, with no other in reach of that cell.
    fn too_short_to_join(&self, left: Block, right: Block) -> Option<usize> {
        if right.start != left.end + 1 {
            return None;
        }
        let ink = self.ink_of(left);
        let could_part_them = |index| self.ink(index) != ink && self.reach(index).has(left.end);
        if N > 1 && (self.ink_of(right) != ink || self.indices().any(could_part_them)) {
            return None;
        }
        let longest = self.owners(left).chain(self.owners(right)).max_by_key(|&index| self.run(index));
        longest.filter(|&index| self.run(index) < right.end - left.start)
    }

    /// Cells that are out of reach only because a split, or a run that has been told apart, ends there.
    fn better_explained(&self) -> u128 {
        let splits = self.neighbours().filter(|&(left, right)| self.too_short_to_join(left, right).is_some());
        let whole =
            self.blocks().filter(|&block| self.owners(block).all(|index| self.run(index) == block.length()));
        splits
            .map(|(left, _)| u128::bit(left.end))
            .chain(whole.map(|block| self.closed_ends(block)))
            .fold(0, |all, cells| all | cells)
    }
}
