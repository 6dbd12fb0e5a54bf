//! What the system sends and is asked for: Back, suspending, files, the clipboard and vibration.

use std::fs;

use slint::LogicalPosition;
use slint::platform::{self, Key};
use slint::winit_030::winit::dpi::{PhysicalPosition, PhysicalSize};
use slint::winit_030::winit::event::{DeviceId, MouseScrollDelta, TouchPhase, WindowEvent};

use super::mines::walled_code;
use super::player::{Hand, PHONE, Player};
use crate::app::files::ChosenFile;
use crate::app::host::{FileChoice, HostEvent};
use crate::app::toolkit::event_loop;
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
    for (levels, screen) in [(3, Screen::Settings), (2, Screen::Play), (1, Screen::Home)] {
        assert_eq!(player.system.levels.get(), levels);
        player.events().send(HostEvent::Back);
        assert_eq!((player.screen(), player.overlay()), (screen, Overlay::None));
    }
    assert_eq!(player.system.levels.get(), 0);
}

#[test]
fn the_systems_back_closes_a_hint_before_its_game() {
    let player = Player::new(PHONE, Hand::Finger);
    player.open(SCRAMBLE);
    player.press("Hint");
    assert_eq!(player.system.levels.get(), 2);
    player.events().send(HostEvent::Back);
    assert_eq!(player.card().speech, ui::Speech::None);
    assert_eq!((player.screen(), player.system.levels.get()), (Screen::Play, 1));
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
    player.skip_first_board();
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
    other.skip_first_board();
    assert!(other.mines_board().mines().eq(board.mines()));
}

#[test]
fn a_clipboard_that_refuses_gives_its_reason_and_the_code_is_shown() {
    let player = Player::new(PHONE, Hand::Mouse);
    player.open(SCRAMBLE);
    player.shortcut(&[Key::Control], "c");
    assert_eq!(*player.system.clipboard.borrow(), SCRAMBLE);
    player.system.clipboard_fault.replace(Some("not allowed".into()));
    for key in ["c", "v"] {
        player.shortcut(&[Key::Control], key);
        player.expect_words("The clipboard cannot be used. (not allowed)");
        assert_eq!(player.words().iter().any(|words| words.ends_with(SCRAMBLE)), key == "c");
        player.press("OK");
    }
}

#[test]
fn only_a_hold_that_does_something_vibrates() {
    let player = Player::new(PHONE, Hand::Finger);
    player.open(walled_code());
    player.tap(player.cell(Cell::new(0, 0)));
    player.other_tap(player.cell(Cell::new(0, 0)));
    assert_eq!(player.system.vibrations.take(), []);
    player.other_tap(player.cell(Cell::new(3, 1)));
    assert_eq!(player.system.vibrations.take(), [crate::sound::Haptic::Hold]);
}

#[test]
fn the_windows_size_is_remembered() {
    let player = Player::new(PHONE, Hand::Mouse);
    player.winit(WindowEvent::Resized(PhysicalSize::new(900, 700)));
    assert_eq!(player.reopened().app.remembered_size(), Some(Size::new(900, 700)));
}

#[test]
fn a_minimised_or_maximised_size_is_not_remembered() {
    let player = Player::new(PHONE, Hand::Mouse);
    let resize = |width, height| player.winit(WindowEvent::Resized(PhysicalSize::new(width, height)));
    resize(900, 700);
    player.wait(1000);
    resize(0, 0);
    player.wait(1000);
    // The window learns that it is maximised only after its new size.
    resize(1500, 900);
    resize(1920, 1080);
    player.window().set_maximized(true);
    player.wait(1000);
    assert_eq!(player.reopened().app.remembered_size(), Some(Size::new(900, 700)));
}

#[test]
fn a_stored_size_of_nothing_is_ignored() {
    let player = Player::new(PHONE, Hand::Mouse).reopened_after(|data| {
        let settings = r#"{"version": 1, "data": {"window": {"width": 0, "height": 0}}}"#;
        fs::create_dir_all(data).unwrap();
        fs::write(data.join("settings.json"), settings).unwrap();
    });
    assert_eq!((player.app.remembered_size(), player.overlay()), (None, Overlay::None));
}

#[test]
fn a_touchpad_pans_by_scrolling_and_zooms_by_pinching_or_with_control() {
    let player = Player::new(PHONE, Hand::Mouse);
    player.open(format!("mines:20x20:0,0,u{}{}", "00000".repeat(2), "84210".repeat(18)));
    let lattice = || player.view::<ui::Surface>().get_lattice();
    let at = player.cell(Cell::new(10, 10));
    let scroll = |delta_x: f32, delta_y: f32| {
        let delta = MouseScrollDelta::PixelDelta(PhysicalPosition::new(delta_x.into(), delta_y.into()));
        player.winit(WindowEvent::MouseWheel {
            device_id: DeviceId::dummy(),
            delta,
            phase: TouchPhase::Moved,
        });
        let position = LogicalPosition::new(at.x, at.y);
        player.send(platform::WindowEvent::PointerScrolled { position, delta_x, delta_y });
    };

    let fitted = lattice();
    player.slide_to(at);
    event_loop::touchpad_pinch(at, 1.5).into_iter().for_each(|event| player.send(event));
    let pinched = lattice();
    assert!(pinched.pitch > 2.0 * fitted.pitch, "{} from {}", pinched.pitch, fitted.pitch);

    scroll(20.0, -30.0);
    let panned = lattice();
    assert_eq!((panned.pitch, panned.x, panned.y), (pinched.pitch, pinched.x + 20.0, pinched.y - 30.0));

    player.send(platform::WindowEvent::KeyPressed { text: Key::Control.into() });
    scroll(0.0, -60.0);
    assert!(lattice().pitch < panned.pitch);
}

#[test]
fn a_board_keeps_out_of_the_way_of_the_systems_gestures() {
    let player = Player::new(PHONE, Hand::ToolkitFinger);
    let insets = ui::Margins { left: 30.0, top: 0.0, right: 30.0, bottom: 48.0 };
    player.view::<ui::Shell>().set_gesture_insets(insets);
    player.open(walled_code());
    let lattice = player.view::<ui::Surface>().get_lattice();
    let left = player.on_surface(lattice.x, 0.0).x;
    assert!(left >= 30.0 && left + lattice.pitch * lattice.columns as f32 <= PHONE.0 - 30.0);
}

#[test]
fn an_export_is_written_to_a_document_that_the_system_has_made() {
    let player = with_dialogs();
    player.press("Records");
    player.press("Export everything");
    let path = player.files().join("made by the system");
    answer_dialog(
        &player,
        ChosenFile::Created { name: "all.json".into(), file: fs::File::create(&path).unwrap() },
    );
    player.expect_words("The file is saved.");
    assert!(crate::store::Backup::parse(&fs::read(path).unwrap()).is_ok());
}
