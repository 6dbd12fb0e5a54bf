//! Finding the sound results in a damaged list of them.

use serde::de::IgnoredAny;

use super::json;
use crate::play::{AttemptId, Record, Records, Reset};

/// Several times the length of a result, however it is indented.
const LONGEST_RESULT: usize = 4096;
/// Every result has each of these once, so the most frequent counts the damaged ones.
const TRACES: [&str; 4] = ["{\"id\"", "\"finished\"", "\"outcome\"", "\"assisted\""];
const RESET_START: &str = "{\"kind\"";

/// Records as one JSON object, and how many of its entries cannot be read.
pub(super) fn records(text: &str) -> (Records, usize) {
    if let Ok(records) = serde_json::from_str(text) {
        return (records, 0);
    }
    let members = json::members(text, |key| ["results", "erasures", "kept"].contains(&key));
    let list = members.text("results").unwrap_or(text);
    let (results, traces) = scan(list, |text| serde_json::from_str::<Record>(text).ok());
    let mut lost = match serde_json::from_str::<Vec<IgnoredAny>>(list) {
        Ok(entries) => entries.len().saturating_sub(results.len()),
        // Whatever broke the list may have left no trace of the result that it covers.
        Err(_) => traces.max(1),
    };

    let mut resets = Reset::default();
    let erasures = members.text("erasures").unwrap_or_default();
    for member in json::members(erasures, |key| key.parse::<AttemptId>().is_ok()).list {
        match member.key.parse().ok().zip(member.parse()) {
            Some((id, count)) => _ = resets.erasures.insert(id, count),
            None => lost += 1,
        }
    }
    if let Some(kept) = members.text("kept") {
        resets.kept = scan(kept, |text| serde_json::from_str(text).ok()).0.into_iter().collect();
        let listed = serde_json::from_str::<Vec<IgnoredAny>>(kept);
        lost += listed.map_or(1, |listed| listed.len().saturating_sub(resets.kept.len()));
    }
    (Records::new(results, resets), lost)
}

/// Every object in `text` that `parse` takes, and how many results and resets left traces between them.
pub(super) fn scan<T>(text: &str, parse: impl Fn(&str) -> Option<T>) -> (Vec<T>, usize) {
    let (mut found, mut traces, mut read_up_to) = (Vec::new(), 0, 0);
    for (start, _) in text.match_indices('{') {
        if start < read_up_to {
            continue;
        }
        let rest = &text[start..];
        let longest = if rest.starts_with(RESET_START) { rest.len() } else { LONGEST_RESULT };
        if let Some((object, _)) = json::split_value(&rest[..rest.floor_char_boundary(longest)])
            && let Some(value) = parse(object)
        {
            found.push(value);
            traces += traces_in(&text[read_up_to..start]);
            read_up_to = start + object.len();
        }
    }
    (found, traces + traces_in(&text[read_up_to..]))
}

fn traces_in(text: &str) -> usize {
    let results = TRACES.iter().map(|trace| text.matches(trace).count()).max().unwrap_or(0);
    results + text.matches(RESET_START).count()
}
