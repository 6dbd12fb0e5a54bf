//! Between shared Rust types and the markup's.

use std::ops::RangeInclusive;

use super::models::{to_int, to_usize};
use super::ui;
use crate::games::coach::{Sign, Technique};
use crate::grid::{Cell, Direction, Size};
use crate::input::Rect;
use crate::play::{GameKind, Measure, Outcome, Standing};

/// Converts both ways between two enums that have the same variants.
macro_rules! same_variants {
    ($ours:ty, $markup:ty, [$($variant:ident),+]) => {
        impl From<$ours> for $markup {
            fn from(value: $ours) -> Self {
                match value { $(<$ours>::$variant => Self::$variant,)+ }
            }
        }
        impl From<$markup> for $ours {
            fn from(value: $markup) -> Self {
                match value { $(<$markup>::$variant => Self::$variant,)+ }
            }
        }
    };
}
pub(super) use same_variants;

same_variants!(GameKind, ui::GameKind, [Mines, Nonogram, Numbers, Picture]);
same_variants!(Direction, ui::Direction, [Up, Down, Left, Right]);
same_variants!(Outcome, ui::RecordOutcome, [Won, Lost, Abandoned]);
same_variants!(Standing, ui::Standing, [Ranked, Unranked, Assisted]);
same_variants!(
    Measure,
    ui::Measure,
    [
        Time,
        EstimatedTime,
        ThreeBv,
        ThreeBvPerSecond,
        Clicks,
        Digs,
        Flags,
        Chords,
        Efficiency,
        Zini,
        Moves,
        MovesPerSecond,
        MovesOverPar
    ]
);

/// One way only, since the markup has a value for no technique too.
macro_rules! technique_of {
    ($($variant:ident),+) => {
        pub fn technique_of(technique: Option<Technique>) -> ui::Technique {
            match technique {
                None => ui::Technique::None,
                $(Some(Technique::$variant) => ui::Technique::$variant,)+
            }
        }
    };
}
technique_of! {
    JustEnough, Satisfied, Chording, OneOne, OneTwo, OneTwoOne, OneTwoTwoOne, Reduction,
    HolesAndCorners, Chain, MineCount, Guessing, FullLine, Overlap, Anchored, ClosingRun,
    SmallGap, OutOfReach, JoinOrSplit, WhichRun, EdgeLogic, WhatIf, ColoursTouch, ColourCrossing,
    OneTile, MovingRuns, RowEnd, LastRows, LastSquare
}

impl From<Sign> for ui::CellSign {
    fn from(sign: Sign) -> Self {
        let plain = |kind| Self { kind, ..Self::default() };
        match sign {
            Sign::Clue => plain(ui::Sign::Clue),
            Sign::Shade => plain(ui::Sign::Shade),
            Sign::Dots => plain(ui::Sign::Dots),
            Sign::Mine => plain(ui::Sign::Mine),
            Sign::Safe => plain(ui::Sign::Safe),
            Sign::Filled => plain(ui::Sign::Filled),
            Sign::Ink(index) => Self { number: index.into(), ..plain(ui::Sign::Ink) },
            Sign::Crossed => plain(ui::Sign::Crossed),
            Sign::Target => plain(ui::Sign::Target),
            Sign::Broken => plain(ui::Sign::Broken),
            Sign::Label(number) => Self { number: number.into(), ..plain(ui::Sign::Label) },
        }
    }
}

impl From<Rect> for ui::Area {
    fn from(Rect { x, y, width, height }: Rect) -> Self {
        Self { x, y, width, height }
    }
}

impl From<Cell> for ui::CellPlace {
    fn from(cell: Cell) -> Self {
        Self { column: to_int(cell.x), row: to_int(cell.y) }
    }
}

impl From<Size> for ui::GridSize {
    fn from(size: Size) -> Self {
        Self { columns: to_int(size.width), rows: to_int(size.height) }
    }
}

impl From<ui::GridSize> for Size {
    fn from(size: ui::GridSize) -> Self {
        Self::new(to_usize(size.columns), to_usize(size.rows))
    }
}

pub fn side_limits(sides: RangeInclusive<usize>) -> ui::SideLimits {
    ui::SideLimits { smallest: to_int(*sides.start()), largest: to_int(*sides.end()) }
}

/// A random deal with no size yet.
pub fn plain_setup(game: GameKind) -> ui::Setup {
    ui::Setup { game: game.into(), ..Default::default() }
}

pub fn with_size(setup: ui::Setup, size: Size) -> ui::Setup {
    ui::Setup { width: to_int(size.width), height: to_int(size.height), ..setup }
}

/// The arrow key that a command stands for.
pub fn direction_of(command: ui::Command) -> Option<Direction> {
    match command {
        ui::Command::Up => Some(Direction::Up),
        ui::Command::Down => Some(Direction::Down),
        ui::Command::Left => Some(Direction::Left),
        ui::Command::Right => Some(Direction::Right),
        _ => None,
    }
}
