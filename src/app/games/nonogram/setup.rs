//! The choices for a new nonogram.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use crate::app::context::Context;
use crate::app::games::new_game::Draft;
use crate::app::models::{to_int, to_usize};
use crate::app::settings::{AllChoices, Choices};
use crate::app::ui;
use crate::games::nonogram::{Difficulty, GENERATED_SIDES, MOST_DEALT_COLOURS, USUAL_LIVES};
use crate::grid::Size;

/// More than the largest board has cells, so in effect no limit.
const MOST_LIVES: i32 = 9999;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct NonogramChoices {
    pub size: Size,
    pub difficulty: Difficulty,
    /// None for a relaxed game.
    pub lives: Option<u32>,
    /// 1 is black and white.
    pub colours: usize,
}

impl NonogramChoices {
    pub fn choose_lives(&mut self, lives: i32) {
        self.lives = u32::try_from(lives).ok().filter(|&lives| lives > 0);
    }

    pub fn choose_colours(&mut self, colours: i32) {
        self.colours = to_usize(colours).clamp(1, MOST_DEALT_COLOURS);
    }
}

impl Default for NonogramChoices {
    fn default() -> Self {
        Self { size: Size::new(5, 5), difficulty: Difficulty::Easy, lives: Some(USUAL_LIVES), colours: 1 }
    }
}

impl Choices for NonogramChoices {
    const KEY: &str = "nonogram";

    fn is_within_limits(&self) -> bool {
        self.size.has_sides_in(GENERATED_SIDES) && (1..=MOST_DEALT_COLOURS).contains(&self.colours)
    }
}

impl Draft for NonogramChoices {
    fn sides(&self) -> RangeInclusive<usize> {
        GENERATED_SIDES
    }

    fn size(&self) -> Size {
        self.size
    }

    fn resize(&mut self, size: Size) {
        self.size = size;
    }

    fn grade(&self) -> ui::Grade {
        grade_of(self.difficulty)
    }

    fn set_grade(&mut self, grade: ui::Grade) {
        let chosen = Difficulty::ALL.into_iter().find(|&difficulty| grade_of(difficulty) == grade);
        self.difficulty = chosen.unwrap_or(self.difficulty);
    }

    fn present(&self, cx: &Context) {
        let view = cx.view::<ui::NonogramSetup>();
        view.set_lives(self.lives.map_or(0, to_int));
        view.set_most_lives(MOST_LIVES);
        view.set_colours(to_int(self.colours));
        view.set_most_colours(to_int(MOST_DEALT_COLOURS));
    }

    fn write_to(&self, choices: &mut AllChoices) {
        choices.set(self);
    }
}

pub fn grade_of(difficulty: Difficulty) -> ui::Grade {
    match difficulty {
        Difficulty::Easy => ui::Grade::Easy,
        Difficulty::Medium => ui::Grade::Medium,
        Difficulty::Hard => ui::Grade::Hard,
        Difficulty::Expert => ui::Grade::Expert,
    }
}
