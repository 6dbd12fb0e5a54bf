//! Board themes, the motion of an ending, and how the screen is shared out.

use slint::Model;
use slint::platform::Key;

use super::mines::walled_code;
use super::player::{DESKTOP, Hand, PHONE, Player};
use crate::app::ui::{self, BoardTheme, Flourish, MineFace};
use crate::grid::Cell;
use crate::input::Point;

pub const BOARD_THEMES: [BoardTheme; 5] =
    [BoardTheme::Fresh, BoardTheme::Paper, BoardTheme::Dusk, BoardTheme::Classic, BoardTheme::Contrast];

fn brightness_at(player: &Player, at: Point) -> u8 {
    let snapshot = player.window().take_snapshot().unwrap();
    snapshot.as_slice()[at.y as usize * snapshot.width() as usize + at.x as usize].g
}

#[test]
fn the_classic_theme_bevels_covered_cells_and_is_remembered() {
    let player = Player::new(PHONE, Hand::Finger);
    player.press_all(["Settings", "Classic"]);
    let player = player.reopened();
    player.open(walled_code());
    player.wait(4000);
    let (middle, reach) = (player.cell(Cell::new(5, 2)), Point::new(0.0, player.lattice().pitch * 0.44));
    let [top, face, bottom] = [middle - reach, middle, middle + reach].map(|at| brightness_at(&player, at));
    assert!(top > face && face == 0xC6 && bottom < face, "{top} {face} {bottom}");
}

#[test]
fn a_win_turns_the_mines_to_flowers_and_moves_only_if_motion_is_wanted() {
    for reduces_motion in [false, true] {
        let player = Player::new(PHONE, Hand::Finger);
        if reduces_motion {
            player.press_all(["Settings", "Reduce motion"]);
        }
        player.open(walled_code());
        player.clear_mines();
        let motion = || {
            let ripples = player.view::<ui::MinesView>().get_ripple().row_count() > 0;
            (player.view::<ui::PlayView>().get_flourish(), ripples)
        };
        assert_eq!(motion(), if reduces_motion { (Flourish::None, false) } else { (Flourish::Win, true) });
        assert_eq!(player.faces(MineFace::Flower), 5);
        player.wait(2000);
        assert_eq!(motion(), (Flourish::None, false));
    }
}

#[test]
fn the_next_game_can_begin_while_a_win_is_still_moving() {
    let player = Player::new(DESKTOP, Hand::Mouse);
    player.start("Numbers");
    player.slide_home();
    assert_eq!(player.view::<ui::PlayView>().get_flourish(), Flourish::Record);
    player.key(Key::F2);
    assert_eq!(
        (player.phase(), player.view::<ui::PlayView>().get_flourish()),
        (ui::Phase::Playing, Flourish::None)
    );
}

#[test]
fn expert_has_cells_of_22_pixels_on_a_phone_on_its_side() {
    let player = Player::new((844.0, 390.0), Hand::Finger);
    player.start("Minesweeper");
    player.press_all(["New", "Expert", "Start new game"]);
    assert_eq!((player.lattice().pitch, player.lattice().visible_columns), (22.0, 30));
}

#[test]
fn continue_shows_the_board_as_it_stands() {
    let player = Player::new(PHONE, Hand::Finger);
    player.open(walled_code());
    player.tap(player.cell(Cell::new(0, 0)));
    player.press("Back");
    let pixels = player.view::<ui::HomeView>().get_latest_board().to_rgba8().unwrap();
    let pitch = (pixels.width() as usize).div_ceil(7);
    let middle_row = &pixels.as_slice()[pitch * 5 / 2 * pixels.width() as usize..];
    let is_open = |column: usize| middle_row[column * pitch + pitch / 2].r > 200;
    assert_eq!([0, 1, 2, 3, 4, 5, 6].map(is_open), [true, true, true, false, false, false, false]);
}

#[test]
fn new_game_folds_its_steppers_away_unless_the_size_is_custom() {
    let player = Player::new(PHONE, Hand::Finger);
    player.start("Numbers");
    player.press("New");
    assert!(player.control("Columns").is_none());
    player.type_into("Columns", "7");
    player.press_all(["Start new game", "New"]);
    assert_eq!(player.control("Columns").unwrap().accessible_value().unwrap(), "7");
}

#[test]
fn a_chinese_title_is_drawn_in_the_english_window() {
    let ink_of = |title: &str| {
        let player = Player::new(PHONE, Hand::Finger);
        player
            .open_file("a.non", format!("title \"{title}\"\nwidth 2\nheight 2\nrows\n2\n1\ncolumns\n2\n1\n"));
        player.wait(4000);
        let snapshot = player.window().take_snapshot().unwrap();
        let rows = snapshot.as_slice().chunks(snapshot.width() as usize).take(34);
        rows.flat_map(|row| &row[56..200]).map(|pixel| pixel.g < 128).collect::<Vec<bool>>()
    };
    // No font has the last, which is for private use.
    let [simplified, traditional, unknown] = ["扫雷", "數織", "\u{10fff0}\u{10fff0}"].map(ink_of);
    assert!(simplified != traditional && simplified != unknown && traditional != unknown);
    assert!([simplified, traditional, unknown].iter().all(|ink| ink.contains(&true)));
}
