//! What the coach says of a sliding board. Tiles are named by their numbers.

use serde::{Deserialize, Serialize};

use crate::grid::Direction;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Saying {
    // The goals.
    BringTile(usize),
    BringPair([usize; 2]),
    BringLastThree([usize; 3]),
    /// A drill's task: the tile is to come home by runs.
    BringByRuns(usize),

    // How they are reached.
    /// The gap goes round the tile, to the next cell of its path.
    Steer(usize),
    /// Runs take the gap along its path.
    TakeRuns,
    /// The first waits in the corner, with the second under it.
    ParkRowEnd([usize; 2]),
    TurnRowEnd([usize; 2]),
    /// The first waits in the bottom row, with the second on its right.
    ParkColumn([usize; 2]),
    TurnColumn([usize; 2]),
    /// Parking the first at once would shut the second in.
    InTheWay([usize; 2]),
    /// The pair only has to be turned in.
    LinedUp([usize; 2]),
    Circle {
        clockwise: bool,
    },
    /// The next gesture, which slides `length` tiles. `moves_left` to the goal includes them.
    Slide {
        tile: usize,
        direction: Direction,
        length: usize,
        moves_left: usize,
    },

    // Answers in a drill.
    BreaksFinished,
    AlreadyHome(usize),
    SlideAsRun {
        length: usize,
    },

    // The first board.
    Order,
    Gap,
    Tap(usize),
    Swipe(usize),
    TapRun(usize),
    FinishTopRow(usize),
    /// The first tile goes right with its run, and then the second goes up.
    FinishMiddleRow([usize; 2]),
    FinishBoard,
    NotThatTile,
}
