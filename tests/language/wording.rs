use super::markup::{self, Literal, Strings};
use super::{files_under, project_path, read};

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

#[test]
fn every_gallery_picture_has_its_name() {
    let mut sources = files_under(&project_path("ui"), "slint").into_iter().map(|path| read(&path));
    let source = sources.find(|source| source.contains("global GalleryNames"));
    let strings = Strings::of(&source.expect("no file under ui declares GalleryNames"));
    let gallery = read(&project_path("src/games/nonogram/gallery.txt"));
    let pairs = strings.plain.iter().zip(&strings.translated);
    let mut named: Vec<_> = pairs.map(|(id, name)| (id.text.as_str(), name.text.as_str())).collect();
    let mut drawn: Vec<_> = gallery.lines().filter_map(|line| line.split_once(": ")).collect();
    named.sort_unstable();
    drawn.sort_unstable();
    assert_eq!(named, drawn);
}
