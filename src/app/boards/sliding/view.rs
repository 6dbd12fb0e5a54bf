//! Draws the sliding board.

use super::{SlidingBoard, Touch, unit};
use crate::app::context::Context;
use crate::app::drawing::{Canvas, PictureSource, Refresher};
use crate::app::models::{int, synced};
use crate::app::table::Sitting;
use crate::app::ui;
use crate::games::sliding::Sliding;
use crate::grid::{Direction, Size};
use crate::input::Point;
use crate::jobs::FindLookAlikes;
use crate::picture::Crop;

/// Smaller boards are easy to read without a colour for each row.
const FEWEST_TINTED_ROWS: usize = 5;

#[derive(Default)]
pub struct Scenery {
    canvas: Option<Canvas>,
    /// The player removed the photo, or it is damaged, so numbers must guide them.
    has_lost_picture: bool,
    comparing: Refresher<Size, FindLookAlikes>,
    /// By home index.
    look_alikes: Vec<usize>,
}

impl Scenery {
    fn present_picture(&mut self, source: PictureSource, sitting: &Sitting<Sliding>, cx: &Context) {
        let canvas = self.canvas.get_or_insert_with(|| Canvas::new(source, cx));
        let (window, corner) = (sitting.stage.window(), cx.view::<ui::Theme>().get_radius());
        cx.view::<ui::SlidingView>().set_picture(canvas.image(window.width, window.height, corner, cx));
        let board = sitting.game().tiles().size();
        if let Some(photo) = canvas.photo() {
            let job = || FindLookAlikes {
                photo: photo.clone(),
                crop: Some(Crop::centred(photo.size(), board)),
                board,
            };
            if let Some((_, tiles)) = self.comparing.update(board, &cx.jobs, job) {
                self.look_alikes = tiles;
            }
        } else if canvas.is_missing() {
            self.has_lost_picture = true;
            self.canvas = None;
            self.present_picture(PictureSource::default(), sitting, cx);
        }
    }
}

impl SlidingBoard {
    pub(super) fn present_board(&mut self, sitting: &Sitting<Sliding>, cx: &Context) {
        let (view, preferences) = (cx.view::<ui::SlidingView>(), cx.settings.preferences);
        let (game, tiles) = (sitting.game(), sitting.game().tiles());
        if let Some(source) = sitting.picture {
            self.scenery.present_picture(source, sitting, cx);
        }
        let all_numbered = preferences.number_pictures || self.scenery.has_lost_picture;
        let rows = (1..tiles.size().area()).map(|number| {
            let (cell, home) = (tiles.cell_of(number), tiles.home_of(number));
            let dragged = match &self.touch {
                Some(Touch::Holding { run, along, .. }) if *along > 0.0 && run.cells.contains(&cell) => {
                    Some(unit(run.direction) * *along)
                }
                _ => None,
            };
            let at = Point::new(cell.x as f32, cell.y as f32) + dragged.unwrap_or_default();
            ui::SlidingTile {
                number: int(number),
                column: at.x,
                row: at.y,
                home_column: int(home.x),
                home_row: int(home.y),
                at_home: cell == home,
                held: dragged.is_some(),
                lit: self.help.lit_tile() == Some(number),
                numbered: all_numbered || self.scenery.look_alikes.contains(&(number - 1)),
            }
        });
        view.set_tiles(synced(view.get_tiles(), rows));
        view.set_moves(int(game.moves()));
        view.set_tint_rows(preferences.tint_rows && tiles.size().height >= FEWEST_TINTED_ROWS);
        let beside_gap =
            |side| tiles.size().step(tiles.gap(), side).map_or(0, |cell| int(tiles.tile_at(cell)));
        view.set_tile_above(beside_gap(Direction::Up));
        view.set_tile_below(beside_gap(Direction::Down));
        view.set_tile_left(beside_gap(Direction::Left));
        view.set_tile_right(beside_gap(Direction::Right));
        self.help.present(sitting, cx);
    }
}
