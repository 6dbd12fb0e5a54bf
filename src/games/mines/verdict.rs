//! After a loss: could it have been avoided?

use serde::{Deserialize, Serialize};

use super::hint::{Action, Hint, Odds, Proof, Reason};
use super::solver::SolveError;
use super::tutor::Tutor;
use super::{Position, Seen};
use crate::control::Control;
use crate::grid::Cell;

/// In the first two, `lead_up` holds the earlier steps that `hint` builds on, in order. They settle
/// cells that the player had not yet marked.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Verdict {
    /// The fatal cell was provably a mine. It is one of the targets of `hint`.
    ProvablyMine { hint: Hint, lead_up: Vec<Hint> },
    /// The fatal cell was a gamble, while the targets of `hint` were provably safe.
    SafeElsewhere { odds: Odds, hint: Hint, lead_up: Vec<Hint> },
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
    let odds_of = |cell| Odds { mine: chances[analysis.knowledge.site(cell)], exact: analysis.is_exact() };
    let covered = before.size().cells().filter(|&cell| !before.seen(cell).is_open());
    let is_safer = |cell, other| odds_of(cell).mine < odds_of(other).mine * (1.0 - 1e-9);
    let safest = covered.fold(fatal, |best, cell| if is_safer(cell, best) { cell } else { best });
    let (odds, safest_odds) = (odds_of(fatal), odds_of(safest));
    if odds.mine == 0.0 {
        return Err(SolveError::NoLayout);
    }

    let is_conclusion = |hint: &Hint| {
        if odds.mine == 1.0 { hint.targets.contains(&fatal) } else { hint.action != Action::Flag }
    };
    let mut steps = Vec::new();
    while (odds.mine == 1.0 || safest_odds.mine == 0.0)
        && let Some(hint) = tutor.next_step(&[fatal])?
    {
        control.check()?;
        if is_conclusion(&hint) {
            let lead_up = needed_for(&hint, steps);
            return Ok(match hint.action {
                Action::Flag => Verdict::ProvablyMine { hint, lead_up },
                Action::Dig | Action::Unflag => Verdict::SafeElsewhere { odds, hint, lead_up },
            });
        }
        steps.push(hint);
    }
    Ok(Verdict::HadToGuess { odds, safest, safest_odds })
}

/// Those of the earlier `steps` that `conclusion` rests on, directly or through one another.
fn needed_for(conclusion: &Hint, steps: Vec<Hint>) -> Vec<Hint> {
    let rests_on = |later: &Hint, earlier: &Hint| {
        let touches = |a: &Cell, b: &Cell| a.x.abs_diff(b.x) <= 1 && a.y.abs_diff(b.y) <= 1;
        matches!(
            later.reason,
            Reason::Certain(Proof::MineCount { .. }) | Reason::WrongFlag(Proof::MineCount { .. })
        ) || later.look_at.iter().any(|number| earlier.targets.iter().any(|target| touches(number, target)))
    };
    let mut needed: Vec<Hint> = Vec::new();
    for step in steps.into_iter().rev() {
        if rests_on(conclusion, &step) || needed.iter().any(|later| rests_on(later, &step)) {
            needed.push(step);
        }
    }
    needed.reverse();
    needed
}
