//! The compiled markup, and what only the window's tests need.

pub use i_slint_backend_testing as backend;
pub use strum::IntoEnumIterator;

pub mod ui {
    slint::include_modules!();
}
