//! Tells a route in steps: the goal, the trick, and the next gesture.

use super::goal::Kind;
use super::route::{Route, Stage};
use super::saying::Saying;
use crate::games::coach::{Deduction, Sign, Step, Technique};
use crate::games::sliding::rules::Sliding;
use crate::games::sliding::tiles::Tiles;
use crate::grid::Cell;

pub fn explain(tiles: &Tiles, route: &Route) -> Deduction<Sliding> {
    let hint = Hint { tiles, route, numbers: route.goal.tiles().collect() };
    let (goal, trick) = match hint.numbers[..] {
        [first, second, third] => (Saying::BringLastThree([first, second, third]), vec![hint.circle()]),
        [first, second] => (Saying::BringPair([first, second]), hint.pair([first, second])),
        _ => (Saying::BringTile(hint.numbers[0]), vec![hint.lone_tile(hint.numbers[0])]),
    };
    let steps = [hint.with_homes(goal)].into_iter().chain(trick).chain([hint.next_gesture()]).collect();
    Deduction { technique: Some(route.technique()), steps, moves: vec![route.first_gesture().step] }
}

struct Hint<'a> {
    tiles: &'a Tiles,
    route: &'a Route,
    /// The goal's tiles.
    numbers: Vec<usize>,
}

impl Hint<'_> {
    fn lone_tile(&self, tile: usize) -> Step<Saying> {
        let (saying, mut path) = match self.route.technique() {
            Technique::MovingRuns => (Saying::TakeRuns, self.route.gaps.clone()),
            _ => (Saying::Steer(tile), self.path_of(tile)),
        };
        path.sort();
        path.dedup();
        self.with_homes(saying).with(Sign::Dots, path)
    }

    fn pair(&self, pair: [usize; 2]) -> Vec<Step<Saying>> {
        let Route { goal, stage, has_detour, .. } = *self.route;
        if stage == Stage::Finish {
            return vec![self.with_homes(Saying::LinedUp(pair)).with(Sign::Dots, goal.ring())];
        }
        let (park, turn) = match goal.kind {
            Kind::Column => (Saying::ParkColumn(pair), Saying::TurnColumn(pair)),
            _ => (Saying::ParkRowEnd(pair), Saying::TurnRowEnd(pair)),
        };
        let mut steps = vec![self.with_parking(park), self.with_parking(turn).with(Sign::Shade, [goal.home])];
        if has_detour {
            let second = self.tiles.cell_of(pair[1]);
            let mut warning = self.with_parking(Saying::InTheWay(pair));
            warning.signs.retain(|&sign| sign != (second, Sign::Clue));
            steps.push(warning.with(Sign::Broken, [second]));
        }
        steps
    }

    fn circle(&self) -> Step<Saying> {
        // A square's ring runs clockwise.
        let ring = self.route.goal.ring();
        let slide = [self.route.gaps[0], self.tiles.gap()];
        let clockwise = (0..ring.len()).any(|place| [ring[place], ring[(place + 1) % ring.len()]] == slide);
        self.with_homes(Saying::Circle { clockwise }).with(Sign::Dots, ring)
    }

    /// The card stays on this step, so it also shows where the tiles are heading now.
    fn next_gesture(&self) -> Step<Saying> {
        let gesture = self.route.first_gesture();
        let saying = Saying::Slide {
            tile: self.tiles.tile_at(gesture.step.0),
            direction: gesture.direction,
            length: gesture.length,
            moves_left: self.route.moves.len(),
        };
        let step = if self.route.stage < Stage::Finish {
            self.with_parking(saying)
        } else {
            self.with_homes(saying)
        };
        step.with(Sign::Target, [gesture.step.0])
    }

    fn with_homes(&self, saying: Saying) -> Step<Saying> {
        self.with_places(saying, Sign::Shade, self.route.goal.homes())
    }

    fn with_parking(&self, saying: Saying) -> Step<Saying> {
        let [_, corner, waiting, _] = self.route.goal.ring();
        self.with_places(saying, Sign::Dots, [corner, waiting])
    }

    /// Outlines the goal's tiles, and labels a place for each.
    fn with_places(
        &self,
        saying: Saying,
        sign: Sign,
        places: impl IntoIterator<Item = Cell>,
    ) -> Step<Saying> {
        self.numbers.iter().zip(places).fold(Step::new(saying), |step, (&tile, place)| {
            step.with(Sign::Clue, [self.tiles.cell_of(tile)])
                .with(sign, [place])
                .with(Sign::Label(tile as u8), [place])
        })
    }

    /// The cells that a tile steps into.
    fn path_of(&self, tile: usize) -> Vec<Cell> {
        let (mut cell, mut gap) = (self.tiles.cell_of(tile), self.tiles.gap());
        let mut path = Vec::new();
        for &next_gap in &self.route.gaps {
            if next_gap == cell {
                cell = gap;
                path.push(cell);
            }
            gap = next_gap;
        }
        path
    }
}
