//! Shows the decoder every TIFF as labelled grey, so that it hands over the samples as they are stored.
//! It would refuse a palette, and mistake or drop the samples that follow a pixel's colour.

use std::io::{self, Read, Seek, SeekFrom};

use tiff::decoder::Decoder;
use tiff::tags::{ByteOrder, PhotometricInterpretation, Tag, Type};
use tiff::{TiffFormatError, TiffResult};

pub struct AsGrey<R> {
    file: R,
    /// Where the label's lowest byte is. No label needs more than that one.
    label_at: u64,
}

impl<R: Read + Seek> AsGrey<R> {
    /// `labelled` reads the same file, and is at its first page.
    pub fn new(file: R, labelled: &mut Decoder<R>) -> TiffResult<Self> {
        const BIG_TIFF: u16 = 43;
        const LABEL: Tag = Tag::PhotometricInterpretation;
        let missing = || TiffFormatError::RequiredTagNotFound(LABEL);

        labelled.goto_offset(2)?;
        let is_big = labelled.read_short()? == BIG_TIFF;
        let directory = labelled.ifd_pointer().ok_or_else(missing)?.0;
        labelled.goto_offset_u64(directory)?;
        // An entry is a tag and a type of two bytes each, and then a count and a value of a word each.
        let (entries, first_entry, word) = if is_big {
            (labelled.read_long8()?, directory + 8, 8)
        } else {
            (labelled.read_short()?.into(), directory + 2, 4)
        };
        // Of two entries with one tag, the decoder heeds the last.
        for entry in (0..entries).rev().map(|index| first_entry + index * (4 + 2 * word)) {
            labelled.goto_offset_u64(entry)?;
            if labelled.read_short()? == LABEL.to_u16() {
                let high_bytes = match (labelled.byte_order(), Type::from_u16(labelled.read_short()?)) {
                    (ByteOrder::BigEndian, Some(Type::SHORT)) => 1,
                    (ByteOrder::BigEndian, Some(Type::LONG)) => 3,
                    (ByteOrder::BigEndian, Some(Type::LONG8)) => 7,
                    _ => 0,
                };
                return Ok(Self { file, label_at: entry + 4 + word + high_bytes });
            }
        }
        Err(missing().into())
    }
}

impl<R: Read + Seek> Read for AsGrey<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let start = self.file.stream_position()?;
        let count = self.file.read(buffer)?;
        if (start..start + count as u64).contains(&self.label_at) {
            buffer[(self.label_at - start) as usize] = PhotometricInterpretation::BlackIsZero.to_u16() as u8;
        }
        Ok(count)
    }
}

impl<R: Seek> Seek for AsGrey<R> {
    fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
        self.file.seek(to)
    }
}
