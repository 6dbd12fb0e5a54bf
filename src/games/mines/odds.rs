//! What the solver says of a whole position.

use serde::{Deserialize, Serialize};

use super::Position;
use super::solver::{Analysis, Knowledge, SolveError};
use crate::control::Control;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Probabilities {
    /// False for an estimate, made because the position was too tangled for the budget.
    pub exact: bool,
    /// The chance of a mine in each cell, row by row, and `None` for an open one.
    /// Even in an estimate, 0 and 1 appear only where they are proved.
    pub cells: Vec<Option<f64>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Odds {
    /// The chance of a mine, from 0 to 1.
    pub mine: f64,
    /// False for an estimate. A safe cell may then exist that the budget did not reach.
    pub exact: bool,
}

impl Odds {
    pub fn percent(self) -> u8 {
        percent(self.mine)
    }
}

/// Only certainty shows as 0 or 100.
pub fn percent(chance: f64) -> u8 {
    let percent = (chance * 100.0).round() as u8;
    if chance == 0.0 || chance == 1.0 { percent } else { percent.clamp(1, 99) }
}

impl Analysis {
    pub fn odds(&self, chance: f64) -> Odds {
        Odds { mine: chance, exact: self.is_exact() }
    }
}

/// Takes every layout that fits the numbers and the mine count as equally likely. Flags are ignored.
pub fn probabilities(position: &Position, control: &Control) -> Result<Probabilities, SolveError> {
    let analysis = Analysis::new(Knowledge::of(position), control)?;
    let chances = analysis.chances();
    let chance = |cell| (!position.seen(cell).is_open()).then(|| chances[analysis.knowledge.site(cell)]);
    Ok(Probabilities { exact: analysis.is_exact(), cells: position.size().cells().map(chance).collect() })
}
