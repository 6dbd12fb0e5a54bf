//! The window, driven through real pointer, touch and key events, with no display.

mod access;
mod games;
mod gestures;
mod home;
mod host;
mod imports;
mod mines;
mod monkey;
mod nonogram;
mod numbers;
mod painting;
mod picture;
mod player;
mod saving;
mod slips;
mod tour;
mod truth;
mod wording;
