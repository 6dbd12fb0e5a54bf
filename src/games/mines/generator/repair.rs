//! Plays a random board by logic, and moves one mine wherever logic runs out.
//!
//! Only undecided cells change, and that never spoils an earlier deduction. One that used a single
//! number left it no undecided neighbour. One that used two left them only shared neighbours, and rested
//! on the difference between them, which a shared cell cannot alter. So one pass over the board is enough.

mod obstacles;

use super::layout::Layout;
use crate::control::{Cancelled, Control};
use crate::games::mines::Spec;
use crate::games::mines::solver::{Deduction, Fact, Knowledge, Site, State};
use crate::grid::Cell;
use crate::random::Random;

/// The budget, in tries at moving a mine.
const TRIES_PER_CELL: usize = 60;
const TRIES_PER_BOARD: usize = 200_000;

/// At one dead end, the first tries are undone unless they help.
const CAREFUL_TRIES: usize = 48;
/// Up to this many, a mine moves only in the direction that keeps the board evenly mined, and pins hold.
const EVEN_TRIES: usize = 128;
/// After this many tries at one dead end, the last steps are taken back.
const MOST_TRIES: usize = 160;
const PARTNER_TRIES: usize = 12;
/// How many deductions are taken back at first. It grows with each retreat.
const FIRST_RETREAT: usize = 6;
const MOST_RETREATS: usize = 40;

/// Mines that one number or two at a time can find. `None` if the budget runs out.
pub fn no_guess_mines(
    spec: Spec,
    start: Cell,
    random: &mut Random,
    control: &Control,
) -> Result<Option<Vec<Cell>>, Cancelled> {
    let mut tries_left = TRIES_PER_BOARD + TRIES_PER_CELL * spec.size().area();
    while tries_left > 0 {
        control.check()?;
        tries_left = tries_left.saturating_sub(spec.size().area());
        if let Some(layout) = Layout::new(spec, start, random) {
            let playout = Playout::new(spec, start, Aim::UNGRADED, layout, random);
            if let Some(mines) = playout.finish(&mut tries_left, control)? {
                return Ok(Some(mines));
            }
        }
    }
    Ok(None)
}

/// What logic the board should take.
#[derive(Clone, Copy)]
pub struct Aim {
    pub allows_pairs: bool,
    /// If dead ends are to be made, the most cells that are decided freely before each.
    pub respite: Option<usize>,
    /// How many stalls are still to be made.
    pub stalls: usize,
}

impl Aim {
    pub const UNGRADED: Self = Self { allows_pairs: true, respite: None, stalls: 0 };
}

pub struct Playout<'a> {
    spec: Spec,
    aim: Aim,
    layout: Layout,
    random: &'a mut Random,
    /// The decided cells in the order of deciding, and then the undecided ones.
    order: Vec<Site>,
    place_in_order: Vec<usize>,
    /// How many cells were decided after each deduction.
    milestones: Vec<usize>,
    /// How many of those no retreat takes back: the one that opens the start, or all up to a stall.
    lasting_milestones: usize,
    /// Once this many cells are decided, deductions are spoilt until a dead end comes.
    spoil_from: Option<usize>,
    /// Every active number, and some that no longer are.
    numbers: Vec<Site>,
    /// Mines moved away from the frontier, less those moved to it. Taking mines away helps more
    /// often, and unchecked it would pile them up in the last corner to be opened.
    exported: isize,
}

impl<'a> Playout<'a> {
    pub fn new(spec: Spec, start: Cell, aim: Aim, layout: Layout, random: &'a mut Random) -> Self {
        let order: Vec<Site> = spec.size().cells().map(|cell| layout.knowledge.site(cell)).collect();
        let mut place_in_order = vec![0; layout.knowledge.site_count()];
        order.iter().enumerate().for_each(|(place, &site)| place_in_order[site] = place);
        let mut playout = Self {
            spec,
            aim,
            layout,
            random,
            order,
            place_in_order,
            milestones: Vec::new(),
            lasting_milestones: 1,
            spoil_from: None,
            numbers: Vec::new(),
            exported: 0,
        };
        playout.decide(playout.layout.knowledge.site(start));
        playout.plan_dead_end();
        playout
    }

    fn decided(&self) -> usize {
        self.order.len() - self.layout.knowledge.undecided_count()
    }

    fn is_cleared(&self) -> bool {
        self.layout.knowledge.undecided_count() == self.layout.knowledge.mines_left()
    }

    /// The mines, or `None` if the board could not be cleared.
    pub fn finish(
        mut self,
        tries_left: &mut usize,
        control: &Control,
    ) -> Result<Option<Vec<Cell>>, Cancelled> {
        let mut retreats = 0;
        let mut tries_here = 0;
        self.advance();
        while !self.is_cleared() {
            control.check()?;
            if *tries_left == 0 || retreats == MOST_RETREATS || self.is_hemmed_in(tries_here) {
                return Ok(None);
            }
            *tries_left -= 1;
            if tries_here == 0 && self.try_stalling(tries_left) {
                continue;
            }
            tries_here += 1;
            if tries_here > MOST_TRIES {
                retreats += 1;
                self.retreat(FIRST_RETREAT * retreats);
                tries_here = 0;
            } else if self.try_moving_a_mine(tries_here) {
                tries_here = 0;
            }
        }
        Ok(Some(self.layout.mines()))
    }

    fn decide(&mut self, site: Site) {
        let (from, to) = (self.place_in_order[site], self.decided());
        self.order.swap(from, to);
        self.place_in_order[self.order[from]] = from;
        self.place_in_order[site] = to;
        if self.layout.is_mine(site) {
            self.layout.knowledge.learn(Fact { site, is_mine: true });
        } else {
            let number = self.layout.number(site);
            self.layout.knowledge.open(site, number);
            self.numbers.push(site);
        }
    }

    fn next_deduction(&mut self) -> Option<Deduction> {
        let knowledge = &mut self.layout.knowledge;
        if self.aim.allows_pairs { knowledge.next_deduction() } else { knowledge.next_single() }
    }

    /// Deduces all that it can, and returns whether that was anything.
    fn advance(&mut self) -> bool {
        let before = self.decided();
        while let Some(deduction) = self.next_deduction() {
            if self.try_spoiling(deduction) {
                continue;
            }
            self.layout.knowledge.facts(deduction).for_each(|fact| self.decide(fact.site));
            self.milestones.push(self.decided());
        }
        self.decided() > before
    }

    /// Moves a mine to or from the frontier, and returns whether logic could then go on.
    fn try_moving_a_mine(&mut self, tries: usize) -> bool {
        let Some(site) = self.pick_frontier_cell() else { return false };
        let export = if self.layout.is_mine(site) { 1 } else { -1 };
        if tries <= EVEN_TRIES && self.exported * export > 0 {
            return false;
        }
        if tries > EVEN_TRIES {
            self.layout.unpin(site);
        }
        let Some(partner) = self.swap_with_any(site) else { return false };
        let is_partner_inland = self.layout.knowledge.count_around(partner, State::Open) == 0;
        let has_helped = self.advance();
        if has_helped || tries > CAREFUL_TRIES {
            self.exported += if is_partner_inland { export } else { 0 };
        } else {
            self.layout.flip(partner);
            self.layout.flip(site);
        }
        has_helped
    }

    fn pick_frontier_cell(&mut self) -> Option<Site> {
        while !self.numbers.is_empty() {
            let place = self.random.below(self.numbers.len());
            let number = self.numbers[place];
            if self.layout.knowledge.is_active(number) {
                return self.pick_cell_around(number);
            }
            self.numbers.swap_remove(place);
        }
        None
    }

    fn pick_cell_around(&mut self, number: Site) -> Option<Site> {
        let knowledge = &self.layout.knowledge;
        let choices = knowledge.undecided_around(number).count();
        knowledge.undecided_around(number).nth(self.random.below(choices))
    }

    fn pick_undecided_cell(&mut self) -> Site {
        let decided = self.decided();
        self.order[decided + self.random.below(self.order.len() - decided)]
    }

    /// Flips `site` and an undecided cell of the other kind, which it returns, or changes nothing.
    fn swap_with_any(&mut self, site: Site) -> Option<Site> {
        if !self.layout.can_flip(site) {
            return None;
        }
        self.layout.flip(site);
        for _ in 0..PARTNER_TRIES {
            let partner = self.pick_undecided_cell();
            let is_other_kind = self.layout.is_mine(partner) == self.layout.is_mine(site);
            if partner != site && is_other_kind && self.layout.can_flip(partner) {
                self.layout.flip(partner);
                return Some(partner);
            }
        }
        self.layout.flip(site);
        None
    }

    /// Takes back some deductions, and stirs the cells that they had decided. This is the way out
    /// when the last few cells have nowhere to send a mine.
    fn retreat(&mut self, deductions: usize) {
        self.milestones
            .truncate(self.milestones.len().saturating_sub(deductions).max(self.lasting_milestones));
        let kept = self.milestones[self.milestones.len() - 1];
        self.layout.knowledge = Knowledge::new(self.spec);
        self.numbers.clear();
        for place in 0..kept {
            self.decide(self.order[place]);
        }
        for _ in 0..deductions {
            let site = self.pick_undecided_cell();
            self.swap_with_any(site);
        }
        self.advance();
    }
}
