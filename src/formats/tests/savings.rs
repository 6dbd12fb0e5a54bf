//! Every text format gives the same puzzle however it was saved.

use super::samples::{self, only};
use crate::formats::{Cause, Puzzle};

type Layout = fn(&str) -> String;
type Encoding = fn(&str) -> Vec<u8>;

const LAYOUTS: [(&str, Layout); 10] = [
    ("as it is", str::to_owned),
    ("CRLF", |text| text.replace('\n', "\r\n")),
    ("CR", |text| text.replace('\n', "\r")),
    ("CRLF converted twice", |text| text.replace('\n', "\r\r\n")),
    ("no last line end", |text| text.trim_end().to_owned()),
    ("blank lines around", |text| format!("\n\n{text}\n\n\n")),
    ("stray spaces", |text| text.lines().map(|line| format!("  {line} \t\n")).collect()),
    ("tabs", |text| text.replace(' ', "\t")),
    ("doubled spaces", |text| text.replace(' ', "  ").replace(',', ", ")),
    ("upper case", |text| {
        text.to_uppercase().replace("CAFÉ CUP", "Café cup").replace("FAIRGRID", "Fairgrid")
    }),
];

const ENCODINGS: [(&str, Encoding); 5] = [
    ("UTF-8", |text| text.into()),
    ("UTF-8 with a mark", |text| format!("\u{feff}{text}").into()),
    ("DOS", |text| format!("{text}\u{1a}").into()),
    ("UTF-16LE", |text| format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect()),
    ("UTF-16BE", |text| format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_be_bytes).collect()),
];

const REFUSED_ENCODINGS: [(&str, Encoding); 4] = [
    ("UTF-16LE with no mark", |text| text.encode_utf16().flat_map(u16::to_le_bytes).collect()),
    ("UTF-16BE with no mark", |text| text.encode_utf16().flat_map(u16::to_be_bytes).collect()),
    ("UTF-32LE", |text| format!("\u{feff}{text}").chars().flat_map(|c| u32::from(c).to_le_bytes()).collect()),
    ("UTF-32BE", |text| format!("\u{feff}{text}").chars().flat_map(|c| u32::from(c).to_be_bytes()).collect()),
];

#[test]
fn layout_and_encoding_change_nothing() {
    for (name, text, puzzle) in samples::all() {
        for (layout, lay_out) in LAYOUTS {
            for (encoding, encode) in ENCODINGS {
                let bytes = encode(&lay_out(text));
                assert_eq!(only(&bytes, Some(name)).as_ref(), Ok(&puzzle), "{name}, {layout}, {encoding}");
            }
        }
    }
}

#[test]
fn utf_32_and_unmarked_utf_16_are_refused() {
    for (name, text, _) in samples::all() {
        for (encoding, encode) in REFUSED_ENCODINGS {
            assert_eq!(only(encode(text), Some(name)), Err(Cause::Unrecognised.into()), "{name}, {encoding}");
        }
    }
}

#[test]
fn a_legacy_encoding_costs_only_the_odd_letters_of_a_title() {
    for (name, text, mut puzzle) in samples::all() {
        if let Puzzle::Nonogram { credits, .. } = &mut puzzle {
            credits.title = credits.title.take().map(|title| title.replace('é', "\u{fffd}"));
        }
        for (layout, lay_out) in LAYOUTS {
            let latin_1: Vec<u8> = lay_out(text).chars().map(|c| c as u8).collect();
            assert_eq!(only(latin_1, Some(name)).as_ref(), Ok(&puzzle), "{name}, {layout}");
        }
    }
}

#[test]
fn content_outranks_the_name() {
    for (_, text, puzzle) in samples::all() {
        for name in ["", "a.non", "a.NIN", "a.mk", "a.cwd", "a.g", "a.xml", "a.mine", "a.mbf", "a.png"] {
            assert_eq!(only(text, Some(name)).as_ref(), Ok(&puzzle), "{text} as {name}");
        }
    }
    assert_eq!(only(samples::MBF, None), Ok(samples::board(None)));
    assert_eq!(only(samples::MBF, Some("a.non")), Ok(samples::board(None)));
}

#[test]
fn a_title_keeps_its_chinese_and_its_entities() {
    let title_of = |title: &[u8]| match only([samples::NON.as_bytes(), b"title ", title].concat(), None) {
        Ok(Puzzle::Nonogram { credits, .. }) => credits.title.unwrap(),
        other => panic!("{other:?}"),
    };
    assert_eq!(title_of(b"It\x92s \x80 5"), "It\u{fffd}s \u{fffd} 5");
    assert_eq!(title_of("\"茶杯\"".as_bytes()), "茶杯");
    assert_eq!(title_of(b"\"&copy; &#233;&#xE9; &amp;amp; R&D\""), "© éé &amp; R&D");
    assert_eq!(title_of(b"a\x1b[2Jb"), "a [2Jb");
}
