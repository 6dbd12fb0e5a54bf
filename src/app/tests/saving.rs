use std::fs;
use std::path::{Path, PathBuf};

use crate::app::ui::{self, Ending, MineFace, Overlay, Phase};
use crate::grid::Cell;
use serde_json::{Value, json};
use slint::Model;
use slint::platform::{Key, WindowEvent};

use super::nonogram::row;
use super::player::{Hand, PHONE, Player, read_document};

fn sample(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/samples").join(name)
}

fn copy_folder(from: &Path, to: &Path) {
    fs::create_dir_all(to).unwrap();
    for entry in fs::read_dir(from).unwrap().map(Result::unwrap) {
        let target = to.join(entry.file_name());
        if entry.path().is_dir() {
            copy_folder(&entry.path(), &target);
        } else {
            fs::copy(entry.path(), target).unwrap();
        }
    }
}

fn edit_document(path: &Path, edit: impl FnOnce(&mut Value)) {
    let mut data = read_document(path);
    edit(&mut data);
    fs::write(path, json!({"version": 2, "data": data}).to_string()).unwrap();
}

/// Goes from a game to its records and back.
pub fn export(player: &Player) -> String {
    player.press_all(["Menu", "Records", "Export everything", "Save"]);
    player.key(Key::Escape);
    let file = fs::read_dir(player.files()).unwrap().next().unwrap().unwrap().path();
    let backup = fs::read_to_string(&file).unwrap();
    fs::remove_file(file).unwrap();
    backup
}

pub fn import(player: &Player, backup: &str) {
    let file = player.files().join("backup.json");
    fs::write(&file, backup).unwrap();
    player.open(&file);
    fs::remove_file(file).unwrap();
}

fn numbers_after(moves: usize) -> Player {
    let player = Player::new(PHONE, Hand::Finger);
    player.start("Numbers");
    player.slide_tiles(&player.way_home()[..moves]);
    player
}

fn after_one_win() -> Player {
    let player = Player::new(PHONE, Hand::Finger);
    player.start("Numbers");
    player.slide_home();
    player.await_result();
    player
}

#[test]
fn a_data_folder_of_format_version_1_opens_whole() {
    let player =
        Player::new(PHONE, Hand::Finger).reopened_after(|data| copy_folder(&sample("window-v1"), data));
    finish_version_1_games(player.reopened());
}

#[test]
fn a_backup_of_format_version_1_opens_whole() {
    let player = Player::new(PHONE, Hand::Finger);
    player.open(sample("window-v1-backup.json"));
    finish_version_1_games(player);
}

#[test]
fn the_skills_and_own_puzzles_of_format_version_2_open() {
    let player =
        Player::new(PHONE, Hand::Finger).reopened_after(|data| copy_folder(&sample("window-v2"), data));
    player.press_all(["Learn", "Mines"]);
    assert_eq!(player.masteries().into_iter().max(), Some(2));
    player.press_all(["Back", "Nonogram", "Menu", "Gallery", "My puzzles", "Flag", "Play"]);
    assert_eq!(player.nonogram_answer().to_lettered_rows('#', '.'), ["abb", "abb", "a.."]);
    player.press_all(["Menu", "Gallery", "My puzzles", "Steps", "Play"]);
    assert_eq!(player.nonogram_answer().to_rows('#', '.'), ["#.", "##"]);
}

#[test]
fn a_data_folder_of_format_version_2_opens_whole() {
    let player =
        Player::new(PHONE, Hand::Finger).reopened_after(|data| copy_folder(&sample("window-v2"), data));
    player.press("Minesweeper");
    assert_eq!(
        (player.view::<ui::MinesView>().get_tool(), player.faces(MineFace::Flag)),
        (ui::MinesTool::Flag, 1)
    );
    assert!(player.view::<ui::Surface>().get_can_zoom_out());
    player.press("Last game");
    assert_eq!((player.phase(), player.faces(MineFace::Exploded)), (Phase::Ended, 1));

    player.press_all(["Back", "Nonogram"]);
    assert_eq!((player.phase(), player.view::<ui::NonogramView>().get_mistakes()), (Phase::Playing, 3));
    player.press_all(["Menu", "Unfinished games"]);
    assert_eq!(player.view::<ui::UnfinishedView>().get_games().row_count(), 2);
    player.press_all(["5 × 5 · Imported", "Undo"]);
    assert!(!player.view::<ui::PlayView>().get_can_undo());

    player.press_all(["Back", "Picture", "Resume", "Menu", "Change picture"]);
    assert_eq!(player.view::<ui::PicturesView>().get_photos().row_count(), 0);
    player.press_all(["Back", "Back", "Numbers"]);
    assert_eq!(player.statistics().won, 1);
    assert!(player.view::<ui::RecordsView>().get_history().row_data(0).unwrap().par_proved);
    assert_eq!(fs::read_dir(player.data().join("pictures")).unwrap().count(), 1);
    assert!(!player.data().join("damaged").exists());
}

#[test]
fn the_controls_clicks_and_checkpoint_of_format_version_2_open() {
    let player = Player::new(PHONE, Hand::Mouse)
        .reopened_after(|data| copy_folder(&sample("window-v2-controls"), data));
    player.press("Nonogram");
    assert_eq!((row(&player, 3).as_str(), player.says("Time")), ("..###", false));
    player.press("Go back");
    assert_eq!([row(&player, 0), row(&player, 3)], ["#####", "....."]);
    player.slide_to(player.cell(Cell::new(0, 1)));
    player.key("r");
    assert!(player.view::<ui::NonogramView>().get_enlarged_runs().row_data(0).unwrap().done);
    player.key(Key::Escape);
    player.suspend();
    let kept = |name| read_document(&player.data().join(name));
    let given = |name| read_document(&sample("window-v2-controls").join(name));
    assert_eq!(kept("settings.json")["preferences"], given("settings.json")["preferences"]);
    assert!(!player.data().join("damaged").exists());

    player.press_all(["Back", "Minesweeper"]);
    player.await_result();
    player.press("Details");
    player.expect_words("Clicks 5");
}

#[test]
fn the_late_dailies_senses_and_board_theme_of_format_version_2_open() {
    let player =
        Player::new(PHONE, Hand::Mouse).reopened_after(|data| copy_folder(&sample("window-v2-daily"), data));
    player.press("Calendar");
    let daily = player.view::<ui::DailyView>();
    let solved = |day: usize| daily.get_days().row_data(day - 1).unwrap().done.iter().collect::<Vec<_>>();
    assert_eq!([solved(26), solved(27)], [[false, false, true, false], [false, true, false, false]]);
    assert_eq!(daily.get_streak(), 0);
    player.press_all(["25 December", "Numbers"]);
    player.expect_words("Moves 1");
    player.suspend();
    let kept = read_document(&player.data().join("settings.json"));
    assert_eq!(kept["preferences"], read_document(&sample("window-v2-daily/settings.json"))["preferences"]);
    assert_eq!(player.view::<ui::Theme>().get_board_theme(), ui::BoardTheme::Dusk);
    assert!(!player.data().join("damaged").exists());
}

/// It has a graded board with a chord, retries, a puzzle with credits and several answers, and every eraser.
#[test]
fn a_backup_of_format_version_2_opens_whole() {
    let given: Value = serde_json::from_slice(&fs::read(sample("window-v2-backup.json")).unwrap()).unwrap();
    let player = Player::new(PHONE, Hand::Finger);
    player.open(sample("window-v2-backup.json"));
    assert_eq!(player.overlay(), Overlay::None);
    player.press("Nonogram");
    player.expect_words("Twins");
    let marks = [0, 1].map(|y| [0, 1, 2].map(|x| player.mark(Cell::new(x, y))));
    use ui::NonogramMark::{Crossed, Empty, Filled, Pencil};
    assert_eq!(marks, [[Empty; 3], [Filled, Crossed, Pencil]]);
    player.press_all(["Back", "Minesweeper"]);
    assert!(player.faces(MineFace::Flag) > 0);
    assert_eq!(player.view::<ui::PlayView>().get_setup().grade, ui::Grade::Medium);
    let kept: Value = serde_json::from_str(&export(&player)).unwrap();
    assert_eq!((&kept["records"], &kept["replays"]), (&given["records"], &given["replays"]));
    for (name, document) in given["documents"].as_object().unwrap() {
        for part in
            ["/attempt/log", "/attempt/origin", "/attempt/puzzle", "/preferences", "/mines", "/nonogram"]
        {
            match (kept["documents"][name].pointer(part), document.pointer(part)) {
                (Some(kept), Some(given)) => assert_holds(kept, given, &format!("{name}{part}")),
                (kept, given) => assert_eq!(kept, given, "{part} of {name}"),
            }
        }
    }
}

/// Keys that `given` leaves out are written with their defaults.
fn assert_holds(kept: &Value, given: &Value, path: &str) {
    match given {
        Value::Object(fields) => {
            fields.iter().for_each(|(key, value)| assert_holds(&kept[key], value, &format!("{path}/{key}")));
        }
        _ => assert_eq!(kept, given, "{path}"),
    }
}

fn finish_version_1_games(player: Player) {
    assert_eq!(player.overlay(), Overlay::None);
    player.press("Settings");
    let preferences = player.view::<ui::SettingsView>().get_preferences();
    player.press("Back");
    assert_eq!(
        (preferences.theme, preferences.long_press_ms, preferences.question_marks),
        (ui::ThemeChoice::Dark, 350, true)
    );
    assert!(player.view::<ui::HomeView>().get_cards().iter().all(|card| card.unfinished && card.won == 1));

    let finishes = [
        ("Minesweeper", Player::clear_mines as fn(&Player)),
        ("Nonogram", Player::paint_nonogram),
        ("Numbers", Player::slide_home),
        ("Picture", Player::slide_home),
    ];
    for (game, finish) in finishes {
        player.press(game);
        if player.phase() == Phase::Paused {
            player.press("Resume");
        }
        finish(&player);
        assert_eq!(player.await_result().ending, Ending::Won, "{game}");
        for label in ["Menu", "Records", "Watch replay"] {
            player.press(label);
        }
        assert_eq!((player.phase(), player.overlay()), (Phase::Replay, Overlay::None), "{game}");
        (0..3).for_each(|_| player.key(Key::Escape));
    }
    assert!(!player.data().join("damaged").exists());
}

#[test]
fn a_damaged_save_is_set_aside_with_a_notice() {
    let player = Player::new(PHONE, Hand::Finger);
    player.start("Minesweeper");
    player.tap(player.cell(Cell::new(4, 4)));
    player.suspend();
    let file = player.save_file("mines");
    let player = player.reopened_after(|_| fs::write(file, "{\"version\":1,\"da").unwrap());
    player.expect_words("A damaged file was set aside");
    player.press("OK");
    player.press("Minesweeper");
    player.tap(player.cell(Cell::new(4, 4)));
    assert!(player.faces(MineFace::Open) >= 9);
    player.suspend();
    let kept = fs::read_dir(player.data().join("damaged")).unwrap().next().unwrap().unwrap();
    assert_eq!(fs::read_to_string(kept.path()).unwrap(), "{\"version\":1,\"da");
}

#[test]
fn a_save_from_a_newer_version_is_left_alone() {
    let newer = "{\"version\":99,\"data\":[]}";
    let player = after_one_win().reopened_after(|data| fs::write(data.join("numbers.json"), newer).unwrap());
    player.expect_words("from a newer Fairgrid");
    player.press("OK");
    player.press("Numbers");
    player.slide_tiles(&player.way_home()[..2]);
    player.suspend();
    assert_eq!(fs::read_to_string(player.data().join("numbers.json")).unwrap(), newer);
}

#[test]
fn a_finished_game_is_recorded_once_however_often_it_is_reopened() {
    let player = after_one_win().reopened().reopened();
    player.press("Numbers");
    assert_eq!(player.statistics().played, 1);
}

#[test]
fn an_export_imports_on_another_device_and_twice_adds_nothing() {
    let first = after_one_win();
    first.press("Play again");
    first.slide_tiles(&first.way_home()[..2]);
    let unfinished = first.tiles();
    let second = Player::new(PHONE, Hand::Finger);
    fs::write(second.files().join("all.json"), export(&first)).unwrap();
    second.start("Numbers");
    second.press("Menu");
    second.press("Records");
    for told in ["Imported 1 new result.", "Imported 0 new results."] {
        second.press("Import from another device");
        second.press("all.json");
        second.expect_words(told);
        assert_eq!(second.view::<ui::RecordsView>().get_statistics().played, 1);
    }
    second.key(Key::Escape);
    assert_eq!(second.tiles(), unfinished);
}

#[test]
fn a_reset_asks_first() {
    let player = after_one_win();
    player.statistics();
    for (answer, left) in [("Cancel", 1), ("Reset", 0)] {
        player.press("Reset this game’s records");
        player.press(answer);
        assert_eq!(player.view::<ui::RecordsView>().get_history().row_count(), left);
    }
}

#[test]
fn a_reset_leaves_the_streak_and_the_solved_pictures() {
    let player = Player::new(PHONE, Hand::Finger);
    player.start("Today’s Nonogram");
    player.paint_nonogram();
    player.await_result();
    player.press_all(["Menu", "Gallery", "At home", "Picture 1"]);
    player.paint_nonogram();
    player.await_result();
    player.press_all(["Menu", "Records", "Reset this game’s records", "Reset"]);
    let player = player.reopened();
    player.expect_words("1-day streak");
    player.press_all(["Nonogram", "Menu", "Gallery"]);
    player.expect_words("1 of 285 solved");
}

#[test]
fn a_bad_last_move_costs_only_that_move_and_is_told_once() {
    let player = numbers_after(2);
    let before = player.tiles();
    player.slide_tiles(&player.way_home()[..1]);
    player.suspend();
    let file = player.save_file("numbers");
    let player =
        player.reopened_after(|_| edit_document(&file, |game| game["attempt"]["log"][2][1] = json!("?")));
    player.expect_words(
        "The game is kept, but for its last move. The original is in the data folder as damaged/",
    );
    let player = player.reopened();
    player.press("Continue");
    assert_eq!(player.tiles(), before);
}

#[test]
fn one_bad_setting_leaves_the_others() {
    let player = Player::new(PHONE, Hand::Finger);
    player.press_all(["Settings", "Dark"]);
    let player = player.reopened_after(|data| {
        edit_document(&data.join("settings.json"), |settings| {
            settings["preferences"]["long_press_ms"] = json!(5)
        });
    });
    player.expect_words("back to their defaults: preferences.long_press_ms.");
    assert_eq!(player.view::<ui::Theme>().get_choice(), ui::ThemeChoice::Dark);
}

#[test]
fn a_backup_with_one_bad_result_gives_the_rest_and_says_so() {
    let first = after_one_win();
    first.press("Play again");
    first.slide_home();
    first.await_result();
    let second = Player::new(PHONE, Hand::Finger);
    import(&second, &export(&first).replacen("\"won\"", "\"drawn\"", 1));
    second.expect_words("Results left out: 1.");
    second.press_all(["OK", "Records"]);
    assert_eq!(second.view::<ui::RecordsView>().get_statistics().played, 1);
}

#[test]
fn a_backup_whose_keys_were_sorted_is_still_known_for_one() {
    let mut backup: Value = serde_json::from_str(&export(&after_one_win())).unwrap();
    backup.sort_all_objects();
    let sorted = format!("{backup:#}");
    assert!(sorted.find("fairgrid-backup").unwrap() > 200);
    let second = Player::new(PHONE, Hand::Finger);
    second.press("Records");
    import(&second, &sorted);
    assert_eq!(second.view::<ui::RecordsView>().get_statistics().played, 1);
}

#[test]
fn a_fresh_device_takes_the_settings_and_shows_the_results_at_once() {
    let first = after_one_win();
    first.press_all(["Menu", "Settings", "Dark", "Back"]);
    let second = Player::new(PHONE, Hand::Finger);
    // Merely looking round saves settings of its own.
    second.start("Minesweeper");
    second.press_all(["Back", "Records"]);
    import(&second, &export(&first));
    assert_eq!(second.view::<ui::RecordsView>().get_statistics().played, 1);
    assert_eq!(second.reopened().view::<ui::Theme>().get_choice(), ui::ThemeChoice::Dark);
}

#[test]
fn a_game_carried_to_another_device_keeps_its_win_though_it_was_given_up_here() {
    let first = numbers_after(2);
    let second = Player::new(PHONE, Hand::Finger);
    import(&second, &export(&first));
    first.key(Key::F2);
    first.slide_tiles(&first.way_home()[..1]);
    import(&second, &export(&first));

    second.press("Continue");
    second.slide_home();
    assert_eq!(second.await_result().distinction, ui::Distinction::BestTime);
    import(&first, &export(&second));
    for device in [first, second] {
        let statistics = device.statistics();
        assert_eq!((statistics.played, statistics.won), (1, 1));
    }
}

#[test]
fn a_game_carried_there_and_back_has_the_moves_made_on_both() {
    let first = numbers_after(2);
    let second = Player::new(PHONE, Hand::Finger);
    let early = export(&first);
    import(&second, &early);
    second.press("Continue");
    second.slide_tiles(&second.way_home()[..2]);
    for backup in [export(&second), early] {
        import(&first, &backup);
        assert_eq!(first.tiles(), second.tiles());
    }
}

#[test]
fn a_result_that_was_reset_does_not_come_back_through_an_export() {
    let first = after_one_win();
    first.press_all(["Menu", "Records", "Reset this game’s records", "Reset", "Back"]);
    let second = Player::new(PHONE, Hand::Finger);
    import(&second, &export(&first));
    let second = second.reopened();
    second.press("Records");
    second.expect_words("Nothing here yet");
}

#[test]
fn a_second_window_neither_deletes_the_firsts_game_nor_sets_it_back() {
    let first = Player::new(PHONE, Hand::Finger);
    let second = first.second_window();
    first.start("Minesweeper");
    first.tap(first.cell(Cell::new(4, 4)));
    first.suspend();
    second.start("Minesweeper");
    assert_eq!(second.faces(MineFace::Open), first.faces(MineFace::Open));

    let mine = second.mines_board().mines().next().unwrap();
    second.suspend();
    first.set_focus(true);
    first.other_tap(first.cell(mine));
    first.suspend();
    second.set_focus(true);
    second.wait(6000);
    assert_eq!(second.faces(MineFace::Flag), 1);
    let second = second.reopened();
    second.press("Continue");
    assert_eq!(second.faces(MineFace::Flag), 1);
}

#[test]
fn while_saving_fails_a_sign_stays_and_closing_asks_first() {
    let player = numbers_after(1);
    player.suspend();
    let lock = player.data().join(".lock");
    for _ in 0..2 {
        fs::remove_file(&lock).unwrap();
        fs::create_dir(&lock).unwrap();
        player.slide_tiles(&player.way_home()[..1]);
        player.suspend();
        player.press_all(["OK", "Pause"]);
        assert!(player.says("Progress is not being saved") && !player.says("your game is saved"));
        player.send(WindowEvent::CloseRequested);
        assert_eq!((player.overlay(), player.window().is_visible()), (Overlay::ConfirmQuit, true));
        player.press("Cancel");

        fs::remove_dir(&lock).unwrap();
        player.suspend();
        assert!(!player.says("Progress is not being saved") && player.says("your game is saved"));
        player.press("Resume");
    }
    player.send(WindowEvent::CloseRequested);
    assert!(!player.window().is_visible());
}
