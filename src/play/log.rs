//! The append-only log of an attempt.

use std::sync::Arc;

use serde::de::IgnoredAny;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

const CHUNK_LENGTH: usize = 64;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Action<M> {
    Move(M),
    /// A move that is undone and redone with the one before it.
    Also(M),
    Undo,
    Redo,
    /// Help of any kind.
    Hint,
    /// Playing on after the time or the lives ran out.
    KeepGoing,
}

/// An action, after the milliseconds of play at which it happened.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Event<M>(pub u64, pub Action<M>);

/// Full chunks are shared between copies, so a snapshot after every move copies few events.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Log<M> {
    full: Vec<Arc<[Event<M>]>>,
    tail: Vec<Event<M>>,
    /// How many stored events were left out, from the first that could not be read.
    pub unread: usize,
}

#[derive(Deserialize)]
#[serde(untagged)]
enum StoredEvent<M> {
    Sound(Event<M>),
    Damaged(IgnoredAny),
}

impl<M> Action<M> {
    pub fn as_move(&self) -> Option<&M> {
        if let Self::Move(made) | Self::Also(made) = self { Some(made) } else { None }
    }
}

impl<M> Log<M> {
    pub fn new() -> Self {
        Self { full: Vec::new(), tail: Vec::new(), unread: 0 }
    }

    pub fn len(&self) -> usize {
        self.full.len() * CHUNK_LENGTH + self.tail.len()
    }

    pub fn push(&mut self, event: Event<M>) {
        self.tail.push(event);
        if self.tail.len() == CHUNK_LENGTH {
            self.full.push(self.tail.drain(..).collect());
        }
    }

    pub fn get(&self, index: usize) -> Option<&Event<M>> {
        match self.full.get(index / CHUNK_LENGTH) {
            Some(chunk) => chunk.get(index % CHUNK_LENGTH),
            None => self.tail.get(index - self.full.len() * CHUNK_LENGTH),
        }
    }

    pub fn iter(&self) -> impl Iterator<Item = &Event<M>> {
        self.full.iter().flat_map(|chunk| chunk.iter()).chain(&self.tail)
    }
}

impl<M: Serialize> Serialize for Log<M> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.iter())
    }
}

impl<'de, M: Deserialize<'de>> Deserialize<'de> for Log<M> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let mut log = Self::new();
        for event in Vec::deserialize(deserializer)? {
            match event {
                StoredEvent::Sound(event) if log.unread == 0 => log.push(event),
                _ => log.unread += 1,
            }
        }
        Ok(log)
    }
}
