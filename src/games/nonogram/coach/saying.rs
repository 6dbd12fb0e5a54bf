//! All that the coach can say about a nonogram, as data that the window words.

use serde::{Deserialize, Serialize};

use super::Known;
use crate::games::nonogram::Line;
use crate::games::nonogram::word::Word;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Saying {
    pub phrase: Phrase,
    line: Option<Line>,
    /// How many cells the step finds to be filled, and how many to be empty.
    pub fills: usize,
    pub crosses: usize,
}

/// A `run` is a length, as the clue gives it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Phrase {
    Look,
    /// The plain conclusion: the marked cells are filled, or empty.
    So,

    LookForMistake,
    Mistake,
    /// In a puzzle with no one solution: no answer has all the marks, and one answer lacks these.
    DeadEnd,
    /// No simple reason is left, so a cell is given from the solution, or from one of several.
    Reveal,

    ZeroClue,
    /// The only run is as long as the line.
    WholeLine {
        run: usize,
    },
    /// The runs, with one gap between each two, take up the line.
    ExactFit {
        length: usize,
    },
    /// The runs take up the line, with a gap only between two of one colour.
    TouchingFit {
        length: usize,
    },
    /// Runs of different colours need no gap. It comes before an overlap that counts on this.
    MayTouch,
    AllPlaced,
    Anchored {
        run: usize,
    },
    Complete {
        run: usize,
    },
    /// Every run is at its earliest start, and this one is shaded.
    RunAtStart {
        run: usize,
    },
    /// Every run is at its latest start, and this one is dotted.
    RunAtEnd {
        run: usize,
    },
    /// Concludes that the run covers the marked cells in both places.
    Shared {
        run: usize,
    },
    OnePlace {
        run: usize,
    },
    /// The shortest run that could come to the gap is too long for it.
    SmallGap {
        gap: usize,
        run: usize,
    },
    AllAtStart,
    AllAtEnd,
    /// Concludes that no run reaches the marked cells.
    Unreached,
    Join {
        run: usize,
    },
    /// One more cell would make a run of `joined`, and the longest that could lie there is `run`.
    Split {
        joined: usize,
        run: usize,
    },
    /// The outlined cells can be part only of a run of this length.
    MustBe {
        run: usize,
    },
    /// One of several lengths that the run of the outlined cells can have.
    CouldBe {
        run: usize,
    },
    /// Concludes what all those lengths agree on.
    Whichever,
    /// Concludes what all placements agree on, where no shorter reason was found.
    EveryWay,

    /// The lines that cross this one at the red cells cannot put the ghosts there.
    NotAcross,
    /// This line cannot put the ghosts in the red cells.
    RulesOut,
    /// Concludes with the one value that the line has left for each marked cell.
    OnlyChoice,

    LookAtEdge,
    LookForWhatIf,
    Suppose {
        filled: bool,
    },
    /// In place of supposing a cell filled, on a colour puzzle.
    SupposeColour,
    /// A link of a what-if: the line's clue settles the shaded cells.
    Then,
    /// The line's runs no longer fit.
    Breaks,

    Task(Task),
    Stage(Stage),
    /// The stroke leaves the line's runs no way to fit.
    StrokeBreaks,
    /// The line can lie as the ghosts show, so it does not prove the stroke.
    CouldLie,
    /// The stroke is not where the drill is.
    Elsewhere,
    KeepMarks,
    /// On the first board: the marked cells are to be filled, or crossed.
    FillMarked,
    CrossMarked,
    OnlyRead,
}

/// What a drill asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Task {
    FullLine,
    Overlap,
    Anchored,
    ClosingRun,
    SmallGap,
    OutOfReach,
    JoinOrSplit,
    WhichRun,
    EdgeLogic,
    WhatIf,
    ColoursTouch,
    ColourCrossing,
}

/// What a stage of the first board teaches.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Stage {
    Goal,
    Drag,
    Tap,
    Hold,
    Column,
    Switch,
    Zoom,
    Finish,
}

impl Saying {
    pub(super) fn new(phrase: Phrase, line: impl Into<Option<Line>>) -> Self {
        Self { phrase, line: line.into(), fills: 0, crosses: 0 }
    }

    pub(super) fn finding<const N: usize>(self, cells: Known<N>) -> Self {
        Self { fills: cells.inked().count(), crosses: cells.empty().count(), ..self }
    }

    /// The row or column that is spoken of.
    pub fn line(&self) -> Option<Line> {
        self.line
    }
}
