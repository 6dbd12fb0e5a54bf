//! The player's own photos. One that is removed is hidden at once, and deleted when no game needs it.

use std::collections::BTreeSet;

use serde::Deserialize;
use serde_json::Value;

use super::context::Context;
use super::drawing::picture::PictureSource;
use crate::store::PictureId;

const REMOVED: &str = "removed-photos";

pub fn add(encoded: Vec<u8>, cx: &Context) -> PictureId {
    let id = cx.store.save_picture(encoded);
    set_removed(id, false, cx);
    // A browser may drop a large write that begins only as the page closes.
    cx.store.flush();
    id
}

/// Newest first.
pub fn kept(cx: &Context) -> Vec<PictureId> {
    let removed = removed(cx);
    cx.store.pictures().into_iter().filter(|id| !removed.contains(id)).collect()
}

pub fn set_removed(id: PictureId, is_removed: bool, cx: &Context) {
    let mut removed = removed(cx);
    let has_changed = if is_removed { removed.insert(id) } else { removed.remove(&id) };
    if has_changed {
        cx.store.save(REMOVED, removed);
    }
}

pub fn delete_removed(cx: &Context) {
    let removed = removed(cx);
    if removed.is_empty() {
        return;
    }
    let shown = shown_by_saved_games(cx);
    for &id in removed.difference(&shown) {
        cx.store.remove_picture(id);
    }
    if !removed.is_subset(&shown) {
        cx.store.save(REMOVED, &removed & &shown);
    }
}

fn removed(cx: &Context) -> BTreeSet<PictureId> {
    cx.store.load(REMOVED).unwrap_or_default()
}

fn shown_by_saved_games(cx: &Context) -> BTreeSet<PictureId> {
    let photo_in =
        |name: &String| match PictureSource::deserialize(cx.store.load::<Value>(name)?.get("picture")?) {
            Ok(PictureSource::Photo(id)) => Some(id),
            _ => None,
        };
    cx.store.documents().iter().filter_map(photo_in).collect()
}
