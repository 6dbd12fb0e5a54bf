//! What the coach keeps, the same for every game. `active_game::coaching` puts it to work.

pub mod guide;
pub mod hinting;
pub mod practice;
pub mod reviewing;
pub mod skills;
