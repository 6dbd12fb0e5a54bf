//! The choices for a new game of Picture.

use std::ops::RangeInclusive;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::app::context::Context;
use crate::app::drawing::picture::PictureSource;
use crate::app::games::new_game::Draft;
use crate::app::games::sliding::dealing::{difficulty_of, grade_of};
use crate::app::models::to_int;
use crate::app::settings::{AllChoices, Choices};
use crate::app::ui;
use crate::games::sliding::Difficulty;
use crate::grid::Size;

pub const SIDES: RangeInclusive<usize> = 3..=6;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct PictureChoices {
    pub side: usize,
    pub difficulty: Difficulty,
    pub timed: bool,
    pub source: PictureSource,
}

/// It grows with the work: about the cube of the side.
pub fn countdown(side: usize) -> Duration {
    Duration::from_secs(match side {
        ..=3 => 99,
        4 => 300,
        5 => 600,
        _ => 1080,
    })
}

impl Default for PictureChoices {
    fn default() -> Self {
        Self { side: 3, difficulty: Difficulty::Medium, timed: true, source: PictureSource::default() }
    }
}

impl Choices for PictureChoices {
    const KEY: &str = "picture";

    fn is_within_limits(&self) -> bool {
        SIDES.contains(&self.side)
    }
}

impl Draft for PictureChoices {
    fn sides(&self) -> RangeInclusive<usize> {
        SIDES
    }

    fn size(&self) -> Size {
        Size::new(self.side, self.side)
    }

    fn resize(&mut self, size: Size) {
        self.side = size.width;
    }

    fn grade(&self) -> ui::Grade {
        grade_of(self.difficulty)
    }

    fn set_grade(&mut self, grade: ui::Grade) {
        self.difficulty = difficulty_of(grade).unwrap_or(self.difficulty);
    }

    fn present(&self, cx: &Context) {
        let view = cx.view::<ui::PictureSetup>();
        view.set_timed(self.timed);
        view.set_countdown_seconds(to_int(countdown(self.side).as_secs()));
    }

    fn write_to(&self, choices: &mut AllChoices) {
        choices.set(self);
    }
}
