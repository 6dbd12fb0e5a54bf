//! Reading a document field by field, so that one bad value costs no other.

use serde_json::{Map, Value};

use super::{Document, Loss, json};

/// Both are far above what settings need, and bound the work on a file that holds something else.
const MOST_TRIALS: usize = 5000;
const DEEPEST: usize = 8;

/// A valid document that takes on a stored one's values.
struct Mender<'a> {
    document: Value,
    is_valid: &'a dyn Fn(&Value) -> bool,
    trials: usize,
    lost: Vec<String>,
}

/// None if the text is not an object, or holds no field that can be read.
pub(super) fn read<T: Document + Default>(
    text: &str,
    is_valid: impl Fn(&T) -> bool,
) -> Option<(T, Option<Loss>)> {
    if let Some(document) = serde_json::from_str(text).ok().filter(&is_valid) {
        return Some((document, None));
    }
    let is_valid = |value: &Value| T::deserialize(value).is_ok_and(|document| is_valid(&document));
    let document = serde_json::to_value(T::default()).ok()?;
    let mut mender = Mender { document, is_valid: &is_valid, trials: 0, lost: Vec::new() };
    let stored = mender.readable_part(&[], text).filter(Value::is_object)?;
    mender.take(&[], &stored);
    let Mender { document, mut lost, .. } = mender;
    lost.sort();
    lost.dedup();
    Some((T::deserialize(document).ok()?, (!lost.is_empty()).then_some(Loss::Settings(lost))))
}

impl Mender<'_> {
    /// Leaves out whatever is not JSON.
    fn readable_part(&mut self, path: &[&str], text: &str) -> Option<Value> {
        if let Ok(value) = serde_json::from_str(text) {
            return Some(value);
        }
        if !text.starts_with('{') || path.len() == DEEPEST {
            return None;
        }
        let mut fields = Map::new();
        let mut missing: Vec<String> = self.fields_at(path).into_iter().map(|(key, _)| key).collect();
        for member in json::members(text, |_| false).list.into_iter().filter(|member| !member.key.is_empty())
        {
            match self.readable_part(&[path, &[&member.key]].concat(), member.text) {
                Some(value) => _ = fields.insert(member.key, value),
                None => missing.push(member.key),
            }
        }
        if fields.is_empty() {
            return None;
        }
        for key in missing.iter().filter(|key| !fields.contains_key(*key)) {
            self.lose(&[path, &[key]].concat());
        }
        Some(Value::Object(fields))
    }

    /// Tries the largest parts first, since some values are valid only together.
    fn take(&mut self, path: &[&str], stored: &Value) {
        if self.try_setting(path, stored.clone()) {
            return;
        }
        match stored {
            Value::Object(fields) => self.take_fields(path, fields),
            Value::Array(items) => self.take_items(path, items),
            _ => self.lose(path),
        }
    }

    fn take_fields(&mut self, path: &[&str], fields: &Map<String, Value>) {
        let path_of = |key| [path, &[key]].concat();
        let defaults = self.fields_at(path);
        for (suspect, value) in fields.iter().take(MOST_TRIALS.saturating_sub(self.trials)) {
            let mut others = defaults.clone();
            others.extend(fields.clone().into_iter().filter(|(key, _)| key != suspect));
            if self.try_setting(path, Value::Object(others)) {
                return self.take(&path_of(suspect), value);
            }
        }
        if !self.try_setting(path, Value::Object(defaults)) {
            return self.lose(path);
        }
        // One field may make room for another, as a board's size does for its mines.
        let mut refused: Vec<_> = fields.iter().collect();
        loop {
            let count = refused.len();
            refused.retain(|&(key, value)| !self.try_setting(&path_of(key), value.clone()));
            if refused.len() == count {
                break;
            }
        }
        refused.sort_by_key(|(_, value)| !value.is_object());
        refused.into_iter().for_each(|(key, value)| self.take(&path_of(key), value));
    }

    fn take_items(&mut self, path: &[&str], items: &[Value]) {
        let mut sound = Vec::new();
        for item in items {
            sound.push(item.clone());
            if !self.try_setting(path, Value::Array(sound.clone())) {
                sound.pop();
            }
        }
        self.lose(path);
    }

    fn fields_at(&self, path: &[&str]) -> Map<String, Value> {
        let value = path.iter().fold(&self.document, |value, key| &value[key]);
        value.as_object().cloned().unwrap_or_default()
    }

    /// The path's parent must be an object already.
    fn try_setting(&mut self, path: &[&str], value: Value) -> bool {
        self.trials += 1;
        if self.trials > MOST_TRIALS {
            return false;
        }
        let mut document = self.document.clone();
        *path.iter().fold(&mut document, |value, key| &mut value[key]) = value;
        let is_valid = (self.is_valid)(&document);
        if is_valid {
            self.document = document;
        }
        is_valid
    }

    fn lose(&mut self, path: &[&str]) {
        self.lost.push(path.join("."));
    }
}
