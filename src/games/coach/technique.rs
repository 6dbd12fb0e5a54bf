//! The named techniques. Skills are stored under these names.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Technique {
    /// A number has just enough covered cells for its mines.
    JustEnough,
    /// A number touches all its mines already.
    Satisfied,
    Chording,
    OneOne,
    OneTwo,
    OneTwoOne,
    OneTwoTwoOne,
    /// One of the four patterns above, once known mines are taken off the numbers.
    Reduction,
    /// Two numbers that do not stand side by side along a wall.
    HolesAndCorners,
    /// Three numbers or more.
    Chain,
    MineCount,
    Guessing,

    FullLine,
    Overlap,
    /// A run that is begun at an edge or a cross.
    Anchored,
    ClosingRun,
    SmallGap,
    OutOfReach,
    JoinOrSplit,
    WhichRun,
    EdgeLogic,
    WhatIf,
    /// Runs of different colours need no gap.
    ColoursTouch,
    /// A cell can hold only what both its row and its column can put there.
    ColourCrossing,

    OneTile,
    MovingRuns,
    /// A row's last two tiles.
    RowEnd,
    /// The last two rows, column by column.
    LastRows,
    LastSquare,
}
