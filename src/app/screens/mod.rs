//! Every screen but the games' own.

pub mod about;
pub mod crop;
mod files;
pub mod gallery;
pub mod home;
pub mod new_game;
mod pictures;
pub mod records;
mod settings;
pub mod sketches;

use super::context::Context;
use super::handle::Link;
use super::ui;

/// What the screens remember while they are open.
#[derive(Default)]
pub struct Screens {
    pub records: records::RecordsScreen,
    pub pictures: pictures::PicturesScreen,
    pub crop: Option<crop::Cropping>,
    pub files: Option<files::Browser>,
    last_folder: Option<std::path::PathBuf>,
}

impl Screens {
    /// Frees the photo, which the markup holds too.
    pub fn close_crop(&mut self, cx: &Context) {
        if self.crop.take().is_some() {
            cx.view::<ui::CropView>().set_photo(slint::Image::default());
        }
    }
}

pub fn connect(window: &ui::AppWindow, link: &Link) {
    crop::connect(window, link);
    files::connect(window, link);
    gallery::connect(window, link);
    home::connect(window, link);
    new_game::connect(window, link);
    pictures::connect(window, link);
    records::connect(window, link);
    settings::connect(window, link);
}
