//! The file browser, for systems that have no dialog of their own.

use std::path::PathBuf;

use slint::{ComponentHandle, SharedString};

use crate::app::action::Action;
use crate::app::context::Context;
use crate::app::files::{ChosenFile, Purpose};
use crate::app::layer::Screen;
use crate::app::lists::sync_list;
use crate::app::models::to_usize;
use crate::app::sender::Sender;
use crate::app::{problem, ui};
use crate::platform::{self, Entry};

struct FilesScreen {
    purpose: Purpose,
    folder: PathBuf,
    entries: Vec<Entry>,
    /// To save under.
    name: String,
}

pub fn connect(window: &ui::AppWindow, sender: &Sender) {
    let view = window.global::<ui::FilesView>();
    view.on_choose(sender.call_with(FilesScreen::choose));
    view.on_go_up(sender.call(FilesScreen::go_up));
    view.on_go_home(sender.call(|screen: &mut FilesScreen, cx| screen.enter(platform::home_folder(), cx)));
    view.on_name_edited(
        sender.call_with(|screen: &mut FilesScreen, name: SharedString, _| screen.name = name.into()),
    );
    view.on_save(sender.call(FilesScreen::save));
}

/// Starts in the folder that was last looked at, or else in `first_folder`.
pub fn open(purpose: Purpose, first_folder: PathBuf, cx: &mut Context) -> Action {
    let folder = cx.recent.folder.clone().filter(|folder| folder.is_dir()).unwrap_or(first_folder);
    let name = match &purpose {
        Purpose::Save(export) => export.suggested_name.clone(),
        _ => String::new(),
    };
    let mut screen = FilesScreen { purpose, folder: folder.clone(), entries: Vec::new(), name };
    let listing = screen.enter(folder, cx);
    Action::Push(Box::new(screen)).then(listing)
}

impl FilesScreen {
    fn enter(&mut self, folder: PathBuf, cx: &mut Context) -> Action {
        match platform::list_folder(&folder) {
            Ok(entries) => {
                cx.recent.folder = Some(folder.clone());
                self.folder = folder;
                self.entries = entries;
                Action::Nothing
            }
            Err(error) => {
                Action::report(problem::in_file(problem::unreadable(error), &folder.display().to_string()))
            }
        }
    }

    fn go_up(&mut self, cx: &mut Context) -> Action {
        match self.folder.parent() {
            Some(parent) => self.enter(parent.into(), cx),
            None => Action::Nothing,
        }
    }

    fn choose(&mut self, index: i32, cx: &mut Context) -> Action {
        let Some(entry) = self.entries.get(to_usize(index)).cloned() else { return Action::Nothing };
        if entry.is_folder {
            self.enter(entry.path, cx)
        } else if matches!(self.purpose, Purpose::Save(_)) {
            self.name = entry.name;
            Action::Nothing
        } else {
            Action::UseFile(ChosenFile::Path(entry.path), self.purpose.clone())
        }
    }

    fn save(&mut self, _: &mut Context) -> Action {
        if self.name.trim().is_empty() {
            return Action::Nothing;
        }
        Action::UseFile(ChosenFile::Path(self.path_to_save()), self.purpose.clone())
    }

    fn path_to_save(&self) -> PathBuf {
        self.folder.join(self.name.trim())
    }
}

impl Screen for FilesScreen {
    fn kind(&self) -> ui::Screen {
        ui::Screen::Files
    }

    fn present(&mut self, cx: &Context) {
        let view = cx.view::<ui::FilesView>();
        view.set_purpose(match self.purpose {
            Purpose::Photo(_) => ui::FilePurpose::Photo,
            Purpose::Anything | Purpose::Backup => ui::FilePurpose::Anything,
            Purpose::Save(_) => ui::FilePurpose::Save,
        });
        let describe = |index: usize| {
            let Entry { name, is_folder, .. } = &self.entries[index];
            ui::FileEntry { name: name.into(), is_folder: *is_folder }
        };
        view.set_entries(sync_list(view.get_entries(), self.entries.len(), cx, describe));
        view.set_folder(self.folder.display().to_string().into());
        view.set_can_go_up(self.folder.parent().is_some());
        view.set_name(self.name.as_str().into());
        view.set_name_taken(self.path_to_save().is_file());
    }

    fn reload(&mut self, _: &Context) {
        if let Ok(entries) = platform::list_folder(&self.folder) {
            self.entries = entries;
        }
    }
}
