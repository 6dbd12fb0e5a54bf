//! The results file: one JSON object a line, only ever added to unless it needs mending.

use std::{io, mem};

use encoding_rs::Encoding;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use super::envelope::VERSION;
use super::names::JOURNAL;
use super::{json, salvage};
use crate::platform::Storage;
use crate::play::{AttemptId, Entry, Record, Reset};

/// Enough to hold the id on the last line that was read.
const REMEMBERED_BYTES: usize = 1024;

/// A place in the file, just after a whole line.
#[derive(Clone, Default)]
pub(super) struct Reader {
    offset: u64,
    /// The bytes before that place. If they change, the file has been replaced.
    last_read: Vec<u8>,
}

/// What a reader had not seen yet.
#[derive(Default)]
pub(super) struct News {
    pub entries: Vec<Entry>,
    /// The file is another than was read before, and these are all of its entries.
    pub is_replaced: bool,
    /// It is damaged, or cannot be appended to as it is.
    pub needs_mending: bool,
    pub is_newer: bool,
}

#[derive(Serialize, Deserialize)]
struct ResultLine {
    #[serde(flatten)]
    record: Record,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    before: Option<AttemptId>,
}

/// Every line but a result and the version names its kind.
#[derive(Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
enum KindLine {
    Reset(Reset),
}

enum Line<'a> {
    Entry(Entry, &'a str),
    Version(u64),
    /// From a later release, which will want it back.
    Unknown(&'a str),
    /// This many results cannot be read.
    Damage(usize),
}

impl Reader {
    pub fn after(bytes: &[u8]) -> Self {
        Self {
            offset: bytes.len() as u64,
            last_read: bytes[bytes.len().saturating_sub(REMEMBERED_BYTES)..].to_vec(),
        }
    }

    pub fn is_at_start(&self) -> bool {
        self.offset == 0
    }

    /// The place after `bytes` that were appended here.
    pub fn past(&self, bytes: &[u8]) -> Self {
        Self { offset: self.offset + bytes.len() as u64, ..Self::after(&[&self.last_read, bytes].concat()) }
    }

    pub fn is_in_same_file(&self, storage: &dyn Storage) -> io::Result<bool> {
        Ok(storage.read_from(JOURNAL, self.start())?.starts_with(&self.last_read))
    }

    fn start(&self) -> u64 {
        self.offset - self.last_read.len() as u64
    }

    pub fn read(&mut self, storage: &dyn Storage) -> io::Result<News> {
        let mut start = self.start();
        let mut bytes = storage.read_from(JOURNAL, start)?;
        let mut news = News { is_replaced: !bytes.starts_with(&self.last_read), ..News::default() };
        if news.is_replaced {
            (start, bytes) = (0, storage.read_from(JOURNAL, 0)?);
            *self = Self::default();
        }
        let unread = &bytes[self.last_read.len()..];
        read_lines(&json::text_of(unread), |line| match line {
            Line::Entry(entry, _) => news.entries.push(entry),
            Line::Version(version) => news.is_newer |= version > VERSION,
            Line::Unknown(_) => {}
            Line::Damage(_) => news.needs_mending = true,
        });
        let is_marked = Encoding::for_bom(unread).is_some();
        let whole = bytes.iter().rposition(|&byte| byte == b'\n').map_or(0, |newline| newline + 1);
        news.needs_mending |= is_marked || whole < bytes.len();
        if !is_marked && !news.is_newer {
            *self = Self { offset: start + whole as u64, ..Self::after(&bytes[..whole]) };
        }
        Ok(news)
    }
}

pub(super) fn header() -> String {
    format!("{{\"version\":{VERSION}}}\n")
}

pub(super) fn lines(entries: &[Entry]) -> String {
    entries.iter().cloned().map(line_of).collect()
}

/// All that is sound in a file, as whole lines of UTF-8, and how many results are not.
pub(super) fn mended(bytes: &[u8]) -> (String, usize) {
    let (mut text, mut lost) = (header(), 0);
    read_lines(&json::text_of(bytes), |line| match line {
        Line::Version(_) => {}
        Line::Entry(_, line) | Line::Unknown(line) => text.extend([line, "\n"]),
        Line::Damage(results) => lost += results,
    });
    (text, lost)
}

fn line_of(entry: Entry) -> String {
    let line = match entry {
        Entry::Result { record, before } => serde_json::to_string(&ResultLine { record, before }),
        Entry::Reset(reset) => serde_json::to_string(&KindLine::Reset(reset)),
    };
    line.expect("every key is a string") + "\n"
}

fn read_lines(text: &str, mut take: impl FnMut(Line)) {
    let mut damage = Vec::new();
    for text in text.lines().map(str::trim).filter(|line| !line.is_empty()) {
        match entry_in(text).map(|entry| Line::Entry(entry, text)).or_else(|| other_line(text)) {
            Some(line) => {
                read_damage(&mem::take(&mut damage), &mut take);
                take(line);
            }
            None => damage.push(text),
        }
    }
    read_damage(&damage, &mut take);
}

/// Damage to a line break leaves sound entries that share a line, or span two.
fn read_damage(lines: &[&str], take: &mut impl FnMut(Line)) {
    if lines.is_empty() {
        return;
    }
    let (entries, traces) = salvage::scan(&lines.concat(), |text| Some((entry_in(text)?, text.to_owned())));
    take(Line::Damage(if entries.is_empty() && traces == 0 { lines.len() } else { traces }));
    entries.into_iter().for_each(|(entry, text)| take(Line::Entry(entry, &text)));
}

fn entry_in(text: &str) -> Option<Entry> {
    let entry = if text.contains("\"kind\"") {
        serde_json::from_str(text).map(|KindLine::Reset(reset)| Entry::Reset(reset))
    } else if text.contains("\"before\"") {
        serde_json::from_str(text).map(|ResultLine { record, before }| Entry::Result { record, before })
    } else {
        // Most lines are spared the buffering that a flattened struct needs.
        serde_json::from_str(text).map(|record| Entry::Result { record, before: None })
    };
    entry.ok()
}

/// None for a line that was meant to be a result or a reset.
fn other_line(text: &str) -> Option<Line<'_>> {
    let fields: Map<String, Value> = serde_json::from_str(text).ok()?;
    if let Some(kind) = fields.get("kind") {
        return (kind != "reset").then_some(Line::Unknown(text));
    }
    if ["id", "outcome", "erasures"].iter().any(|key| fields.contains_key(*key)) {
        return None;
    }
    Some(fields.get("version").and_then(Value::as_u64).map_or(Line::Unknown(text), Line::Version))
}
