//! From bytes, however they were saved, to text with plain line ends.

/// What Windows-1252 puts at 0x80 to 0x9F, where Latin-1 has only control codes.
const WINDOWS_EXTRAS: [char; 32] = [
    '€', '?', '‚', 'ƒ', '„', '…', '†', '‡', 'ˆ', '‰', 'Š', '‹', 'Œ', '?', 'Ž', '?', '?', '‘', '’', '“', '”',
    '•', '–', '—', '˜', '™', 'š', '›', 'œ', '?', 'ž', 'Ÿ',
];

/// The end-of-file mark of old DOS editors.
const DOS_END: char = '\u{1a}';

#[derive(Clone, Copy)]
enum Encoding {
    /// Bytes that are not UTF-8 are taken as Latin-1, so a file may mix the two.
    Utf8,
    Utf16(fn([u8; 2]) -> u16),
    Utf32(fn([u8; 4]) -> u32),
}

pub(super) fn decode(bytes: &[u8]) -> String {
    let mut text = match guess(bytes) {
        Encoding::Utf8 => tidy(bytes.utf8_chunks().flat_map(|chunk| {
            chunk.valid().chars().chain(chunk.invalid().iter().map(|&byte| windows_1252(byte)))
        })),
        Encoding::Utf16(unit) => {
            let units = bytes.as_chunks().0.iter().map(|&pair| unit(pair));
            tidy(char::decode_utf16(units).map(|c| c.unwrap_or(char::REPLACEMENT_CHARACTER)))
        }
        Encoding::Utf32(unit) => {
            let units = bytes.as_chunks().0.iter().map(|&quad| unit(quad));
            tidy(units.map(|unit| char::from_u32(unit).unwrap_or(char::REPLACEMENT_CHARACTER)))
        }
    };
    text.truncate(text.trim_end_matches([DOS_END, '\0']).len());
    text
}

pub(super) fn has_byte_order_mark(bytes: &[u8]) -> bool {
    matches!(bytes, [0xFF, 0xFE, ..] | [0xFE, 0xFF, ..] | [0xEF, 0xBB, 0xBF, ..])
}

fn guess(bytes: &[u8]) -> Encoding {
    match bytes {
        [0xFF, 0xFE, 0, 0, ..] => Encoding::Utf32(u32::from_le_bytes),
        [0, 0, 0xFE, 0xFF, ..] => Encoding::Utf32(u32::from_be_bytes),
        [0xFF, 0xFE, ..] => Encoding::Utf16(u16::from_le_bytes),
        [0xFE, 0xFF, ..] => Encoding::Utf16(u16::from_be_bytes),
        _ if high_bytes_are_at(1, bytes) => Encoding::Utf16(u16::from_le_bytes),
        _ if high_bytes_are_at(0, bytes) => Encoding::Utf16(u16::from_be_bytes),
        _ => Encoding::Utf8,
    }
}

/// Puzzles are mostly ASCII, so in UTF-16 without a mark every other byte is mostly zero.
fn high_bytes_are_at(side: usize, bytes: &[u8]) -> bool {
    let pairs = bytes[..bytes.len().min(4096)].as_chunks::<2>().0;
    pairs.iter().filter(|pair| pair[side] == 0 && pair[1 - side] != 0).count() * 2 > pairs.len()
}

fn windows_1252(byte: u8) -> char {
    let extra = byte.checked_sub(0x80).and_then(|index| WINDOWS_EXTRAS.get(usize::from(index)).copied());
    extra.unwrap_or(char::from(byte))
}

/// Ends every line with `\n`, and drops the invisible marks that editors and chat apps add.
fn tidy(characters: impl Iterator<Item = char>) -> String {
    let mut text = String::new();
    // Converting a file twice leaves CR CR LF, which is still one line end.
    let mut returns = 0;
    for c in characters {
        if c == '\r' {
            returns += 1;
            continue;
        }
        if c != '\n' {
            text.extend(std::iter::repeat_n('\n', returns));
        }
        returns = 0;
        match c {
            '\u{85}' | '\u{2028}' | '\u{2029}' => text.push('\n'),
            '\u{ad}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{2060}' | '\u{feff}' => {}
            '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' => {}
            _ => text.push(c),
        }
    }
    text.extend(std::iter::repeat_n('\n', returns));
    text
}
