//! What Numbers and Picture share. Each adds its own [`faces::TileFaces`].

pub mod board;
pub mod dealing;
pub mod faces;
mod sayings;
mod shortest_way;
