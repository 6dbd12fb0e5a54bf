//! The window, driven through real pointer, touch and key events, with no display.

mod access;
mod games;
mod gestures;
mod home;
mod mines;
mod monkey;
mod nonogram;
mod numbers;
mod painting;
mod picture;
mod player;
mod saving;
mod tour;
