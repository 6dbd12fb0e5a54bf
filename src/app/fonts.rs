//! The fonts beyond the Latin one, which the markup imports.
//!
//! The Chinese ones are a fifth of the browser's download, so there the page fetches them and adds them later.

use std::sync::Arc;

use slint::fontique_011::fontique::{Blob, FallbackKey, Script};
use slint::fontique_011::shared_collection;

pub const LATIN: &str = "Fairgrid Sans";
pub const SIMPLIFIED: &str = "Fairgrid Sans SC";
pub const TRADITIONAL: &str = "Fairgrid Sans TC";
/// It has a box for every character, where Slint would leave a blank.
const BOXES: &str = "Fairgrid Boxes";

const BUILT_IN: &[&[u8]] = &[
    include_bytes!("../../ui/fonts/fairgrid-boxes.otf"),
    #[cfg(not(target_arch = "wasm32"))]
    include_bytes!("../../ui/fonts/fairgrid-sans-sc-medium.otf"),
    #[cfg(not(target_arch = "wasm32"))]
    include_bytes!("../../ui/fonts/fairgrid-sans-sc-bold.otf"),
    #[cfg(not(target_arch = "wasm32"))]
    include_bytes!("../../ui/fonts/fairgrid-sans-tc-medium.otf"),
    #[cfg(not(target_arch = "wasm32"))]
    include_bytes!("../../ui/fonts/fairgrid-sans-tc-bold.otf"),
];

pub fn add_built_in() {
    add(BUILT_IN.iter().copied());
}

/// They also draw what the window's own font lacks, as in a file's name.
pub fn add(files: impl IntoIterator<Item = impl AsRef<[u8]> + Send + Sync + 'static>) {
    let mut fonts = shared_collection();
    for file in files {
        fonts.register_fonts(Blob::new(Arc::new(file)), None);
    }
    let own: Vec<_> =
        [SIMPLIFIED, TRADITIONAL, BOXES].iter().filter_map(|name| fonts.family_id(name)).collect();
    // The fonts for Chinese are the last resort of every script. The system's own has more characters than ours.
    let chinese = FallbackKey::new(Script::from_bytes(*b"Hani"), None);
    let of_system: Vec<_> = fonts.fallback_families(chinese).filter(|family| !own.contains(family)).collect();
    fonts.set_fallbacks(chinese, of_system.into_iter().chain(own));
}
