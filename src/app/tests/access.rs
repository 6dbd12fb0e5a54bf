//! The keyboard, what a screen reader is given, and contrast.

use crate::app::ui::{self, Ending, GameKind, MineFace, Overlay, Screen, ThemeChoice};
use crate::grid::Cell;
use fairgrid_markup::backend::AccessibleLiveness;
use slint::platform::Key;
use slint::{Color, Model};

use super::looks::BOARD_THEMES;
use super::mines::walled_code;
use super::player::{DESKTOP, Hand, Player};

fn announcement(player: &Player) -> String {
    let live =
        player.elements(|element| element.accessible_live_region() == Some(AccessibleLiveness::Polite));
    live[0].accessible_label().unwrap().into()
}

fn tab(player: &Player, times: usize) {
    (0..times).for_each(|_| player.key(Key::Tab));
}

#[test]
fn a_nonogram_is_reached_and_won_by_keyboard_alone() {
    let player = Player::new(DESKTOP, Hand::Mouse);
    tab(&player, 5);
    player.key(Key::Return);
    assert_eq!(
        (player.view::<ui::PlayView>().get_setup().game, player.study().kind),
        (GameKind::Nonogram, ui::StudyKind::FirstBoard)
    );
    player.key(Key::Escape);
    player.key(Key::LeftArrow);
    assert!(announcement(&player).starts_with("Row 1, column 1: blank. Row clue "));
    let answer = player.nonogram_answer();
    for y in 0..5 {
        for x in 0..5 {
            player.key(if answer.get(Cell::new(x, y)) { " " } else { "x" });
            player.key(Key::RightArrow);
        }
        (0..4).for_each(|_| player.key(Key::LeftArrow));
        player.key(Key::DownArrow);
    }
    assert_eq!(player.await_result().ending, Ending::Won);
    assert!(announcement(&player).starts_with("Heart At home · 1 of 21 solved"));
    player.key(Key::Escape);
    assert_eq!(player.screen(), Screen::Home);
}

#[test]
fn minesweeper_digs_flags_and_chords_by_keyboard_and_speaks_its_cells_and_hints() {
    let player = Player::new(DESKTOP, Hand::Mouse);
    player.open(walled_code());
    for key in [Key::LeftArrow, Key::Space, Key::RightArrow, Key::RightArrow] {
        player.key(key);
    }
    assert_eq!(announcement(&player), "Row 1, column 3: touches 1 mine");
    player.key(Key::RightArrow);
    player.key(Key::DownArrow);
    player.key("f");
    assert_eq!(announcement(&player), "Row 2, column 4: flagged");
    for key in [Key::UpArrow, Key::LeftArrow, Key::Space] {
        player.key(key);
    }
    assert_eq!(player.mine_cell(Cell::new(3, 0)).face, MineFace::Open);
    player.key("h");
    assert!(announcement(&player).contains("Look at"));
}

#[test]
fn tab_never_leaves_an_open_sheet() {
    let player = Player::new(DESKTOP, Hand::Mouse);
    player.start("Numbers");
    player.slide_tiles(&player.way_home()[..1]);
    let tiles = player.tiles();
    // The sheet has Close, Keep playing and Restart, so three steps either way come back to Close.
    for key in [Key::Tab, Key::Backtab] {
        player.press_all(["Menu", "Restart this board"]);
        (0..if key == Key::Tab { 3 } else { 4 }).for_each(|_| player.key(key));
        player.key(Key::Return);
        assert_eq!(
            (player.overlay(), player.screen(), player.tiles()),
            (Overlay::None, Screen::Play, tiles.clone())
        );
    }
}

#[test]
fn the_usual_shortcuts_open_their_sheets() {
    let player = Player::new(DESKTOP, Hand::Mouse);
    player.start("Minesweeper");
    player.shortcut(&[Key::Control], "n");
    assert_eq!(player.overlay(), Overlay::NewGame);
    player.key(Key::Escape);
    player.key(Key::F1);
    assert_eq!(player.overlay(), Overlay::Shortcuts);
    player.key(Key::Escape);
    player.shortcut(&[Key::Control], "o");
    assert_eq!(player.screen(), Screen::Files);
}

fn luminance(colour: Color) -> f32 {
    let linear = |byte: u8| match f32::from(byte) / 255.0 {
        dark @ ..=0.04045 => dark / 12.92,
        light => ((light + 0.055) / 1.055).powf(2.4),
    };
    0.2126 * linear(colour.red()) + 0.7152 * linear(colour.green()) + 0.0722 * linear(colour.blue())
}

#[test]
fn all_text_has_a_contrast_of_at_least_4_5_in_both_themes() {
    let player = Player::new(DESKTOP, Hand::Mouse);
    let theme = player.view::<ui::Theme>();
    let mut failures = Vec::new();
    let looks =
        [ThemeChoice::Light, ThemeChoice::Dark].map(|choice| BOARD_THEMES.map(|board| (choice, board)));
    for (choice, board_theme) in looks.concat() {
        theme.set_choice(choice);
        theme.set_board_theme(board_theme);
        let board = theme.get_board();
        let (background, surface, well, on_accent) =
            (theme.get_background(), theme.get_surface(), theme.get_well(), theme.get_on_accent());
        let mut pairs = vec![
            (on_accent, theme.get_danger()),
            (background, theme.get_text()),
            (board.flag, board.lip),
            (board.ink, board.open),
            (on_accent, board.tile),
            (theme.get_text(), board.loose_tile),
        ];
        pairs.extend(
            [theme.get_faded(), theme.get_danger()]
                .into_iter()
                .flat_map(|ink| [(ink, background), (ink, surface)]),
        );
        pairs.extend(
            [theme.get_text(), theme.get_muted()]
                .into_iter()
                .flat_map(|ink| [background, surface, well].map(|ground| (ink, ground))),
        );
        pairs.extend(theme.get_numerals().iter().map(|ink| (ink, board.open)));
        pairs.extend(
            theme.get_row_tints().iter().flat_map(|tint| [(tint, board.loose_tile), (on_accent, tint)]),
        );
        for game in [GameKind::Mines, GameKind::Nonogram, GameKind::Numbers, GameKind::Picture] {
            let (accent, soft) = (theme.invoke_accent_of(game), theme.invoke_soft_of(game));
            pairs.extend([
                (accent, surface),
                (accent, background),
                (accent, soft),
                (on_accent, accent),
                (theme.get_text(), soft),
            ]);
        }
        for (ink, ground) in pairs {
            let (first, second) = (luminance(ink) + 0.05, luminance(ground) + 0.05);
            let contrast = first.max(second) / first.min(second);
            if contrast < 4.5 {
                failures.push(format!("{choice:?} {board_theme:?}: {ink} on {ground} is {contrast:.2}"));
            }
        }
    }
    assert_eq!(failures, Vec::<String>::new());
}

#[test]
fn a_small_window_scrolls_to_the_focus_and_by_page() {
    let player = Player::new((320.0, 568.0), Hand::Mouse);
    player.press("Settings");
    assert!(player.control("About Fairgrid").is_none());
    player.key(Key::Backtab);
    player.wait(300);
    assert!(player.control("About Fairgrid").is_some());
    (0..3).for_each(|_| player.key(Key::PageUp));
    assert!(player.control("Dark").is_some());
}

#[test]
fn escape_still_works_when_the_focused_control_has_gone_out_of_sight() {
    let player = Player::new(DESKTOP, Hand::Mouse);
    player.press("Records");
    tab(&player, 8);
    player.resize((320.0, 320.0));
    player.key(Key::Escape);
    assert_eq!(player.screen(), Screen::Home);
}

#[test]
fn a_message_of_several_lines_is_shown_whole() {
    let player = Player::new((320.0, 568.0), Hand::Mouse);
    player.open("sliding:3x3:1,2,3,4,5,6,8,7,0");
    let live =
        player.elements(|element| element.accessible_live_region() == Some(AccessibleLiveness::Assertive));
    let message = &live[0];
    let button = player.control("OK").unwrap();
    assert!(message.size().height > 50.0);
    assert!(message.absolute_position().y + message.size().height < button.absolute_position().y);
}
