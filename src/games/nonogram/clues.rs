//! The numbers beside the rows and the columns.

use serde::{Deserialize, Serialize};

use super::kind::by_inks;
use super::known::Painted;
use super::limits::{CluesError, check_palette, check_size};
use super::word::Word;
use super::{Bitmap, Colour, Ink, Line, MAX_COLOURS};
use crate::grid::Size;

/// Every line's runs. Each clue fits its line, and rows and columns fill as many cells with each ink.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "UncheckedClues")]
pub struct Clues {
    rows: Vec<Vec<u8>>,
    columns: Vec<Vec<u8>>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    palette: Vec<Colour>,
    /// Of each run of each line, in the order of [`Line::all`]. Black and white has none.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    inks: Vec<Vec<Ink>>,
}

#[derive(Deserialize)]
struct UncheckedClues {
    rows: Vec<Vec<usize>>,
    columns: Vec<Vec<usize>>,
    #[serde(default)]
    palette: Vec<Colour>,
    #[serde(default)]
    inks: Vec<Vec<Ink>>,
}

/// One line's runs.
#[derive(Clone, Copy)]
pub(super) struct Clue<'a> {
    pub runs: &'a [u8],
    /// Black and white needs none.
    pub inks: &'a [Ink],
}

impl Clue<'_> {
    #[inline(always)]
    pub fn ink(self, index: usize) -> Ink {
        self.inks.get(index).copied().unwrap_or_default()
    }

    /// Whether the cell after the run is empty: the next run has the same ink, or there is none.
    #[inline(always)]
    pub fn has_gap_after(self, index: usize) -> bool {
        self.inks.get(index + 1).is_none_or(|&next| next == self.inks[index])
    }

    /// The cells that the runs take when they are packed, with one more after the last.
    pub fn packed_length(self) -> usize {
        let with_gap = |(index, &run)| usize::from(run) + usize::from(self.has_gap_after(index));
        self.runs.iter().enumerate().map(with_gap).sum()
    }

    pub fn is_met_by<W: Word, const N: usize>(self, painted: Painted<W, N>) -> bool {
        painted.runs().eq(self.runs.iter().enumerate().map(|(index, &run)| (run, self.ink(index))))
    }
}

impl Clues {
    /// In black and white. The size is the number of columns by the number of rows. Runs of 0 are dropped.
    pub fn new(rows: Vec<Vec<usize>>, columns: Vec<Vec<usize>>) -> Result<Self, CluesError> {
        let inked = |lines: Vec<Vec<usize>>| {
            lines.into_iter().map(|runs| runs.into_iter().map(|run| (run, Ink::FIRST))).collect()
        };
        Self::coloured(inked(rows), inked(columns), Vec::new())
    }

    /// As [`Self::new`], from the length and ink of each run.
    ///
    /// # Panics
    /// If the palette lacks an ink.
    pub fn coloured<R: IntoIterator<Item = (usize, Ink)>>(
        rows: Vec<R>,
        columns: Vec<R>,
        palette: Vec<Colour>,
    ) -> Result<Self, CluesError> {
        let size = Size::new(columns.len(), rows.len());
        check_size(size)?;
        check_palette(palette.len())?;
        let mut totals = [[0; 2]; MAX_COLOURS];
        let check = |(line, runs): (Line, R)| {
            let (mut needed, mut previous, mut kept) = (0usize, None, Vec::new());
            let length = line.length(size);
            for (run, ink) in runs.into_iter().filter(|&(run, _)| run > 0) {
                assert!(ink.is_in(&palette), "the palette lacks {ink:?}");
                let gap = usize::from(previous.replace(ink) == Some(ink));
                needed = needed.saturating_add(run).saturating_add(gap);
                if needed <= length {
                    totals[ink.index()][usize::from(matches!(line, Line::Column(_)))] += run;
                    kept.push((run as u8, ink));
                }
            }
            if needed > length { Err(CluesError::DoesNotFit { line, needed, length }) } else { Ok(kept) }
        };
        let lines: Vec<_> =
            Line::all(size).zip(rows.into_iter().chain(columns)).map(check).collect::<Result<_, _>>()?;
        if let Some(index) = totals.iter().position(|[rows, columns]| rows != columns) {
            let [rows, columns] = totals[index];
            return Err(match palette.get(index) {
                Some(&colour) => CluesError::ColourTotalsDiffer { colour, rows, columns },
                None => CluesError::TotalsDiffer { rows, columns },
            });
        }
        Ok(Self::from_lines(size, palette, |line| lines[line.index(size)].iter().copied()))
    }

    pub fn of(picture: &Bitmap) -> Self {
        fn read<const N: usize>(picture: &Bitmap) -> Clues {
            let runs = |line| picture.painted::<u128, N>(line).runs();
            Clues::from_lines(picture.size(), picture.palette().to_vec(), runs)
        }
        by_inks!(picture.palette(), read(picture))
    }

    /// With the rows' clues as the columns', and the other way round.
    pub fn transposed(&self) -> Self {
        let mut inks = self.inks.clone();
        inks.rotate_left(self.rows.len().min(self.inks.len()));
        Self { rows: self.columns.clone(), columns: self.rows.clone(), palette: self.palette.clone(), inks }
    }

    fn from_lines<R: Iterator<Item = (u8, Ink)>>(
        size: Size,
        palette: Vec<Colour>,
        runs: impl Fn(Line) -> R,
    ) -> Self {
        let mut rows: Vec<_> = Line::all(size).map(|line| runs(line).map(|(run, _)| run).collect()).collect();
        let columns = rows.split_off(size.height);
        let coloured = Line::all(size).take_while(|_| !palette.is_empty());
        let inks = coloured.map(|line| runs(line).map(|(_, ink)| ink).collect()).collect();
        Self { rows, columns, palette, inks }
    }

    pub fn size(&self) -> Size {
        Size::new(self.columns.len(), self.rows.len())
    }

    pub fn rows(&self) -> &[Vec<u8>] {
        &self.rows
    }

    pub fn columns(&self) -> &[Vec<u8>] {
        &self.columns
    }

    /// The lengths of the line's runs. An empty line has none.
    pub fn runs(&self, line: Line) -> &[u8] {
        match line {
            Line::Row(y) => &self.rows[y],
            Line::Column(x) => &self.columns[x],
        }
    }

    /// Empty for black and white.
    pub fn palette(&self) -> &[Colour] {
        &self.palette
    }

    /// The ink of one of the line's runs.
    pub fn ink(&self, line: Line, run_index: usize) -> Ink {
        self.clue(line).ink(run_index)
    }

    pub(super) fn clue(&self, line: Line) -> Clue<'_> {
        Clue {
            runs: self.runs(line),
            inks: self.inks.get(line.index(self.size())).map_or(&[], Vec::as_slice),
        }
    }

    /// How many cells a solution fills.
    pub fn filled_count(&self) -> usize {
        self.rows.iter().flatten().map(|&run| usize::from(run)).sum()
    }
}

impl TryFrom<UncheckedClues> for Clues {
    type Error = String;

    fn try_from(unchecked: UncheckedClues) -> Result<Self, String> {
        let UncheckedClues { rows, columns, palette, inks } = unchecked;
        if palette.is_empty() && inks.is_empty() {
            return Self::new(rows, columns).map_err(|error| error.to_string());
        }
        let is_matched = rows.iter().chain(&columns).map(Vec::len).eq(inks.iter().map(Vec::len));
        if !is_matched || inks.iter().flatten().any(|ink| ink.index() >= palette.len()) {
            return Err("each run of a colour nonogram must have a colour of its palette".to_owned());
        }
        let height = rows.len();
        let lines = rows.into_iter().chain(columns).zip(inks);
        let mut rows: Vec<_> = lines.map(|(runs, inks)| runs.into_iter().zip(inks)).collect();
        let columns = rows.split_off(height);
        Self::coloured(rows, columns, palette).map_err(|error| error.to_string())
    }
}
