//! Numbered lines and the numbers on them, for every text format.

use std::ops::RangeInclusive;

use super::error::{Cause, Token, excerpt};

/// A line without the space around it.
#[derive(Clone, Copy, Debug)]
pub(super) struct Line<'a> {
    pub number: usize,
    pub text: &'a str,
}

/// The lines still to be read. A clone is a cheap bookmark.
#[derive(Clone, Debug)]
pub(super) struct Lines<'a> {
    pub rest: &'a str,
    pub next_number: usize,
}

impl Line<'_> {
    pub fn is_blank(self) -> bool {
        self.text.is_empty()
    }

    pub fn is_comment(self) -> bool {
        self.text.starts_with('#') || self.text.starts_with("//") && self.text.contains(char::is_alphabetic)
    }

    pub fn has_content(self) -> bool {
        !self.is_blank() && !self.is_comment()
    }

    /// Whether it has content besides the quotes and fences around a paste.
    pub fn is_item(self) -> bool {
        self.has_content()
            && !is_fence(self.text)
            && !self.text.chars().all(|c| is_quote(c) || c.is_whitespace())
    }
}

impl<'a> Lines<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { rest: text, next_number: 1 }
    }

    /// The next line that is neither blank nor a comment.
    pub fn next_content(&mut self) -> Option<Line<'a>> {
        self.find(|line| line.has_content())
    }

    /// The lines that a format is told by. Looking at all of a huge file would delay its refusal.
    pub fn opening(text: &'a str) -> impl Iterator<Item = Line<'a>> {
        const TELLING_LINES: usize = 4096;
        Self::new(text).filter(|line| line.has_content()).take(TELLING_LINES)
    }

    /// Splits off the lines before the first that `is_end` accepts, which stays to be read.
    pub fn take_until(&mut self, is_end: impl Fn(Line) -> bool) -> Self {
        let start = self.clone();
        let mut ahead = self.clone();
        while ahead.next().is_some_and(|line| !is_end(line)) {
            *self = ahead.clone();
        }
        Self { rest: &start.rest[..start.rest.len() - self.rest.len()], ..start }
    }
}

impl<'a> Iterator for Lines<'a> {
    type Item = Line<'a>;

    fn next(&mut self) -> Option<Line<'a>> {
        if self.rest.is_empty() {
            return None;
        }
        let (text, rest) = self.rest.split_once('\n').unwrap_or((self.rest, ""));
        let line = Line { number: self.next_number, text: text.trim() };
        *self = Self { rest, next_number: line.number + 1 };
        Some(line)
    }
}

/// The plain form of a character, as typed on any keyboard.
pub(super) fn plain(c: char) -> char {
    const FULL_WIDTH_OFFSET: u32 = '！' as u32 - '!' as u32;
    match c {
        '！'..='～' => char::from((c as u32 - FULL_WIDTH_OFFSET) as u8),
        '×' => 'x',
        '。' => '.',
        '、' => ',',
        _ => c,
    }
}

/// The plain lower-case form of a character.
pub(super) fn fold(c: char) -> char {
    plain(c).to_ascii_lowercase()
}

/// Makes `text` plain and drops its spaces, and the joiners that only a title may need.
pub(super) fn compact(text: &str) -> String {
    text.chars().filter(|c| !c.is_whitespace() && !matches!(c, '\u{200c}' | '\u{200d}')).map(plain).collect()
}

/// Compact, and in lower case.
pub(super) fn squeeze(text: &str) -> String {
    compact(text).to_ascii_lowercase()
}

/// Whether the line opens or closes a block of code in Markdown.
pub(super) fn is_fence(line: &str) -> bool {
    line.strip_prefix("```").is_some_and(|rest| rest.chars().all(char::is_alphabetic))
}

/// The marks that people and chat apps put around a code.
pub(super) fn is_quote(c: char) -> bool {
    "\"'`*_<>()[]“”‘’«»「」".contains(c)
}

pub(super) fn without_comment(text: &str) -> &str {
    let comment = text.match_indices('#').find(|&(at, _)| text[..at].ends_with(char::is_whitespace));
    comment.map_or(text, |(at, _)| text[..at].trim_end())
}

/// The words of a list that is split by commas, spaces or both.
pub(super) fn words(text: &str) -> impl Iterator<Item = &str> + Clone {
    let is_separator = |c: char| c.is_whitespace() || fold(c) == ',';
    without_comment(text).split(is_separator).filter(|word| !word.is_empty())
}

pub(super) fn is_number(word: &str) -> bool {
    !word.is_empty() && word.chars().all(|c| fold(c).is_ascii_digit())
}

/// `4.0` and `4.` as `4`, since spreadsheets and NumPy write whole numbers so.
pub(super) fn without_point(word: &str) -> &str {
    word.trim_end_matches('0').strip_suffix('.').filter(|whole| is_number(whole)).unwrap_or(word)
}

pub(super) fn number(word: &str) -> Result<usize, Cause> {
    if !is_number(word) {
        return Err(Cause::unexpected(Token::Number, word));
    }
    // Capped alike on every target, and low enough for sums of many not to overflow.
    let mut digits = word.chars().filter_map(|c| fold(c).to_digit(10));
    let value = digits.try_fold(0u16, |value, digit| value.checked_mul(10)?.checked_add(digit as u16));
    value.map(usize::from).ok_or_else(|| Cause::NumberTooLarge { found: excerpt(word) })
}

/// A declared width or height, refused before any memory is spent on it.
pub(crate) fn side(word: &str, limit: RangeInclusive<usize>) -> Result<usize, Cause> {
    match number(word) {
        Ok(side) if limit.contains(&side) => Ok(side),
        Err(cause @ Cause::Unexpected { .. }) => Err(cause),
        _ => Err(Cause::Side { found: excerpt(word), min: *limit.start(), max: *limit.end() }),
    }
}

/// A counted width or height.
pub(super) fn check_side(count: usize, limit: RangeInclusive<usize>) -> Result<usize, Cause> {
    side(&count.to_string(), limit)
}

pub(super) fn join(items: impl IntoIterator<Item = impl ToString>, separator: &str) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(separator)
}

/// Ends every line with `\n`, and drops the invisible marks that editors and chat apps add.
pub(super) fn normalise(raw: &str) -> String {
    /// The end-of-file mark of old DOS editors.
    const DOS_END: char = '\u{1a}';
    let mut text = String::with_capacity(raw.len());
    // Converting a file twice leaves CR CR LF, which is still one line end.
    let mut returns = 0;
    for c in raw.trim_end_matches([DOS_END, '\0']).chars() {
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
