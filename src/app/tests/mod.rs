//! The window, driven through real pointer, touch and key events, with no display.

mod access;
mod coaching;
mod double_taps;
mod games;
mod gestures;
mod home;
mod host;
mod imports;
mod keeping;
mod learning;
mod lists;
mod mines;
mod monkey;
mod nonogram;
mod numbers;
mod painting;
mod picture;
mod player;
mod reviews;
mod saving;
mod slips;
mod standing;
mod tour;
mod truth;
mod wording;
