use crate::app::ui::{self, Ending, NonogramMark as Mark, Overlay, Phase};
use crate::formats;
use crate::games::nonogram::{Bitmap, Clues};
use crate::grid::Cell;
use crate::input::Point;
use slint::Model;
use slint::platform::Key;

use super::player::{HANDS, Hand, PHONE, Player};

pub fn flag(hand: Hand) -> Player {
    let picture = Bitmap::from_rows(&["#####", "###..", "#....", "#....", "....."]).unwrap();
    let player = Player::new(PHONE, hand);
    player.open(formats::nonogram_code(&Clues::of(&picture)));
    player
}

pub fn row(player: &Player, y: usize) -> String {
    let symbol = |x| match player.mark(Cell::new(x, y)) {
        Mark::Empty => '.',
        Mark::Filled => '#',
        Mark::Crossed => 'x',
        Mark::Pencil => 'o',
        Mark::Mistake => '!',
    };
    (0..player.board_size().width).map(symbol).collect()
}

pub fn at(player: &Player, x: usize, y: usize) -> Point {
    player.cell(Cell::new(x, y))
}

pub fn lives(player: &Player) -> i32 {
    player.view::<ui::NonogramView>().get_lives_left()
}

#[test]
fn every_hand_can_win_after_a_restart_and_then_lose() {
    for hand in HANDS {
        let player = Player::new(PHONE, hand);
        player.start("Nonogram");
        player.paint_rows(1);
        player.fill_wrong_cells(1);
        let before: Vec<_> = (0..5).map(|y| row(&player, y)).collect();

        let player = player.reopened();
        player.press("Continue");
        assert_eq!(((0..5).map(|y| row(&player, y)).collect::<Vec<_>>(), lives(&player)), (before, 2));
        player.paint_nonogram();
        assert_eq!(player.await_result().ending, Ending::Won);

        player.press("Play again");
        player.fill_wrong_cells(3);
        assert_eq!(player.await_result().ending, Ending::Lost);
        assert!(player.control("New board").is_some());
        let answer = player.nonogram_answer();
        player.press("Try again");
        assert_eq!((player.nonogram_answer(), lives(&player)), (answer, 3));
        let statistics = player.statistics();
        assert_eq!((statistics.played, statistics.won), (2, 1));
    }
}

#[test]
fn a_stroke_keeps_its_axis_shortens_and_is_one_undo_step() {
    for hand in HANDS {
        let player = flag(hand);
        player.down(at(&player, 0, 0));
        player.slide_to(at(&player, 4, 1));
        assert_eq!(player.view::<ui::NonogramView>().get_stroke().length, 5);
        player.slide_to(at(&player, 2, 3));
        assert_eq!(
            (row(&player, 0).as_str(), player.view::<ui::NonogramView>().get_percent_filled()),
            ("###..", 0)
        );
        player.up(at(&player, 2, 3));
        assert_eq!([row(&player, 0), row(&player, 1)], ["###..", "....."]);
        player.press("Undo");
        assert_eq!(row(&player, 0), ".....");
        player.press("Redo");
        assert_eq!(row(&player, 0), "###..");
    }
}

#[test]
fn a_stroke_costs_one_life_at_most_and_a_cell_never_two() {
    let player = flag(Hand::Finger);
    player.drag(at(&player, 0, 2), at(&player, 4, 2));
    assert_eq!((row(&player, 2).as_str(), lives(&player)), ("#!...", 2));
    player.tap(at(&player, 1, 2));
    player.press("Undo");
    assert_eq!((row(&player, 2).as_str(), lives(&player)), (".!...", 2));
}

#[test]
fn crosses_are_free_and_protect_their_cell() {
    for hand in HANDS {
        let player = flag(hand);
        player.other_tap(at(&player, 1, 0));
        player.press("Cross");
        player.tap(at(&player, 3, 0));
        player.press("Pencil");
        player.tap(at(&player, 4, 4));
        player.press("Fill");
        player.drag(at(&player, 0, 0), at(&player, 4, 0));
        assert_eq!(
            (row(&player, 0).as_str(), row(&player, 4).as_str(), lives(&player)),
            ("#x#x#", "....o", 3)
        );
    }
}

#[test]
fn a_held_clue_shows_large_and_an_empty_one_is_0() {
    let player = flag(Hand::Finger);
    let view = player.view::<ui::NonogramView>();
    let clue = |row| at(&player, 0, row) - Point::new(player.lattice().pitch * 0.7, 0.0);
    player.other_tap(clue(4));
    assert_eq!(view.get_enlarged_runs().iter().map(|run| run.length).collect::<Vec<_>>(), [0]);
    player.key(Key::Escape);
    player.wait(400);
    player.other_tap(clue(1));
    assert_eq!(player.overlay(), Overlay::Clue);
    player.expect_words("Row 2");
    assert_eq!(view.get_enlarged_runs().iter().map(|run| run.length).collect::<Vec<_>>(), [3]);
}

#[test]
fn a_large_board_opens_on_most_of_itself_and_keeps_its_clues_while_it_pans() {
    let player = Player::new(PHONE, Hand::Finger);
    player.start("Nonogram");
    player.press("New");
    player.type_into("Columns", "30");
    player.type_into("Rows", "30");
    player.press("Start new game");
    let surface = player.view::<ui::Surface>();
    let (window, middle) = (surface.get_window(), at(&player, 5, 9));
    let opened = player.lattice();
    assert!(opened.pitch >= 14.0 && opened.visible_columns >= 18 && opened.visible_rows >= 24, "{opened:?}");
    let step = Point::new(2.7 * opened.pitch, 0.0);
    player.pinch((middle, 100.0), (middle - step, 100.0));
    let lattice = player.lattice();
    assert_eq!((surface.get_window(), lattice.first_column), (window, 2));
    // The clue of a column that is mostly out of view would be drawn in part, and is left out.
    let clues = player.view::<ui::NonogramView>().get_column_clues();
    let mut columns: Vec<i32> = clues
        .iter()
        .map(|clue| ((clue.x + clue.image.size().width as f32 / 2.0) / lattice.pitch) as i32)
        .collect();
    columns.sort_unstable();
    assert_eq!(columns[..17], (3..20).collect::<Vec<_>>());
}

#[test]
fn a_relaxed_game_lets_a_mistake_stand_until_a_hint_points_it_out() {
    let player = Player::new(PHONE, Hand::Finger);
    player.start("Nonogram");
    player.press("New");
    player.type_into("Lives", "0");
    player.press("Start new game");
    player.fill_wrong_cells(4);
    assert_eq!(player.phase(), Phase::Playing);
    player.press("Hint");
    player.expect_words("There is a mistake in");
    for _ in 0..400 {
        if player.phase() == Phase::Playing {
            player.key("h");
        }
    }
    assert_eq!(player.await_result().distinction, ui::Distinction::Assisted);
}

#[test]
fn an_ambiguous_import_shows_its_credits_has_no_lives_and_takes_either_answer() {
    for diagonal in [[(0, 0), (1, 1)], [(1, 0), (0, 1)]] {
        let player = Player::new(PHONE, Hand::Finger);
        let text = "title \"Two ways\"\nby \"Fairgrid\"\nwidth 2\nheight 2\nrows\n1\n1\ncolumns\n1\n1\n";
        std::fs::write(player.files().join("two.non"), text).unwrap();
        for label in ["Open a puzzle", "Open a file", "two.non", "Skip"] {
            player.press(label);
        }
        player.expect_words("Two ways");
        player.expect_words("By Fairgrid · It has several answers");
        diagonal.into_iter().for_each(|(x, y)| player.tap(at(&player, x, y)));
        assert_eq!(player.await_result().ending, Ending::Won);
    }
}

#[test]
fn a_puzzle_saved_as_a_file_opens_as_the_same_puzzle() {
    let player = flag(Hand::Mouse);
    let answer = player.nonogram_answer();
    for label in ["Menu", "Save as a file", "Save"] {
        player.press(label);
    }
    player.key(Key::F2);
    assert_ne!(player.nonogram_answer(), answer);
    player.open(player.files().join("nonogram-5x5.non"));
    assert_eq!(player.nonogram_answer(), answer);
}

#[test]
fn a_hold_crosses_however_the_finger_rolls_or_drags_on() {
    let player = flag(Hand::Finger);
    for (y, end) in [(3, at(&player, 1, 3) + Point::new(14.0, 0.0)), (4, at(&player, 3, 4))] {
        player.down(at(&player, 1, y));
        player.wait(320);
        player.slide_to(end);
        player.up(end);
    }
    assert_eq!((row(&player, 3).as_str(), row(&player, 4).as_str(), lives(&player)), (".x...", ".xxx.", 3));
}

#[test]
fn a_hints_cells_stay_in_view_on_a_large_board() {
    let player = Player::new(PHONE, Hand::Finger);
    player.start("Nonogram");
    player.press("New");
    player.type_into("Columns", "30");
    player.type_into("Rows", "30");
    player.press("Start new game");
    for _ in 0..8 {
        player.read_hint();
        // Only what is in view is given to the markup.
        assert!(!player.signs(ui::Sign::Target).is_empty());
        player.key("h");
    }
}
