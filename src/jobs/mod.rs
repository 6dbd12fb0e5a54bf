//! Slow work, as requests and replies.
