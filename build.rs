//! Compiles the markup, with its translations, when the window is built.

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    #[cfg(feature = "gui")]
    {
        compile_markup();
        embed_windows_icon();
    }
}

#[cfg(feature = "gui")]
fn compile_markup() {
    println!("cargo::rerun-if-changed=ui/lang");
    let configuration = slint_build::CompilerConfiguration::new()
        .with_style("fluent".into())
        .with_bundled_translations("ui/lang")
        .with_default_translation_context(slint_build::DefaultTranslationContext::None)
        // Tests find elements through this, and a release has no use for it.
        .with_debug_info(std::env::var("PROFILE").is_ok_and(|profile| profile == "debug"));
    if let Err(error) = slint_build::compile_with_config("ui/app-window.slint", configuration) {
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
