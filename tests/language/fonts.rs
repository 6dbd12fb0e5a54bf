use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use ttf_parser::{Face, name_id};

use super::catalogue::Catalogue;
use super::{files_under, markup, project_path, read};

const ENGLISH: &str = "fairgrid-sans";
const SIMPLIFIED: &str = "fairgrid-sans-sc";
const TRADITIONAL: &str = "fairgrid-sans-tc";
const FAMILIES: [&str; 3] = [ENGLISH, SIMPLIFIED, TRADITIONAL];
/// Settings shows each in its own font, whatever the language.
const LANGUAGE_NAMES: [(&str, &str); 2] = [(SIMPLIFIED, "简体中文"), (TRADITIONAL, "繁體中文")];

fn font_file(family: &str, weight: &str) -> Vec<u8> {
    fs::read(project_path(&format!("ui/fonts/{family}-{weight}.otf"))).unwrap()
}

/// The characters that either weight of a family would leave blank.
fn missing(family: &str, text: &str) -> BTreeSet<char> {
    let wanted: BTreeSet<char> = text.chars().filter(|character| !character.is_control()).collect();
    let mut missing = BTreeSet::new();
    for weight in ["medium", "bold"] {
        let bytes = font_file(family, weight);
        let face = Face::parse(&bytes, 0).unwrap();
        missing.extend(wanted.iter().filter(|&&character| {
            let glyph = face.glyph_index(character);
            !glyph.is_some_and(|glyph| character.is_whitespace() || face.glyph_bounding_box(glyph).is_some())
        }));
    }
    missing
}

/// The window's own tests quote its translations, which only one font need show.
fn is_test_code(path: &Path) -> bool {
    let mut parts = path.strip_prefix(project_path("src")).unwrap().iter();
    parts.any(|part| part == "tests" || part == "tests.rs")
}

#[track_caller]
fn assert_shows(family: &str, text: &str) {
    let missing = missing(family, text);
    assert!(missing.is_empty(), "run scripts/subset-fonts: {family} lacks {missing:?}");
}

#[test]
fn each_language_has_its_glyphs() {
    let messages = markup::files().into_iter().flat_map(|(_, strings)| strings.translated);
    assert_shows(ENGLISH, &messages.flat_map(|message| [message.text, message.plural]).collect::<String>());
    for (family, locale) in [(SIMPLIFIED, "zh_CN"), (TRADITIONAL, "zh_TW")] {
        let entries = Catalogue::of(locale).entries.into_iter();
        assert_shows(family, &entries.map(|entry| entry.translation).collect::<String>());
    }
    for (family, name) in LANGUAGE_NAMES {
        assert_shows(family, name);
    }
}

#[test]
fn each_language_shows_the_names_of_the_pictures() {
    let packs = files_under(&project_path("src/games/nonogram/gallery/packs"), "txt");
    let text: String = packs.iter().map(|pack| read(pack)).collect();
    for (column, family) in FAMILIES.into_iter().enumerate() {
        let names = text.lines().filter_map(|line| line.strip_prefix("name: "));
        let names: String = names.map(|names| names.split(" | ").nth(column).unwrap()).collect();
        assert!(names.len() > 1000);
        assert_shows(family, &names);
    }
}

#[test]
fn every_font_shows_what_is_not_translated() {
    let literals = markup::files().into_iter().flat_map(|(_, strings)| strings.plain);
    let mut text: String = literals
        .map(|literal| literal.text)
        .filter(|text| LANGUAGE_NAMES.iter().all(|(_, name)| name != text))
        .collect();
    for licence in ["LICENSE", "ui/fonts/LICENSE.txt", "ui/libraries.txt"] {
        text += &read(&project_path(licence));
    }
    let sources = files_under(&project_path("src/app"), "rs");
    for path in sources.iter().filter(|path| !is_test_code(path)) {
        text.extend(read(path).lines().filter(|line| !line.trim_start().starts_with("//")));
    }
    for family in FAMILIES {
        assert_shows(family, &text);
    }
}

#[test]
fn every_font_shows_latin_titles() {
    let ascii: String = (' '..='~').collect();
    for family in FAMILIES {
        assert_shows(family, &ascii);
        assert_shows(family, "Crème brûlée – Łódź, Plzeň, Győr, İzmir, Ærø, São João, Straße, “L’été”…");
    }
}

#[test]
fn a_missing_glyph_is_noticed() {
    assert_eq!(missing(ENGLISH, "a 雷"), BTreeSet::from(['雷']));
}

#[test]
fn both_weights_belong_to_the_family_that_the_window_names() {
    for (family, wanted) in
        FAMILIES.into_iter().zip(["Fairgrid Sans", "Fairgrid Sans SC", "Fairgrid Sans TC"])
    {
        for (weight, number) in [("medium", 500), ("bold", 700)] {
            let bytes = font_file(family, weight);
            let face = Face::parse(&bytes, 0).unwrap();
            let name = |id| face.names().into_iter().find(|name| name.name_id == id)?.to_string();
            let found = name(name_id::TYPOGRAPHIC_FAMILY).or_else(|| name(name_id::FAMILY));
            assert_eq!((found.as_deref(), face.weight().to_number()), (Some(wanted), number));
        }
    }
}
