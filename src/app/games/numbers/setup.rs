//! The choices for a new game of Numbers.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use crate::app::games::new_game::Draft;
use crate::app::games::sliding::dealing::{difficulty_of, grade_of};
use crate::app::settings::{AllChoices, Choices};
use crate::app::ui;
use crate::games::sliding::{self, Difficulty};
use crate::grid::Size;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct NumbersChoices {
    pub size: Size,
    pub difficulty: Difficulty,
}

impl Default for NumbersChoices {
    fn default() -> Self {
        Self { size: Size::new(3, 3), difficulty: Difficulty::Medium }
    }
}

impl Choices for NumbersChoices {
    const KEY: &str = "numbers";

    fn is_within_limits(&self) -> bool {
        sliding::check_size(self.size).is_ok()
    }
}

impl Draft for NumbersChoices {
    fn sides(&self) -> RangeInclusive<usize> {
        sliding::SIDES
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
        self.difficulty = difficulty_of(grade).unwrap_or(self.difficulty);
    }

    fn write_to(&self, choices: &mut AllChoices) {
        choices.set(self);
    }
}
