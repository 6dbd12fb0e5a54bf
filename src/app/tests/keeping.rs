//! No puzzle's progress is thrown away for another's.

use slint::Model;
use slint::platform::Key;

use super::player::{Hand, PHONE, Player};
use crate::app::host::fake::FIRST_DAY;
use crate::app::ui::{self, MineFace, NonogramMark, Overlay, Phase, Screen};
use crate::grid::{Cell, Size};

fn started(game: &str) -> Player {
    let player = Player::new(PHONE, Hand::Finger);
    player.start(game);
    player
}

fn crosses(player: &Player) -> usize {
    let cells = player.view::<ui::NonogramView>().get_cells();
    cells.iter().filter(|cell| cell.mark == NonogramMark::Crossed).count()
}

fn cross(player: &Player, count: usize) {
    (0..count).for_each(|x| player.other_tap(player.cell(Cell::new(x, 0))));
}

fn photos_stored(player: &Player) -> usize {
    player.suspend();
    std::fs::read_dir(player.data().join("pictures")).unwrap().count()
}

#[test]
fn a_deal_a_daily_a_gallery_picture_and_a_code_each_keep_their_own_progress() {
    let ways_in: [fn(&Player); 4] = [
        |player| player.start("Nonogram"),
        |player| player.press_all(["Nonogram", "Menu", "Gallery", "At home", "Picture 2"]),
        |player| player.open("nonogram:5x5:1/2/3/4/5/1/2/3/4/5"),
        |player| player.press("Today’s Nonogram"),
    ];
    let mut player = Player::new(PHONE, Hand::Finger);
    for round in 0..2 {
        for (count, way_in) in (1..).zip(ways_in) {
            way_in(&player);
            if round == 0 {
                cross(&player, count);
            }
            assert_eq!((player.overlay(), crosses(&player)), (Overlay::None, count), "round {round}");
            player = player.reopened();
        }
    }
    player.press("Records");
    player.expect_words("Nothing here yet");
}

#[test]
fn each_picture_keeps_its_own_progress() {
    let player = started("Picture");
    let mut positions = Vec::new();
    for picture in ["Balloons", "Reef"] {
        player.press_all(["Menu", "Change picture", picture, "Start"]);
        player.slide_tiles(&player.way_home()[..2]);
        positions.push(player.tiles());
    }
    player.press_all(["Menu", "Change picture", "Balloons", "Resume"]);
    assert_eq!(player.tiles(), positions[0]);
}

#[test]
fn a_game_that_was_left_is_listed_and_can_be_resumed_or_given_up() {
    let player = started("Today’s Nonogram");
    let size = || format!("{} × {}", player.board_size().width, player.board_size().height);
    let yesterdays = format!("{} · puzzle of {FIRST_DAY}", size());
    cross(&player, 2);
    player.press("Back");
    player.system.days_ahead.set(1);
    player.press("Today’s Nonogram");
    let give_up = format!("Give up {} · today’s puzzle", size());
    cross(&player, 1);
    player.press_all(["Menu", "Unfinished games"]);
    player.press(&yesterdays);
    assert_eq!(crosses(&player), 2);

    player.press_all(["Menu", "Unfinished games", &give_up]);
    player.expect_words("It will count as a loss");
    player.press_all(["Give up", "Back"]);
    assert_eq!((player.statistics().played, player.reopened().says("Continue")), (1, true));
}

#[test]
fn a_new_deal_asks_nothing_and_can_be_taken_back_until_its_first_move() {
    let player = started("Minesweeper");
    player.tap(player.cell(Cell::new(4, 4)));
    let board = player.mines_board();
    player.press_all(["New", "Start new game"]);
    player.key(Key::F2);
    assert_eq!((player.overlay(), player.faces(MineFace::Open)), (Overlay::None, 0));
    let player = player.reopened();
    player.press_all(["Minesweeper", "Last game"]);
    assert_eq!((player.mines_board(), player.statistics().played), (board, 0));

    player.press("Back");
    player.key(Key::F2);
    player.tap(player.cell(Cell::new(4, 4)));
    assert!(player.control("Last game").is_none());
    player.press("Menu");
    assert!(player.control("Unfinished games").is_none());
    player.key(Key::Escape);
    let statistics = player.statistics();
    assert_eq!((statistics.played, statistics.streak), (1, -1));
}

#[test]
fn a_game_that_is_given_up_can_no_longer_be_taken_back() {
    let player = started("Minesweeper");
    player.tap(player.cell(Cell::new(4, 4)));
    player.press_all(["New", "Start new game", "Menu", "Unfinished games"]);
    player.press(&player.words().into_iter().find(|words| words.starts_with("Give up ")).unwrap());
    player.press_all(["Give up", "Back"]);
    assert!(player.screen() == ui::Screen::Play && player.control("Last game").is_none());
}

#[test]
fn a_lost_or_timed_out_board_reopens_and_can_be_finished() {
    type Play = fn(&Player);
    let games: [(&str, Play, &str, Play); 3] = [
        (
            "Minesweeper",
            |player| {
                player.tap(player.cell(Cell::new(4, 4)));
                player.hit_a_mine();
            },
            "Undo and go on",
            Player::clear_mines,
        ),
        ("Nonogram", |player| player.fill_wrong_cells(3), "Keep going", Player::paint_nonogram),
        (
            "Picture",
            |player| {
                player.press("Start");
                player.wait(99_000);
            },
            "Keep going",
            Player::slide_home,
        ),
    ];
    for (game, lose, go_on, finish) in games {
        let player = started(game);
        lose(&player);
        player.await_result();
        player.press_all(["Back", game]);
        assert_eq!(player.phase(), Phase::Ended, "{game}");
        let player = player.reopened();
        player.press_all([game, go_on]);
        finish(&player);
        assert_eq!(player.await_result().distinction, ui::Distinction::AfterLoss, "{game}");
        let statistics = player.statistics();
        assert_eq!((statistics.played, statistics.won), (1, 0), "{game}");
    }
}

#[test]
fn the_tool_the_zoom_and_early_flags_survive_closing_the_app() {
    let player = started("Minesweeper");
    player.press_all(["New", "Expert", "Start new game", "Flag", "Zoom in"]);
    player.drag(player.cell(Cell::new(8, 15)), player.cell(Cell::new(7, 12)));
    player.tap(player.cell(Cell::new(8, 15)));
    let lattice = player.view::<ui::Surface>().get_lattice();
    let player = player.reopened();
    player.press("Minesweeper");
    assert_eq!(player.view::<ui::Surface>().get_lattice(), lattice);
    assert_eq!(
        (player.view::<ui::MinesView>().get_tool(), player.faces(MineFace::Flag)),
        (ui::MinesTool::Flag, 1)
    );
    player.other_tap(player.cell(Cell::new(8, 18)));
    assert!(player.faces(MineFace::Open) >= 9 && player.faces(MineFace::Flag) == 1);
}

#[test]
fn restarting_a_board_keeps_the_tool_and_the_zoom() {
    let player = started("Nonogram");
    player.press_all([
        "New",
        "15 × 15",
        "Start new game",
        "Menu",
        "Controls",
        "Never",
        "Back",
        "Pencil",
        "Zoom in",
    ]);
    player.tap(player.cell(Cell::new(7, 7)));
    let lattice = player.view::<ui::Surface>().get_lattice();
    player.press_all(["Menu", "Restart this board", "Restart"]);
    assert_eq!(player.mark(Cell::new(7, 7)), NonogramMark::Empty);
    assert_eq!(player.view::<ui::Surface>().get_lattice(), lattice);
    assert_eq!(player.view::<ui::NonogramView>().get_tool(), ui::NonogramTool::Pencil);
}

#[test]
fn a_removed_photo_can_be_brought_back_and_stays_in_the_game_that_shows_it() {
    let player = Player::new(PHONE, Hand::Finger);
    player.play_photo(10);
    player.play_photo(200);
    player.press_all(["Start", "Menu", "Change picture", "Remove photo 2", "Bring back photo 2", "Back"]);
    assert_eq!(photos_stored(&player), 2);

    player.press_all(["Menu", "Change picture", "Remove photo 1", "Remove photo 2", "Back"]);
    let player = player.reopened();
    assert_eq!(photos_stored(&player), 1);
    player.press_all(["Continue", "Resume"]);
    let picture = player.view::<ui::PictureView>().get_picture().to_rgba8().unwrap();
    assert!(picture.as_slice()[picture.as_slice().len() / 2 + 99].b.abs_diff(200) < 8);
    player.slide_home();
    player.await_result();
    player.press("Play again");
    assert_eq!(photos_stored(&player.reopened()), 0);
}

#[test]
fn no_photo_is_deleted_to_make_room_and_only_those_in_view_are_held() {
    let player = Player::new(PHONE, Hand::Finger);
    (0..26).for_each(|shade| player.play_photo(shade * 9));
    player.press("Change picture");
    assert_eq!((player.screen(), photos_stored(&player)), (Screen::Pictures, 26));
    assert!(player.view::<ui::PicturesView>().get_photos().row_count() < 20);
    player.press("Photo 26");
    assert_eq!(player.board_size(), Size::new(3, 3));
}

#[test]
fn one_undo_takes_back_a_whole_hint() {
    let player = started("Nonogram");
    player.open("nonogram:5x5:1.1.1/1.1/1.1.1/1.1/1.1.1/1.1.1/1.1/1.1.1/1.1/1.1.1");
    let marks = || player.board_size().cells().map(|cell| player.mark(cell)).collect::<Vec<_>>();
    while player.phase() == Phase::Playing {
        let before = marks();
        player.follow_hint();
        if player.phase() == Phase::Playing {
            player.press("Undo");
            assert_eq!(marks(), before);
            player.press("Redo");
        }
    }
    let log: Vec<serde_json::Value> = player.stored("nonogram", "/attempt/log");
    assert!(log.iter().any(|event| event[1].get("also").is_some()));
}
