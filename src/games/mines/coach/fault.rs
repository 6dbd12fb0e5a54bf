//! What a review finds wrong with a move. A dig that logic proves is sound, whatever the flags.

use super::Tutor;
use super::argument::Argument;
use super::hint::marked_start;
use super::proof::{Proof, in_sequence};
use crate::control::Control;
use crate::games::coach::{Deduction, Fault, FaultKind, Technique};
use crate::games::mines::solver::{Analysis, Fact, Knowledge, SolveError, State};
use crate::games::mines::{Mark, Minesweeper, Move, Position, Seen};
use crate::grid::Cell;

/// One click to plant a flag, and one to take it off.
const FLAG_AND_UNFLAG: usize = 2;

type Found = Result<Option<Fault<Minesweeper>>, SolveError>;

pub fn fault(game: &Minesweeper, made: Move, later: &[Move], control: &Control) -> Found {
    control.check()?;
    match made {
        _ if !game.board().size().contains(made.cell()) => Ok(None),
        Move::Mark(cell, Mark::Flag) => flag_fault(game, cell, later, control),
        Move::Mark(..) => Ok(None),
        Move::Dig(_) | Move::Chord(_) => dig_fault(game, made, later, control),
    }
}

fn once(kind: FaultKind, better: Option<Deduction<Minesweeper>>) -> Found {
    Ok(Some(Fault { kind, cost: 1, covers: 0, better }))
}

fn proof_near(
    position: &Position,
    cell: Cell,
    is_wanted: impl Fn(&Proof) -> bool,
    control: &Control,
) -> Result<Option<Deduction<Minesweeper>>, SolveError> {
    let proofs = Tutor::new(position, control)?.prove(&[cell], is_wanted)?;
    Ok(proofs.map(|proofs| in_sequence(proofs, position)))
}

fn proof_of(
    position: &Position,
    cell: Cell,
    control: &Control,
) -> Result<Option<Deduction<Minesweeper>>, SolveError> {
    proof_near(position, cell, |proof| proof.targets.contains(&cell), control)
}

fn flag_fault(game: &Minesweeper, cell: Cell, later: &[Move], control: &Control) -> Found {
    if !game.board().is_mine(cell) {
        let position = game.position();
        if game.covered_start() == Some(cell) {
            return once(FaultKind::Mistake, Some(marked_start(&position, cell)));
        }
        let analysis = Analysis::new(Knowledge::of(&position), control)?;
        if analysis.chances()[analysis.knowledge.site(cell)] == 0.0 {
            return once(FaultKind::Mistake, proof_of(&position, cell, control)?);
        }
    }
    let comes_off =
        later.iter().any(|step| matches!(*step, Move::Mark(at, Mark::None | Mark::Question) if at == cell));
    Ok(comes_off.then_some(Fault {
        kind: FaultKind::WastedClicks,
        cost: FLAG_AND_UNFLAG,
        covers: 0,
        better: None,
    }))
}

fn dig_fault(game: &Minesweeper, made: Move, later: &[Move], control: &Control) -> Found {
    let (position, start) = (game.position(), game.covered_start());
    let mut dug = game.dug_by(made);
    dug.retain(|&cell| Some(cell) != start);
    let hit = dug.iter().copied().find(|&cell| game.board().is_mine(cell));
    let from_start = || start.map(|start| marked_start(&position, start));
    if !position.cells().iter().any(|seen| seen.is_open()) {
        return if hit.is_some() && start.is_some() {
            once(FaultKind::Mistake, from_start())
        } else {
            Ok(None)
        };
    }

    // Nearly every dig is proved by one number or two, which is far cheaper than the odds.
    let mut knowledge = Knowledge::of(&position);
    knowledge.settle()?;
    dug.retain(|&cell| knowledge.state(knowledge.site(cell)) != State::Safe);
    if dug.is_empty() {
        return Ok(missed_chord(game, &position, &knowledge, made, later));
    }
    let analysis = Analysis::new(knowledge, control)?;
    let chances = analysis.chances();
    let chance = |cell| chances[analysis.knowledge.site(cell)];
    if let Some(&mine) = dug.iter().find(|&&cell| chance(cell) == 1.0) {
        return once(FaultKind::Mistake, proof_of(&position, mine, control)?);
    }
    let Some(gamble) = dug.into_iter().find(|&cell| chance(cell) > 0.0) else { return Ok(None) };
    let has_safe_cell = analysis.facts().any(|fact| !fact.is_mine);
    let kind = match made {
        Move::Chord(_) if hit.is_some() => FaultKind::Mistake,
        // An estimate may have missed the proof that the player saw.
        _ if (has_safe_cell || start.is_some()) && (analysis.is_exact() || hit.is_some()) => {
            FaultKind::NeedlessGuess
        }
        _ => return Ok(None),
    };
    let better = match from_start() {
        None if has_safe_cell => proof_near(&position, gamble, |proof| !proof.is_mine, control)?,
        better => better,
    };
    once(kind, better)
}

/// The digs in a row, after this one, that one chord on the flags already planted would have spared.
fn missed_chord(
    game: &Minesweeper,
    position: &Position,
    proved: &Knowledge,
    made: Move,
    later: &[Move],
) -> Option<Fault<Minesweeper>> {
    let (Move::Dig(cell), Some(Move::Dig(_))) = (made, later.first()) else { return None };
    let spared = |number: Cell| {
        let opened = game.dug_by(Move::Chord(number));
        let is_sound = opened.iter().all(|&cell| proved.state(proved.site(cell)) == State::Safe);
        let is_spared = |step: &&Move| is_sound && matches!(step, Move::Dig(cell) if opened.contains(cell));
        (later.iter().take_while(is_spared).count(), number)
    };
    let (cost, number) = position.size().neighbours(cell).map(spared).max().filter(|&(cost, _)| cost > 0)?;

    let mut shown = Knowledge::of(position);
    for flag in position.size().neighbours(number).filter(|&next| position.seen(next) == Seen::Flagged) {
        shown.learn(Fact { site: shown.site(flag), is_mine: true });
    }
    let proof = Argument::single(&shown, shown.site(number))?.proof(&shown, Technique::Satisfied);
    Some(Fault {
        kind: FaultKind::WastedClicks,
        cost,
        covers: cost,
        better: Some(proof.into_deduction(position)),
    })
}
