//! Hints and verdicts as the data from which the markup words them.

use crate::app::models::to_int;
use crate::app::ui::{self, MinesReason};
use crate::games::mines::{Action, Hint, Proof, Reason, Verdict};

/// Only certainty shows as 0 or 100.
pub fn percent(chance: f64) -> i32 {
    const CERTAIN: f64 = 1e-12;
    if chance < CERTAIN {
        0
    } else if chance > 1.0 - CERTAIN {
        100
    } else {
        ((chance * 100.0).round() as i32).clamp(1, 99)
    }
}

pub fn proof_of(hint: &Hint) -> Option<&Proof> {
    match &hint.reason {
        Reason::Certain(proof) | Reason::WrongFlag(proof) => Some(proof),
        Reason::Guess(_) | Reason::UnprovenFlag(_) => None,
    }
}

pub fn describe_hint(hint: &Hint) -> ui::MinesHint {
    let action = match hint.action {
        Action::Dig => ui::MinesAction::Dig,
        Action::Flag => ui::MinesAction::Flag,
        Action::Unflag => ui::MinesAction::Unflag,
    };
    let reason = match &hint.reason {
        Reason::Certain(proof) | Reason::WrongFlag(proof) => describe_proof(proof, hint.action),
        Reason::Guess(odds) | Reason::UnprovenFlag(odds) => {
            let reason = if odds.exact { MinesReason::Guess } else { MinesReason::EstimatedGuess };
            ui::MinesHint { percent: percent(odds.mine), ..because(reason) }
        }
    };
    ui::MinesHint { action, targets: to_int(hint.targets.len()), ..reason }
}

pub fn describe_loss(verdict: &Verdict) -> ui::MinesLoss {
    let proved = |verdict, hint, lead_up: &[Hint]| ui::MinesLoss {
        verdict,
        hint: describe_hint(hint),
        earlier_steps: to_int(lead_up.len()),
        ..Default::default()
    };
    match verdict {
        Verdict::ProvablyMine { hint, lead_up } => proved(ui::MinesVerdict::ProvableMine, hint, lead_up),
        Verdict::SafeElsewhere { hint, lead_up, .. } => {
            proved(ui::MinesVerdict::SafeElsewhere, hint, lead_up)
        }
        Verdict::HadToGuess { odds, safest_odds, .. } => ui::MinesLoss {
            verdict: if odds.exact { ui::MinesVerdict::HadToGuess } else { ui::MinesVerdict::Unclear },
            percent: percent(odds.mine),
            best_percent: percent(safest_odds.mine),
            ..Default::default()
        },
    }
}

fn describe_proof(proof: &Proof, action: Action) -> ui::MinesHint {
    match *proof {
        Proof::Satisfied { number } => {
            ui::MinesHint { number: number.into(), ..because(MinesReason::Satisfied) }
        }
        Proof::JustEnough { number } => {
            ui::MinesHint { number: number.into(), ..because(MinesReason::JustEnough) }
        }
        Proof::Pair { first, second, at_least, at_most, .. } => {
            let proves_mines = action == Action::Flag;
            ui::MinesHint {
                number: first.number.into(),
                other_number: second.number.into(),
                needs: second.needs.into(),
                count: if proves_mines { at_most.into() } else { at_least.into() },
                ..because(if proves_mines { MinesReason::PairMines } else { MinesReason::PairSafe })
            }
        }
        Proof::Group { numbers } => ui::MinesHint { count: to_int(numbers), ..because(MinesReason::Group) },
        Proof::MineCount { left, .. } => {
            ui::MinesHint { count: to_int(left), ..because(MinesReason::MineCount) }
        }
    }
}

fn because(reason: MinesReason) -> ui::MinesHint {
    ui::MinesHint { reason, ..Default::default() }
}

#[cfg(test)]
mod tests {
    use super::percent;

    #[test]
    fn only_certainty_shows_as_0_or_100() {
        assert_eq!([0.0, 0.001, 0.5, 0.999, 1.0].map(percent), [0, 1, 50, 99, 100]);
    }
}
