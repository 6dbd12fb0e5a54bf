//! The choices for a new game of Minesweeper.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use crate::app::context::Context;
use crate::app::games::new_game::Draft;
use crate::app::models::{to_int, to_usize};
use crate::app::settings::{AllChoices, Choices};
use crate::app::ui;
use crate::games::mines::{Difficulty, MAX_SIDE, MIN_SIDE, Mode, Preset, Spec};
use crate::grid::Size;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct MinesChoices {
    pub spec: Spec,
    pub mode: Mode,
    /// None for any no-guess board, and in Classic.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub grade: Option<Difficulty>,
}

pub struct MinesDraft {
    size: Size,
    /// The board has fewer while it is too small, as it may be halfway through typing a size.
    wanted_mines: usize,
    mode: Mode,
    grade: Option<Difficulty>,
}

impl Default for MinesChoices {
    fn default() -> Self {
        Self { spec: Preset::Beginner.spec(), mode: Mode::NoGuess, grade: None }
    }
}

impl Choices for MinesChoices {
    const KEY: &str = "mines";

    /// Reading a `Spec` has checked it.
    fn is_within_limits(&self) -> bool {
        self.grade.is_none() || self.mode == Mode::NoGuess
    }
}

impl From<MinesChoices> for MinesDraft {
    fn from(MinesChoices { spec, mode, grade }: MinesChoices) -> Self {
        Self { size: spec.size(), wanted_mines: spec.mines(), mode, grade }
    }
}

impl MinesDraft {
    pub fn choose_preset(&mut self, chosen: ui::MinesPreset) {
        if let Some(spec) = Preset::ALL.map(Preset::spec).into_iter().find(|&spec| preset_of(spec) == chosen)
        {
            *self = MinesChoices { spec, mode: self.mode, grade: self.grade }.into();
        }
    }

    pub fn choose_mines(&mut self, mines: i32) {
        self.wanted_mines = to_usize(mines);
    }

    pub fn choose_no_guess(&mut self, no_guess: bool) {
        self.mode = if no_guess { Mode::NoGuess } else { Mode::Classic };
    }

    fn mines(&self) -> usize {
        self.wanted_mines.min(Spec::most_mines(self.size))
    }

    fn spec(&self) -> Option<Spec> {
        Spec::new(self.size, self.mines()).ok()
    }
}

impl Draft for MinesDraft {
    fn sides(&self) -> RangeInclusive<usize> {
        MIN_SIDE..=MAX_SIDE
    }

    fn size(&self) -> Size {
        self.size
    }

    fn resize(&mut self, size: Size) {
        self.size = size;
    }

    fn grade(&self) -> ui::Grade {
        grade_of(self.grade)
    }

    fn set_grade(&mut self, chosen: ui::Grade) {
        self.grade = Difficulty::ALL.into_iter().find(|&grade| grade_of(Some(grade)) == chosen);
    }

    fn present(&self, cx: &Context) {
        let view = cx.view::<ui::MinesSetup>();
        view.set_preset(self.spec().map(preset_of).unwrap_or_default());
        view.set_mines(to_int(self.mines()));
        view.set_most_mines(to_int(Spec::most_mines(self.size)));
        view.set_no_guess(self.mode == Mode::NoGuess);
    }

    fn write_to(&self, choices: &mut AllChoices) {
        if let Some(spec) = self.spec() {
            let grade = self.grade.filter(|_| self.mode == Mode::NoGuess);
            choices.set(&MinesChoices { spec, mode: self.mode, grade });
        }
    }
}

pub fn preset_of(spec: Spec) -> ui::MinesPreset {
    match Preset::of(spec) {
        Some(Preset::Beginner) => ui::MinesPreset::Beginner,
        Some(Preset::Intermediate) => ui::MinesPreset::Intermediate,
        Some(Preset::Expert) => ui::MinesPreset::Expert,
        None => ui::MinesPreset::Custom,
    }
}

pub fn grade_of(grade: Option<Difficulty>) -> ui::Grade {
    match grade {
        None => ui::Grade::None,
        Some(Difficulty::Easy) => ui::Grade::Easy,
        Some(Difficulty::Medium) => ui::Grade::Medium,
        Some(Difficulty::Hard) => ui::Grade::Hard,
        Some(Difficulty::Expert) => ui::Grade::Expert,
    }
}
