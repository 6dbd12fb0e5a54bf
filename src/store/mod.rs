//! Versioned JSON, written atomically.
