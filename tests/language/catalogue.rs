//! Reads a `.po` file.

use super::markup::Message;
use super::{project_path, read};

#[derive(Debug, Default)]
pub struct Entry {
    pub message: Message,
    pub translation: String,
}

pub struct Catalogue {
    pub header: String,
    pub entries: Vec<Entry>,
}

impl Catalogue {
    pub fn of(locale: &str) -> Self {
        let text = read(&project_path(&format!("ui/lang/{locale}/LC_MESSAGES/fairgrid.po")));
        let lines: Vec<&str> = text.lines().collect();
        let mut entries = lines.split(|line| line.is_empty()).filter(|lines| !lines.is_empty()).map(entry);
        Self { header: entries.next().unwrap().translation, entries: entries.collect() }
    }
}

/// Refuses comments, since Slint would silently pass over an entry that one marks as fuzzy.
fn entry(lines: &[&str]) -> Entry {
    let mut entry = Entry::default();
    let mut keyword = "";
    for line in lines {
        let (start, literal) = line.split_at(line.find('"').unwrap_or(line.len()));
        if !start.is_empty() {
            keyword = start.trim_end();
        }
        let is_plural = !entry.message.plural.is_empty();
        let field = match keyword {
            "msgctxt" => &mut entry.message.context,
            "msgid" => &mut entry.message.text,
            "msgid_plural" => &mut entry.message.plural,
            "msgstr" if !is_plural => &mut entry.translation,
            "msgstr[0]" if is_plural => &mut entry.translation,
            _ => panic!("run scripts/update-translations to be rid of this line: {line}"),
        };
        *field += &serde_json::from_str::<String>(literal).unwrap_or_else(|error| panic!("{line}: {error}"));
    }
    entry
}
