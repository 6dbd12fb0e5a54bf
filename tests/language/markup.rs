//! Finds the strings in Slint markup.

use std::path::PathBuf;

use super::{files_under, project_path, read};

/// The strings of one `@tr`. An absent context or plural is empty.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Message {
    pub context: String,
    pub text: String,
    pub plural: String,
}

#[derive(Debug)]
pub struct Literal {
    /// The code since the previous literal, without spaces or comments.
    pub before: String,
    /// Without what is interpolated.
    pub text: String,
}

#[derive(Default)]
pub struct Strings {
    pub translated: Vec<Message>,
    pub plain: Vec<Literal>,
}

impl Strings {
    pub fn of(source: &str) -> Self {
        let mut literals = Vec::new();
        read_code(&mut { source }, &mut literals);
        let mut literals = literals.into_iter().peekable();
        let mut strings = Self::default();
        while let Some(first) = literals.next() {
            if !first.before.ends_with("@tr(") {
                strings.plain.push(first);
                continue;
            }
            let mut after = |sign: &str| literals.next_if(|next| next.before == sign).map(|next| next.text);
            let (context, text) = match after("=>") {
                Some(text) => (first.text, text),
                None => (String::new(), first.text),
            };
            strings.translated.push(Message { context, text, plural: after("|").unwrap_or_default() });
        }
        strings
    }
}

pub fn files() -> Vec<(PathBuf, Strings)> {
    let paths = files_under(&project_path("ui"), "slint");
    paths.into_iter().map(|path| (path.clone(), Strings::of(&read(&path)))).collect()
}

fn take(rest: &mut &str) -> Option<char> {
    let character = rest.chars().next()?;
    *rest = &rest[character.len_utf8()..];
    Some(character)
}

fn skip_past(rest: &mut &str, end: &str) {
    *rest = rest.split_once(end).map_or("", |(_, after)| after);
}

/// Reads to the end, or to the brace that closes an interpolation.
fn read_code(rest: &mut &str, literals: &mut Vec<Literal>) {
    let mut before = String::new();
    let mut depth = 0;
    while let Some(character) = take(rest) {
        match character {
            '/' if rest.starts_with('/') => skip_past(rest, "\n"),
            '/' if rest.starts_with('*') => skip_past(rest, "*/"),
            '"' => {
                let text = read_string(rest, literals);
                literals.push(Literal { before: std::mem::take(&mut before), text });
            }
            '}' if depth == 0 => return,
            _ if character.is_whitespace() => {}
            _ => {
                depth += i32::from(character == '{') - i32::from(character == '}');
                before.push(character);
            }
        }
    }
}

fn read_string(rest: &mut &str, literals: &mut Vec<Literal>) -> String {
    let mut text = String::new();
    loop {
        match take(rest).expect("a string is not closed") {
            '"' => return text,
            '\\' => match take(rest) {
                Some('{') => read_code(rest, literals),
                Some('n') => text.push('\n'),
                Some(escaped @ ('"' | '\\')) => text.push(escaped),
                other => panic!("write the character itself, so that the fonts get it, not \\{other:?}"),
            },
            character => text.push(character),
        }
    }
}

#[test]
fn strings_are_told_from_comments_and_code() {
    let strings = Strings::of(
        r#"Text { // @tr("commented")
            a: @tr("level" => "Expert") + "//\{on ? "yes" : @tr("{n} mine" | "{n} mines" % n)}!"; }"#,
    );
    let message = |context: &str, text: &str, plural: &str| Message {
        context: context.into(),
        text: text.into(),
        plural: plural.into(),
    };
    assert_eq!(strings.translated, [message("level", "Expert", ""), message("", "{n} mine", "{n} mines")]);
    assert_eq!(strings.plain.iter().map(|literal| &literal.text).collect::<Vec<_>>(), ["yes", "//!"]);
}
