use std::collections::BTreeSet;

use super::LOCALES;
use super::catalogue::Catalogue;
use super::markup::{self, Message};

/// What Chinese players write as English ones do.
const UNIVERSAL: [&str; 2] = ["3BV", "3BV/s"];

fn used_messages() -> BTreeSet<Message> {
    markup::files().into_iter().flat_map(|(_, strings)| strings.translated).collect()
}

/// The arguments that a text shows, with each `{}` given its number.
fn placeholders(text: &str) -> BTreeSet<String> {
    let mut unnamed = 0..;
    let text = text.replace("{{", "");
    let names = text.split('{').skip(1).map(|rest| rest.split_once('}').map_or(rest, |(name, _)| name));
    names
        .map(|name| if name.is_empty() { unnamed.next().unwrap().to_string() } else { name.into() })
        .collect()
}

#[test]
fn every_string_is_translated() {
    let used = used_messages();
    assert!(used.iter().any(|message| message.text == "Minesweeper"));
    for locale in LOCALES {
        let entries = Catalogue::of(locale).entries.into_iter();
        let done = entries.filter(|entry| !entry.translation.is_empty()).map(|entry| entry.message).collect();
        let missing: Vec<_> = used.difference(&done).collect();
        assert!(missing.is_empty(), "run scripts/update-translations, then fill in {locale}: {missing:#?}");
    }
}

#[test]
fn no_entry_is_stale_or_repeated() {
    for locale in LOCALES {
        let mut unclaimed = used_messages();
        let mut entries = Catalogue::of(locale).entries;
        entries.retain(|entry| !unclaimed.remove(&entry.message));
        assert!(entries.is_empty(), "run scripts/update-translations to drop from {locale}: {entries:#?}");
    }
}

#[test]
fn no_translation_is_left_in_english() {
    for locale in LOCALES {
        for entry in Catalogue::of(locale).entries {
            let text = &entry.translation;
            let only_latin = text.is_ascii() && text.contains(char::is_alphabetic);
            assert!(!only_latin || UNIVERSAL.contains(&text.as_str()), "{locale}: {entry:?}");
        }
    }
}

#[test]
fn translations_show_the_same_arguments() {
    for locale in LOCALES {
        for entry in Catalogue::of(locale).entries.iter().filter(|entry| !entry.translation.is_empty()) {
            let wanted = &placeholders(&entry.message.text) | &placeholders(&entry.message.plural);
            assert_eq!(placeholders(&entry.translation), wanted, "{locale}: {entry:?}");
        }
    }
}

#[test]
fn arguments_may_be_reordered_but_not_lost() {
    assert_eq!(placeholders("{} of {}, {n}"), placeholders("{n}: {1} {0}"));
    assert_ne!(placeholders("{} of {}"), placeholders("{0} {0}"));
    assert_ne!(placeholders("{n} mines"), placeholders("{} mines"));
}

#[test]
fn catalogues_declare_one_plural_form() {
    for locale in LOCALES {
        assert!(Catalogue::of(locale).header.contains("Plural-Forms: nplurals=1; plural=0;\n"), "{locale}");
    }
}
