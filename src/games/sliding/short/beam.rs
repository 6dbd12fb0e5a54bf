//! A breadth-first search that keeps only the most promising positions at each depth.

use std::mem::{replace, swap};

use super::super::board::{Board, Hasher, MAX_SIDE, Step, steps};
use super::score::{Goal, Scorer, Strays};
use crate::control::{Cancelled, Control};
use crate::grid::Direction;

/// A wider beam gains next to nothing on the small boards that could afford it.
const MAX_WIDTH: usize = 10_000;

#[derive(Clone, Copy)]
struct Node<const CELLS: usize> {
    homes: [u8; CELLS],
    strays: Strays,
    hash: u64,
    /// The hash of the top row's tiles alone, when they are the goal.
    row_hash: u32,
    /// Relative to the start, and without the pull on the gap.
    score: i32,
    gap: u8,
    last_gap: u8,
}

/// A move from a node of the depth before.
#[derive(Clone, Copy)]
struct Link {
    parent: u16,
    step: Step,
}

/// A move that is scored but not yet made, since most are dropped.
#[derive(Clone, Copy)]
struct Candidate {
    link: Link,
    score: i32,
    rank: i32,
}

struct Beam<const CELLS: usize> {
    width: usize,
    scorer: Scorer,
    hasher: Hasher,
    steps: Vec<Vec<Step>>,
    nodes: Vec<Node<CELLS>>,
    seen: Seen,
    families: Families,
}

pub enum Path {
    ToGoal(Vec<Direction>),
    /// The search stopped making progress, and this leads to the best that it saw.
    PartWay(Vec<Direction>),
}

pub fn search(board: &Board, goal: Goal, width: usize, control: &Control) -> Result<Path, Cancelled> {
    // Enough moves to cross the board a few times.
    let patience = 4 * (board.size.width + board.size.height);
    // Copying nodes is much of the work, so they are no larger than the board needs.
    match board.size.area() {
        ..=32 => Beam::<32>::new(board, goal, width).run(patience, control),
        33..=64 => Beam::<64>::new(board, goal, width).run(patience, control),
        _ => Beam::<{ MAX_SIDE * MAX_SIDE }>::new(board, goal, width).run(patience, control),
    }
}

impl<const CELLS: usize> Beam<CELLS> {
    fn new(board: &Board, goal: Goal, width: usize) -> Self {
        let width = width.clamp(1, MAX_WIDTH);
        let scorer = Scorer::new(board.size, goal);
        let mut homes = [0; CELLS];
        homes[..board.homes.len()].copy_from_slice(&board.homes);
        let (strays, gap) = (scorer.strays(board), board.gap as u8);
        Self {
            width,
            scorer,
            hasher: Hasher::new(board.size),
            steps: steps(board.size),
            nodes: vec![Node { homes, strays, hash: 0, row_hash: 0, score: 0, gap, last_gap: gap }],
            seen: Seen::new(width),
            families: Families::new(width, goal),
        }
    }

    /// Gives up after `patience` moves with no better rank.
    fn run(mut self, patience: usize, control: &Control) -> Result<Path, Cancelled> {
        let (mut candidates, mut ranked, mut children) = (Vec::new(), Vec::new(), Vec::new());
        let mut history = Vec::new();
        let (mut best_rank, mut best_depth) = (i32::MAX, 0);
        while history.len() < best_depth + patience {
            control.check()?;
            if let Some(arrived) = self.nodes.iter().position(|node| node.strays == 0) {
                return Ok(Path::ToGoal(retrace(&history, arrived)));
            }
            self.propose(&mut candidates);
            sort_by_rank(&candidates, &mut ranked);
            history.push(self.choose(&ranked, &mut children));
            swap(&mut self.nodes, &mut children);
            let Some(leader) = self.nodes.first() else { break };
            let rank = leader.score + self.scorer.pull(leader.strays, leader.gap.into());
            if rank < best_rank {
                (best_rank, best_depth) = (rank, history.len());
            }
        }
        Ok(Path::PartWay(retrace(&history[..best_depth], 0)))
    }

    fn propose(&self, candidates: &mut Vec<Candidate>) {
        candidates.clear();
        for (parent, node) in self.nodes.iter().enumerate() {
            let to = usize::from(node.gap);
            for &step in &self.steps[to] {
                if step.from == node.last_gap {
                    continue;
                }
                let from = usize::from(step.from);
                let score = node.score + self.scorer.change(&node.homes, from, to);
                let strays = self.scorer.strays_after(node.strays, node.homes[from].into(), from, to);
                let rank = score + self.scorer.pull(strays, from);
                candidates.push(Candidate { link: Link { parent: parent as u16, step }, score, rank });
            }
        }
    }

    /// Makes the best moves that lead somewhere new, until the beam is full.
    fn choose(&mut self, ranked: &[Candidate], children: &mut Vec<Node<CELLS>>) -> Vec<Link> {
        let mut links = Vec::with_capacity(self.width.min(ranked.len()));
        children.clear();
        self.families.clear();
        for &Candidate { link, score, .. } in ranked {
            let node = &self.nodes[usize::from(link.parent)];
            let (from, to) = (usize::from(link.step.from), usize::from(node.gap));
            let home = usize::from(node.homes[from]);
            let change = self.hasher.change(home, from, to);
            let hash = node.hash ^ change;
            let moves_row = self.scorer.goal == Goal::TopRow && self.scorer.in_top_row(home);
            let row_hash = node.row_hash ^ if moves_row { change as u32 } else { 0 };
            let room = self.families.room(row_hash ^ self.hasher.key(node.homes[to].into(), from) as u32);
            if *room == 0 || !self.seen.insert(hash) {
                continue;
            }
            *room -= 1;
            let strays = self.scorer.strays_after(node.strays, home, from, to);
            let (gap, last_gap) = (link.step.from, node.gap);
            children.push(Node { homes: node.homes, strays, hash, row_hash, score, gap, last_gap });
            children[links.len()].homes.swap(from, to);
            links.push(link);
            if links.len() == self.width {
                break;
            }
        }
        links
    }
}

/// A counting sort, since ranks lie close together. It needs at least one candidate.
fn sort_by_rank(candidates: &[Candidate], sorted: &mut Vec<Candidate>) {
    let (mut best, mut worst) = (i32::MAX, i32::MIN);
    for candidate in candidates {
        (best, worst) = (best.min(candidate.rank), worst.max(candidate.rank));
    }
    let mut starts = vec![0u32; (worst - best) as usize + 1];
    for candidate in candidates {
        starts[(candidate.rank - best) as usize] += 1;
    }
    let mut total = 0;
    for start in &mut starts {
        total += replace(start, total);
    }
    sorted.resize(candidates.len(), candidates[0]);
    for candidate in candidates {
        let start = &mut starts[(candidate.rank - best) as usize];
        sorted[*start as usize] = *candidate;
        *start += 1;
    }
}

fn retrace(history: &[Vec<Link>], mut node: usize) -> Vec<Direction> {
    let mut moves = Vec::new();
    for links in history.iter().rev() {
        moves.push(links[node].step.direction);
        node = links[node].parent.into();
    }
    moves.reverse();
    moves
}

/// Recent positions. It forgets older ones, which costs a little work and keeps it in the cache.
struct Seen(Vec<u32>);

impl Seen {
    fn new(width: usize) -> Self {
        Self(vec![0; (8 * width).next_power_of_two()])
    }

    /// False if the position was there already.
    #[inline(always)]
    fn insert(&mut self, hash: u64) -> bool {
        let (slot, mark) = (hash as usize & (self.0.len() - 1), (hash >> u32::BITS) as u32);
        replace(&mut self.0[slot], mark) != mark
    }
}

/// Limits how many nodes of one depth may have the gap, and the top row's tiles, in the same cells.
///
/// A row's last tile gets in only by pushing others out for a while. Without a limit, idle
/// shuffling of the lower tiles always scores better than that, and fills the beam.
struct Families {
    room: Vec<u16>,
    limit: u16,
}

impl Families {
    fn new(width: usize, goal: Goal) -> Self {
        let fewest_families = match goal {
            Goal::TopRow => 256,
            Goal::Everything => 10,
        };
        let limit = (width / fewest_families).max(1) as u16;
        Self { room: vec![limit; (4 * width).next_power_of_two()], limit }
    }

    fn clear(&mut self) {
        self.room.fill(self.limit);
    }

    #[inline(always)]
    fn room(&mut self, family: u32) -> &mut u16 {
        let slot = family as usize & (self.room.len() - 1);
        &mut self.room[slot]
    }
}
