//! A walk through every screen and overlay, which checks each one's controls.
//!
//! With `FAIRGRID_SHOTS` set to a folder, as `scripts/screenshots` sets it, every walk saves each stop
//! in both themes.

use crate::app::ui::{self, Command, Overlay, Screen};
use crate::grid::Cell;
use crate::picture::Illustration;
use crate::play::GameKind;
use slint::Model;
use slint::platform::Key;

use super::looks::BOARD_THEMES;
use super::player::{DESKTOP, Hand, PHONE, Player, is_control};

const SIZES: [(f32, f32); 6] =
    [(320.0, 568.0), (360.0, 640.0), PHONE, (844.0, 390.0), DESKTOP, (1920.0, 1080.0)];
const MOSAICS: i32 = 12;

pub struct Tour<'a> {
    player: Player,
    /// The start of each picture's path.
    shots: Option<String>,
    /// Gets each stop's name.
    inspect: &'a dyn Fn(&Player, &str),
}

/// For pictures, it is made at every size and in every language.
#[test]
fn every_control_is_labelled_large_enough_and_on_the_screen() {
    let only = std::env::var("FAIRGRID_SHOTS_ONLY").unwrap_or_default();
    let (locales, sizes) = match std::env::var_os("FAIRGRID_SHOTS") {
        Some(_) => (&["en", "zh-CN", "zh-TW"][..], &SIZES[..]),
        None => (&["en"][..], &SIZES[1..2]),
    };
    for (locale, size) in locales.iter().flat_map(|locale| sizes.iter().map(move |size| (locale, *size))) {
        let name = format!("{locale}-{}x{}", size.0, size.1);
        if name.contains(&only) {
            Tour::new(Player::speaking(locale, size, Hand::Finger), &name, &|_, _| {}).walk();
        }
    }
}

impl<'a> Tour<'a> {
    pub fn new(player: Player, name: &str, inspect: &'a dyn Fn(&Player, &str)) -> Self {
        let shots = std::env::var("FAIRGRID_SHOTS").ok().map(|folder| format!("{folder}/{name}"));
        Self { player, shots, inspect }
    }

    /// It goes by callbacks where a label would tie it to one language.
    pub fn walk(&self) {
        self.stop("home-new");
        self.go(Screen::Records);
        self.stop("records-empty");
        self.back();
        self.minesweeper();
        self.nonogram();
        self.numbers();
        self.picture();
        self.daily();
        self.learn();
        self.the_rest();
    }

    fn minesweeper(&self) {
        let player = &self.player;
        self.play(ui::GameKind::Mines);
        self.stop("mines-first-board");
        self.back();
        player.tap(player.cell(Cell::new(4, 4)));
        player.clear_mines();
        player.await_result();
        self.stop("mines-won");
        self.overlay(Overlay::Figures, "figures");
        self.command(Command::PlayAgain);
        player.tap(player.cell(Cell::new(1, 1)));
        self.hints(4);
        player.read_hint();
        self.stop("mines-hint");
        self.command(Command::CloseHint);
        self.command(Command::ToggleOdds);
        self.stop("mines-odds");
        self.overlay(Overlay::Menu, "menu");
        self.command(Command::TogglePause);
        self.stop("paused");
        self.command(Command::TogglePause);
        self.command(Command::Restart);
        self.stop("confirm");
        self.back();
        player.hit_a_mine();
        player.await_result();
        self.stop("mines-lost");
        self.command(Command::WatchReplay);
        self.command(Command::Hint);
        self.stop("review");
        self.command(Command::TryFromHere);
        self.stop("trial");
        self.back();
        self.back();
        self.overlay(Overlay::NewGame, "mines-new");
        self.deal(30, 16, |player| player.view::<ui::MinesSetup>().invoke_choose_mines(400));
        player.tap(player.cell(player.board_size().centre()));
        assert_eq!(player.overlay(), Overlay::TooDense);
        self.stop("mines-too-dense");
        self.back();
        self.deal(100, 100, |player| player.view::<ui::MinesSetup>().invoke_choose_mines(1500));
        player.tap(player.cell(Cell::new(50, 50)));
        self.hints(6);
        self.command(Command::ZoomFit);
        self.stop("mines-huge");
        self.overlay(Overlay::NewGame, "mines-custom");
        self.deal(30, 16, |player| player.view::<ui::MinesSetup>().invoke_choose_mines(99));
        player.tap(player.cell(player.board_size().centre()));
        self.hints(24);
        self.stop("mines-expert");
        player.read_hint();
        self.stop("mines-expert-hint");
        self.command(Command::CloseHint);
        self.back();
    }

    fn nonogram(&self) {
        let player = &self.player;
        self.play(ui::GameKind::Nonogram);
        self.stop("nonogram-first-board");
        self.back();
        player.fill_wrong_cells(3);
        player.await_result();
        self.stop("nonogram-lost");
        self.overlay(Overlay::NewGame, "nonogram-new");
        for picture in [1, 3, 8] {
            self.gallery_picture(0, picture);
            self.finish_by_hints();
        }
        self.stop("nonogram-won");
        self.gallery_picture(MOSAICS, 0);
        self.finish_by_hints();
        self.stop("mosaic-won");
        self.gallery_picture(0, 14);
        self.hints(8);
        self.stop("nonogram-colour");
        self.go(Screen::Gallery);
        self.stop("gallery");
        for (pack, name) in [(0, "pack"), (MOSAICS, "mosaics")] {
            self.choose_card(pack);
            self.stop(name);
            self.back();
        }
        self.own_puzzles();
        self.deal(10, 10, |_| {});
        player.paint_rows(4);
        player.fill_wrong_cells(1);
        self.hints(3);
        let (from, to) = (player.cell(Cell::new(2, 7)), player.cell(Cell::new(5, 7)));
        player.down(from);
        player.slide_to(to);
        self.stop("nonogram");
        player.touch(1, crate::input::TouchPhase::Cancel, to);
        self.command(Command::Hint);
        self.command(Command::Hint);
        self.stop("nonogram-hint");
        self.deal(15, 15, |_| {});
        self.hints(14);
        self.stop("nonogram-pad");
        let aim = player.cell(Cell::new(7, 9));
        player.down(aim);
        self.stop("nonogram-magnifier");
        player.touch(1, crate::input::TouchPhase::Cancel, aim);
        player.read_hint();
        self.stop("nonogram-pad-hint");
        self.command(Command::Checkpoint);
        player.drag(player.cell(Cell::new(2, 12)), player.cell(Cell::new(9, 12)));
        self.stop("nonogram-trial");
        player.wait(4000);
        self.deal(25, 25, |player| player.view::<ui::NonogramSetup>().invoke_choose_colours(4));
        self.hints(6);
        self.stop("nonogram-folded");
        self.overlay(Overlay::NewGame, "nonogram-custom");
        self.deal(30, 30, |player| player.view::<ui::NonogramSetup>().invoke_choose_colours(1));
        self.go(Screen::Unfinished);
        self.stop("unfinished");
        player.view::<ui::UnfinishedView>().invoke_give_up(0);
        self.stop("confirm-give-up");
        self.back();
        self.back();
        self.hints(30);
        self.stop("nonogram-large");
        self.command(Command::ZoomFit);
        self.stop("nonogram-large-fitted");
        self.command(Command::RowClue);
        self.stop("clue");
        self.back();
        self.back();
    }

    fn own_puzzles(&self) {
        let (player, editor) = (&self.player, self.player.view::<ui::EditorView>());
        self.go(Screen::OwnPuzzles);
        self.stop("own-puzzles-empty");
        player.view::<ui::GalleryView>().invoke_draw();
        self.stop("editor-blank");
        editor.invoke_set_colour(true);
        player.wait(400);
        for (ink, from, to) in
            [(1, (1, 4), (4, 1)), (1, (5, 1), (8, 4)), (9, (2, 5), (2, 8)), (4, (0, 9), (9, 9))]
        {
            editor.invoke_choose_ink(ink);
            player.drag(player.cell(from.into()), player.cell(to.into()));
        }
        self.stop("editor");
        editor.invoke_show_options();
        self.stop("editor-options");
        self.back();
        self.back();
        self.stop("own-puzzles");
        self.choose_card(0);
        self.stop("own-puzzle");
        player.view::<ui::GalleryView>().invoke_own_command(ui::OwnCommand::Delete);
        self.stop("confirm-delete");
        self.back();
    }

    fn choose_card(&self, index: i32) {
        self.player.view::<ui::GalleryView>().invoke_choose(index);
        self.player.wait(200);
    }

    fn gallery_picture(&self, pack: i32, picture: i32) {
        self.go(Screen::Gallery);
        self.choose_card(pack);
        self.choose_card(picture);
    }

    fn finish_by_hints(&self) {
        while self.player.phase() == ui::Phase::Playing {
            self.player.key("h");
        }
        self.player.await_result();
        self.player.wait(1000);
    }

    fn numbers(&self) {
        let player = &self.player;
        self.play(ui::GameKind::Numbers);
        self.stop("numbers-first-board");
        self.back();
        for _ in 0..3 {
            self.command(Command::PlayAgain);
            player.slide_home();
            player.await_result();
        }
        self.stop("numbers-won");
        self.command(Command::WatchReplay);
        player.wait(2000);
        self.stop("replay");
        self.back();
        self.go(Screen::Records);
        self.stop("records");
        player.scroll(520.0);
        self.stop("records-chart");
        player.view::<ui::RecordsView>().invoke_reset();
        self.stop("confirm-reset");
        self.back();
        self.back();
        self.overlay(Overlay::NewGame, "numbers-new");
        self.deal(10, 10, |player| player.view::<ui::NewGameView>().invoke_choose_grade(ui::Grade::Medium));
        self.command(Command::ShowMe);
        self.stop("numbers-large");
        self.deal(4, 4, |player| player.view::<ui::NewGameView>().invoke_choose_grade(ui::Grade::Easy));
        self.stop("numbers-take-back");
        player.slide_tiles(&player.way_home()[..5]);
        self.stop("numbers");
        self.command(Command::Hint);
        self.stop("numbers-hint");
        self.back();
        self.back();
    }

    fn picture(&self) {
        let player = &self.player;
        self.play(ui::GameKind::Picture);
        self.stop("picture-ready");
        self.command(Command::Start);
        player.slide_tiles(&player.way_home()[..3]);
        self.stop("picture");
        player.slide_home();
        player.await_result();
        self.stop("picture-won");
        self.overlay(Overlay::NewGame, "picture-new");

        // A wide picture with an empty sky, so that some tiles look alike.
        let drawing = Illustration::Lighthouse.render(600);
        let photo = image::RgbImage::from_fn(900, 700, |x, y| match y.checked_sub(300) {
            Some(y) => image::Rgb(
                *drawing.rgb()[((y + 200) * 600 + x * 2 / 3) as usize * 3..].first_chunk().unwrap(),
            ),
            None => image::Rgb([150, 200, 235]),
        });
        photo.save(player.files().join("harbour.png")).unwrap();
        std::fs::create_dir(player.files().join("Holidays")).unwrap();
        player.view::<ui::PicturesView>().invoke_pick_photo();
        self.stop("files");
        player.press("harbour.png");
        self.stop("crop");
        player.key(Key::Return);
        self.command(Command::Start);
        self.stop("picture-photo");
        player.wait(99_000);
        player.await_result();
        self.stop("picture-time-up");
        self.go(Screen::Pictures);
        self.stop("pictures");
        player.view::<ui::PicturesView>().invoke_toggle_removed(0);
        self.stop("pictures-removed");
        self.back();

        player.view::<ui::NonogramSetup>().invoke_from_photo();
        player.wait(200);
        player.press("harbour.png");
        self.stop("crop-nonogram");
        self.back();
        self.back();
    }

    fn daily(&self) {
        let (player, daily) = (&self.player, self.player.view::<ui::DailyView>());
        self.go(Screen::Calendar);
        daily.invoke_play(ui::GameKind::Nonogram, daily.get_date());
        player.wait(200);
        self.finish_by_hints();
        self.stop("daily-won");
        self.go(Screen::Calendar);
        self.stop("calendar");
        daily.invoke_turn_months(-3);
        self.stop("calendar-past");
        self.back();
        self.back();
    }

    /// With `FAIRGRID_ALL_LESSONS` set, it stops at every step of every lesson.
    fn learn(&self) {
        let (player, learn) = (&self.player, self.player.view::<ui::LearnView>());
        let most = if std::env::var_os("FAIRGRID_ALL_LESSONS").is_some() { usize::MAX } else { 1 };
        let page_through = |name: &str| {
            for page in 1.. {
                let is_last = matches!(player.card().speech, ui::Speech::Solved | ui::Speech::FirstBoardDone);
                if player.card().next != ui::Offer::Play || page < 12 {
                    self.stop(&format!("{name}-{page:02}"));
                }
                if is_last {
                    return self.back();
                }
                if player.card().next == ui::Offer::ShowHow {
                    player.read_hint();
                } else {
                    self.command(Command::Hint);
                }
            }
        };
        self.go(Screen::Learn);
        for game in learn.get_courses().iter() {
            let name = format!("learn-{game:?}").to_lowercase();
            learn.invoke_choose_course(game);
            learn.invoke_first_board(game);
            player.settle();
            page_through(&format!("{name}-00"));
            for lesson in 0..learn.get_lessons().row_count().min(most) {
                learn.invoke_lesson(lesson as i32);
                player.settle();
                page_through(&format!("{name}-{:02}", lesson + 1));
            }
            self.stop(&name);
        }
        self.back();
    }

    fn the_rest(&self) {
        let player = &self.player;
        self.play(ui::GameKind::Nonogram);
        self.back();
        self.stop("home");
        self.overlay(Overlay::Open, "open");
        // No wait lasts here, so the indicator is put up by hand.
        self.stop_showing("busy", |shell| {
            shell.set_task(ui::Task::Decoding);
            shell.set_task_percent(40);
        });
        self.stop_showing("unsaved", |shell| shell.set_unsaved(true));
        self.overlay(Overlay::Shortcuts, "shortcuts");
        player.open("sliding:3x3:1,2,3,4,5,6,8,7,0");
        self.stop("problem");
        self.back();
        player.open_file("asked.mine", super::exchanged::POSITION);
        self.stop("position");
        self.back();
        player.open_file("game.avf", crate::formats::tests::recorder::win().avf());
        player.wait(4000);
        self.stop("outside-replay");
        self.back();
        player.open_file("grids.txt", "#.\n.#\n\n##\n.#");
        self.stop("readings");
        self.back();
        self.go(Screen::Settings);
        self.stop("settings");
        let settings = player.view::<ui::SettingsView>();
        player.scroll(400.0);
        self.stop("settings-lower");
        settings.invoke_choose_cell_size(32);
        for game in GameKind::ALL {
            settings.invoke_open_game(game.into());
            self.stop(&format!("settings-{game:?}").to_lowercase());
            self.back();
        }
        settings.invoke_choose_cell_size(0);
        self.go(Screen::About);
        self.stop("about");
        self.back();
        self.play(ui::GameKind::Mines);
        for theme in BOARD_THEMES.into_iter().rev() {
            player.view::<ui::Theme>().set_board_theme(theme);
            self.stop(&format!("theme-{theme:?}").to_lowercase());
        }
        self.command(Command::CopyCode);
        self.stop("toast");
    }

    fn play(&self, game: ui::GameKind) {
        self.player.view::<ui::HomeView>().invoke_play(game);
        self.player.wait(200);
    }

    fn go(&self, screen: Screen) {
        self.player.view::<ui::Shell>().invoke_go(screen);
        self.player.wait(200);
    }

    fn back(&self) {
        self.player.key(Key::Escape);
        self.player.wait(200);
    }

    fn command(&self, command: Command) {
        self.player.view::<ui::PlayView>().invoke_command(command);
        self.player.wait(300);
    }

    /// Follows this many hints.
    fn hints(&self, count: usize) {
        (0..count).for_each(|_| self.player.follow_hint());
    }

    fn overlay(&self, overlay: Overlay, name: &str) {
        self.player.view::<ui::Shell>().invoke_show(overlay);
        self.stop(name);
        self.back();
    }

    fn deal(&self, columns: i32, rows: i32, choose_more: impl FnOnce(&Player)) {
        let sheet = self.player.view::<ui::NewGameView>();
        self.player.view::<ui::Shell>().invoke_show(Overlay::NewGame);
        sheet.invoke_resize(ui::GridSize { columns, rows });
        choose_more(&self.player);
        sheet.invoke_start();
        self.player.wait(200);
    }

    fn stop(&self, name: &str) {
        self.stop_showing(name, |_| {});
    }

    fn stop_showing(&self, name: &str, add: impl Fn(ui::Shell<'_>)) {
        let player = &self.player;
        player.settle();
        player.wait(400);
        if let Some(shots) = &self.shots {
            for (choice, theme) in [(ui::ThemeChoice::Dark, "dark"), (ui::ThemeChoice::Light, "light")] {
                player.view::<ui::Theme>().set_choice(choice);
                player.settle();
                player.window().take_snapshot().unwrap();
                player.wait(200);
                add(player.view());
                player.lay_out();
                let pixels = player.window().take_snapshot().unwrap();
                let path = format!("{shots}-{theme}-{name}.png");
                image::save_buffer(
                    path,
                    pixels.as_bytes(),
                    pixels.width(),
                    pixels.height(),
                    image::ColorType::Rgba8,
                )
                .unwrap();
            }
        }
        add(player.view());
        player.lay_out();
        (self.inspect)(player, name);
        // Seven days have to fit across the narrowest window.
        let least = if name.starts_with("calendar") { 44.0 } else { 47.5 };
        let controls = player.elements(is_control);
        assert!(!controls.is_empty(), "{name} has no controls");
        for control in controls {
            let (label, corner, size) =
                (control.accessible_label().unwrap_or_default(), control.absolute_position(), control.size());
            assert!(!label.is_empty(), "{name}: a control at {corner:?} has no label");
            let is_field =
                control.accessible_role() == Some(fairgrid_markup::backend::AccessibleRole::TextInput);
            assert!(size.width.min(size.height) >= least, "{name}: {label} is only {size:?}");
            assert!(
                is_field || corner.x >= 0.0 && corner.x + size.width <= player.size().0 + 0.5,
                "{name}: {label} is cut off"
            );
        }
    }
}
