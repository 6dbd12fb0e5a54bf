//! The method's moves to the next goal.
//!
//! The position alone decides the stage, and each stage takes a shortest way that never falls back
//! to an earlier one. So asking again after every move cannot go round in circles.

use super::goal::{Goal, Kind};
use super::search::{Search, Spots};
use crate::games::coach::Technique;
use crate::games::sliding::rules::Move;
use crate::games::sliding::tiles::{GAP, Tiles};
use crate::grid::{Cell, Direction};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Stage {
    /// A pair's first tile goes to the second's home.
    Park,
    /// The second comes to wait behind it.
    Fetch,
    /// The tiles go home. Only pairs have the stages before this.
    Finish,
    Done,
}

#[derive(Clone, Debug)]
pub struct Route {
    pub goal: Goal,
    /// The stage that it starts in.
    pub stage: Stage,
    /// Whether parking takes longer so that the second tile is not shut in.
    pub has_detour: bool,
    /// The way each single tile goes. At least one.
    pub moves: Vec<Direction>,
    /// The gap's cell after each of them.
    pub gaps: Vec<Cell>,
}

#[derive(Clone, Copy, Debug)]
pub struct Gesture {
    pub step: Move,
    pub direction: Direction,
    pub length: usize,
}

impl Route {
    /// None if the board is solved, or cannot be.
    pub fn find(tiles: &Tiles) -> Option<Self> {
        let goal = Goal::next(tiles).filter(|_| tiles.is_solvable())?;
        let index = |cell| goal.size.index(cell) as u8;
        let ring = goal.ring();
        let stages = Stages { kind: goal.kind, ring: ring.map(index), last: index(tiles.home_of(GAP)) };
        let mut cells = goal.tiles().map(|tile| index(tiles.cell_of(tile)));
        let first = cells.next()?;
        let mut spots = Spots { gap: index(tiles.gap()), tiles: [first, cells.next().unwrap_or(first)] };

        let mut route =
            Self { goal, stage: stages.of(spots), has_detour: false, moves: Vec::new(), gaps: Vec::new() };
        let is_free = |cell| !goal.is_finished(cell);
        loop {
            let stage = stages.of(spots);
            let search = match stage {
                Stage::Park => Search::new(goal.size, is_free, 0, ring[1]),
                Stage::Fetch => Search::new(goal.size, |cell| is_free(cell) && cell != ring[1], 1, ring[2]),
                Stage::Finish => Search::new(goal.size, is_free, 0, ring[0]),
                Stage::Done => return Some(route),
            };
            let way =
                search.shortest(spots, |next| stages.of(next) >= stage, |end| stages.of(end) > stage)?;
            route.has_detour |= stage == Stage::Park && way.len() > search.distance(spots).into();
            for step in way {
                spots = spots.after(step);
                route.moves.push(step.direction);
                route.gaps.push(goal.size.cell(spots.gap.into()));
                // A pair may happen to line up on the way.
                if stages.of(spots) > stage {
                    break;
                }
            }
        }
    }

    /// The moves, with those that go the same way joined into runs.
    pub fn gestures(&self) -> impl Iterator<Item = Gesture> {
        self.moves.chunk_by(|one, other| one == other).scan(0, |made, run| {
            *made += run.len();
            Some(Gesture { step: Move(self.gaps[*made - 1]), direction: run[0], length: run.len() })
        })
    }

    pub fn first_gesture(&self) -> Gesture {
        self.gestures().next().expect("a goal that is not reached takes a move")
    }

    pub fn technique(&self) -> Technique {
        let in_runs: usize = self.gestures().map(|gesture| gesture.length).filter(|&length| length > 1).sum();
        match self.goal.kind {
            Kind::Tile if 2 * in_runs > self.moves.len() => Technique::MovingRuns,
            Kind::Tile => Technique::OneTile,
            Kind::RowEnd => Technique::RowEnd,
            Kind::Column => Technique::LastRows,
            Kind::Square => Technique::LastSquare,
        }
    }
}

/// A goal's cells, as indices.
struct Stages {
    kind: Kind,
    ring: [u8; 4],
    /// The gap's home.
    last: u8,
}

impl Stages {
    fn of(&self, spots: Spots) -> Stage {
        let Spots { gap, tiles: [first, second] } = spots;
        let [home, corner, _, entrance] = self.ring;
        let is_pair_home = first == home && second == corner;
        // With the corner taken, the first tile's home is a dead end.
        let is_shut_in = second == home || (gap == home && second == entrance);
        match self.kind {
            Kind::Tile if first == home => Stage::Done,
            Kind::Square if is_pair_home && gap == self.last => Stage::Done,
            Kind::Tile | Kind::Square => Stage::Finish,
            _ if is_pair_home => Stage::Done,
            _ if self.is_lined_up(spots) => Stage::Finish,
            _ if first == corner && !is_shut_in => Stage::Fetch,
            _ => Stage::Park,
        }
    }

    /// Whether going round the ring is enough to bring the pair home.
    fn is_lined_up(&self, Spots { gap, tiles: [first, second] }: Spots) -> bool {
        let Some(place) = self.ring.iter().position(|&cell| cell == first) else { return false };
        let behind = |steps: usize| self.ring[(place + steps) % self.ring.len()];
        let [_, _, waiting, entrance] = self.ring;
        let keeps_gap_out = [first, second] == [waiting, entrance] && !self.ring.contains(&gap);
        (second == behind(1) && !keeps_gap_out) || (gap == behind(1) && second == behind(2))
    }
}
