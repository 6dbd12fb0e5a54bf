//! The gallery of picture nonograms.

use slint::{ComponentHandle, Image};

use crate::app::context::Context;
use crate::app::dealing::Intent;
use crate::app::drawing::stencil_image;
use crate::app::handle::{Link, on};
use crate::app::models::{count, fresh, int};
use crate::app::{App, ui};
use crate::games::nonogram::gallery::{self, Entry};
use crate::play::{Category, GameKind};

pub fn connect(window: &ui::AppWindow, link: &Link) {
    window.global::<ui::GalleryView>().on_play(on!(link, |app, index| {
        gallery::all().get(count(index)).into_iter().for_each(|entry| play(app, entry));
    }));
}

fn play(app: &mut App, entry: &'static Entry) {
    let category = Category::NonogramGallery(entry.id.into());
    if app
        .tables
        .of(GameKind::Nonogram)
        .is_some_and(|table| *table.category() == category && !table.is_over())
    {
        app.go_play(GameKind::Nonogram);
    } else {
        app.ask(Intent::Gallery(entry));
    }
}

pub fn present(cx: &Context) {
    let (view, solved) = (cx.view::<ui::GalleryView>(), cx.store.records().gallery_solved());
    view.set_solved(int(gallery::all().iter().filter(|entry| solved.contains(entry.id)).count()));
    view.set_cards(fresh(gallery::all().iter().map(|Entry { id, bitmap, .. }| {
        let (size, solved) = (bitmap.size(), solved.contains(id));
        let picture = if solved { stencil_image(size, |cell| bitmap.get(cell)) } else { Image::default() };
        ui::GalleryCard {
            id: (*id).into(),
            width: int(size.width),
            height: int(size.height),
            solved,
            picture,
        }
    })));
}
