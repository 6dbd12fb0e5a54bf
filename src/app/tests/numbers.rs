use crate::app::ui::{self, Distinction, Ending, Overlay, ParState, Phase};
use crate::grid::Cell;
use crate::input::Point;
use slint::Model;
use slint::platform::Key;

use super::player::{HANDS, Hand, PHONE, Player};

fn scrambled(hand: Hand) -> Player {
    let player = Player::new(PHONE, hand);
    player.open("sliding:3x3:1,6,7,4,0,8,3,2,5");
    player
}

fn numbers(player: &Player) -> Vec<usize> {
    player.tiles().numbers().collect()
}

fn at(player: &Player, x: usize, y: usize) -> Point {
    player.cell(Cell::new(x, y))
}

#[test]
fn every_hand_can_win_after_a_restart_and_then_give_up() {
    for hand in HANDS {
        let player = Player::new(PHONE, hand);
        player.start("Numbers");
        let way = player.way_home();
        assert_eq!(player.view::<ui::SlidingView>().get_par() as usize, way.len());
        player.slide_tiles(&way[..3]);
        let before = player.tiles();

        let player = player.reopened();
        player.press("Continue");
        assert_eq!(player.tiles(), before);
        player.slide_tiles(&way[3..]);
        assert_eq!(player.await_result().ending, Ending::Won);
        player.expect_words("Perfect: no shorter way exists.");

        player.press("Play again");
        player.slide_tiles(&player.way_home()[..1]);
        player.key(Key::F2);
        player.slide_tiles(&player.way_home()[..1]);
        let statistics = player.statistics();
        assert_eq!(
            (statistics.played, statistics.won, statistics.fewest_moves.parse()),
            (2, 1, Ok(way.len()))
        );
    }
}

#[test]
fn a_tap_slides_a_whole_run_which_undoes_as_one() {
    let player = scrambled(Hand::Finger);
    player.tap(at(&player, 0, 0));
    assert_eq!(numbers(&player), [1, 6, 7, 4, 0, 8, 3, 2, 5], "that tile is not in line with the gap");
    player.tap(at(&player, 0, 1));
    player.tap(at(&player, 2, 1));
    assert_eq!(
        (numbers(&player), player.view::<ui::SlidingView>().get_moves()),
        (vec![1, 6, 7, 4, 8, 0, 3, 2, 5], 3)
    );
    player.press("Undo");
    assert_eq!(numbers(&player), [1, 6, 7, 0, 4, 8, 3, 2, 5]);
    assert_eq!(player.view::<ui::SlidingView>().get_moves(), 3, "undo refunds nothing");
}

#[test]
fn a_tile_follows_the_finger_and_stays_if_it_is_carried_back() {
    for hand in HANDS {
        let player = scrambled(hand);
        let (from, gap) = (at(&player, 0, 1), at(&player, 1, 1));
        player.down(from);
        player.slide_to((from + gap) * 0.5);
        let four = player.view::<ui::SlidingView>().get_tiles().row_data(3).unwrap();
        assert!(four.held && (four.column - 0.5).abs() < 0.01);
        player.slide_to(from);
        player.up(from);
        assert_eq!(player.view::<ui::SlidingView>().get_moves(), 0);
        player.drag(from, gap);
        assert_eq!(numbers(&player), [1, 6, 7, 0, 4, 8, 3, 2, 5]);
    }
}

#[test]
fn tracing_from_the_gap_moves_tile_after_tile() {
    let player = scrambled(Hand::Finger);
    player.down(at(&player, 1, 1));
    [(2, 1), (2, 2), (1, 2)].into_iter().for_each(|(x, y)| player.slide_to(at(&player, x, y)));
    player.up(at(&player, 1, 2));
    assert_eq!(numbers(&player), [1, 6, 7, 4, 8, 5, 3, 0, 2]);
}

#[test]
fn arrow_keys_drop_no_move_and_never_wrap() {
    let player = scrambled(Hand::Mouse);
    [Key::LeftArrow, Key::LeftArrow, Key::UpArrow, Key::RightArrow]
        .into_iter()
        .for_each(|key| player.key(key));
    assert_eq!(numbers(&player), [1, 6, 7, 4, 8, 5, 3, 0, 2]);
    player.shortcut(&[Key::Control], "z");
    player.shortcut(&[Key::Control], "z");
    player.shortcut(&[Key::Control, Key::Shift], "Z");
    assert_eq!(numbers(&player), [1, 6, 7, 4, 8, 5, 3, 2, 0]);
}

#[test]
fn a_hint_keeps_to_one_goal_as_the_marked_tiles_are_slid_and_ends_solved() {
    let player = scrambled(Hand::Finger);
    player.press("Hint");
    let mut goals = 0;
    while player.phase() == Phase::Playing {
        if player.card().page == 1 {
            assert_ne!(player.card().technique, ui::Technique::None);
            goals += 1;
            player.read_hint();
        }
        let moves = player.view::<ui::SlidingView>().get_moves();
        player.tap(player.cell(*player.signs(ui::Sign::Target).last().unwrap()));
        assert!(player.view::<ui::SlidingView>().get_moves() > moves);
    }
    assert!((2..=5).contains(&goals), "{goals}");
    assert_eq!(player.await_result().distinction, Distinction::Assisted);
}

#[test]
fn the_shortest_way_lights_each_tile_and_ends_in_par() {
    let player = scrambled(Hand::Finger);
    let view = player.view::<ui::SlidingView>();
    assert_eq!(view.get_par_state(), ParState::Best);
    player.press_all(["Hint", "Shortest way"]);
    assert_eq!(view.get_tiles().iter().filter(|tile| tile.lit).count(), 1);
    player.wait(20_000);
    assert_eq!((player.phase(), view.get_moves()), (Phase::Ended, view.get_par()));
}

#[test]
fn show_me_plays_pauses_and_steps() {
    let player = scrambled(Hand::Finger);
    let moves = || player.view::<ui::SlidingView>().get_moves();
    player.press_all(["Menu", "Show me"]);
    player.wait(1000);
    player.press("Pause");
    let paused_at = moves();
    player.wait(2000);
    assert!(paused_at > 0 && moves() == paused_at);
    player.press("Step");
    assert_eq!((moves(), player.phase()), (paused_at + 1, Phase::Showing));
    player.press("Play");
    player.wait(20_000);
    assert_eq!(player.await_result().distinction, Distinction::Assisted);
}

#[test]
fn a_fifteen_puzzle_gets_its_par_proved() {
    let player = Player::new(PHONE, Hand::Finger);
    player.start("Numbers");
    for label in ["New", "4 × 4", "Hard", "Start new game"] {
        player.press(label);
    }
    assert_eq!(player.view::<ui::SlidingView>().get_par_state(), ParState::Best);
}

#[test]
fn a_tiny_board_says_that_it_dealt_the_nearest_difficulty() {
    let player = Player::new(PHONE, Hand::Finger);
    player.start("Numbers");
    player.press("New");
    for label in ["Customise", "Columns: less", "Rows: less", "Hard", "Start new game"] {
        player.press(label);
    }
    player.expect_words("so this is the nearest");
}

#[test]
fn an_unsolvable_scramble_is_explained_and_the_game_stays() {
    let player = scrambled(Hand::Finger);
    player.open("1 2 3/4 5 6/8 7 0");
    assert_eq!(player.overlay(), Overlay::Problem);
    player.expect_words("Swapping tiles 7 and 8");
    player.press("OK");
    assert_eq!(numbers(&player), [1, 6, 7, 4, 0, 8, 3, 2, 5]);
}

#[test]
fn a_replay_plays_pauses_seeks_and_speeds_up() {
    let player = Player::new(PHONE, Hand::Finger);
    player.start("Numbers");
    player.slide_home();
    player.await_result();
    let player = player.reopened();
    player.press("Records");
    player.press("Watch replay");
    let moves = || player.view::<ui::SlidingView>().get_moves();
    player.wait(1000);
    player.press("Pause");
    let paused_at = moves();
    player.wait(1000);
    assert!((3..=6).contains(&paused_at) && moves() == paused_at);
    let scrubber = player.control("Position").unwrap();
    player.tap(super::player::centre(&scrubber) - Point::new(scrubber.size().width / 2.0 - 1.0, 0.0));
    assert_eq!(moves(), 0);
    for label in ["Speed", "Speed", "Speed", "Play"] {
        player.press(label);
    }
    player.wait(1000);
    assert!(player.tiles().is_solved());
}
