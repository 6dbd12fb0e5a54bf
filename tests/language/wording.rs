use super::markup::{self, Literal, Strings};

/// The app, and the languages, which name themselves.
const PROPER_NAMES: [&str; 4] = ["Fairgrid", "English", "简体中文", "繁體中文"];
const KEY_NAMES: [&str; 7] = ["Alt", "Cmd", "Ctrl", "Enter", "Esc", "Shift", "Tab"];
/// What stands before a string that is never shown.
const HIDDEN_AFTER: [&str; 8] =
    ["import", "from", "@image-url(", "==", "!=", "font-family:", "commands:", "accessible-id:"];

fn is_key(word: &str) -> bool {
    let mut characters = word.chars();
    let like_f2 = characters.next().is_some_and(|first| first.is_ascii_uppercase())
        && characters.all(|character| character.is_ascii_digit());
    like_f2 || KEY_NAMES.contains(&word)
}

fn needs_translation(literal: &Literal) -> bool {
    let mut words = literal.text.split(|character: char| !character.is_alphanumeric());
    !HIDDEN_AFTER.iter().any(|code| literal.before.ends_with(code))
        && words
            .any(|word| word.contains(char::is_alphabetic) && !is_key(word) && !PROPER_NAMES.contains(&word))
}

fn bare_words(strings: Strings) -> Vec<String> {
    strings.plain.into_iter().filter(needs_translation).map(|literal| literal.text).collect()
}

#[test]
fn the_markup_shows_no_words_outside_tr() {
    let files = markup::files().into_iter().map(|(path, strings)| (path, bare_words(strings)));
    let found: Vec<_> = files.filter(|(_, words)| !words.is_empty()).collect();
    assert!(found.is_empty(), "wrap these in @tr: {found:#?}");
}

#[test]
fn bare_words_are_noticed() {
    let source = r#"import { A } from "a.slint";
        A { text: key == "z" ? "Undo" : "\{count} moves"; keys: "Ctrl+F2"; detail: @tr("{} up", "tile"); }"#;
    assert_eq!(bare_words(Strings::of(source)), ["Undo", " moves", "tile"]);
}
