//! Finding the sound parts of JSON that may be damaged or cut short. Nothing is guessed or repaired.

use std::borrow::Cow;

use serde::de::{DeserializeOwned, IgnoredAny};
use serde_json::Deserializer;

const LONGEST_KEY: usize = 256;

pub(super) struct Member<'a> {
    /// Empty if it cannot be read.
    pub key: String,
    /// Its value, sound or not.
    pub text: &'a str,
}

pub(super) struct Members<'a> {
    pub list: Vec<Member<'a>>,
    /// The object's start or end is missing.
    pub is_incomplete: bool,
}

impl Member<'_> {
    pub fn parse<T: DeserializeOwned>(&self) -> Option<T> {
        serde_json::from_str(self.text).ok()
    }
}

impl<'a> Members<'a> {
    pub fn text(&self, key: &str) -> Option<&'a str> {
        self.list.iter().find(|member| member.key == key).map(|member| member.text)
    }

    pub fn parse<T: DeserializeOwned>(&self, key: &str) -> Option<T> {
        serde_json::from_str(self.text(key)?).ok()
    }
}

/// UTF-8, or what a byte-order mark says, with bad bytes replaced.
pub(super) fn text_of(bytes: &[u8]) -> Cow<'_, str> {
    encoding_rs::UTF_8.decode(bytes).0
}

/// The value that `text` starts with, and what follows it.
pub(super) fn split_value(text: &str) -> Option<(&str, &str)> {
    let mut values = Deserializer::from_str(text).into_iter::<IgnoredAny>();
    values.next()?.ok()?;
    Some(text.split_at(values.byte_offset()))
}

/// The members of an object. After damage they resume at a key that `is_own_key` knows cannot be a
/// nested object's, or else where sound members run on to the object's end.
pub(super) fn members(text: &str, is_own_key: impl Fn(&str) -> bool) -> Members<'_> {
    let text = text.trim().trim_end_matches(char::REPLACEMENT_CHARACTER);
    let mut rest = text.strip_prefix('{').unwrap_or(text);
    let mut list = Vec::new();
    loop {
        rest = sound_run(rest, &mut list).trim_start();
        if rest.is_empty() || rest == "}" {
            return Members { list, is_incomplete: rest.is_empty() || !text.starts_with('{') };
        }
        let (key, value) = split_key(rest).unwrap_or((String::new(), rest));
        let is_cut = serde_json::from_str::<IgnoredAny>(value).is_err_and(|error| error.is_eof());
        let Some((damaged, resumed)) = split_damage(value, &is_own_key, is_cut) else {
            let is_closed = !is_cut && value.ends_with('}');
            // A number at the very end may have lost digits.
            let sound = if value.parse::<f64>().is_ok() { "" } else { value };
            list.push(Member { key, text: if is_closed { &value[..value.len() - 1] } else { sound } });
            return Members { list, is_incomplete: !is_closed };
        };
        list.push(Member { key, text: damaged });
        rest = resumed;
    }
}

/// Reads members for as long as they are sound, and returns the rest.
fn sound_run<'a>(mut text: &'a str, list: &mut Vec<Member<'a>>) -> &'a str {
    while let Some((key, rest)) = split_key(text)
        && let Some((value, rest)) = split_value(rest)
    {
        let rest = rest.trim_start();
        text = match rest.strip_prefix(',') {
            Some(next) => next,
            None if rest == "}" || (rest.is_empty() && value.ends_with(['}', ']', '"'])) => rest,
            None => break,
        };
        list.push(Member { key, text: value });
    }
    text
}

fn split_key(text: &str) -> Option<(String, &str)> {
    let text = text.trim_start();
    let mut keys = Deserializer::from_str(&text[..text.floor_char_boundary(LONGEST_KEY)]).into_iter();
    let key = text.starts_with('"').then(|| keys.next())??.ok()?;
    Some((key, text[keys.byte_offset()..].trim_start().strip_prefix(':')?.trim_start()))
}

/// A damaged value, and the members that follow it. Where the text `is_cut`, its end is not the object's.
fn split_damage(text: &str, is_own_key: impl Fn(&str) -> bool, is_cut: bool) -> Option<(&str, &str)> {
    let mut tried_up_to = 0;
    let is_resumption = |&start: &usize| {
        let Some((key, _)) = split_key(&text[start..]) else { return false };
        if is_own_key(&key) {
            return true;
        }
        if is_cut || start < tried_up_to {
            return false;
        }
        let rest = sound_run(&text[start..], &mut Vec::new());
        tried_up_to = text.len() - rest.len();
        rest == "}"
    };
    let start =
        text.match_indices('"').map(|(start, _)| start).filter(|&start| start > 0).find(is_resumption)?;
    Some((text[..start].trim_end().trim_end_matches(','), &text[start..]))
}
