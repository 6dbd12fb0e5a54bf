//! Choosing a picture: an illustration, a recent photo or a new one.

use slint::ComponentHandle;

use super::setup::PictureChoices;
use crate::app::action::Action;
use crate::app::context::Context;
use crate::app::conversions::same_variants;
use crate::app::drawing::picture::{PictureSource, ScaledPicture};
use crate::app::files::Purpose;
use crate::app::layer::Screen;
use crate::app::models::{sync_model, to_usize};
use crate::app::sender::Sender;
use crate::app::ui;
use crate::picture::Illustration;
use crate::play::GameKind;
use crate::store::PictureId;

const CORNER: f32 = 14.0;

same_variants!(Illustration, ui::Artwork, [Sunset, Balloons, Reef, City, Fox, Rocket, Garden, Lighthouse]);

#[derive(Default)]
pub struct PicturesScreen {
    artworks: Vec<(Illustration, ScaledPicture)>,
    recent: Vec<(PictureId, ScaledPicture)>,
}

pub fn connect(window: &ui::AppWindow, sender: &Sender) {
    let view = window.global::<ui::PicturesView>();
    view.on_pick_photo(sender.ask(|| Action::ChooseFile(Purpose::Photo(GameKind::Picture))));
    view.on_play_artwork(sender.call_with(PicturesScreen::play_artwork));
    view.on_play_recent(sender.call_with(PicturesScreen::play_recent));
    view.on_remove_recent(sender.call_with(PicturesScreen::remove_recent));
}

impl PicturesScreen {
    pub fn new(cx: &Context) -> Self {
        let artwork = |drawing| (drawing, ScaledPicture::new(PictureSource::Illustration(drawing), cx));
        let photo = |id| (id, ScaledPicture::new(PictureSource::Photo(id), cx));
        Self {
            artworks: Illustration::ALL.map(artwork).into(),
            recent: cx.store.pictures().into_iter().map(photo).collect(),
        }
    }

    fn play_artwork(&mut self, artwork: ui::Artwork, cx: &mut Context) -> Action {
        play(PictureSource::Illustration(artwork.into()), cx)
    }

    fn play_recent(&mut self, index: i32, cx: &mut Context) -> Action {
        match self.recent.get(to_usize(index)) {
            Some(&(id, _)) => play(PictureSource::Photo(id), cx),
            None => Action::Nothing,
        }
    }

    /// A game that shows the photo plays on, and once reopened shows numbered tiles in its place.
    fn remove_recent(&mut self, index: i32, cx: &mut Context) {
        let Some(&(id, _)) = self.recent.get(to_usize(index)) else { return };
        self.recent.remove(to_usize(index));
        cx.store.remove_picture(id);
        cx.change_choices(|choices: &mut PictureChoices| {
            if choices.source == PictureSource::Photo(id) {
                choices.source = PictureSource::default();
            }
        });
    }
}

fn play(source: PictureSource, cx: &Context) -> Action {
    let choices = PictureChoices { source, ..cx.choices() };
    Action::new_game(GameKind::Picture, cx.settings.choices.with(&choices))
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
        let side = cx.thumbnail_side;
        let artworks = self.artworks.iter_mut().map(|(illustration, picture)| ui::ArtworkCard {
            artwork: (*illustration).into(),
            thumbnail: picture.image(side, side, CORNER, cx),
        });
        view.set_artworks(sync_model(view.get_artworks(), artworks));
        let recent = self.recent.iter_mut().map(|(_, picture)| picture.image(side, side, CORNER, cx));
        view.set_recent(sync_model(view.get_recent(), recent));
    }

    fn close(&mut self, cx: &Context) {
        Self::default().present(cx);
    }
}
