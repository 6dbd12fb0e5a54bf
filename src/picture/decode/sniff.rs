//! Tells a file's format from its first bytes, since extensions lie.

use super::heif::READS_AVIF;
use super::{Format, PhotoError, UnreadableFormat};

impl Format {
    pub(super) fn of(file: &[u8]) -> Result<Self, PhotoError> {
        let has = |offset: usize, mark: &[u8]| file.get(offset..).is_some_and(|rest| rest.starts_with(mark));
        let starts = |marks: &[&[u8]]| marks.iter().any(|mark| has(0, mark));
        let unreadable = |format| Err(PhotoError::Unreadable { format });
        match file {
            [0xFF, 0xD8, 0xFF, ..] => Ok(Self::Jpeg),
            [0x89, b'P', b'N', b'G', ..] => Ok(Self::Png),
            _ if has(0, b"RIFF") && has(8, b"WEBP") => Ok(Self::WebP),
            _ if starts(&[b"GIF87a", b"GIF89a"]) => Ok(Self::Gif),
            // Text may start with "BM" too, so look for the length of a header as well.
            _ if has(0, b"BM") && has(15, &[0, 0, 0]) => Ok(Self::Bmp),
            _ if starts(&[b"IIRO", b"IIU\0", b"FUJIFILMCCD-RAW", b"II*\0\x10\0\0\0CR"]) => {
                unreadable(UnreadableFormat::CameraRaw)
            }
            _ if starts(&[b"II*\0", b"MM\0*", b"II+\0", b"MM\0+"]) => {
                if is_raw_tiff(file) == Some(true) {
                    unreadable(UnreadableFormat::CameraRaw)
                } else {
                    Ok(Self::Tiff)
                }
            }
            _ if has(4, b"ftyp") => Self::of_media_file(file),
            _ if starts(&[b"\xFF\x0A", b"\0\0\0\x0CJXL "]) => unreadable(UnreadableFormat::JpegXl),
            _ if starts(&[b"\xFF\x4F\xFF\x51", b"\0\0\0\x0CjP  "]) => unreadable(UnreadableFormat::Jpeg2000),
            _ if has(0, b"8BPS") => unreadable(UnreadableFormat::Photoshop),
            _ if has(0, b"\x76\x2F\x31\x01") => unreadable(UnreadableFormat::OpenExr),
            _ if has(0, b"%PDF-") => unreadable(UnreadableFormat::Pdf),
            _ if is_svg(file) => unreadable(UnreadableFormat::Svg),
            _ => Err(PhotoError::NotAPicture),
        }
    }

    /// HEIC, AVIF and video share a container, whose first box lists the brands it conforms to.
    fn of_media_file(file: &[u8]) -> Result<Self, PhotoError> {
        let (words, _) = file.as_chunks::<4>();
        let box_words = u32::from_be_bytes(words[0]) as usize / 4;
        let brands = &words[..box_words.min(words.len())];
        let any = |wanted: &[&[u8; 4]]| brands.iter().any(|brand| wanted.contains(&brand));
        let format = if any(&[b"avif", b"avis"]) {
            if READS_AVIF {
                return Ok(Self::Avif);
            }
            UnreadableFormat::Avif
        } else if any(&[b"heic", b"heix", b"heim", b"heis", b"hevc", b"hevx", b"mif1", b"msf1"]) {
            return Ok(Self::Heic);
        } else if any(&[b"crx "]) {
            UnreadableFormat::CameraRaw
        } else {
            UnreadableFormat::Video
        };
        Err(PhotoError::Unreadable { format })
    }
}

/// Most raw files are TIFFs whose first picture is a thumbnail, which must not pass for the photo.
fn is_raw_tiff(file: &[u8]) -> Option<bool> {
    const SUBFILE_TYPE: usize = 254;
    const REDUCED_RESOLUTION: usize = 1;
    const DNG_VERSION: usize = 50706;
    const ENTRY_BYTES: usize = 12;

    let number = |offset: usize, length: usize| {
        let bytes = file.get(offset..)?.get(..length)?.iter();
        let push = |number: usize, &byte: &u8| number << 8 | usize::from(byte);
        Some(if file[0] == b'M' { bytes.fold(0, push) } else { bytes.rev().fold(0, push) })
    };
    let is_classic = number(2, 2)? == usize::from(b'*');
    let directory = number(4, 4).filter(|_| is_classic)?;
    for entry in (0..number(directory, 2)?).map(|index| directory + 2 + index * ENTRY_BYTES) {
        let tag = number(entry, 2)?;
        if tag == DNG_VERSION || (tag == SUBFILE_TYPE && number(entry + 8, 4)? == REDUCED_RESOLUTION) {
            return Some(true);
        }
    }
    Some(false)
}

fn is_svg(file: &[u8]) -> bool {
    let start = file[..file.len().min(1024)].trim_ascii_start();
    start.starts_with(b"<") && start.windows(4).any(|window| window == b"<svg")
}
