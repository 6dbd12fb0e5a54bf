//! Between shared Rust types and the markup's.

use std::ops::RangeInclusive;
use std::time::Duration;

use slint::SharedString;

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

pub fn technique_of(technique: Option<Technique>) -> ui::Technique {
    let Some(technique) = technique else { return ui::Technique::None };
    match technique {
        Technique::JustEnough => ui::Technique::JustEnough,
        Technique::Satisfied => ui::Technique::Satisfied,
        Technique::Chording => ui::Technique::Chording,
        Technique::OneOne => ui::Technique::OneOne,
        Technique::OneTwo => ui::Technique::OneTwo,
        Technique::OneTwoOne => ui::Technique::OneTwoOne,
        Technique::OneTwoTwoOne => ui::Technique::OneTwoTwoOne,
        Technique::Reduction => ui::Technique::Reduction,
        Technique::HolesAndCorners => ui::Technique::HolesAndCorners,
        Technique::Chain => ui::Technique::Chain,
        Technique::MineCount => ui::Technique::MineCount,
        Technique::Guessing => ui::Technique::Guessing,
        Technique::FullLine => ui::Technique::FullLine,
        Technique::Overlap => ui::Technique::Overlap,
        Technique::Anchored => ui::Technique::Anchored,
        Technique::ClosingRun => ui::Technique::ClosingRun,
        Technique::SmallGap => ui::Technique::SmallGap,
        Technique::OutOfReach => ui::Technique::OutOfReach,
        Technique::JoinOrSplit => ui::Technique::JoinOrSplit,
        Technique::WhichRun => ui::Technique::WhichRun,
        Technique::EdgeLogic => ui::Technique::EdgeLogic,
        Technique::WhatIf => ui::Technique::WhatIf,
        Technique::ColoursTouch => ui::Technique::ColoursTouch,
        Technique::ColourCrossing => ui::Technique::ColourCrossing,
        Technique::OneTile => ui::Technique::OneTile,
        Technique::MovingRuns => ui::Technique::MovingRuns,
        Technique::RowEnd => ui::Technique::RowEnd,
        Technique::LastRows => ui::Technique::LastRows,
        Technique::LastSquare => ui::Technique::LastSquare,
    }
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

/// A player's text, with its middle left out if it would crowd out the words round it.
pub fn shortened(text: &str) -> SharedString {
    const KEPT_AT_EACH_END: usize = 30;
    let characters: Vec<char> = text.chars().collect();
    if characters.len() <= 2 * KEPT_AT_EACH_END + 1 {
        return text.into();
    }
    let start = String::from_iter(&characters[..KEPT_AT_EACH_END]);
    let end = String::from_iter(&characters[characters.len() - KEPT_AT_EACH_END..]);
    slint::format!("{start}…{end}")
}

/// Empty for none.
pub fn figure_text(figure: Option<u32>) -> SharedString {
    figure.map(|figure| slint::format!("{figure}")).unwrap_or_default()
}

/// "1:48", or "1:01:48".
pub fn clock_text(time: Duration) -> SharedString {
    let hours = time.as_secs() / 3600;
    let minutes = time.as_secs() / 60 % 60;
    let seconds = time.as_secs() % 60;
    if hours == 0 {
        slint::format!("{minutes}:{seconds:02}")
    } else {
        slint::format!("{hours}:{minutes:02}:{seconds:02}")
    }
}

/// "1:48.39". After an hour the hundredths would only crowd out the rest.
pub fn precise_clock_text(time: Duration) -> SharedString {
    if time >= Duration::from_hours(1) {
        return clock_text(time);
    }
    slint::format!("{}.{:02}", clock_text(time), time.subsec_millis() / 10)
}

pub fn measure_text(measure: Measure, value: f64) -> SharedString {
    match measure {
        Measure::Time | Measure::EstimatedTime => {
            precise_clock_text(Duration::from_millis((value * 1000.0).round() as u64))
        }
        Measure::ThreeBvPerSecond | Measure::MovesPerSecond => slint::format!("{value:.2}"),
        Measure::Efficiency => slint::format!("{}%", value.floor()),
        _ if value < 0.0 => slint::format!("−{}", -value),
        _ => slint::format!("{value}"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_clock_gains_hours_only_when_it_needs_them_and_never_rounds_up() {
        assert_eq!(clock_text(Duration::from_millis(3_599_999)), "59:59");
        assert_eq!(clock_text(Duration::from_secs(3708)), "1:01:48");
        assert_eq!(precise_clock_text(Duration::from_millis(108_399)), "1:48.39");
        assert_eq!(precise_clock_text(Duration::from_millis(8_059)), "0:08.05");
    }
}
