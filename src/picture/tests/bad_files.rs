use image::ImageFormat;

use super::formats::WRITABLE;
use super::{as_image, file_of, open, painted, ramp, sample};
use crate::picture::decode::{Format, UnreadableFormat, check_file_size};
use crate::picture::{MAX_FILE_BYTES, PhotoError, looks_like_photo};
use crate::random::Random;

fn noisy_file(format: ImageFormat) -> Vec<u8> {
    let mut random = Random::from_seed(1);
    file_of(&as_image(&painted(64, 48, |_| [random.below(200) as u8, 80, 40])), format)
}

#[test]
fn empty_and_oversized_files_are_refused_by_length() {
    assert_eq!(open(&[]), Err(PhotoError::Empty));
    assert_eq!(check_file_size(MAX_FILE_BYTES), Ok(()));
    let error = check_file_size(3_000_000_000).unwrap_err();
    assert_eq!(error.to_string(), "the file is 3000 MB, and the limit is 256 MB");
}

#[test]
fn other_files_are_not_pictures() {
    for file in ["x", "width 5\nheight 5\n", "BMX riders, a nonogram", "<?xml version=\"1.0\"?><puzzleset/>"]
    {
        assert!(!looks_like_photo(file.as_bytes()), "{file}");
        assert_eq!(open(file.as_bytes()), Err(PhotoError::NotAPicture), "{file}");
    }
}

#[test]
fn formats_that_cannot_be_read_are_named() {
    let files: [(&[u8], _); 7] = [
        (b"\0\0\0\x14ftypqt  \0\0\0\0qt  ", UnreadableFormat::Video),
        (b"\xFF\x0A\x10\x20", UnreadableFormat::JpegXl),
        (b"II*\0\x08\0\0\0\x01\0\x12\xC6\x01\0\x04\0\0\0\x01\x04\0\0", UnreadableFormat::CameraRaw),
        (b"MM\0*\0\0\0\x08\0\x01\0\xFE\0\x04\0\0\0\x01\0\0\0\x01", UnreadableFormat::CameraRaw),
        (b"8BPS\0\x01", UnreadableFormat::Photoshop),
        (b"%PDF-1.7", UnreadableFormat::Pdf),
        (b"<?xml version=\"1.0\"?>\n<svg/>", UnreadableFormat::Svg),
    ];
    for (file, format) in files {
        assert!(looks_like_photo(file));
        assert_eq!(open(file), Err(PhotoError::Unreadable { format }));
    }
    assert_eq!(
        open(files[0].0).unwrap_err().to_string(),
        "MP4/MOV files cannot be opened; save the picture as a JPEG or PNG and open that"
    );
}

#[test]
fn a_file_cut_anywhere_is_called_truncated() {
    for format in WRITABLE {
        let file = noisy_file(format);
        for length in (20..file.len() - 20).step_by(37) {
            let result = open(&file[..length]);
            assert!(
                matches!(result, Err(PhotoError::Truncated { .. })),
                "{format:?} at {length}: {result:?}"
            );
        }
    }
}

#[test]
fn a_huge_picture_is_refused_from_its_header() {
    let mut jpeg = ramp(16, 16).encode();
    let frame_header = jpeg.windows(2).position(|marker| marker == [0xFF, 0xC0]).unwrap();
    jpeg[frame_header + 5..][..4].copy_from_slice(&[0x75, 0x30, 0x75, 0x30]);
    assert_eq!(
        open(&jpeg),
        Err(PhotoError::TooManyPixels { width: 30_000, height: 30_000, max_megapixels: 210 })
    );

    let mut bmp = noisy_file(ImageFormat::Bmp);
    bmp[18..26].copy_from_slice(&[15_000u32.to_le_bytes(); 2].concat());
    assert_eq!(
        open(&bmp),
        Err(PhotoError::TooManyPixels { width: 15_000, height: 15_000, max_megapixels: 210 })
    );
}

#[test]
fn a_failed_checksum_is_called_damage() {
    let mut file = noisy_file(ImageFormat::Png);
    file[17] ^= 1;
    assert_eq!(open(&file).unwrap_err().to_string(), "the PNG file is damaged");

    let mut file = noisy_file(ImageFormat::Png);
    let last_data_checksum = file.len() - 13;
    file[last_data_checksum] ^= 1;
    assert_eq!(open(&file), Err(PhotoError::Damaged { format: Format::Png }));
}

/// The AV1 decoder's panics cannot be caught, so a failure here ends the whole run.
#[test]
fn a_damaged_avif_opens_or_is_refused() {
    let mut random = Random::from_seed(1);
    let sound = sample("sideways.avif");
    let mut refusals = 0;
    for _ in 0..200 {
        let mut file = sound.clone();
        file[sound.len() - 1 - random.below(150)] = random.below(256) as u8;
        refusals += usize::from(open(&file) == Err(PhotoError::Damaged { format: Format::Avif }));
    }
    assert!(refusals > 0);
}

#[test]
fn a_twelve_bit_jpeg_is_not_called_damaged() {
    let mut jpeg = sample("progressive.jpg");
    let frame_header = jpeg.windows(2).position(|marker| marker == [0xFF, 0xC2]).unwrap();
    jpeg[frame_header + 4] = 12;
    assert_eq!(open(&jpeg), Err(PhotoError::UnsupportedVariant { format: Format::Jpeg }));
}

#[test]
fn errors_survive_the_trip_from_a_job() {
    let error = open(&noisy_file(ImageFormat::Jpeg)[..700]).unwrap_err();
    assert_eq!(serde_json::from_str::<PhotoError>(&serde_json::to_string(&error).unwrap()).unwrap(), error);
    assert_eq!(error.to_string(), "the JPEG file is cut short; copy or download it again");
}
