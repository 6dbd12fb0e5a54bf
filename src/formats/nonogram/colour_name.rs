//! Colours as files name them.

use crate::formats::error::{Cause, Token};
use crate::games::nonogram::Colour;

/// The names that X11 and CSS disagree on.
const X11: [(&str, u32); 5] =
    [("green", 0x00ff00), ("gray", 0xbebebe), ("grey", 0xbebebe), ("maroon", 0xb03060), ("purple", 0xa020f0)];
/// Of `red1` to `red4` and their like, in 255ths.
const X11_SHADES: [u16; 4] = [255, 238, 205, 139];

/// Hex digits, or one of X11's names.
pub(super) fn read(text: &str) -> Result<Colour, Cause> {
    Colour::from_hex(text)
        .or_else(|| named(&text.to_ascii_lowercase()))
        .ok_or_else(|| Cause::unexpected(Token::Colour, text))
}

fn named(name: &str) -> Option<Colour> {
    let (word, number) = name.split_at(name.trim_end_matches(|c: char| c.is_ascii_digit()).len());
    let plain = X11.iter().find(|&&(own, _)| own == word).map(|&(_, rgb)| Colour::of(rgb)).or_else(|| {
        let css: svgtypes::Color =
            word.parse().ok().filter(|_| word.bytes().all(|c| c.is_ascii_lowercase()))?;
        Some(Colour([css.red, css.green, css.blue]))
    })?;
    if number.is_empty() {
        return Some(plain);
    }
    let number = u16::from(number.parse::<u8>().ok()?);
    if matches!(word, "gray" | "grey") {
        return Some(Colour([u8::try_from((number * 255 + 50) / 100).ok()?; 3]));
    }
    // X11 darkens the hue at its brightest.
    let shade = *X11_SHADES.get(usize::from(number).checked_sub(1)?)?;
    let brightest = u16::from(plain.0.into_iter().max()?).max(1);
    Some(Colour(plain.0.map(|channel| (u16::from(channel) * shade / brightest) as u8)))
}
