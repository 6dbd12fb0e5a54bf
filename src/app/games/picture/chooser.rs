//! Choosing a picture: an illustration, one of the player's photos or a new one.

use slint::ComponentHandle;

use super::dealing::play;
use super::setup::PictureChoices;
use crate::app::action::Action;
use crate::app::context::Context;
use crate::app::conversions::same_variants;
use crate::app::drawing::picture::{PictureSource, Thumbnails};
use crate::app::files::Purpose;
use crate::app::layer::Screen;
use crate::app::lists::{in_view, sync_list};
use crate::app::models::{sync_model, to_usize};
use crate::app::sender::Sender;
use crate::app::{photos, ui};
use crate::picture::Illustration;
use crate::play::GameKind;
use crate::store::PictureId;

const CORNER: f32 = 14.0;

same_variants!(Illustration, ui::Artwork, [Sunset, Balloons, Reef, City, Fox, Rocket, Garden, Lighthouse]);

pub struct PicturesScreen {
    photos: Vec<ListedPhoto>,
    thumbnails: Thumbnails,
}

struct ListedPhoto {
    id: PictureId,
    /// It keeps its place, and can be brought back, until the screen closes.
    is_removed: bool,
}

pub fn connect(window: &ui::AppWindow, sender: &Sender) {
    let view = window.global::<ui::PicturesView>();
    view.on_pick_photo(sender.ask(|| Action::ChooseFile(Purpose::Photo(GameKind::Picture))));
    view.on_play_artwork(sender.call_with(PicturesScreen::play_artwork));
    view.on_play_photo(sender.call_with(PicturesScreen::play_photo));
    view.on_toggle_removed(sender.call_with(PicturesScreen::toggle_removed));
}

impl PicturesScreen {
    pub fn new(cx: &Context) -> Self {
        let photos = photos::kept(cx).into_iter().map(|id| ListedPhoto { id, is_removed: false }).collect();
        Self { photos, thumbnails: Thumbnails::default() }
    }

    fn play_artwork(&mut self, artwork: ui::Artwork, cx: &mut Context) -> Action {
        play(PictureChoices { source: PictureSource::Illustration(artwork.into()), ..cx.choices() })
    }

    fn play_photo(&mut self, index: i32, cx: &mut Context) -> Action {
        match self.photos.get(to_usize(index)) {
            Some(photo) => play(PictureChoices { source: PictureSource::Photo(photo.id), ..cx.choices() }),
            None => Action::Nothing,
        }
    }

    fn toggle_removed(&mut self, index: i32, cx: &mut Context) {
        if let Some(photo) = self.photos.get_mut(to_usize(index)) {
            photo.is_removed = !photo.is_removed;
            photos::set_removed(photo.id, photo.is_removed, cx);
        }
    }
}

impl Screen for PicturesScreen {
    fn kind(&self) -> ui::Screen {
        ui::Screen::Pictures
    }

    fn game(&self) -> Option<GameKind> {
        Some(GameKind::Picture)
    }

    fn present(&mut self, cx: &Context) {
        let view = cx.view::<ui::PicturesView>();
        let shown = &self.photos[in_view(self.photos.len(), cx)];
        self.thumbnails.keep(|source| match source {
            PictureSource::Photo(id) => shown.iter().any(|photo| photo.id == id),
            PictureSource::Illustration(_) => true,
        });
        let artworks = Illustration::ALL.map(|illustration| ui::ArtworkCard {
            artwork: illustration.into(),
            thumbnail: self.thumbnails.image(PictureSource::Illustration(illustration), CORNER, cx),
        });
        view.set_artworks(sync_model(view.get_artworks(), artworks));
        let card = |index: usize| {
            let ListedPhoto { id, is_removed } = self.photos[index];
            ui::PhotoCard {
                removed: is_removed,
                thumbnail: self.thumbnails.image(PictureSource::Photo(id), CORNER, cx),
            }
        };
        view.set_photos(sync_list(view.get_photos(), self.photos.len(), cx, card));
    }

    fn close(&mut self, cx: &Context) {
        let view = cx.view::<ui::PicturesView>();
        view.set_artworks(sync_model(view.get_artworks(), []));
        view.set_photos(sync_model(view.get_photos(), []));
        photos::delete_removed(cx);
    }
}
