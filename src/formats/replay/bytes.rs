//! Takes the fields of a binary file in turn. Numbers are big-endian.

use crate::formats::error::{Cause, Packing};

pub(super) struct Bytes<'a> {
    pub rest: &'a [u8],
    format: Packing,
}

impl<'a> Bytes<'a> {
    pub fn new(rest: &'a [u8], format: Packing) -> Self {
        Self { rest, format }
    }

    pub fn damaged(&self) -> Cause {
        Cause::Damaged(self.format)
    }

    pub fn take(&mut self, count: usize) -> Result<&'a [u8], Cause> {
        self.rest.split_off(..count).ok_or(self.damaged())
    }

    /// The next `count` bytes, as fields of their own.
    pub fn section(&mut self, count: usize) -> Result<Self, Cause> {
        Ok(Self::new(self.take(count)?, self.format))
    }

    pub fn array<const N: usize>(&mut self) -> Result<[u8; N], Cause> {
        self.take(N)?.try_into().or(Err(self.damaged()))
    }

    pub fn byte(&mut self) -> Result<u8, Cause> {
        self.array().map(u8::from_be_bytes)
    }

    /// An unsigned number of up to four bytes.
    pub fn number(&mut self, length: usize) -> Result<usize, Cause> {
        Ok(self.take(length)?.iter().fold(0, |number, &byte| number << 8 | usize::from(byte)))
    }

    pub fn signed(&mut self) -> Result<i16, Cause> {
        self.array().map(i16::from_be_bytes)
    }

    /// Skips that many texts, each of which ends in a zero.
    pub fn skip_texts(&mut self, count: usize) -> Result<(), Cause> {
        for _ in 0..count {
            while self.byte()? != 0 {}
        }
        Ok(())
    }
}
