//! Shows the decoder a TIFF with two tags changed, so that it hands over the samples as they are stored.
//!
//! - Every file is labelled grey. The decoder would refuse a palette, and mistake or drop the samples
//!   that follow a pixel's colour.
//! - A tiled picture is widened to whole tiles. The decoder would read a tile at the right edge row by
//!   row, and its LZW reader takes some sound data for damaged when it is read in pieces.

use std::io::{self, Read, Seek, SeekFrom};

use tiff::decoder::Decoder;
use tiff::tags::{ByteOrder, PhotometricInterpretation, Tag, Type};
use tiff::{TiffError, TiffFormatError, TiffResult};

pub struct Relabelled<R> {
    file: R,
    /// Places in the file, and the bytes to be read there instead.
    changes: Vec<(u64, u8)>,
}

impl<R: Read + Seek> Relabelled<R> {
    /// `original` reads the same file, and is at its first page.
    pub fn new(file: R, original: &mut Decoder<R>) -> TiffResult<Self> {
        let grey = PhotometricInterpretation::BlackIsZero.to_u16();
        let (width, _) = original.dimensions()?;
        let (chunk_width, _) = original.chunk_dimensions();
        let widened = width.checked_next_multiple_of(chunk_width).ok_or(TiffError::IntSizeError)?;
        let mut changes = setting(original, Tag::PhotometricInterpretation, grey.into())?;
        changes.extend(setting(original, Tag::ImageWidth, widened)?);
        Ok(Self { file, changes })
    }
}

/// The changes that give a tag of one number another value.
fn setting(decoder: &mut Decoder<impl Read + Seek>, tag: Tag, value: u32) -> TiffResult<Vec<(u64, u8)>> {
    const BIG_TIFF: u16 = 43;
    let missing = || TiffFormatError::RequiredTagNotFound(tag);

    decoder.goto_offset(2)?;
    let is_big = decoder.read_short()? == BIG_TIFF;
    let directory = decoder.ifd_pointer().ok_or_else(missing)?.0;
    decoder.goto_offset_u64(directory)?;
    // An entry is a tag and a type of two bytes each, and then a count and a value of a word each.
    let (entries, first_entry, word) = if is_big {
        (decoder.read_long8()?, directory + 8, 8)
    } else {
        (decoder.read_short()?.into(), directory + 2, 4)
    };
    let (long, value) = match decoder.byte_order() {
        ByteOrder::BigEndian => (Type::LONG.to_u16().to_be_bytes(), value.to_be_bytes()),
        ByteOrder::LittleEndian => (Type::LONG.to_u16().to_le_bytes(), value.to_le_bytes()),
    };
    // Of two entries with one tag, the decoder heeds the last.
    for entry in (0..entries).rev().map(|index| first_entry + index * (4 + 2 * word)) {
        decoder.goto_offset_u64(entry)?;
        if decoder.read_short()? == tag.to_u16() {
            return Ok((entry + 2..).zip(long).chain((entry + 4 + word..).zip(value)).collect());
        }
    }
    Err(missing().into())
}

impl<R: Read + Seek> Read for Relabelled<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let start = self.file.stream_position()?;
        let count = self.file.read(buffer)?;
        for &(place, byte) in &self.changes {
            if (start..start + count as u64).contains(&place) {
                buffer[(place - start) as usize] = byte;
            }
        }
        Ok(count)
    }
}

impl<R: Seek> Seek for Relabelled<R> {
    fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
        self.file.seek(to)
    }
}
