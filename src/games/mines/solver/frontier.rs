//! The undecided cells beside some numbers, as a system of equations.

use super::knowledge::{Knowledge, Site};

/// A list of at most eight small indices, which is as many neighbours as a cell has.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Few {
    items: [u16; 8],
    len: u8,
}

impl Few {
    fn push(&mut self, item: usize) {
        self.items[usize::from(self.len)] = item as u16;
        self.len += 1;
    }

    pub fn len(&self) -> usize {
        self.len.into()
    }

    pub fn iter(&self) -> impl Iterator<Item = usize> + Clone {
        self.items[..self.len()].iter().map(|&item| item.into())
    }
}

/// Cells that touch the same numbers. They are interchangeable, so only their mine count matters.
pub struct Bunch {
    pub sites: Few,
    pub equations: Few,
}

/// A number: its bunches hold `needs` mines in `cells` cells.
pub struct Equation {
    pub number: Site,
    pub needs: u8,
    pub cells: u8,
    pub bunches: Few,
}

pub struct Frontier {
    pub bunches: Vec<Bunch>,
    pub equations: Vec<Equation>,
}

impl Frontier {
    /// `numbers` must all be active.
    pub fn new(knowledge: &Knowledge, numbers: impl Iterator<Item = Site>) -> Self {
        let equation =
            |number| Equation { number, needs: knowledge.needs(number), cells: 0, bunches: Few::default() };
        let mut equations: Vec<Equation> = numbers.map(equation).collect();
        let mut touches = Vec::with_capacity(4 * equations.len());
        for (index, equation) in equations.iter().enumerate() {
            touches.extend(knowledge.undecided_around(equation.number).map(|site| site << 16 | index));
        }
        touches.sort_unstable();

        let mut bunches: Vec<Bunch> = Vec::with_capacity(2 * equations.len());
        for of_one_cell in touches.chunk_by(|a, b| a >> 16 == b >> 16) {
            let mut touched = Few::default();
            of_one_cell.iter().for_each(|touch| touched.push(touch & 0xFFFF));
            let siblings = equations[of_one_cell[0] & 0xFFFF].bunches;
            let bunch =
                siblings.iter().find(|&bunch| bunches[bunch].equations == touched).unwrap_or_else(|| {
                    touched.iter().for_each(|equation| equations[equation].bunches.push(bunches.len()));
                    bunches.push(Bunch { sites: Few::default(), equations: touched });
                    bunches.len() - 1
                });
            bunches[bunch].sites.push(of_one_cell[0] >> 16);
            touched.iter().for_each(|equation| equations[equation].cells += 1);
        }
        Self { bunches, equations }
    }

    pub fn cell_count(&self) -> usize {
        self.bunches.iter().map(|bunch| bunch.sites.len()).sum()
    }

    /// The regions that share no number, smallest first. Each lists its bunches in an order that
    /// keeps few equations half-filled at a time, which is what makes counting them cheap.
    pub fn regions(&self) -> Vec<Vec<usize>> {
        let mut is_reached = vec![false; self.equations.len()];
        let mut is_listed = vec![false; self.bunches.len()];
        let mut unplaced: Vec<usize> = self.equations.iter().map(|equation| equation.bunches.len()).collect();
        let mut regions = Vec::new();
        for first in 0..self.equations.len() {
            if !is_reached[first] {
                let end = self.farthest_from(first, &mut is_reached);
                regions.push(self.order_from(end, &mut is_listed, &mut unplaced));
            }
        }
        regions.sort_by_key(Vec::len);
        regions
    }

    /// A region as it is listed, row by row or column by column: whichever keeps the fewest equations half-filled.
    pub fn narrowest_order(&self, knowledge: &Knowledge, region: &[usize]) -> Vec<usize> {
        let mut orders = [(); 3].map(|()| region.to_vec());
        let place = |bunch: usize| self.bunches[bunch].sites.iter().map(|site| knowledge.cell(site)).next();
        orders[1].sort_by_key(|&bunch| place(bunch).map(|cell| (cell.y, cell.x)));
        orders[2].sort_by_key(|&bunch| place(bunch).map(|cell| (cell.x, cell.y)));
        let most_half_filled = |order: &Vec<usize>| {
            let mut placed = vec![0; self.equations.len()];
            let (mut half_filled, mut most) = (0, 0);
            for equation in order.iter().flat_map(|&bunch| self.bunches[bunch].equations.iter()) {
                placed[equation] += 1;
                half_filled += usize::from(placed[equation] == 1);
                half_filled -= usize::from(placed[equation] == self.equations[equation].bunches.len());
                most = most.max(half_filled);
            }
            most
        };
        orders.into_iter().min_by_key(most_half_filled).unwrap_or_default()
    }

    fn farthest_from(&self, first: usize, is_reached: &mut [bool]) -> usize {
        let mut queue = vec![first];
        is_reached[first] = true;
        let mut visited = 0;
        while let Some(&equation) = queue.get(visited) {
            visited += 1;
            for bunch in self.equations[equation].bunches.iter() {
                let linked = self.bunches[bunch].equations.iter();
                queue.extend(linked.filter(|&next| !std::mem::replace(&mut is_reached[next], true)));
            }
        }
        queue[visited - 1]
    }

    /// Always takes the bunch that begins the fewest equations and finishes the most.
    fn order_from(&self, first: usize, is_listed: &mut [bool], unplaced: &mut [usize]) -> Vec<usize> {
        let mut order = Vec::new();
        let mut candidates: Vec<usize> = self.equations[first].bunches.iter().collect();
        candidates.iter().for_each(|&bunch| is_listed[bunch] = true);
        loop {
            let growth = |&place: &usize| -> isize {
                let change = |equation: usize| {
                    let begins = unplaced[equation] == self.equations[equation].bunches.len();
                    isize::from(begins) - isize::from(unplaced[equation] == 1)
                };
                self.bunches[candidates[place]].equations.iter().map(change).sum()
            };
            let Some(place) = (0..candidates.len()).min_by_key(growth) else { return order };
            let bunch = candidates.remove(place);
            order.push(bunch);
            for equation in self.bunches[bunch].equations.iter() {
                unplaced[equation] -= 1;
                let linked = self.equations[equation].bunches.iter();
                candidates.extend(linked.filter(|&next| !std::mem::replace(&mut is_listed[next], true)));
            }
        }
    }
}
