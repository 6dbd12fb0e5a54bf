//! Choosing a picture: an illustration, a recent photo or a new one.

use slint::ComponentHandle;

use crate::app::context::Context;
use crate::app::drawing::{Canvas, PictureSource};
use crate::app::handle::{Link, on};
use crate::app::models::{count, synced};
use crate::app::opening::Purpose;
use crate::app::{App, ui};
use crate::picture::Illustration;
use crate::play::GameKind;
use crate::store::PictureId;

const CORNER: f32 = 14.0;

#[derive(Default)]
pub struct PicturesScreen {
    artworks: Vec<(Illustration, Canvas)>,
    recent: Vec<(PictureId, Canvas)>,
    thumbnail_side: f32,
}

pub fn connect(window: &ui::AppWindow, link: &Link) {
    let view = window.global::<ui::PicturesView>();
    view.on_pick_photo(on!(link, |app| app.choose_file(Purpose::Photo(GameKind::Picture))));
    view.on_play_artwork(on!(link, |app, index| {
        play(app, Illustration::ALL.get(count(index)).copied().map(PictureSource::Illustration));
    }));
    view.on_play_recent(on!(link, |app, index| {
        play(app, app.screens.pictures.recent.get(count(index)).map(|&(id, _)| PictureSource::Photo(id)));
    }));
    view.on_remove_recent(on!(link, |app, index| remove(app, count(index))));
    let resized = link.clone();
    view.on_card_resized(move |side| resized.change(move |app| app.screens.pictures.thumbnail_side = side));
}

fn play(app: &mut App, source: Option<PictureSource>) {
    if let Some(source) = source {
        app.deal_with(GameKind::Picture, |settings| settings.picture.source = source);
    }
}

/// A game that shows the photo plays on, and once reopened shows numbered tiles in its place.
fn remove(app: &mut App, index: usize) {
    let recent = &mut app.screens.pictures.recent;
    if index >= recent.len() {
        return;
    }
    let (id, _) = recent.remove(index);
    app.cx.store.remove_picture(id);
    app.cx.change_settings(|settings| {
        if settings.picture.source == PictureSource::Photo(id) {
            settings.picture.source = PictureSource::default();
        }
    });
}

impl PicturesScreen {
    pub fn open(&mut self, cx: &Context) {
        let drawn = |illustration| (illustration, Canvas::new(PictureSource::Illustration(illustration), cx));
        self.artworks = Illustration::ALL.map(drawn).into();
        self.recent = cx
            .store
            .pictures()
            .into_iter()
            .map(|id| (id, Canvas::new(PictureSource::Photo(id), cx)))
            .collect();
    }

    pub fn close(&mut self, cx: &Context) {
        *self = Self::default();
        self.present(cx);
    }

    pub fn present(&mut self, cx: &Context) {
        let (view, side) = (cx.view::<ui::PicturesView>(), self.thumbnail_side);
        let artworks = self.artworks.iter_mut().map(|(illustration, canvas)| ui::ArtworkCard {
            artwork: (*illustration).into(),
            thumbnail: canvas.image(side, side, CORNER, cx),
        });
        view.set_artworks(synced(view.get_artworks(), artworks));
        let recent = self.recent.iter_mut().map(|(_, canvas)| canvas.image(side, side, CORNER, cx));
        view.set_recent(synced(view.get_recent(), recent));
    }
}
