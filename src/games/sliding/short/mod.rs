//! Short solutions for boards too large to solve exactly.
//!
//! Beam searches bring home one outer line after another, shrinking the board until a last one
//! can finish it whole.

mod beam;
mod route;
mod score;

use beam::Path;
use score::Goal;

use super::board::{Board, mirror_direction};
use crate::control::{Cancelled, Control};
use crate::grid::{Direction, Size};

/// On larger boards, one search for everything tends to leave misplaced tiles behind.
const MOST_CELLS_AT_ONCE: usize = 32;

/// `effort` is about how many positions the searches may keep in all.
pub fn solve(board: &Board, effort: usize, control: &Control) -> Result<Vec<Direction>, Cancelled> {
    let mut work = Work { board: board.clone(), mirrored: false, solution: Vec::new() };
    work.shrink();
    let area = work.board.size.area();
    let width = effort / typical_length(work.board.size);
    while !work.board.is_solved() {
        let size = work.board.size;
        control.report((100 - 100 * size.area() / area) as u8);
        let goal = if size.area() <= MOST_CELLS_AT_ONCE { Goal::Everything } else { Goal::TopRow };
        match beam::search(&work.board, goal, width, control)? {
            Path::ToGoal(moves) => work.play(&moves),
            Path::PartWay(moves) => {
                work.play(&moves);
                work.play(&route::top_row(&work.board));
            }
        }
        work.shrink();
    }
    Ok(work.solution)
}

/// Roughly what these searches need for a random position.
fn typical_length(size: Size) -> usize {
    size.area() * (size.width.max(size.height) + 1)
}

struct Work {
    /// What is left to solve.
    board: Board,
    /// Whether `board` is transposed.
    mirrored: bool,
    solution: Vec<Direction>,
}

impl Work {
    fn play(&mut self, moves: &[Direction]) {
        self.board.play(moves);
        for &way in moves {
            let way = if self.mirrored { mirror_direction(way) } else { way };
            // One search may begin by taking back the end of the one before.
            if self.solution.pop_if(|last| *last == way.opposite()).is_none() {
                self.solution.push(way);
            }
        }
    }

    /// Cuts off the finished rows and columns, and turns a shorter side to the top to go next.
    fn shrink(&mut self) {
        for _ in 0..2 {
            while let Some(rest) = self.board.below_finished_row() {
                self.board = rest;
            }
            self.transpose();
        }
        if self.board.size.width > self.board.size.height {
            self.transpose();
        }
    }

    fn transpose(&mut self) {
        self.board = self.board.transposed();
        self.mirrored = !self.mirrored;
    }
}
