//! All that the coach says about Minesweeper, as data.

use serde::{Deserialize, Serialize};

use crate::games::mines::Odds;

/// `number` is always what the outlined or red cell shows, and `left` counts the mines not yet found.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Saying {
    /// The mines are not laid yet.
    FirstDig,
    MarkedStart,

    // Where to look.
    LookAtNumber {
        number: u8,
    },
    LookAtPair {
        first: u8,
        second: u8,
    },
    LookAtNumbers,
    LookAtCount {
        left: usize,
    },
    LookForWrongFlag,
    LookAtOdds {
        exact: bool,
    },

    // Reasons.
    Satisfied {
        number: u8,
    },
    JustEnough {
        number: u8,
    },
    /// The labels are what the numbers still need.
    Reduce,
    /// The number limits the shaded cells, or the dotted ones.
    Holds {
        number: u8,
        limit: Limit,
        dotted: bool,
    },
    /// Likewise, once the other region is `given`.
    Passes {
        number: u8,
        given: Limit,
        limit: Limit,
        dotted: bool,
    },
    /// The shaded cells hold all that the number `needs`.
    GetsAll {
        number: u8,
        needs: usize,
    },
    /// After the `most` that the shaded cells hold, the number needs all its other cells.
    FallsShort {
        number: u8,
        most: usize,
        needs: usize,
    },
    /// The same holds at the pattern's other end.
    Mirror,
    /// The labelled regions hold every mine that is left.
    CountUsed {
        left: usize,
    },
    /// After the `most` that the labelled regions hold, the mines need every other cell.
    CountShort {
        most: usize,
        left: usize,
    },
    /// The proof was too long to show.
    EveryWay {
        numbers: usize,
    },
    EveryCount {
        left: usize,
    },
    /// The labels are chances of a mine. `inland` is that of a cell which touches no number.
    Chances {
        inland: Option<Odds>,
    },

    // A supposition, and what it breaks.
    Suppose {
        is_mine: bool,
    },
    ThenSafe {
        number: u8,
    },
    ThenMines {
        number: u8,
    },
    TooMany {
        number: u8,
    },
    TooFew {
        number: u8,
    },
    CountExceeded {
        least: usize,
        left: usize,
    },
    CountUnmet {
        most: usize,
        left: usize,
    },

    // Conclusions.
    Safe {
        cells: usize,
    },
    Mines {
        cells: usize,
    },
    WrongFlags {
        cells: usize,
    },
    Chord {
        number: u8,
    },
    /// No number could ever prove the marked cell a mine, so its guess will get no safer.
    Toss,
    /// The best hope of winning, which is not always the lowest chance of a mine.
    Guess(Odds),
    /// The best guess lies under a flag that nothing proves.
    UnprovenFlag(Odds),

    // A drill's tasks.
    Find {
        mines: bool,
    },
    FindByCount {
        mines: bool,
        left: usize,
    },
    FindChord,
    FindGuess,

    // A drill's answers.
    OtherWay,
    NotAsked,
    MoreClicks,
    /// The ghosts are a layout that fits.
    CouldBe {
        is_mine: bool,
    },
    Riskier(Odds),

    Stage(Stage),
    FollowStage,
}

/// How many mines a region holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Limit {
    AtLeast(usize),
    AtMost(usize),
}

/// The stages of the first board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Stage {
    Dig,
    Numbers,
    Hold,
    DigSafe,
    Switch,
    Chord,
    Zoom,
    Finish,
}

impl Limit {
    pub const fn mines(self) -> usize {
        match self {
            Self::AtLeast(mines) | Self::AtMost(mines) => mines,
        }
    }
}
