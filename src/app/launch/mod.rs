//! Each system's way into the program.

#[cfg(target_os = "android")]
mod android;
#[cfg(target_arch = "wasm32")]
mod browser;
#[cfg(not(any(target_os = "android", target_arch = "wasm32")))]
pub mod desktop;
#[cfg(target_arch = "wasm32")]
mod keys;
#[cfg(target_arch = "wasm32")]
mod outline;
