//! What the solver says of a whole position, or of a whole board.

use serde::{Deserialize, Serialize};

use super::solver::{Analysis, Fact, Knowledge, SolveError};
use super::{Board, Position};
use crate::control::Control;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Probabilities {
    /// False for an estimate, made because the position was too tangled for the budget.
    pub exact: bool,
    /// The chance of a mine in each cell, row by row, and `None` for an open one.
    /// Even in an estimate, 0 and 1 appear only where they are proved.
    pub cells: Vec<Option<f64>>,
}

/// Takes every layout that fits the numbers and the mine count as equally likely. Flags are ignored.
pub fn probabilities(position: &Position, control: &Control) -> Result<Probabilities, SolveError> {
    let analysis = Analysis::new(Knowledge::of(position), control)?;
    let chances = analysis.chances();
    let chance = |cell| (!position.seen(cell).is_open()).then(|| chances[analysis.knowledge.site(cell)]);
    Ok(Probabilities { exact: analysis.is_exact(), cells: position.size().cells().map(chance).collect() })
}

/// Whether logic alone, the mine count included, clears the board from its start cell.
///
/// `None` if it has no start cell, or if play reaches a position too tangled for the budget.
pub fn is_no_guess(board: &Board) -> Option<bool> {
    let mut knowledge = Knowledge::new(board.spec());
    let mut facts = vec![Fact { site: knowledge.site(board.start()?), is_mine: false }];
    loop {
        for fact in facts.drain(..) {
            if fact.is_mine {
                knowledge.learn(fact);
            } else {
                knowledge.open(fact.site, board.number(knowledge.cell(fact.site)));
            }
        }
        if knowledge.undecided_count() == knowledge.mines_left() {
            return Some(true);
        }
        if let Some(deduction) = knowledge.next_deduction() {
            facts.extend(knowledge.facts(deduction));
            continue;
        }
        let analysis = Analysis::new(knowledge.clone(), &Control::default()).ok()?;
        facts.extend(analysis.facts());
        if facts.iter().all(|fact| fact.is_mine) {
            return analysis.is_exact().then_some(false);
        }
    }
}
