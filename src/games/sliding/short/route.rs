//! The sure way to bring a row home, for when a beam search loses its way: tile after tile, each
//! by its shortest route.

use std::collections::VecDeque;

use super::super::board::{Board, steps};
use crate::grid::Direction;

/// Solves the top row of a board that is at least as high as it is wide, or all of a 2×2.
pub fn top_row(board: &Board) -> Vec<Direction> {
    let width = board.size.width;
    let mut board = board.clone();
    let mut solution = Vec::new();
    for first in 0..width - 1 {
        // The last two of a row go in together, since the last alone would find no way in.
        let together = match board.size.height {
            2 => 3,
            _ if first == width - 2 => 2,
            _ => 1,
        };
        let moves = bring_home(&board, first, together);
        board.play(&moves);
        solution.extend(moves);
    }
    solution
}

/// The gap's cell, then those of the tiles being followed.
type Position = [u8; 4];

/// A breadth-first search for `count` tiles from `first` on, which leaves the earlier ones alone.
fn bring_home(board: &Board, first: usize, count: usize) -> Vec<Direction> {
    let steps = steps(board.size);
    let mut start: Position = [board.gap as u8, 0, 0, 0];
    for (cell, home) in board.tiles().filter(|(_, home)| (first..first + count).contains(home)) {
        start[1 + home - first] = cell as u8;
    }
    let area = board.size.area();
    let index = |position: Position| {
        position[..=count].iter().fold(0, |index, &cell| index * area + usize::from(cell))
    };
    let slide = |mut position: Position, from: u8| {
        let gap = std::mem::replace(&mut position[0], from);
        position[1..=count].iter_mut().filter(|cell| **cell == from).for_each(|cell| *cell = gap);
        position
    };

    // For each position reached, the gap's cell before it and the move that it came by.
    let mut arrivals = vec![None; area.pow(count as u32 + 1)];
    let mut queue = VecDeque::from([start]);
    let mut position = loop {
        let position = queue.pop_front().expect("a solvable board's row can be brought home");
        if (0..count).all(|tile| usize::from(position[1 + tile]) == first + tile) {
            break position;
        }
        let gap = position[0];
        for step in steps[usize::from(gap)].iter().filter(|step| usize::from(step.from) >= first) {
            let next = slide(position, step.from);
            if next != start && arrivals[index(next)].is_none() {
                arrivals[index(next)] = Some((gap, step.direction));
                queue.push_back(next);
            }
        }
    };
    let mut moves = Vec::new();
    while let Some((gap, direction)) = arrivals[index(position)] {
        moves.push(direction);
        position = slide(position, gap);
    }
    moves.reverse();
    moves
}
