//! Slow, plain solvers that share no code with the real ones.

use crate::games::nonogram::{Bitmap, Clues, Line};

/// Row by row: whether each cell is filled, if that is known.
pub type Cells = Vec<Option<bool>>;

pub fn runs(cells: impl Iterator<Item = bool>) -> Vec<u8> {
    let cells: Vec<bool> = cells.collect();
    cells.split(|&filled| !filled).map(|run| run.len() as u8).filter(|&run| run > 0).collect()
}

pub fn satisfies(picture: &Bitmap, clues: &Clues) -> bool {
    let size = clues.size();
    picture.size() == size
        && Line::all(size)
            .all(|line| runs(line.cells(size).map(|cell| picture.get(cell))) == clues.runs(line))
}

/// What the clue says of the line, by walking an automaton whose states spell `.##.###.`, where only a
/// `.` may repeat or, at either end, be left out.
pub fn solve_line(runs: &[u8], cells: &[Option<bool>]) -> Option<Cells> {
    let mut states = vec![false];
    for &run in runs {
        states.extend((0..=run).map(|place| place < run));
    }
    let count = states.len();
    let moves = |place: usize, state: usize| {
        let states = &states;
        (state + usize::from(states[state])..count.min(state + 2))
            .filter(move |&next| cells[place] != Some(!states[next]))
    };
    let mut reached = vec![false; (cells.len() + 1) * count];
    reached[0] = true;
    for place in 0..cells.len() {
        for state in 0..count {
            if reached[place * count + state] {
                moves(place, state).for_each(|next| reached[(place + 1) * count + next] = true);
            }
        }
    }
    reached[cells.len() * count..][..count.saturating_sub(2)].fill(false);
    let mut solved = vec![None; cells.len()];
    for place in (0..cells.len()).rev() {
        let mut possible = [false; 2];
        for state in 0..count {
            if std::mem::take(&mut reached[place * count + state]) {
                for next in moves(place, state) {
                    if reached[(place + 1) * count + next] {
                        possible[usize::from(states[next])] = true;
                        reached[place * count + state] = true;
                    }
                }
            }
        }
        solved[place] = (possible[0] != possible[1]).then_some(possible[1]);
    }
    reached[0].then_some(solved)
}

/// Sweeps rows and columns in turn until stuck. Returns the last sweep that found a cell, or `None`
/// at a contradiction.
pub fn sweep(clues: &Clues, cells: &mut Cells) -> Option<usize> {
    let size = clues.size();
    let (mut sweeps, mut last_useful) = (0, 0);
    while sweeps < last_useful + 2 {
        sweeps += 1;
        for line in Line::all(size).filter(|line| matches!(line, Line::Row(_)) == (sweeps % 2 == 1)) {
            let before: Cells = line.cells(size).map(|cell| cells[size.index(cell)]).collect();
            let after = solve_line(clues.runs(line), &before)?;
            if after != before {
                line.cells(size).zip(after).for_each(|(cell, value)| cells[size.index(cell)] = value);
                last_useful = sweeps;
            }
        }
    }
    Some(last_useful)
}

/// The sweeps that line logic takes, if it finishes.
pub fn sweeps_to_solve(clues: &Clues) -> Option<usize> {
    let mut cells = vec![None; clues.size().area()];
    sweep(clues, &mut cells).filter(|_| !cells.contains(&None))
}

/// The number of solutions, up to two.
pub fn count_solutions(clues: &Clues) -> usize {
    let (mut found, mut stack) = (0, vec![vec![None; clues.size().area()]]);
    while found < 2
        && let Some(mut cells) = stack.pop()
    {
        if sweep(clues, &mut cells).is_none() {
            continue;
        }
        let Some(unknown) = cells.iter().position(Option::is_none) else {
            found += 1;
            continue;
        };
        for value in [false, true] {
            cells[unknown] = Some(value);
            stack.push(cells.clone());
        }
    }
    found
}
