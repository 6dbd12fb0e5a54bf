//! Hints: a wrong flag first, then the easiest proof, and then the best guess.

use super::proof::{Proof, in_sequence};
use super::{Saying, Step, Tutor};
use crate::control::Control;
use crate::games::coach::{Deduction, Sign, Technique};
use crate::games::mines::solver::{Analysis, Guess, Site, SolveError, State, best_guess};
use crate::games::mines::{Mark, Minesweeper, Move, Position, Seen};
use crate::grid::Cell;

/// A wrong flag that takes more proofs than this is worked towards, a hint at a time.
const MOST_PROOFS: usize = 6;
/// How many cells around a guess show their odds.
const MOST_LABELS: usize = 40;

/// The hint for a board whose mines are not laid yet.
pub fn first_dig(cell: Cell) -> Deduction<Minesweeper> {
    let steps = vec![Step::new(Saying::FirstDig).with(Sign::Target, [cell])];
    Deduction { technique: None, steps, moves: vec![Move::Dig(cell)] }
}

pub fn marked_start(position: &Position, start: Cell) -> Deduction<Minesweeper> {
    let unflag = (position.seen(start) == Seen::Flagged).then_some(Move::Mark(start, Mark::None));
    let steps = vec![Step::new(Saying::MarkedStart).with(Sign::Target, [start])];
    Deduction { technique: None, steps, moves: unflag.into_iter().chain([Move::Dig(start)]).collect() }
}

/// `None` when every safe cell is open.
///
/// A hint leans on a flag only if that flag can be proved, and on an unflagged mine only after proving it.
pub fn hint(position: &Position, control: &Control) -> Result<Option<Deduction<Minesweeper>>, SolveError> {
    let mut tutor = Tutor::new(position, control)?;
    if tutor.is_cleared() {
        return Ok(None);
    }
    let wrong_flags = tutor.wrong_flags().to_vec();
    let is_wanted =
        |proof: &Proof| wrong_flags.is_empty() || proof.targets.iter().any(|cell| wrong_flags.contains(cell));
    let Some(mut proofs) = tutor.prove(&wrong_flags, is_wanted)? else {
        return guess(position, tutor.analysis()?, control);
    };
    if proofs.len() > MOST_PROOFS {
        proofs.truncate(1);
    }
    let mut deduction = in_sequence(proofs, position);
    if matches!(deduction.moves[..], [Move::Mark(_, Mark::None), ..]) {
        deduction.steps[0].saying = Saying::LookForWrongFlag;
    }
    Ok(Some(deduction))
}

fn guess(
    position: &Position,
    analysis: &Analysis,
    control: &Control,
) -> Result<Option<Deduction<Minesweeper>>, SolveError> {
    let is_flagged = |site| position.seen(analysis.knowledge.cell(site)) == Seen::Flagged;
    Ok(best_guess(analysis, is_flagged, control)?.map(|Guess { site, is_toss }| {
        let (cell, odds) = (analysis.knowledge.cell(site), analysis.odds(analysis.chances()[site]));
        let (saying, step) = if is_flagged(site) {
            (Saying::UnprovenFlag(odds), Move::Mark(cell, Mark::None))
        } else {
            (Saying::Guess(odds), Move::Dig(cell))
        };
        let chances = chances_near(analysis, cell);
        let last = Step { saying, signs: chances.signs.clone() }.with(Sign::Target, [cell]);
        let mut steps = vec![Step::new(Saying::LookAtOdds { exact: odds.exact }), chances];
        steps.extend(is_toss.then(|| Step { saying: Saying::Toss, ..last.clone() }));
        steps.push(last);
        Deduction { technique: Some(Technique::Guessing), steps, moves: vec![step] }
    }))
}

/// Labels the undecided cells that touch a number with their chance of a mine, nearest to `centre` first.
pub fn chances_near(analysis: &Analysis, centre: Cell) -> Step {
    let (knowledge, chances) = (&analysis.knowledge, analysis.chances());
    let (mut frontier, inland): (Vec<Site>, Vec<Site>) =
        knowledge.sites(State::Undecided).partition(|&site| knowledge.count_around(site, State::Open) > 0);
    frontier.sort_by_key(|&site| knowledge.cell(site).rings_to(centre));
    let label = |&site: &Site| (knowledge.cell(site), Sign::Label(analysis.odds(chances[site]).percent()));
    Step {
        saying: Saying::Chances { inland: inland.first().map(|&site| analysis.odds(chances[site])) },
        signs: frontier.iter().take(MOST_LABELS).map(label).collect(),
    }
}
