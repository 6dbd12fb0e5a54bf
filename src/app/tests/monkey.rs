//! Random input across all screens, in rounds of one seed each.
//!
//! `FAIRGRID_MONKEY_EVENTS` sets the length of the run, and `FAIRGRID_MONKEY_SEED` its first seed.

use crate::app::toolkit::accessible::probed;
use crate::app::ui::{self, Overlay, Screen};
use crate::input::Point;
use crate::input::TouchPhase;
use crate::random::Random;
use slint::platform::{Key, PointerEventButton, WindowEvent};
use slint::{ComponentHandle, LogicalPosition, Model};

use super::lists::store_results;
use super::player::{DESKTOP, HANDS, PHONE, Player};

const ROUND_EVENTS: u64 = 500;
const SCALES: [f32; 4] = [1.0, 1.5, 2.0, 3.0];
const SIZES: [(f32, f32); 5] = [(320.0, 568.0), PHONE, (844.0, 390.0), (568.0, 320.0), DESKTOP];

#[test]
fn random_input_never_panics_or_traps_the_player() {
    let setting = |name, default: u64| std::env::var(name).map_or(default, |number| number.parse().unwrap());
    let rounds = setting("FAIRGRID_MONKEY_EVENTS", 3000).div_ceil(ROUND_EVENTS);
    for seed in (setting("FAIRGRID_MONKEY_SEED", 0)..).take(rounds as usize) {
        println!("seed {seed}");
        let mut random = Random::from_seed(seed);
        let mut player = Player::new(PHONE, HANDS[seed as usize % HANDS.len()]);
        if seed % 2 == 1 {
            player = player.reopened_after(|data| store_results(data, 10_000));
        }
        let scale = *random.pick(&SCALES).unwrap();
        player.set_scale(scale);
        player.app.seed_deals(seed);
        image::RgbImage::from_fn(90, 60, |x, y| image::Rgb([x as u8 * 2, y as u8 * 4, 0]))
            .save(player.files().join("a.png"))
            .unwrap();
        for _ in 0..ROUND_EVENTS {
            if random.chance(1, 150) {
                player = player.reopened();
                player.set_scale(scale);
                player.app.seed_deals(random.bits());
            } else if player.screen() == Screen::Files {
                press_a_control(&player, &mut random);
            } else {
                act(&player, &mut random);
            }
            check_board(&player, seed);
            if random.chance(1, 500) {
                player.window().take_snapshot().unwrap();
            }
        }
        player.wait(600);
        (0..12).for_each(|_| player.key(Key::Escape));
        assert_eq!((player.screen(), player.overlay()), (Screen::Home, Overlay::None), "seed {seed}");
        assert!(!player.data().join("damaged").exists(), "seed {seed}");
        // A window that is shown lives on, and the backend would lay it out at every later event.
        player.app.window().hide().unwrap();
    }
}

/// As a screen reader would.
fn press_a_control(player: &Player, random: &mut Random) {
    let is_in_files = player.screen() == Screen::Files;
    let mut controls = probed::in_view(player.window());
    controls.retain(|control| {
        let at = control.area().centre();
        // The file browser must stay in the test's own folder, where it can save over nothing.
        let leaves_folder = is_in_files && at.y < 80.0 && at.x > player.size().0 / 2.0;
        control.can_be_pressed() && !leaves_folder
    });
    if let Some(control) = random.pick(&controls) {
        control.press();
        player.wait(200);
    }
}

fn act(player: &Player, random: &mut Random) {
    let [at, to] = [(); 2].map(|()| anywhere(player, random));
    let keys = [
        Key::Tab,
        Key::Return,
        Key::Space,
        Key::UpArrow,
        Key::DownArrow,
        Key::LeftArrow,
        Key::RightArrow,
        Key::F2,
        Key::Escape,
    ];
    match random.below(22) {
        0..=4 => player.tap(at),
        5..=7 => press_a_control(player, random),
        8..=9 => player.drag(at, to),
        10 => player.other_tap(at),
        11 => player.pinch((at, 20.0 + random.below(200) as f32), (to, 20.0 + random.below(200) as f32)),
        12..=13 => player.key(*random.pick(&keys).unwrap()),
        14 => player.key(*random.pick(&["h", "h", "h", "p", "f", "c", "+", "-", "0"]).unwrap()),
        15 => player.shortcut(&[Key::Control], *random.pick(&["a", "z", "y", "n", "c", "v", "o"]).unwrap()),
        16 => player.resize(*random.pick(&SIZES).unwrap()),
        17 => player.wait(random.below(1500) as u64),
        18 => {
            let delta_y = (random.below(480) as f32 - 240.0) * random.pick(&[1.0, 1.0, 500.0]).unwrap();
            player.send(WindowEvent::PointerScrolled {
                position: LogicalPosition::new(at.x, at.y),
                delta_x: 0.0,
                delta_y,
            });
            player.mouse(PointerEventButton::Middle, true, at);
            player.mouse(PointerEventButton::Middle, false, to);
        }
        19..=20 => overlap_fingers(player, random),
        _ => {
            // A key under a held finger, with no wait for the jobs that either starts.
            player.touch(1, TouchPhase::Down, at);
            player.send(WindowEvent::KeyPressed { text: Key::F2.into() });
            player.touch(1, TouchPhase::Move, to);
            player.touch(1, *random.pick(&[TouchPhase::Up, TouchPhase::Cancel]).unwrap(), to);
        }
    }
}

fn anywhere(player: &Player, random: &mut Random) -> Point {
    let (width, height) = player.size();
    Point::new(random.below(width as usize) as f32, random.below(height as usize) as f32)
}

/// Three fingers land, rest, move and lift in any order.
fn overlap_fingers(player: &Player, random: &mut Random) {
    let mut places: [Option<Point>; 3] = [None; 3];
    // The file browser must stay in the test's own folder.
    for _ in (0..8).take_while(|_| player.screen() != Screen::Files) {
        let finger = random.below(places.len());
        let (phase, at) = match places[finger] {
            None => (TouchPhase::Down, anywhere(player, random)),
            Some(_) if random.chance(1, 3) => (TouchPhase::Move, anywhere(player, random)),
            Some(at) => (TouchPhase::Up, at),
        };
        places[finger] = (phase != TouchPhase::Up).then_some(at);
        player.touch(finger as u64, phase, at);
        player.pass_time(*random.pick(&[0, 30, 400]).unwrap());
    }
    for (finger, at) in (0..).zip(places) {
        at.into_iter().for_each(|at| player.touch(finger, TouchPhase::Up, at));
    }
    player.settle();
}

/// A reply meant for another game would leave marks off this one's board.
fn check_board(player: &Player, seed: u64) {
    assert_ne!(
        (player.overlay(), player.view::<ui::Shell>().get_problem().cause),
        (Overlay::Problem, ui::Cause::Internal),
        "seed {seed}"
    );
    let (surface, game) = (player.view::<ui::Surface>(), player.view::<ui::PlayView>().get_setup().game);
    if player.screen() == Screen::Play {
        let lattice = surface.get_lattice();
        assert!(!player.view::<ui::CoachView>().get_docked() || player.card().speech != ui::Speech::None);
        if matches!(game, ui::GameKind::Numbers | ui::GameKind::Picture) {
            assert_eq!(
                player.view::<ui::SlidingView>().get_tiles().row_count() + 1,
                player.board_size().area(),
                "seed {seed}"
            );
        } else {
            let on_board = |cell: ui::CellHighlight| cell.column < lattice.columns && cell.row < lattice.rows;
            assert!(surface.get_highlights().iter().all(on_board), "seed {seed}");
        }
    }
}
