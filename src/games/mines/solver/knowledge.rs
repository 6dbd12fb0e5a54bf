//! What is known about each cell, and what follows from one number or from two.

use super::SolveError;
use crate::games::mines::{Position, Seen, Spec};
use crate::grid::{Cell, Size};

/// A cell's place in a grid with a margin, so that stepping two cells needs no test for the edge.
pub type Site = usize;

const MARGIN: usize = 2;

/// The steps to the neighbours. Bit `n` of a mask stands for `RING[n]`, and `7 - n` is its opposite.
pub const RING: [(isize, isize); 8] = [(-1, -1), (0, -1), (1, -1), (-1, 0), (1, 0), (-1, 1), (0, 1), (1, 1)];

/// A step to a cell that shares neighbours with this one, and those neighbours as each sees them.
#[derive(Clone, Copy)]
struct Overlap {
    dx: isize,
    dy: isize,
    here: u8,
    there: u8,
}

const OVERLAPS: [Overlap; 24] = {
    const fn touching(dx: isize, dy: isize) -> u8 {
        let (mut mask, mut bit) = (0, 0);
        while bit < RING.len() {
            if (RING[bit].0 - dx).abs() <= 1 && (RING[bit].1 - dy).abs() <= 1 {
                mask |= 1 << bit;
            }
            bit += 1;
        }
        mask
    }
    let mut overlaps = [Overlap { dx: 0, dy: 0, here: 0, there: 0 }; 24];
    let mut index = 0;
    while index < overlaps.len() {
        let in_square = (index + index / 12) as isize; // Skips the centre of the 5×5 square.
        let (dx, dy) = (in_square % 5 - 2, in_square / 5 - 2);
        overlaps[index] = Overlap { dx, dy, here: touching(dx, dy), there: touching(-dx, -dy) };
        index += 1;
    }
    overlaps
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum State {
    Outside,
    Undecided,
    Mine,
    /// Proved clear, but its number is not known.
    Safe,
    Open,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fact {
    pub site: Site,
    pub is_mine: bool,
}

/// Some of the cells around a number.
#[derive(Clone, Copy, Debug)]
pub struct Patch {
    pub number: Site,
    pub mask: u8,
}

/// What one number proves, in which case both patches lie around it, or what two prove.
#[derive(Clone, Copy, Debug)]
pub struct Deduction {
    pub mines: Patch,
    pub safe: Patch,
}

impl Deduction {
    pub fn is_pair(self) -> bool {
        self.mines.number != self.safe.number
    }
}

#[derive(Clone, Copy)]
struct Slot {
    state: State,
    /// Of an open cell, the mask of its undecided neighbours. Of any other, 0.
    undecided: u8,
    /// How many mines those neighbours hold.
    needs: i8,
    awaits_single: bool,
    awaits_pairs: bool,
}

#[derive(Clone)]
pub struct Knowledge {
    size: Size,
    steps: [isize; 8],
    slots: Vec<Slot>,
    /// Numbers that have changed since they were last looked at alone, and in pairs.
    singles: Vec<Site>,
    pairs: Vec<Site>,
    mines_left: isize,
    undecided: usize,
    is_contradictory: bool,
}

impl Knowledge {
    /// A board with nothing open.
    pub fn new(spec: Spec) -> Self {
        let size = spec.size();
        let stride = size.width + MARGIN;
        let outside =
            Slot { state: State::Outside, undecided: 0, needs: 0, awaits_single: false, awaits_pairs: false };
        let mut slots = vec![outside; (size.height + 2 * MARGIN) * stride + MARGIN];
        for row in slots.chunks_mut(stride).skip(MARGIN).take(size.height) {
            row[MARGIN..].fill(Slot { state: State::Undecided, ..outside });
        }
        Self {
            size,
            steps: RING.map(|(dx, dy)| dy * stride as isize + dx),
            slots,
            singles: Vec::new(),
            pairs: Vec::new(),
            mines_left: spec.mines() as isize,
            undecided: size.area(),
            is_contradictory: false,
        }
    }

    /// The open cells of `position`, with nothing deduced and no flag believed.
    pub fn of(position: &Position) -> Self {
        let mut knowledge = Self::new(position.spec());
        let mut numbers = Vec::with_capacity(position.cells().len());
        for (y, row) in position.cells().chunks(position.size().width).enumerate() {
            for (site, &seen) in (knowledge.site(Cell::new(0, y))..).zip(row) {
                if let Seen::Open(number) = seen {
                    knowledge.slots[site].state = State::Open;
                    numbers.push((site, number));
                }
            }
        }
        knowledge.undecided -= numbers.len();
        for (site, number) in numbers {
            knowledge.read(site, number);
        }
        knowledge
    }

    fn stride(&self) -> usize {
        self.size.width + MARGIN
    }

    pub fn site(&self, cell: Cell) -> Site {
        (cell.y + MARGIN) * self.stride() + cell.x + MARGIN
    }

    pub fn cell(&self, site: Site) -> Cell {
        Cell::new(site % self.stride() - MARGIN, site / self.stride() - MARGIN)
    }

    /// The length of a table indexed by site.
    pub fn site_count(&self) -> usize {
        self.slots.len()
    }

    pub fn state(&self, site: Site) -> State {
        self.slots[site].state
    }

    pub fn sites(&self, state: State) -> impl Iterator<Item = Site> {
        (0..self.slots.len()).filter(move |&site| self.state(site) == state)
    }

    /// The neighbours in the order of [`RING`], those outside the board included.
    pub fn ring(&self, site: Site) -> [Site; 8] {
        let mut ring = [site; 8];
        for (next, &step) in ring.iter_mut().zip(&self.steps) {
            *next = site.wrapping_add_signed(step);
        }
        ring
    }

    pub fn count_around(&self, site: Site, state: State) -> usize {
        self.ring(site).into_iter().filter(|&next| self.state(next) == state).count()
    }

    /// The mines among the undecided cells.
    pub fn mines_left(&self) -> usize {
        self.mines_left.max(0) as usize
    }

    pub fn undecided_count(&self) -> usize {
        self.undecided
    }

    /// Whether `site` is a number that touches an undecided cell.
    pub fn is_active(&self, site: Site) -> bool {
        self.slots[site].undecided != 0
    }

    pub fn active_numbers(&self) -> impl Iterator<Item = Site> {
        (0..self.slots.len()).filter(|&site| self.is_active(site))
    }

    /// The mines among a number's undecided neighbours.
    pub fn needs(&self, number: Site) -> u8 {
        self.slots[number].needs.max(0) as u8
    }

    pub fn undecided_around(&self, number: Site) -> impl Iterator<Item = Site> + use<> {
        self.patch_sites(Patch { number, mask: self.slots[number].undecided })
    }

    pub fn patch_sites(&self, Patch { number, mut mask }: Patch) -> impl Iterator<Item = Site> + use<> {
        let steps = self.steps;
        std::iter::from_fn(move || {
            let step = *steps.get(mask.trailing_zeros() as usize)?;
            mask &= mask - 1;
            Some(number.wrapping_add_signed(step))
        })
    }

    pub fn facts(&self, deduction: Deduction) -> impl Iterator<Item = Fact> + use<> {
        let mines = self.patch_sites(deduction.mines).map(|site| Fact { site, is_mine: true });
        mines.chain(self.patch_sites(deduction.safe).map(|site| Fact { site, is_mine: false }))
    }

    /// Records a fact, unless its cell is decided already.
    pub fn learn(&mut self, Fact { site, is_mine }: Fact) {
        if self.state(site) != State::Undecided {
            return;
        }
        self.slots[site].state = if is_mine { State::Mine } else { State::Safe };
        self.undecided -= 1;
        self.mines_left -= isize::from(is_mine);
        for (bit, next) in self.ring(site).into_iter().enumerate() {
            if self.is_active(next) {
                self.slots[next].undecided &= !(0x80 >> bit);
                self.change_needs(next, -i8::from(is_mine));
            }
        }
    }

    pub fn open(&mut self, site: Site, number: u8) {
        self.learn(Fact { site, is_mine: false });
        self.slots[site].state = State::Open;
        self.read(site, number);
    }

    fn read(&mut self, site: Site, number: u8) {
        let (mut undecided, mut needs) = (0, number as i8);
        for (bit, next) in self.ring(site).into_iter().enumerate() {
            undecided |= u8::from(self.state(next) == State::Undecided) << bit;
            needs -= i8::from(self.state(next) == State::Mine);
        }
        self.slots[site].undecided = undecided;
        self.change_needs(site, needs);
    }

    /// Also queues the number for another look.
    pub fn change_needs(&mut self, number: Site, change: i8) {
        let slot = &mut self.slots[number];
        slot.needs += change;
        self.is_contradictory |= !(0..=slot.undecided.count_ones() as i8).contains(&slot.needs);
        if slot.undecided != 0 && !std::mem::replace(&mut slot.awaits_single, true) {
            self.singles.push(number);
        }
    }

    /// What follows from this number alone: it needs no more mines, or needs all its cells.
    pub fn single(&self, number: Site) -> Option<Deduction> {
        let Slot { undecided, needs, .. } = self.slots[number];
        let (all, none) = (Patch { number, mask: undecided }, Patch { number, mask: 0 });
        match needs {
            _ if undecided == 0 => None,
            0 => Some(Deduction { mines: none, safe: all }),
            _ if needs == undecided.count_ones() as i8 => Some(Deduction { mines: all, safe: none }),
            _ => None,
        }
    }

    /// What follows from this number with each other one.
    ///
    /// When one needs more mines than the other, by as many as it has cells of its own, those cells
    /// are mines and the other's own cells are safe. Two numbers prove nothing else that one cannot.
    pub fn pairs(&self, number: Site) -> impl Iterator<Item = Deduction> {
        self.overlaps(number).filter_map(move |(own, others)| {
            let surplus = self.slots[number].needs - self.slots[others.number].needs;
            if own.mask | others.mask == 0 {
                None
            } else if surplus == own.mask.count_ones() as i8 {
                Some(Deduction { mines: own, safe: others })
            } else if -surplus == others.mask.count_ones() as i8 {
                Some(Deduction { mines: others, safe: own })
            } else {
                None
            }
        })
    }

    /// The numbers that share an undecided cell with this one.
    pub fn partners(&self, number: Site) -> impl Iterator<Item = Site> {
        self.overlaps(number).map(|(_, others)| others.number)
    }

    /// For each partner, the undecided cells that only `number` touches, and that only it touches.
    fn overlaps(&self, number: Site) -> impl Iterator<Item = (Patch, Patch)> {
        let (stride, undecided) = (self.stride() as isize, self.slots[number].undecided);
        OVERLAPS.iter().filter_map(move |overlap| {
            let other = number.wrapping_add_signed(overlap.dy * stride + overlap.dx);
            let others = self.slots[other].undecided;
            (others & overlap.there != 0).then_some((
                Patch { number, mask: undecided & !overlap.here },
                Patch { number: other, mask: others & !overlap.there },
            ))
        })
    }

    /// A deduction from the numbers that have changed. The caller must learn all its facts.
    pub fn next_deduction(&mut self) -> Option<Deduction> {
        self.next_single().or_else(|| self.next_pair())
    }

    /// Likewise, from one number alone.
    pub fn next_single(&mut self) -> Option<Deduction> {
        while let Some(number) = self.singles.pop() {
            self.slots[number].awaits_single = false;
            if let Some(deduction) = self.single(number) {
                return Some(deduction);
            }
            if self.is_active(number) && !std::mem::replace(&mut self.slots[number].awaits_pairs, true) {
                self.pairs.push(number);
            }
        }
        None
    }

    fn next_pair(&mut self) -> Option<Deduction> {
        while let Some(&number) = self.pairs.last() {
            if self.is_active(number)
                && let Some(deduction) = self.pairs(number).next()
            {
                return Some(deduction);
            }
            self.slots[number].awaits_pairs = false;
            self.pairs.pop();
        }
        None
    }

    /// Learns all that follows from one number or two at a time.
    pub fn settle(&mut self) -> Result<(), SolveError> {
        while !self.is_contradictory
            && let Some(deduction) = self.next_deduction()
        {
            self.facts(deduction).for_each(|fact| self.learn(fact));
        }
        let count_fits = (0..=self.undecided as isize).contains(&self.mines_left);
        if count_fits && !self.is_contradictory { Ok(()) } else { Err(SolveError::NoLayout) }
    }
}
