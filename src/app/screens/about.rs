//! The licences.

use crate::app::context::Context;
use crate::app::models::fresh;
use crate::app::ui;

/// The subject, the licence's name, and its text. The markup names the libraries' entry.
const LICENCES: [(&str, &str, &str); 3] = [
    ("Fairgrid", "MIT", include_str!("../../../LICENSE")),
    ("Inter, Noto Sans CJK", "OFL 1.1", include_str!("../../../ui/fonts/LICENSE.txt")),
    ("", "", include_str!("../../../ui/libraries.txt")),
];

pub fn present(cx: &Context) {
    let licences = LICENCES.map(|(subject, name, text)| ui::Licence {
        subject: subject.into(),
        name: name.into(),
        paragraphs: fresh(text.split("\n\n").map(|paragraph| paragraph.replace('\n', " ").into())),
    });
    cx.view::<ui::SettingsView>().set_licences(fresh(licences));
}
