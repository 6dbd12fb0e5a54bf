//! Turns errors into the data from which the markup words them.

use std::fmt::Display;
use std::io;

use super::models::to_int;
use super::text::shortened;
use super::ui::{self, Cause, Problem};
use crate::control::Cancelled;
use crate::formats::{self, Doubt, Part, Token, Unplayable};
use crate::games::mines::{self, BoardError, PositionError, SolveError, SpecError};
use crate::games::nonogram::{self, CluesError, Line};
use crate::games::sliding::{self, TilesError, Unsolvable};
use crate::grid::Cell;
use crate::jobs::DecodeError;
use crate::picture::PhotoError;
use crate::platform;
use crate::store::{BackupError, Loss, Notice, Skipped};

const MEGABYTE: u64 = 1 << 20;

pub fn of(cause: Cause) -> Problem {
    Problem { cause, ..Problem::default() }
}

pub fn unreadable(error: io::Error) -> Problem {
    if error.kind() == io::ErrorKind::NotFound {
        of(Cause::NoSuchFile)
    } else {
        with_detail(Cause::NotRead, error)
    }
}

/// A failure that is the program's own fault.
pub fn internal(detail: impl Display) -> Problem {
    with_detail(Cause::Internal, detail)
}

pub fn in_file(problem: impl Into<Problem>, file: &str) -> Problem {
    Problem { file: shortened(file), ..problem.into() }
}

/// `detail` is the system's own wording.
pub fn with_detail(cause: Cause, detail: impl Display) -> Problem {
    Problem { detail: detail.to_string().into(), ..of(cause) }
}

fn quoting(cause: Cause, found: impl Display) -> Problem {
    Problem { quoted: found.to_string().into(), ..of(cause) }
}

fn either(cause: Cause, [one, other]: [impl Display; 2]) -> Problem {
    Problem { alternative: other.to_string().into(), ..quoting(cause, one) }
}

fn in_format(cause: Cause, format: impl Display) -> Problem {
    Problem { format: format.to_string().into(), ..of(cause) }
}

fn at_cell(cause: Cause, cell: Cell) -> Problem {
    Problem { cell: cell.into(), ..of(cause) }
}

fn wrong_size(size: impl Display, smallest: usize, largest: usize) -> Problem {
    let sides = ui::SideLimits { smallest: to_int(smallest), largest: to_int(largest) };
    Problem { sides, ..quoting(Cause::Side, size) }
}

fn miscounted(cause: Cause, expected: usize, found: usize) -> Problem {
    Problem { count: ui::Miscount { expected: to_int(expected), found: to_int(found) }, ..of(cause) }
}

fn too_large(megabytes: u64) -> Problem {
    Problem { megabytes: to_int(megabytes), ..of(Cause::FileTooLarge) }
}

fn about_tiles(cause: Cause, tile: usize, other: usize) -> Problem {
    Problem { tiles: ui::TilePair { tile: to_int(tile), other: to_int(other) }, ..of(cause) }
}

impl From<formats::ReadError> for Problem {
    fn from(error: formats::ReadError) -> Self {
        use formats::Cause as Read;
        let problem = match error.cause {
            Read::Empty => of(Cause::NoPuzzle),
            Read::TooLarge => too_large(formats::MAX_FILE_MEGABYTES as u64),
            Read::Unrecognised => of(Cause::Unrecognised),
            Read::UnknownGame { found } => quoting(Cause::UnknownGame, found),
            Read::Seed => of(Cause::Seed),
            Read::Side { found, min, max } => wrong_size(found, min, max),
            Read::Unexpected { expected, found } => {
                Self { item: expected.into(), ..quoting(Cause::Unexpected, found) }
            }
            Read::NumberTooLarge { found } => quoting(Cause::NumberTooLarge, found),
            Read::Count { part, expected, found } => {
                Self { item: part.into(), ..miscounted(Cause::Count, expected, found) }
            }
            Read::Missing(part) => Self { item: part.into(), ..of(Cause::Missing) },
            Read::Repeated(part) => Self { item: part.into(), ..of(Cause::Repeated) },
            Read::UndeclaredColour { found } => quoting(Cause::UndeclaredColour, found),
            Read::NotSquare => of(Cause::NotSquare),
            Read::BrokenXml => of(Cause::BrokenXml),
            Read::Damaged(packing) => in_format(Cause::DamagedData, packing),
            Read::WrongNumber { cell } => at_cell(Cause::WrongNumber, cell),
            Read::MovesOffBoard => of(Cause::MovesOffBoard),
            Read::Ambiguous(doubt, _) => doubt.into(),
            Read::Replay(error) => error.into(),
            Read::Position(error) => error.into(),
            Read::Board(error) => error.into(),
            Read::Clues(error) => error.into(),
            Read::Tiles(error) => error.into(),
        };
        Self { line: error.line.map_or(0, to_int), ..problem }
    }
}

impl From<Doubt> for Problem {
    fn from(doubt: Doubt) -> Self {
        match doubt {
            Doubt::Game => of(Cause::EitherGame),
            Doubt::Ink(symbols) => either(Cause::EitherInk, symbols),
            Doubt::Pieces => of(Cause::OneOrSeveral),
            Doubt::Order => of(Cause::EitherOrder),
            Doubt::Shape(sizes) => either(Cause::EitherShape, sizes),
            Doubt::Moves => of(Cause::ScrambleOrSolution),
        }
    }
}

impl From<Unplayable> for Problem {
    fn from(error: Unplayable) -> Self {
        match error {
            Unplayable::Format(packing) => in_format(Cause::ForeignReplay, packing),
            Unplayable::Version(packing, version) => {
                Self { quoted: version.to_string().into(), ..in_format(Cause::ReplayVersion, packing) }
            }
            Unplayable::Rules => of(Cause::ReplayRules),
            Unplayable::Result => of(Cause::ReplayResult),
        }
    }
}

impl From<Token> for ui::Item {
    fn from(token: Token) -> Self {
        match token {
            Token::Number => Self::Number,
            Token::Size => Self::Size,
            Token::StartCell => Self::StartCell,
            Token::HexDigit => Self::HexDigit,
            Token::MinesCell => Self::MinesCell,
            Token::Symbol => Self::Symbol,
            Token::Colour => Self::Colour,
            Token::ColourKey => Self::ColourKey,
            Token::ColouredRun => Self::ColouredRun,
        }
    }
}

impl From<Part> for ui::Item {
    fn from(part: Part) -> Self {
        match part {
            Part::Rows => Self::Rows,
            Part::Columns => Self::Columns,
            Part::Clues => Self::Clues,
            Part::Cells => Self::Cells,
            Part::HexDigits => Self::HexDigits,
            Part::Bytes => Self::Bytes,
            Part::Mines => Self::Mines,
        }
    }
}

impl From<BoardError> for Problem {
    fn from(error: BoardError) -> Self {
        match error {
            BoardError::Spec(SpecError::Size { size }) => wrong_size(size, mines::MIN_SIDE, mines::MAX_SIDE),
            BoardError::Spec(SpecError::NoMines) => of(Cause::NoMines),
            BoardError::Spec(SpecError::TooManyMines { mines, most, .. }) => {
                miscounted(Cause::TooManyMines, most, mines)
            }
            BoardError::MineOffBoard { cell, .. } | BoardError::StartOffBoard { cell, .. } => {
                at_cell(Cause::OffBoard, cell)
            }
            BoardError::RepeatedMine { cell } => at_cell(Cause::RepeatedMine, cell),
            BoardError::StartOnMine { cell } => at_cell(Cause::StartOnMine, cell),
        }
    }
}

impl From<PositionError> for Problem {
    fn from(error: PositionError) -> Self {
        match error {
            PositionError::Spec(error) => BoardError::Spec(error).into(),
            PositionError::CellCount { size, found } => {
                Self { item: ui::Item::Cells, ..miscounted(Cause::Count, size.area(), found) }
            }
            PositionError::NumberTooHigh { cell, .. } => at_cell(Cause::NumberTooHigh, cell),
        }
    }
}

impl From<SolveError> for Problem {
    fn from(error: SolveError) -> Self {
        match error {
            SolveError::NoLayout => of(Cause::NoLayout),
            SolveError::Cancelled => internal(error),
        }
    }
}

impl From<CluesError> for Problem {
    fn from(error: CluesError) -> Self {
        match error {
            CluesError::Size { size } => wrong_size(size, 1, nonogram::MAX_SIDE),
            CluesError::DoesNotFit { line, needed, length } => {
                let (cause, index) = match line {
                    Line::Row(index) => (Cause::RowTooLong, index),
                    Line::Column(index) => (Cause::ColumnTooLong, index),
                };
                Self { row_or_column: to_int(index + 1), ..miscounted(cause, length, needed) }
            }
            CluesError::TotalsDiffer { rows, columns } => {
                let totals = ui::ClueTotals { rows: to_int(rows), columns: to_int(columns) };
                Self { totals, ..of(Cause::TotalsDiffer) }
            }
            CluesError::ColourTotalsDiffer { colour, rows, columns } => {
                let totals = ui::ClueTotals { rows: to_int(rows), columns: to_int(columns) };
                Self { totals, ..quoting(Cause::ColourTotalsDiffer, colour.to_string()) }
            }
            CluesError::TooManyColours { found } => {
                miscounted(Cause::TooManyColours, nonogram::MAX_COLOURS, found)
            }
        }
    }
}

impl From<TilesError> for Problem {
    fn from(error: TilesError) -> Self {
        match error {
            TilesError::Size { size, min, max } => wrong_size(size, min, max),
            TilesError::UnevenRow { row, found, expected } => {
                Self { row_or_column: to_int(row), ..miscounted(Cause::UnevenRow, expected, found) }
            }
            TilesError::Count { expected, found, .. } => {
                Self { item: ui::Item::Cells, ..miscounted(Cause::Count, expected, found) }
            }
            TilesError::TooHigh { tile, highest } => about_tiles(Cause::TileTooHigh, tile, highest),
            TilesError::Duplicate { tile, missing } => about_tiles(Cause::TileTwice, tile, missing),
        }
    }
}

impl From<Unsolvable> for Problem {
    fn from(Unsolvable { swap: [tile, other] }: Unsolvable) -> Self {
        about_tiles(Cause::Unsolvable, tile, other)
    }
}

impl From<DecodeError> for Problem {
    fn from(error: DecodeError) -> Self {
        match error {
            DecodeError::Missing => of(Cause::NoSuchFile),
            DecodeError::Unreadable { reason } => with_detail(Cause::NotRead, reason),
            DecodeError::Photo(error) => error.into(),
        }
    }
}

impl From<PhotoError> for Problem {
    fn from(error: PhotoError) -> Self {
        match error {
            PhotoError::Empty => of(Cause::EmptyFile),
            PhotoError::NotAPicture => of(Cause::NotAPicture),
            PhotoError::Unreadable { format } => in_format(Cause::ForeignFormat, format),
            PhotoError::UnsupportedVariant { format } => in_format(Cause::RareVariant, format),
            PhotoError::Truncated { format } => in_format(Cause::Truncated, format),
            PhotoError::Damaged { format } => in_format(Cause::DamagedPhoto, format),
            PhotoError::FileTooLarge { max_bytes, .. } => {
                // The limit is a round number in one of the two kinds of megabyte.
                let unit = if max_bytes.is_multiple_of(MEGABYTE) { MEGABYTE } else { 1_000_000 };
                too_large(max_bytes / unit)
            }
            PhotoError::TooManyPixels { width, height, max_megapixels } => {
                let pixels = ui::PixelExcess {
                    width: to_int(width),
                    height: to_int(height),
                    most_megapixels: to_int(max_megapixels),
                };
                Self { pixels, ..of(Cause::TooManyPixels) }
            }
            PhotoError::NotEnoughMemory { megabytes } => {
                Self { megabytes: to_int(megabytes), ..of(Cause::NotEnoughMemory) }
            }
            PhotoError::Cancelled => internal(error),
        }
    }
}

impl From<platform::ReadError> for Problem {
    fn from(error: platform::ReadError) -> Self {
        match error {
            platform::ReadError::TooLarge { limit, .. } => too_large(limit / MEGABYTE),
            platform::ReadError::Io(error) => unreadable(error),
        }
    }
}

impl From<BackupError> for Problem {
    fn from(error: BackupError) -> Self {
        of(match error {
            BackupError::NotABackup => Cause::NotABackup,
            BackupError::Newer => Cause::NewerBackup,
            BackupError::Damaged => Cause::DamagedBackup,
        })
    }
}

impl From<Loss> for Problem {
    fn from(loss: Loss) -> Self {
        let none = ui::LeftOut::default();
        match loss {
            Loss::Results(count) => {
                Self { left_out: ui::LeftOut { results: to_int(count), ..none }, ..of(Cause::LostResults) }
            }
            Loss::Moves(count) => {
                Self { left_out: ui::LeftOut { moves: to_int(count), ..none }, ..of(Cause::LostMoves) }
            }
            Loss::Settings(names) => quoting(Cause::LostSettings, names.join(", ")),
        }
    }
}

impl From<Skipped> for Problem {
    fn from(Skipped { results, replays, pictures, documents, is_incomplete }: Skipped) -> Self {
        let left_out = ui::LeftOut {
            results: to_int(results),
            others: to_int(replays + pictures + documents),
            moves: 0,
        };
        Self { left_out, ..of(if is_incomplete { Cause::CutBackup } else { Cause::PartlyImported }) }
    }
}

impl From<Notice> for Problem {
    fn from(notice: Notice) -> Self {
        match notice {
            Notice::Damaged { file, kept_as } => {
                let kept_as = kept_as.as_ref().unwrap_or(&file).into();
                Self { kept_as, ..in_file(of(Cause::DamagedSave), &file) }
            }
            Notice::Salvaged { file, lost, kept_as } => {
                Self { kept_as: kept_as.unwrap_or_default().into(), ..in_file(lost, &file) }
            }
            Notice::Newer { file } => in_file(of(Cause::NewerSave), &file),
            Notice::Unreadable { file, reason } => in_file(with_detail(Cause::NotRead, reason), &file),
            Notice::DiskFull => of(Cause::DiskFull),
            Notice::ReadOnly => of(Cause::ReadOnly),
            Notice::WriteFailed { reason } => with_detail(Cause::NotSaving, reason),
        }
    }
}

impl From<nonogram::GenerateError> for Problem {
    fn from(error: nonogram::GenerateError) -> Self {
        match error {
            nonogram::GenerateError::BudgetSpent { .. } => of(Cause::NoFairBoard),
            other => internal(other),
        }
    }
}

/// The window checks what it asks for, so these refusals would be its own fault.
macro_rules! internal_errors {
    ($($error:ty),+) => {$(
        impl From<$error> for Problem {
            fn from(error: $error) -> Self {
                internal(error)
            }
        }
    )+};
}

internal_errors!(Cancelled, mines::GenerateError, sliding::GenerateError);
