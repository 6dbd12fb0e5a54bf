//! Compiles the markup, with its translations: into the library, or for its tests into `tests/markup`.

fn main() {
    let is_for_tests = env!("CARGO_PKG_NAME") == "fairgrid-markup";
    let root = if is_for_tests { "../.." } else { "." };
    println!("cargo::rerun-if-changed={root}/build.rs");
    println!("cargo::rustc-check-cfg=cfg(library_has_window, markup_for_tests)");
    #[cfg(feature = "gui")]
    if is_for_tests {
        println!("cargo::rustc-cfg=markup_for_tests");
        compile_markup(root, true);
    } else if library_has_window() {
        println!("cargo::rustc-cfg=library_has_window");
        compile_markup(root, false);
        embed_windows_icon();
    }
}

/// `cargo test` builds the library twice: with its unit tests, which drive the window, and plain,
/// for the command line's tests and the examples in the docs. The second can do without a window.
#[cfg(feature = "gui")]
fn library_has_window() -> bool {
    let has_feature = |name| std::env::var_os(format!("CARGO_FEATURE_{name}")).is_some();
    !has_feature("TESTING") || has_feature("INTERNALS")
}

/// Tests find elements through `debug_info`, and a player has no use for it.
#[cfg(feature = "gui")]
fn compile_markup(root: &str, debug_info: bool) {
    // Slint takes the name of the translation files from here.
    // SAFETY: no other thread is running.
    unsafe { std::env::set_var("CARGO_PKG_NAME", "fairgrid") };
    let translations = format!("{root}/ui/lang");
    println!("cargo::rerun-if-changed={translations}");
    let configuration = slint_build::CompilerConfiguration::new()
        .with_style("fluent".into())
        .with_bundled_translations(translations)
        .with_default_translation_context(slint_build::DefaultTranslationContext::None)
        .with_debug_info(debug_info);
    if let Err(error) = slint_build::compile_with_config(format!("{root}/ui/app-window.slint"), configuration)
    {
        println!("cargo::error={error}");
    }
}

/// The icon needs a resource compiler, and the program is still worth building where there is none.
#[cfg(feature = "gui")]
fn embed_windows_icon() {
    const ICON: &str = "packaging/icons/fairgrid.ico";
    if std::env::var("CARGO_CFG_TARGET_OS").is_ok_and(|system| system == "windows") {
        println!("cargo::rerun-if-changed={ICON}");
        let mut resource = winresource::WindowsResource::new();
        resource.set_icon(ICON).set("ProductName", "Fairgrid").set("FileDescription", "Fairgrid");
        if let Err(error) = resource.compile() {
            println!("cargo::warning=fairgrid.exe will have no icon: {error}");
        }
    }
}
