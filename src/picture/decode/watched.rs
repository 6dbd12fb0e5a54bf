//! Most decoders have no hooks, so progress, cancelling and truncation are all seen from their reads.

use std::cell::Cell;
use std::io::{self, BufRead, Cursor, Read, Seek, SeekFrom};

use super::{Format, PhotoError, report_reading};
use crate::control::Control;

pub struct Watched<'a> {
    file: &'a [u8],
    format: Format,
    control: &'a Control,
    ran_out: Cell<bool>,
}

impl<'a> Watched<'a> {
    pub fn new(file: &'a [u8], format: Format, control: &'a Control) -> Self {
        Self { file, format, control, ran_out: Cell::new(false) }
    }

    pub fn reader(&self) -> Reader<'_> {
        Reader { shows_progress: true, ..self.quiet_reader() }
    }

    /// For a file that is not read from start to end.
    pub fn quiet_reader(&self) -> Reader<'_> {
        Reader {
            cursor: Cursor::new(self.file),
            control: self.control,
            ran_out: &self.ran_out,
            shows_progress: false,
        }
    }

    /// Why a decoder failed, if it did not call the file unsupported.
    pub fn failure(&self) -> PhotoError {
        if self.control.is_cancelled() {
            PhotoError::Cancelled
        } else if self.ran_out.get() {
            PhotoError::Truncated { format: self.format }
        } else {
            PhotoError::Damaged { format: self.format }
        }
    }
}

pub struct Reader<'a> {
    cursor: Cursor<&'a [u8]>,
    control: &'a Control,
    ran_out: &'a Cell<bool>,
    shows_progress: bool,
}

impl BufRead for Reader<'_> {
    fn fill_buf(&mut self) -> io::Result<&[u8]> {
        const STEP: usize = 1 << 16;

        self.control.check().map_err(io::Error::other)?;
        if self.shows_progress {
            report_reading(self.control, self.cursor.position() as usize, self.cursor.get_ref().len());
        }
        let rest = self.cursor.fill_buf()?;
        if rest.is_empty() {
            self.ran_out.set(true);
        }
        Ok(&rest[..rest.len().min(STEP)])
    }

    fn consume(&mut self, amount: usize) {
        self.cursor.consume(amount);
    }
}

impl Read for Reader<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.fill_buf()?.read(buffer)?;
        self.consume(count);
        Ok(count)
    }
}

impl Seek for Reader<'_> {
    fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
        self.cursor.seek(to)
    }
}
