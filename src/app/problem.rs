//! Turns errors into the data from which the markup words them.

use std::fmt::Display;
use std::io;

use super::models::int;
use super::ui::{Cause, Problem};
use crate::control::Cancelled;
use crate::formats::{self, Part, Token};
use crate::games::mines::{self, BoardError, SpecError};
use crate::games::nonogram::{self, CluesError, Line};
use crate::games::sliding::{self, TilesError, Unsolvable};
use crate::jobs::DecodeError;
use crate::picture::PhotoError;
use crate::platform;
use crate::store::{BackupError, Notice};

const MEGABYTE: u64 = 1 << 20;

/// A failure that is the program's own fault.
pub fn internal(detail: impl Display) -> Problem {
    with_text(Cause::Internal, detail)
}

pub fn named(problem: impl Into<Problem>, file: String) -> Problem {
    Problem { file: file.into(), ..problem.into() }
}

pub fn with_text(cause: Cause, text: impl Display) -> Problem {
    Problem { text: text.to_string().into(), ..cause.into() }
}

fn with_numbers<const N: usize>(cause: Cause, numbers: [usize; N]) -> Problem {
    let number = |place: usize| numbers.get(place).copied().map_or(0, int);
    Problem { first: number(0), second: number(1), third: number(2), ..cause.into() }
}

impl From<Cause> for Problem {
    fn from(cause: Cause) -> Self {
        Self { cause, ..Self::default() }
    }
}

impl From<formats::ReadError> for Problem {
    fn from(error: formats::ReadError) -> Self {
        use formats::Cause as Read;
        let problem = match error.cause {
            Read::Empty => Cause::NoPuzzle.into(),
            Read::TooLarge => with_numbers(Cause::FileTooLarge, [formats::MAX_FILE_MEGABYTES]),
            Read::Unrecognised => Cause::Unrecognised.into(),
            Read::UnknownGame { found } => with_text(Cause::UnknownGame, found),
            Read::Seed => Cause::Seed.into(),
            Read::Side { found, min, max } => {
                Self { text: found.into(), ..with_numbers(Cause::Side, [min, max]) }
            }
            Read::Unexpected { expected, found } => {
                Self { item: expected.into(), ..with_text(Cause::Unexpected, found) }
            }
            Read::NumberTooLarge { found } => with_text(Cause::NumberTooLarge, found),
            Read::Count { part, expected, found } => {
                Self { item: part.into(), ..with_numbers(Cause::Count, [expected, found]) }
            }
            Read::Missing(part) => Self { item: part.into(), ..Cause::Missing.into() },
            Read::Repeated(part) => Self { item: part.into(), ..Cause::Repeated.into() },
            Read::Colour => Cause::Colour.into(),
            Read::NotSquare => Cause::NotSquare.into(),
            Read::BrokenXml => Cause::BrokenXml.into(),
            Read::Position(_) => Cause::Position.into(),
            Read::Board(error) => error.into(),
            Read::Clues(error) => error.into(),
            Read::Tiles(error) => error.into(),
        };
        Self { line: error.line.map_or(0, int), ..problem }
    }
}

impl From<Token> for super::ui::Item {
    fn from(token: Token) -> Self {
        match token {
            Token::Number => Self::Number,
            Token::Size => Self::Size,
            Token::StartCell => Self::StartCell,
            Token::HexDigit => Self::HexDigit,
            Token::MinesCell => Self::MinesCell,
        }
    }
}

impl From<Part> for super::ui::Item {
    fn from(part: Part) -> Self {
        match part {
            Part::Rows => Self::Rows,
            Part::Columns => Self::Columns,
            Part::Clues => Self::Clues,
            Part::Cells => Self::Cells,
            Part::HexDigits => Self::HexDigits,
            Part::Bytes => Self::Bytes,
        }
    }
}

fn wrong_size(size: impl Display, min: usize, max: usize) -> Problem {
    Problem { text: size.to_string().into(), ..with_numbers(Cause::Side, [min, max]) }
}

impl From<BoardError> for Problem {
    fn from(error: BoardError) -> Self {
        match error {
            BoardError::Spec(SpecError::Size { size }) => wrong_size(size, mines::MIN_SIDE, mines::MAX_SIDE),
            BoardError::Spec(SpecError::NoMines) => Cause::NoMines.into(),
            BoardError::Spec(SpecError::TooManyMines { mines, most, .. }) => {
                with_numbers(Cause::TooManyMines, [most, mines])
            }
            BoardError::MineOffBoard { cell, .. } | BoardError::StartOffBoard { cell, .. } => {
                with_numbers(Cause::OffBoard, [cell.x, cell.y])
            }
            BoardError::RepeatedMine { cell } => with_numbers(Cause::RepeatedMine, [cell.x, cell.y]),
            BoardError::StartOnMine { cell } => with_numbers(Cause::StartOnMine, [cell.x, cell.y]),
        }
    }
}

impl From<CluesError> for Problem {
    fn from(error: CluesError) -> Self {
        match error {
            CluesError::Size { size } => wrong_size(size, 1, nonogram::MAX_SIDE),
            CluesError::DoesNotFit { line: Line::Row(index), needed, length } => {
                with_numbers(Cause::RowTooLong, [index + 1, needed, length])
            }
            CluesError::DoesNotFit { line: Line::Column(index), needed, length } => {
                with_numbers(Cause::ColumnTooLong, [index + 1, needed, length])
            }
            CluesError::TotalsDiffer { rows, columns } => with_numbers(Cause::TotalsDiffer, [rows, columns]),
        }
    }
}

impl From<TilesError> for Problem {
    fn from(error: TilesError) -> Self {
        match error {
            TilesError::Size { size, min, max } => wrong_size(size, min, max),
            TilesError::UnevenRow { row, found, expected } => {
                with_numbers(Cause::UnevenRow, [row, found, expected])
            }
            TilesError::Count { expected, found, .. } => {
                Self { item: Part::Cells.into(), ..with_numbers(Cause::Count, [expected, found]) }
            }
            TilesError::TooHigh { tile, highest } => with_numbers(Cause::TileTooHigh, [tile, highest]),
            TilesError::Duplicate { tile, missing } => with_numbers(Cause::TileTwice, [tile, missing]),
        }
    }
}

impl From<Unsolvable> for Problem {
    fn from(Unsolvable { swap }: Unsolvable) -> Self {
        with_numbers(Cause::Unsolvable, swap)
    }
}

impl From<DecodeError> for Problem {
    fn from(error: DecodeError) -> Self {
        let error = match error {
            DecodeError::Missing => return Cause::NoSuchFile.into(),
            DecodeError::Unreadable { reason } => return with_text(Cause::NotRead, reason),
            DecodeError::Photo(error) => error,
        };
        match error {
            PhotoError::Empty => Cause::EmptyFile.into(),
            PhotoError::NotAPicture => Cause::NotAPicture.into(),
            PhotoError::Unreadable { format } => with_text(Cause::ForeignFormat, format),
            PhotoError::UnsupportedVariant { format, .. } => with_text(Cause::RareVariant, format),
            PhotoError::Truncated { format } => with_text(Cause::Truncated, format),
            PhotoError::Damaged { format, .. } => with_text(Cause::DamagedPhoto, format),
            PhotoError::FileTooLarge { max_bytes, .. } => {
                // The limit is a round number in one of the two kinds of megabyte.
                let unit = if max_bytes.is_multiple_of(MEGABYTE) { MEGABYTE } else { 1_000_000 };
                with_numbers(Cause::FileTooLarge, [(max_bytes / unit) as usize])
            }
            PhotoError::TooManyPixels { width, height, max_megapixels } => {
                with_numbers(Cause::TooManyPixels, [width as usize, height as usize, max_megapixels as usize])
            }
            PhotoError::Cancelled => internal(error),
        }
    }
}

impl From<io::Error> for Problem {
    fn from(error: io::Error) -> Self {
        if error.kind() == io::ErrorKind::NotFound {
            Cause::NoSuchFile.into()
        } else {
            with_text(Cause::NotRead, error)
        }
    }
}

impl From<platform::ReadError> for Problem {
    fn from(error: platform::ReadError) -> Self {
        match error {
            platform::ReadError::TooLarge { limit, .. } => {
                with_numbers(Cause::FileTooLarge, [(limit / MEGABYTE) as usize])
            }
            platform::ReadError::Io(error) => error.into(),
        }
    }
}

impl From<BackupError> for Problem {
    fn from(error: BackupError) -> Self {
        Self::from(match error {
            BackupError::NotABackup => Cause::NotABackup,
            BackupError::Newer => Cause::NewerBackup,
            BackupError::Damaged => Cause::DamagedBackup,
        })
    }
}

impl From<Notice> for Problem {
    fn from(notice: Notice) -> Self {
        match notice {
            Notice::Damaged { file, kept_as } => {
                named(with_text(Cause::DamagedSave, kept_as.unwrap_or_else(|| file.clone())), file)
            }
            Notice::Newer { file } => named(Cause::NewerSave, file),
            Notice::Unreadable { file, reason } => named(with_text(Cause::NotRead, reason), file),
            Notice::DiskFull => Cause::DiskFull.into(),
            Notice::ReadOnly => Cause::ReadOnly.into(),
            Notice::WriteFailed { reason } => with_text(Cause::NotSaving, reason),
        }
    }
}

impl From<nonogram::GenerateError> for Problem {
    fn from(error: nonogram::GenerateError) -> Self {
        match error {
            nonogram::GenerateError::Blank => Cause::BlankPicture.into(),
            nonogram::GenerateError::BudgetSpent { .. } => Cause::NoFairBoard.into(),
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
