//! The file browser, for systems that have no dialog of their own.

use std::path::PathBuf;

use slint::ComponentHandle;

use crate::app::handle::{Link, on};
use crate::app::models::{count, synced};
use crate::app::opening::Purpose;
use crate::app::{App, problem, ui};
use crate::platform::{self, Entry};

/// A folder of thousands of photos is listed a page at a time.
const PAGE: usize = 200;

pub struct Browser {
    purpose: Purpose,
    folder: PathBuf,
    entries: Vec<Entry>,
    shown: usize,
}

pub fn connect(window: &ui::AppWindow, link: &Link) {
    let view = window.global::<ui::FilesView>();
    view.on_choose(on!(link, |app, index| choose(app, count(index))));
    view.on_go_up(on!(link, |app| {
        let parent =
            app.screens.files.as_ref().and_then(|browser| browser.folder.parent()).map(PathBuf::from);
        parent.into_iter().for_each(|folder| enter(app, folder));
    }));
    view.on_go_home(on!(link, |app| enter(app, platform::home_folder())));
    view.on_show_more(on!(link, |app| {
        app.screens.files.iter_mut().for_each(|browser| browser.shown += PAGE);
        present(app);
    }));
    view.on_name_edited(on!(link, |app| present(app)));
    view.on_save(on!(link, |app| {
        let name = app.cx.view::<ui::FilesView>().get_name();
        if let Some(browser) = app.screens.files.as_ref().filter(|_| !name.trim().is_empty()) {
            app.use_file(&browser.folder.join(name.trim()), browser.purpose.clone());
        }
    }));
}

#[cfg(not(target_arch = "wasm32"))]
impl App {
    pub fn browse(&mut self, purpose: Purpose) {
        let view = self.cx.view::<ui::FilesView>();
        view.set_purpose(match &purpose {
            Purpose::Photo(_) => ui::FilePurpose::Photo,
            Purpose::Anything | Purpose::Backup => ui::FilePurpose::Anything,
            Purpose::Save(export) => {
                view.set_name(export.suggested_name().into());
                ui::FilePurpose::Save
            }
        });
        self.go(crate::app::navigation::Place::Files);
        let folder = self.screens.last_folder.clone().filter(|folder| folder.is_dir());
        let folder = folder.unwrap_or_else(|| self.host.first_folder.clone());
        self.screens.files =
            Some(Browser { purpose, folder: folder.clone(), entries: Vec::new(), shown: PAGE });
        enter(self, folder);
    }

    #[cfg(target_os = "android")]
    pub fn relist_files(&mut self) {
        if let Some(folder) = self.screens.files.as_ref().map(|browser| browser.folder.clone()) {
            enter(self, folder);
        }
    }
}

fn enter(app: &mut App, folder: PathBuf) {
    let Some(browser) = &mut app.screens.files else { return };
    match platform::list_folder(&folder) {
        Ok(entries) => {
            app.screens.last_folder = Some(folder.clone());
            (browser.folder, browser.entries, browser.shown) = (folder, entries, PAGE);
        }
        Err(error) => app.report(problem::named(error, folder.display().to_string())),
    }
    present(app);
}

fn choose(app: &mut App, index: usize) {
    let Some(browser) = &app.screens.files else { return };
    let Some(entry) = browser.entries.get(index).cloned() else { return };
    match browser.purpose.clone() {
        _ if entry.is_folder => enter(app, entry.path),
        Purpose::Save(_) => app.cx.view::<ui::FilesView>().set_name(entry.name.into()),
        purpose => app.use_file(&entry.path, purpose),
    }
}

fn present(app: &App) {
    let (view, Some(browser)) = (app.cx.view::<ui::FilesView>(), &app.screens.files) else { return };
    let entries = browser.entries.iter().take(browser.shown);
    let rows =
        entries.map(|entry| ui::FileEntry { name: entry.name.as_str().into(), is_folder: entry.is_folder });
    view.set_entries(synced(view.get_entries(), rows));
    view.set_more(browser.entries.len() > browser.shown);
    view.set_folder(browser.folder.display().to_string().into());
    view.set_can_go_up(browser.folder.parent().is_some());
    view.set_name_taken(browser.folder.join(view.get_name().trim()).is_file());
}
