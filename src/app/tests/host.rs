//! What the system sends and is asked for: Back, suspending, files, the clipboard and vibration.

use std::fs;

use slint::platform::Key;
use slint::winit_030::winit::dpi::PhysicalSize;
use slint::winit_030::winit::event::WindowEvent;

use super::mines::walled_code;
use super::player::{Hand, PHONE, Player};
use crate::app::files::ChosenFile;
use crate::app::host::{FileChoice, HostEvent};
use crate::app::ui::{self, Overlay, Screen};
use crate::grid::{Cell, Size};

const SCRAMBLE: &str = "sliding:3x3:1,6,7,4,0,8,3,2,5";

fn with_dialogs() -> Player {
    let player = Player::new(PHONE, Hand::Finger);
    player.system.has_dialog.set(true);
    player
}

fn answer_dialog(player: &Player, file: ChosenFile) {
    let reply = player.system.open_dialog.take().expect("a dialog is open");
    reply(FileChoice::File(file));
    player.wait(200);
}

#[test]
fn the_systems_back_closes_one_level_at_a_time_and_knows_when_none_is_left() {
    let player = Player::new(PHONE, Hand::Finger);
    player.start("Numbers");
    for label in ["Menu", "Settings", "Keyboard shortcuts"] {
        player.press(label);
    }
    for screen in [Screen::Settings, Screen::Play, Screen::Home] {
        assert!(player.system.can_go_back.get());
        player.events().send(HostEvent::Back);
        assert_eq!((player.screen(), player.overlay()), (screen, Overlay::None));
    }
    assert!(!player.system.can_go_back.get());
}

#[test]
fn suspending_stops_the_clock_and_writes_the_last_move_at_once() {
    let player = Player::new(PHONE, Hand::Finger);
    player.open(SCRAMBLE);
    player.tap(player.cell(Cell::new(0, 1)));
    player.wait(2000);
    player.events().send(HostEvent::Suspend);
    let saved: serde_json::Value =
        serde_json::from_slice(&fs::read(player.save_file("numbers")).unwrap()).unwrap();
    assert_eq!(saved["data"]["attempt"]["played_ms"], 2000);
    assert_eq!(saved["data"]["attempt"]["log"].as_array().unwrap().len(), 1);
    player.wait(3000);
    assert_eq!(player.view::<ui::PlayView>().get_clock(), "0:02");
}

#[test]
fn a_dropped_file_opens() {
    let player = Player::new(PHONE, Hand::Mouse);
    let path = player.files().join("scramble.txt");
    fs::write(&path, SCRAMBLE).unwrap();
    player.winit(WindowEvent::DroppedFile(path));
    player.settle();
    assert_eq!(player.tiles().numbers().collect::<Vec<_>>(), [1, 6, 7, 4, 0, 8, 3, 2, 5]);
}

#[test]
fn a_file_saved_through_the_systems_dialog_opens_from_its_bytes() {
    let player = with_dialogs();
    player.open(walled_code());
    let board = player.mines_board();
    player.press("Menu");
    player.press("Save as a file");
    assert_eq!(player.screen(), Screen::Play);
    let path = player.files().join("wall.mbf");
    answer_dialog(&player, ChosenFile::Path(path.clone()));
    player.expect_words("The file is saved.");

    let other = with_dialogs();
    other.shortcut(&[Key::Control], "o");
    answer_dialog(&other, ChosenFile::Bytes { name: "wall.mbf".into(), bytes: fs::read(path).unwrap() });
    assert!(other.mines_board().mines().eq(board.mines()));
}

#[test]
fn a_clipboard_that_refuses_gives_its_reason() {
    let player = Player::new(PHONE, Hand::Mouse);
    player.open(SCRAMBLE);
    player.shortcut(&[Key::Control], "c");
    assert_eq!(*player.system.clipboard.borrow(), SCRAMBLE);
    player.system.clipboard_fault.replace(Some("not allowed".into()));
    for key in ["c", "v"] {
        player.shortcut(&[Key::Control], key);
        player.expect_words("The clipboard cannot be used. (not allowed)");
        player.press("OK");
    }
}

#[test]
fn only_a_hold_that_does_something_vibrates() {
    let player = Player::new(PHONE, Hand::Finger);
    player.open(walled_code());
    player.tap(player.cell(Cell::new(0, 0)));
    player.other_tap(player.cell(Cell::new(0, 0)));
    assert_eq!(player.system.vibrations.get(), 0);
    player.other_tap(player.cell(Cell::new(3, 1)));
    assert_eq!(player.system.vibrations.get(), 1);
}

#[test]
fn the_windows_size_is_remembered() {
    let player = Player::new(PHONE, Hand::Mouse);
    player.winit(WindowEvent::Resized(PhysicalSize::new(900, 700)));
    assert_eq!(player.reopened().app.remembered_size(), Some(Size::new(900, 700)));
}
