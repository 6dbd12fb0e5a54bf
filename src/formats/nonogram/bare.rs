//! `.nin`, `.mk` and `.cwd`: two sides, the row clues and the column clues, with no words.
//!
//! `.nin` gives the width first. The other two give the height first, and mark the end of the rows.

use super::NonogramFormat;
use super::clue_list::{self, ClueList, assemble};
use crate::formats::NONOGRAM_SIDES;
use crate::formats::error::{Cause, Part, ReadError, Token};
use crate::formats::text::{Line, Lines, is_number, side, words};
use crate::games::nonogram::Clues;
use crate::grid::Size;

struct File<'a> {
    /// In the order written.
    sides: [usize; 2],
    sides_share_a_line: bool,
    body: ClueList<'a>,
}

/// Whether a text that cannot be read was meant as clues: a size, then lines that are no grid's rows.
pub fn seems_so(text: &str, named: Option<NonogramFormat>) -> bool {
    let mut lines = Lines::opening(text);
    let Some(first) = lines.next() else { return false };
    let has_size = match words(first.text).take(3).collect::<Vec<_>>()[..] {
        [one] => side(one, NONOGRAM_SIDES).is_ok(),
        [one, other] => is_number(one) && is_number(other),
        _ => false,
    };
    let has_clue = |line: Line| words(line.text).take(1).all(|word| is_number(word) && word.len() <= 3);
    let has_clue = Lines::opening(text).nth(1).is_none_or(has_clue);
    let widths: Vec<usize> = lines.map(|line| words(line.text).count()).collect();
    let is_grid = !widths.is_empty() && widths.iter().all(|&width| width > 1 && width == widths[0]);
    has_size && (named.is_some() || has_clue && !is_grid)
}

pub fn read(text: &str, named: Option<NonogramFormat>) -> Result<Clues, ReadError> {
    let file = File::open(text)?;
    let [first, second] = file.sides;
    let (width_first, height_first) = (Size::new(first, second), Size::new(second, first));
    if file.body.lines.clone().any(is_hash) {
        return file.read_split(height_first, is_hash);
    }
    let as_cwd = || file.read_split_by_blank(height_first);
    let as_nin = || file.read_unsplit(width_first);
    if !file.sides_share_a_line {
        return as_cwd();
    }
    // Split in the wrong place, the clues all but never add up, so the name seldom decides.
    let seems_height_first = match named {
        Some(NonogramFormat::Nin) => false,
        Some(NonogramFormat::Mk | NonogramFormat::Cwd) => true,
        _ => file.has_blank_after(first) && file.body.length() > first + second,
    };
    if seems_height_first {
        as_cwd().or_else(|error| as_nin().or(Err(error)))
    } else {
        as_nin()
            .or_else(|error| if file.has_blank_after(first) { as_cwd().or(Err(error)) } else { Err(error) })
    }
}

pub(super) fn write_nin(clues: &Clues) -> String {
    write(format!("{} {}", clues.size().width, clues.size().height), "", clues)
}

pub(super) fn write_mk(clues: &Clues) -> String {
    write(format!("{} {}", clues.size().height, clues.size().width), "#\n", clues)
}

pub(super) fn write_cwd(clues: &Clues) -> String {
    write(format!("{}\n{}", clues.size().height, clues.size().width), "\n", clues)
}

fn write(sides: String, divider: &str, clues: &Clues) -> String {
    let (rows, columns) = clue_list::write(clues, " ", "0");
    format!("{sides}\n{rows}{divider}{columns}")
}

fn is_hash(line: Line) -> bool {
    line.text == "#"
}

impl<'a> File<'a> {
    fn open(text: &'a str) -> Result<Self, ReadError> {
        let mut lines = Lines::new(text);
        let first = lines.next_content().ok_or(Cause::Empty)?;
        let sides_share_a_line = words(first.text).count() > 1;
        let second = if sides_share_a_line { None } else { lines.next_content() };
        let header = [first].into_iter().chain(second);
        let header = header.flat_map(|line| words(line.text).map(move |text| Line { text, ..line }));
        let [one, other] = header.take(3).collect::<Vec<_>>()[..] else {
            return Err(Cause::unexpected(Token::Size, first.text).at(first.number));
        };
        let read = |word: Line| side(word.text, NONOGRAM_SIDES).map_err(|cause| cause.at(word.number));
        let body =
            ClueList { lines, part: Part::Clues, heading: first.number, ends_file: true, is_key: |_| false };
        Ok(Self { sides: [read(one)?, read(other)?], sides_share_a_line, body })
    }

    fn has_blank_after(&self, clues: usize) -> bool {
        self.body.lines.clone().filter(|line| !line.is_comment()).nth(clues).is_some_and(Line::is_blank)
    }

    fn read_unsplit(&self, size: Size) -> Result<Clues, ReadError> {
        let mut rows = self.body.read(size.height + size.width)?;
        let columns = rows.split_off(size.height);
        assemble(rows, columns)
    }

    fn read_split_by_blank(&self, size: Size) -> Result<Clues, ReadError> {
        if self.body.written() >= size.height + size.width || !self.has_blank_after(size.height) {
            return self.read_unsplit(size);
        }
        let divider = self.body.lines.clone().filter(|line| !line.is_comment()).nth(size.height);
        self.read_split(size, |line| divider.is_some_and(|divider| divider.number == line.number))
    }

    fn read_split(&self, size: Size, is_divider: impl Fn(Line) -> bool) -> Result<Clues, ReadError> {
        let mut lines = self.body.lines.clone();
        let rows =
            ClueList { lines: lines.take_until(is_divider), part: Part::Rows, ends_file: false, ..self.body };
        let heading = lines.next().map_or(self.body.heading, |divider| divider.number);
        let columns = ClueList { lines, part: Part::Columns, heading, ..self.body };
        assemble(rows.read(size.height)?, columns.read(size.width)?)
    }
}
