//! Compiles the markup, with its translations, when the window is built.

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    #[cfg(feature = "gui")]
    compile_markup();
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
