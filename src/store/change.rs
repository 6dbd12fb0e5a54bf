//! A write that is waiting its turn.

use std::sync::Arc;

use super::Document;
use super::envelope::{self, Flaw};
use crate::play::Records;

pub(super) enum Change {
    Document(Box<dyn AnyDocument>),
    Picture(Vec<u8>),
    /// Merged into what is stored, since another window may have added to it.
    Records(Arc<Records>),
    Remove,
}

/// A document whose type is forgotten.
pub(super) trait AnyDocument: Send + Sync {
    fn seal(&self) -> serde_json::Result<Vec<u8>>;

    /// Whether `bytes` hold a sound document of the same type.
    fn inspect(&self, bytes: &[u8]) -> Result<(), Flaw>;
}

impl<T: Document> AnyDocument for T {
    fn seal(&self) -> serde_json::Result<Vec<u8>> {
        envelope::seal(self)
    }

    fn inspect(&self, bytes: &[u8]) -> Result<(), Flaw> {
        envelope::open::<T>(bytes).map(drop)
    }
}

impl Change {
    pub fn document(document: impl Document) -> Self {
        Self::Document(Box::new(document))
    }

    /// What the file will hold, leaving other windows aside.
    pub fn contents(&self) -> Option<Vec<u8>> {
        match self {
            Self::Document(document) => document.seal().ok(),
            Self::Picture(bytes) => Some(bytes.clone()),
            Self::Records(records) => envelope::seal(records).ok(),
            Self::Remove => None,
        }
    }
}
