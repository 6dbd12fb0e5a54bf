//! The exact search for 4×4: iterative deepening, in less time than [`exact::search`] takes.
//!
//! One position at a time, a search mostly waits for memory and for branches that were guessed wrong.
//! This one takes a batch off its stack and puts it through short loops that have no such branch.
//!
//! The last round costs more than all the others. So each round lets the few positions that get near the goal
//! take two moves more. That usually finds the next round's solution, which stands once this round has none.
//!
//! [`exact::search`]: super::super::exact::search

use super::super::board::{Board, mirror, steps};
use super::super::exact::{Estimate, Finding, Outcome, Visits};
use super::{Change, MAX_CELLS, Patterns, Seam, Slide, View};
use crate::control::{Cancelled, Control};
use crate::grid::Direction;

const BATCH: usize = 64;
/// Room for a batch's children, and for writing past the last of them.
const ROOM: usize = 256;
/// A node remembers this many of its first moves, at two bits each. The rest are searched for again.
const REMEMBERED: usize = 32;
/// Solutions differ in length by a multiple of this.
const DETOUR: u8 = 2;
/// The last part of the way, in which the detour is allowed. Tuned on random positions, other than the benchmark's.
const NEAR_PERCENT: usize = 60;

#[derive(Clone, Copy, Default)]
struct Node {
    /// Four bits a cell.
    homes: u64,
    first_moves: u64,
    plain: View,
    mirrored: View,
    gap: u8,
    last_gap: u8,
    /// With the detour.
    allowed: u8,
}

#[derive(Clone, Copy, Default)]
struct Way {
    /// Among the steps into the gap.
    step: u8,
    from: u8,
    seam: Seam,
    mirrored_seam: Seam,
}

#[derive(Clone, Copy, Default)]
struct Child {
    way: Way,
    parent: u8,
    has_passed: bool,
    slide: Slide,
    plain: Change,
    mirrored: Change,
}

struct Children {
    all: [Child; ROOM],
    /// The places of the first `count` that are still of interest.
    kept: [u8; ROOM],
    count: usize,
}

/// The ways on from a gap, without the one back.
#[derive(Clone, Copy, Default)]
struct Onward {
    ways: [Way; Direction::ALL.len()],
    count: usize,
}

enum Round {
    Solved { first_moves: u64, length: usize },
    Exhausted,
    BudgetSpent,
}

struct Search<'a> {
    patterns: &'a Patterns,
    /// By a tile's home.
    mirrored_group_of: [u8; MAX_CELLS],
    /// By the gap and the last gap.
    onward: [[Onward; MAX_CELLS]; MAX_CELLS],
    visits: Visits,
    control: &'a Control,
    nodes: u64,
    budget: u64,
    /// A node may make the detour once it is allowed no more moves than this.
    near: u8,
}

pub fn search(
    board: &Board,
    patterns: &Patterns,
    budget: u64,
    control: &Control,
) -> Result<Outcome, Cancelled> {
    let steps = steps(board.size);
    let image = |cell| mirror(board.size, cell);
    let onward = |gap: usize, last_gap: usize| {
        let mut onward = Onward::default();
        for (index, step) in steps[gap].iter().enumerate() {
            let from = usize::from(step.from);
            let (seam, mirrored_seam) = (Seam::between(from, gap), Seam::between(image(from), image(gap)));
            onward.ways[onward.count] = Way { step: index as u8, from: step.from, seam, mirrored_seam };
            onward.count += usize::from(from != last_gap);
        }
        onward
    };
    let mut search = Search {
        patterns,
        mirrored_group_of: std::array::from_fn(|home| patterns.group_of[image(home)]),
        onward: std::array::from_fn(|gap| std::array::from_fn(|last_gap| onward(gap, last_gap))),
        visits: Visits::new(),
        control,
        nodes: 0,
        budget,
        near: 0,
    };
    let (mut board, mut moves) = (board.clone(), Vec::new());
    let mut length = patterns.track(&board).moves_left();
    while moves.len() < length {
        search.near = if moves.is_empty() { (length * NEAR_PERCENT / 100) as u8 } else { 0 };
        match search.round(&board, length - moves.len())? {
            Round::Solved { first_moves, length: left } => {
                length = moves.len() + left;
                for depth in 0..left.min(REMEMBERED) {
                    let direction = steps[board.gap][(first_moves >> (2 * depth)) as usize % 4].direction;
                    board.play(&[direction]);
                    moves.push(direction);
                }
                (search.visits, search.budget) = (Visits::new(), u64::MAX);
            }
            Round::Exhausted => length += usize::from(DETOUR),
            Round::BudgetSpent => {
                return Ok(Outcome { finding: Finding::AtLeast(length), nodes: search.nodes });
            }
        }
    }
    Ok(Outcome { finding: Finding::Shortest(moves), nodes: search.nodes })
}

impl Search<'_> {
    /// There must be no solution shorter than `length`.
    fn round(&mut self, board: &Board, length: usize) -> Result<Round, Cancelled> {
        let (tracker, longest) = (self.patterns.track(board), length as u8 + DETOUR);
        let mut ending = Round::Exhausted;
        let mut stack = vec![Node {
            homes: board.homes.iter().rev().fold(0, |homes, &home| homes << 4 | u64::from(home)),
            first_moves: 0,
            plain: tracker.plain,
            mirrored: tracker.mirrored,
            gap: board.gap as u8,
            last_gap: board.gap as u8,
            allowed: longest,
        }];
        let mut batch = [Node::default(); BATCH];
        let mut children = Children { all: [Child::default(); ROOM], kept: [0; ROOM], count: 0 };
        while !stack.is_empty() {
            self.control.check()?;
            if self.nodes >= self.budget {
                return Ok(Round::BudgetSpent);
            }
            let taken = stack.len().min(BATCH);
            batch
                .iter_mut()
                .zip(stack.drain(stack.len() - taken..).rev())
                .for_each(|(slot, node)| *slot = node);
            for &Node { first_moves, allowed, .. } in
                batch[..taken].iter().filter(|node| node.plain.moves == 0)
            {
                ending = Round::Solved { first_moves, length: (longest - allowed).into() };
                self.near = 0;
                if allowed > 0 {
                    return Ok(ending);
                }
            }
            self.expand(&batch, taken, &mut children);
            let (bottom, kept) = (stack.len(), children.kept[..children.count].iter().rev());
            let kept = kept.map(|&index| &children.all[usize::from(index)]);
            stack.extend(kept.clone().map(|child| *child.parent(&batch)));
            stack[bottom..].iter_mut().zip(kept).for_each(|(node, child)| node.step_to(child, longest));
        }
        Ok(ending)
    }

    /// Keeps the children that are worth searching.
    fn expand(&mut self, batch: &[Node; BATCH], taken: usize, children: &mut Children) {
        children.count = 0;
        for (parent, node) in batch[..taken].iter().enumerate() {
            let onward = &self.onward[cell(node.gap)][cell(node.last_gap)];
            for (place, &way) in onward.ways.iter().enumerate() {
                let child = &mut children.all[(children.count + place) % ROOM];
                (child.parent, child.way) = (parent as u8, way);
            }
            children.count += onward.count;
        }
        children.kept = std::array::from_fn(|index| index as u8);
        self.nodes += children.count as u64;
        // The two views are written out, since one loop that indexed them measured slower.
        let (patterns, near) = (self.patterns, self.near);
        let fits = |change: Change, node: &Node| {
            change.moves + u16::from(DETOUR) * u16::from(node.allowed > near) < node.allowed.into()
        };
        children.each(batch, |node, child| {
            child.plain.group = patterns.group_of[node.home(child.way.from)];
            child.slide = patterns.slide(&node.plain, child.plain.group, child.way.seam);
        });
        children.keep(batch, |node, child| {
            child.plain = patterns.take(&node.plain, child.plain.group, child.slide);
            fits(child.plain, node)
        });
        children.each(batch, |node, child| {
            child.mirrored.group = self.mirrored_group_of[node.home(child.way.from)];
            child.slide = patterns.slide(&node.mirrored, child.mirrored.group, child.way.mirrored_seam);
        });
        children.keep(batch, |node, child| {
            child.mirrored = patterns.take(&node.mirrored, child.mirrored.group, child.slide);
            fits(child.mirrored, node)
        });
        children.keep(batch, |node, child| {
            self.visits.record_exactly(node.homes_after(child.way.from), usize::from(node.allowed) - 1)
        });
    }
}

impl Children {
    #[inline(always)]
    fn each(&mut self, batch: &[Node; BATCH], mut work: impl FnMut(&Node, &mut Child)) {
        for &index in &self.kept[..self.count] {
            let child = &mut self.all[usize::from(index)];
            work(child.parent(batch), child);
        }
    }

    /// In two loops, so that no lookup waits to learn where the one before it was put.
    #[inline(always)]
    fn keep(&mut self, batch: &[Node; BATCH], mut passes: impl FnMut(&Node, &mut Child) -> bool) {
        self.each(batch, |node, child| child.has_passed = passes(node, child));
        let (asked, count) = (self.kept, std::mem::take(&mut self.count));
        for &index in &asked[..count] {
            self.kept[self.count % ROOM] = index;
            self.count += usize::from(self.all[usize::from(index)].has_passed);
        }
    }
}

/// The remainder spares a check of bounds.
#[inline(always)]
fn cell(index: u8) -> usize {
    usize::from(index) % MAX_CELLS
}

impl Node {
    #[inline(always)]
    fn home(&self, at: u8) -> usize {
        (self.homes >> (4 * cell(at))) as usize % MAX_CELLS
    }

    #[inline(always)]
    fn homes_after(&self, from: u8) -> u64 {
        let swap = (self.home(from) ^ (MAX_CELLS - 1)) as u64;
        self.homes ^ swap << (4 * cell(from)) ^ swap << (4 * cell(self.gap))
    }

    #[inline(always)]
    fn step_to(&mut self, child: &Child, longest: u8) {
        let depth = u32::from(longest - self.allowed);
        self.homes = self.homes_after(child.way.from);
        self.first_moves |= u64::from(child.way.step).unbounded_shl(2 * depth);
        (self.gap, self.last_gap) = (child.way.from, self.gap);
        self.allowed -= 1;
        self.plain.apply(child.plain);
        self.mirrored.apply(child.mirrored);
    }
}

impl Child {
    #[inline(always)]
    fn parent<'a>(&self, batch: &'a [Node; BATCH]) -> &'a Node {
        &batch[usize::from(self.parent) % BATCH]
    }
}
