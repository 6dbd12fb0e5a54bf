//! Links that hold a puzzle. They are only ever parsed, never fetched, so the host does not matter.

mod mines;
mod puzz;
mod slidysim;

use html_escape::decode_html_entities;
use percent_encoding::percent_decode_str;
use url::Url;

use super::code::Code;
use super::error::Cause;
use super::{Entry, Puzzle};

/// A redirect may hold a link, whose fragment may hold a query, which may hold a code.
const DEEPEST: usize = 4;

/// A link, a bare query or a code. `None` if the word is none of these.
pub(super) fn read(word: &str) -> Option<Result<Entry, Cause>> {
    read_within(&decode_html_entities(word).replace('\\', ""), DEEPEST)
}

fn read_within(word: &str, depth: usize) -> Option<Result<Entry, Cause>> {
    let code = Code::new(word);
    if code.has_body() {
        return Some(code.read().map(Entry::from));
    }
    if depth == 0 || !word.contains(['?', '#', '=']) {
        return None;
    }
    let reference = if word.contains(['?', '#']) { word } else { &format!("?{word}") };
    let url = Url::parse("https://link.invalid").ok()?.join(reference).ok()?;
    let value =
        |name: &str| url.query_pairs().find(|(key, _)| key.eq_ignore_ascii_case(name)).map(|pair| pair.1);
    if let Some((size, mines)) = value("b").zip(value("m")) {
        return Some(mines::read(&size, &mines).map(|board| Puzzle::Mines(board).into()));
    }
    if let Some(data) = value("r").filter(|_| slidysim::matches(&url)) {
        return Some(slidysim::read(&data));
    }
    let fragment = url.fragment().map(|fragment| percent_decode_str(fragment).decode_utf8_lossy());
    let mut parts = url.query_pairs().flat_map(|(key, value)| [key, value]).chain(fragment);
    parts.find_map(|part| {
        puzz::read(&part)
            .map(|clues| Ok(Puzzle::from(clues?).into()))
            .or_else(|| read_within(&part, depth - 1))
    })
}
