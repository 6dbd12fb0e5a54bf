//! The search for a short what-if, once no single line gives more.

use super::chain::{Chain, Supposition, Tracer};
use super::crossing::Groundwork;
use super::{Board, Deduction};
use crate::control::{Cancelled, Control};
use crate::games::coach::Technique;
use crate::games::nonogram::board::Logic;
use crate::games::nonogram::colour::Value;
use crate::games::nonogram::{Bitmap, Budget, Clues, Line};
use crate::grid::{Cell, Size};

/// Of the suppositions that fail soonest, so many are traced to find the one with the fewest links.
const TRACED: usize = 12;

/// Edge logic if there is any, since a player knows where to look for it.
pub(super) fn what_if<const N: usize>(
    clues: &Clues,
    marks: &Board<N>,
    groundwork: Option<&Groundwork<N>>,
    answer: Option<&Bitmap>,
    budget: Budget,
    control: &Control,
) -> Result<Option<Deduction>, Cancelled> {
    control.check()?;
    let mut tracer = Tracer::new(clues, marks, groundwork);
    let (mut logic, mut board) = (Logic::new(clues), tracer.board.clone());
    // This finds no cell, but spares each what-if from solving every line again.
    if logic.settle(&mut board).is_err() {
        return Ok(None);
    }
    if let Some(chain) = edge_chains(&mut tracer, answer).into_iter().min_by_key(Chain::effort) {
        return Ok(Some(tracer.shorten(chain).show(Technique::EdgeLogic, marks)));
    }
    let (sweeps, suppositions) = soonest_to_fail(&mut logic, &board, answer, budget, control)?;
    let mut chains = Vec::new();
    for supposition in suppositions {
        control.check()?;
        chains.extend(tracer.follow(supposition, sweeping(board.size(), sweeps)));
    }
    let shortest = chains.into_iter().min_by_key(Chain::effort);
    Ok(shortest.map(|chain| tracer.shorten(chain).show(Technique::WhatIf, marks)))
}

/// The lines of at least this many sweeps, in order.
pub(super) fn sweeping(size: Size, sweeps: usize) -> impl Iterator<Item = Line> {
    (0..sweeps.div_ceil(2)).flat_map(move |_| Line::all(size))
}

/// Each cell of an outermost open line that, if filled, would break the line next to that one.
pub(super) fn edge_chains<const N: usize>(tracer: &mut Tracer<N>, answer: Option<&Bitmap>) -> Vec<Chain<N>> {
    let (board, size, mut chains) = (tracer.board, tracer.board.size(), Vec::new());
    let lines: Vec<Line> = Line::all(size).collect();
    let (rows, columns) = lines.split_at(size.height);
    for (along, across) in [(rows, columns), (columns, rows)] {
        let is_open = |&line: &Line| board.unknown_in(line) != 0;
        let (Some(first), Some(last)) = (along.iter().position(is_open), along.iter().rposition(is_open))
        else {
            continue;
        };
        if first == last {
            continue;
        }
        for (edge, next) in [(along[first], along[first + 1]), (along[last], along[last - 1])] {
            for cell in edge.cells(size).filter(|&cell| board.get(cell).is_none()) {
                for value in worth_supposing(board, cell, answer).filter(Option::is_some) {
                    let lines = [edge].into_iter().chain(across.iter().copied()).chain([next]);
                    chains.extend(tracer.follow((cell, value), lines));
                }
            }
        }
    }
    chains
}

/// The values that may fail, and would then leave the cell settled.
fn worth_supposing<const N: usize>(
    board: &Board<N>,
    cell: Cell,
    answer: Option<&Bitmap>,
) -> impl Iterator<Item = Value> {
    board.options(cell).filter(move |&value| {
        answer.is_none_or(|answer| answer.ink(cell) != value)
            && board.only_other_option(cell, value).is_some()
    })
}

/// The fewest sweeps in which a supposition fails, and those that do so with the fewest cells found.
fn soonest_to_fail<const N: usize>(
    logic: &mut Logic<u128>,
    board: &Board<N>,
    answer: Option<&Bitmap>,
    budget: Budget,
    control: &Control,
) -> Result<(usize, Vec<Supposition>), Cancelled> {
    let (mut trial, mut fewest, mut failing) = (board.clone(), usize::MAX, Vec::new());
    for cell in board.unknown_cells() {
        control.check()?;
        if logic.steps > budget.0 {
            break;
        }
        for value in worth_supposing(board, cell, answer) {
            if let Err(contradiction) = logic.suppose(board, (cell, value), fewest, &mut trial) {
                if contradiction.sweeps < fewest {
                    fewest = contradiction.sweeps;
                    failing.clear();
                }
                failing.push((trial.unknown_count(), (cell, value)));
            }
        }
    }
    failing.sort_by_key(|&(unknown, _)| std::cmp::Reverse(unknown));
    Ok((fewest, failing.into_iter().take(TRACED).map(|(_, supposition)| supposition).collect()))
}
