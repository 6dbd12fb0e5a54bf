//! Was there a safe move? Asked after a loss, or of any position.

use serde::{Deserialize, Serialize};

use super::coach::{Tutor, hint, in_sequence};
use super::solver::SolveError;
use super::{Minesweeper, Odds, Position, Seen};
use crate::control::Control;
use crate::games::coach::Deduction;
use crate::grid::Cell;

/// A `proof` begins with the earlier deductions that it rests on, which settle cells that the player had
/// not yet marked.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Verdict {
    /// The fatal cell was provably a mine. It is one of the targets of `proof`.
    ProvablyMine { proof: Deduction<Minesweeper> },
    /// The fatal cell was a gamble, while the targets of `proof` were provably safe.
    SafeElsewhere { odds: Odds, proof: Deduction<Minesweeper> },
    /// No cell was proved safe. `safest` had the lowest chance of a mine, and is the fatal cell
    /// itself if no other was safer.
    HadToGuess { odds: Odds, safest: Cell, safest_odds: Odds },
}

/// Judges digging `fatal` in `before`, the position just before that move.
///
/// If `fatal` could not be dug, or is provably safe, no layout fits the loss.
pub fn verdict(before: &Position, fatal: Cell, control: &Control) -> Result<Verdict, SolveError> {
    if !before.size().contains(fatal) || before.seen(fatal) != Seen::Covered {
        return Err(SolveError::NoLayout);
    }
    let mut tutor = Tutor::new(before, control)?;
    let analysis = tutor.analysis()?;
    let chances = analysis.chances();
    let odds_of = |cell| analysis.odds(chances[analysis.knowledge.site(cell)]);
    let covered = before.size().cells().filter(|&cell| !before.seen(cell).is_open());
    let is_safer = |cell, other| odds_of(cell).mine < odds_of(other).mine * (1.0 - 1e-9);
    let safest = covered.fold(fatal, |best, cell| if is_safer(cell, best) { cell } else { best });
    let (odds, safest_odds) = (odds_of(fatal), odds_of(safest));
    if odds.mine == 0.0 {
        return Err(SolveError::NoLayout);
    }

    let is_mine = odds.mine == 1.0;
    if (is_mine || safest_odds.mine == 0.0)
        && let Some(proofs) = tutor
            .prove(&[fatal], |proof| if is_mine { proof.targets.contains(&fatal) } else { !proof.is_mine })?
    {
        let proof = in_sequence(proofs, before);
        return Ok(if is_mine {
            Verdict::ProvablyMine { proof }
        } else {
            Verdict::SafeElsewhere { odds, proof }
        });
    }
    Ok(Verdict::HadToGuess { odds, safest, safest_odds })
}

/// The proof of a safe cell. Where there is none, what a hint would say. `None` if every safe cell is open.
pub fn explain(position: &Position, control: &Control) -> Result<Option<Deduction<Minesweeper>>, SolveError> {
    match Tutor::new(position, control)?.prove(&[], |proof| !proof.is_mine)? {
        Some(proofs) => Ok(Some(in_sequence(proofs, position))),
        None => hint(position, control),
    }
}
