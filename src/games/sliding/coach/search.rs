//! Shortest ways for the gap and two tiles, where the other tiles do not matter.

use crate::games::sliding::board::{Step, steps};
use crate::grid::{Cell, Size};

const UNREACHED: u8 = u8::MAX;

/// The cells, as indices, of the gap and of the tiles that are followed. A lone tile is both of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Spots {
    pub gap: u8,
    pub tiles: [u8; 2],
}

/// Leads one tile to one cell.
pub struct Search {
    area: usize,
    steps: Vec<Vec<Step>>,
    /// Which of the two tiles is led.
    led: usize,
    /// The moves that it needs, for each cell of the gap and each of its own.
    distances: Vec<u8>,
}

struct Descent<'a, A, E> {
    search: &'a Search,
    is_allowed: A,
    is_end: E,
    /// For each of the spots, the most moves with which it has been tried.
    tried: Vec<u8>,
    way: Vec<Step>,
}

impl Spots {
    pub fn after(self, step: Step) -> Self {
        let moved = |cell| if cell == step.from { self.gap } else { cell };
        Self { gap: step.from, tiles: [moved(self.tiles[0]), moved(self.tiles[1])] }
    }
}

impl Search {
    /// Only the tiles in free cells may slide.
    pub fn new(size: Size, is_free: impl Fn(Cell) -> bool, led: usize, place: Cell) -> Self {
        let free: Vec<bool> = size.cells().map(is_free).collect();
        let mut steps = steps(size);
        for steps in &mut steps {
            steps.retain(|step| free[usize::from(step.from)]);
        }

        // Every move can be taken back, so the distances are found outwards from the place.
        let (area, place) = (size.area(), size.index(place));
        let mut distances = vec![UNREACHED; area * area];
        let mut queue: Vec<(usize, usize)> =
            (0..area).filter(|&gap| free[gap] && gap != place).map(|gap| (gap, place)).collect();
        for &(gap, tile) in &queue {
            distances[gap * area + tile] = 0;
        }
        let mut visited = 0;
        while let Some(&(gap, tile)) = queue.get(visited) {
            visited += 1;
            for step in &steps[gap] {
                let from = usize::from(step.from);
                let moved = if tile == from { gap } else { tile };
                if distances[from * area + moved] == UNREACHED {
                    distances[from * area + moved] = distances[gap * area + tile] + 1;
                    queue.push((from, moved));
                }
            }
        }
        Self { area, steps, led, distances }
    }

    /// The moves that the tile needs if nothing else matters.
    pub fn distance(&self, spots: Spots) -> u8 {
        self.distances[usize::from(spots.gap) * self.area + usize::from(spots.tiles[self.led])]
    }

    /// A shortest way through allowed spots to an end, at which the tile must be in its place.
    ///
    /// Ties go to the first direction in a fixed order. That keeps the gap going straight, and makes
    /// the way from any spots along it the rest of this way.
    pub fn shortest(
        &self,
        start: Spots,
        is_allowed: impl Fn(Spots) -> bool,
        is_end: impl Fn(Spots) -> bool,
    ) -> Option<Vec<Step>> {
        let tried = vec![0; self.area.pow(3)];
        let mut descent = Descent { search: self, is_allowed, is_end, tried, way: Vec::new() };
        (self.distance(start)..UNREACHED)
            .any(|moves| descent.reaches_end(start, moves))
            .then_some(descent.way)
    }
}

impl<A: Fn(Spots) -> bool, E: Fn(Spots) -> bool> Descent<'_, A, E> {
    fn reaches_end(&mut self, spots: Spots, moves: u8) -> bool {
        if moves == 0 {
            return (self.is_end)(spots);
        }
        let search = self.search;
        let [gap, first, second] = [spots.gap.into(), usize::from(spots.tiles[0]), spots.tiles[1].into()];
        let tried = &mut self.tried[(first * search.area + second) * search.area + gap];
        if *tried >= moves {
            return false;
        }
        *tried = moves;
        for &step in &search.steps[gap] {
            let next = spots.after(step);
            if search.distance(next) < moves && (self.is_allowed)(next) {
                self.way.push(step);
                if self.reaches_end(next, moves - 1) {
                    return true;
                }
                self.way.pop();
            }
        }
        false
    }
}
