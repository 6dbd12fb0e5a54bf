//! The choices for a new game of Minesweeper.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use crate::app::context::Context;
use crate::app::games::new_game::Draft;
use crate::app::models::{to_int, to_usize};
use crate::app::settings::{AllChoices, Choices};
use crate::app::ui;
use crate::games::mines::{MAX_SIDE, MIN_SIDE, Mode, Preset, Spec};
use crate::grid::Size;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct MinesChoices {
    pub spec: Spec,
    pub mode: Mode,
}

pub struct MinesDraft {
    size: Size,
    /// The board has fewer while it is too small, as it may be halfway through typing a size.
    wanted_mines: usize,
    mode: Mode,
}

impl Default for MinesChoices {
    fn default() -> Self {
        Self { spec: Preset::Beginner.spec(), mode: Mode::NoGuess }
    }
}

impl Choices for MinesChoices {
    const KEY: &str = "mines";

    /// Reading a `Spec` has checked it.
    fn is_within_limits(&self) -> bool {
        true
    }
}

impl From<MinesChoices> for MinesDraft {
    fn from(MinesChoices { spec, mode }: MinesChoices) -> Self {
        Self { size: spec.size(), wanted_mines: spec.mines(), mode }
    }
}

impl MinesDraft {
    pub fn choose_preset(&mut self, chosen: ui::MinesPreset) {
        if let Some(spec) = Preset::ALL.map(Preset::spec).into_iter().find(|&spec| preset_of(spec) == chosen)
        {
            *self = MinesChoices { spec, mode: self.mode }.into();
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

    fn present(&self, cx: &Context) {
        let view = cx.view::<ui::MinesSetup>();
        view.set_preset(self.spec().map(preset_of).unwrap_or_default());
        view.set_mines(to_int(self.mines()));
        view.set_most_mines(to_int(Spec::most_mines(self.size)));
        view.set_no_guess(self.mode == Mode::NoGuess);
    }

    fn write_to(&self, choices: &mut AllChoices) {
        if let Some(spec) = self.spec() {
            choices.set(&MinesChoices { spec, mode: self.mode });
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
