//! Reasoning that settles some cells, before it is fitted to the flags and made into moves.

use super::{Saying, Step};
use crate::games::coach::{Deduction, Sign, Technique};
use crate::games::mines::{Mark, Minesweeper, Move, Position, Seen};
use crate::grid::Cell;

pub struct Proof {
    pub technique: Technique,
    /// From where to look, up to but without the conclusion.
    pub steps: Vec<Step>,
    pub numbers: Vec<Cell>,
    /// What stays shaded in the conclusion.
    pub shaded: Vec<Cell>,
    /// At least one. They are all mines or all safe.
    pub targets: Vec<Cell>,
    pub is_mine: bool,
}

pub const fn ghost(is_mine: bool) -> Sign {
    if is_mine { Sign::Mine } else { Sign::Safe }
}

pub fn touches(a: Cell, b: Cell) -> bool {
    a.rings_to(b) <= 1
}

impl Proof {
    fn rests_on(&self, earlier: &Self) -> bool {
        let touches_target = |&number: &Cell| earlier.targets.iter().any(|&target| touches(number, target));
        self.technique == Technique::MineCount || self.numbers.iter().any(touches_target)
    }

    /// Those of the `earlier` proofs that this rests on, directly or through one another, and then itself.
    pub fn after(self, earlier: Vec<Self>) -> Vec<Self> {
        let mut needed = vec![self];
        for proof in earlier.into_iter().rev() {
            if needed.iter().any(|later| later.rests_on(&proof)) {
                needed.push(proof);
            }
        }
        needed.reverse();
        needed
    }

    pub fn ghosts(&self) -> impl Iterator<Item = (Cell, Sign)> {
        self.targets.iter().map(|&cell| (cell, ghost(self.is_mine)))
    }

    fn marking(&self, saying: Saying, targets: &[Cell]) -> Step {
        let step = Step::new(saying).with(Sign::Clue, self.numbers.iter().copied());
        step.with(Sign::Shade, self.shaded.iter().copied()).with(Sign::Target, targets.iter().copied())
    }

    pub fn conclusion(&self) -> Step {
        let cells = self.targets.len();
        self.marking(
            if self.is_mine { Saying::Mines { cells } } else { Saying::Safe { cells } },
            &self.targets,
        )
    }

    /// The number, if one tap on it opens the targets and they are several.
    fn chord(&self, position: &Position) -> Option<(Cell, u8)> {
        let &[cell] = &self.numbers[..] else { return None };
        let flags = position.size().neighbours(cell).filter(|&next| position.seen(next) == Seen::Flagged);
        let flags = flags.count() as u8;
        let is_worth_it = self.technique == Technique::Satisfied && self.targets.len() > 1 && flags > 0;
        (is_worth_it && position.seen(cell) == Seen::Open(flags)).then_some((cell, flags))
    }

    /// An earlier dig may open a later one's cell, which leaves that move without effect.
    pub fn into_deduction(self, position: &Position) -> Deduction<Minesweeper> {
        let (flagged, unflagged): (Vec<Cell>, Vec<Cell>) =
            self.targets.iter().partition(|&&cell| position.seen(cell) == Seen::Flagged);
        let mut technique = self.technique;
        let (last, moves) = if self.is_mine {
            (self.conclusion(), unflagged.iter().map(|&cell| Move::Mark(cell, Mark::Flag)).collect())
        } else if !flagged.is_empty() {
            let last = self.marking(Saying::WrongFlags { cells: flagged.len() }, &flagged);
            (last, flagged.iter().map(|&cell| Move::Mark(cell, Mark::None)).collect())
        } else if let Some((cell, number)) = self.chord(position) {
            technique = Technique::Chording;
            let last = Step::new(Saying::Chord { number }).with(Sign::Target, [cell]);
            (last.with(Sign::Safe, unflagged), vec![Move::Chord(cell)])
        } else {
            (self.conclusion(), unflagged.into_iter().map(Move::Dig).collect())
        };
        let mut steps = self.steps;
        steps.push(last);
        Deduction { technique: Some(technique), steps, moves }
    }
}

/// One deduction that goes through the `proofs`, of which there is at least one, and carries out the last.
/// It is named for the hardest.
pub fn in_sequence(mut proofs: Vec<Proof>, position: &Position) -> Deduction<Minesweeper> {
    let last = proofs.pop().expect("there is a proof to conclude with").into_deduction(position);
    let technique = proofs.iter().map(|proof| Some(proof.technique)).fold(last.technique, Option::max);
    let (mut steps, mut ghosts) = (Vec::<Step>::new(), Vec::new());
    let mut tell = |told: Vec<Step>, ghosts: &[(Cell, Sign)]| {
        // Only the first says where to look, since each reason outlines its own numbers.
        let skipped = usize::from(!steps.is_empty());
        for mut step in told.into_iter().skip(skipped) {
            step.signs.extend(ghosts);
            steps.push(step);
        }
    };
    for proof in &proofs {
        tell([&proof.steps[..], &[proof.conclusion()]].concat(), &ghosts);
        ghosts.extend(proof.ghosts());
    }
    tell(last.steps, &ghosts);
    Deduction { technique, steps, moves: last.moves }
}
