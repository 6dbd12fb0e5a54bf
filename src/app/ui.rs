//! The compiled markup.

#[cfg(not(test))]
slint::include_modules!();

#[cfg(test)]
pub use fairgrid_markup::ui::*;
