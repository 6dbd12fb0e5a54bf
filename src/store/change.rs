//! A write that is waiting its turn.

use super::Document;
use super::envelope::{self, InvalidFile};

pub(super) enum Change {
    Document(Box<dyn AnyDocument>),
    Picture(Vec<u8>),
    Remove,
}

/// A document whose type is forgotten.
pub(super) trait AnyDocument: Send + Sync {
    fn encode(&self) -> serde_json::Result<Vec<u8>>;

    /// Whether `bytes` hold a valid document of the same type.
    fn validate(&self, bytes: &[u8]) -> Result<(), InvalidFile>;
}

impl<T: Document> AnyDocument for T {
    fn encode(&self) -> serde_json::Result<Vec<u8>> {
        envelope::encode(self)
    }

    fn validate(&self, bytes: &[u8]) -> Result<(), InvalidFile> {
        envelope::decode::<T>(bytes).map(drop)
    }
}

impl Change {
    pub fn document(document: impl Document) -> Self {
        Self::Document(Box::new(document))
    }

    /// What the file will hold, leaving other windows aside.
    pub fn contents(&self) -> Option<Vec<u8>> {
        match self {
            Self::Document(document) => document.encode().ok(),
            Self::Picture(bytes) => Some(bytes.clone()),
            Self::Remove => None,
        }
    }
}
