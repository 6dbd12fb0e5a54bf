//! Playing the coach's drills by hand, and reading its card.

use slint::Model;

use super::player::{Hand, Player};
use crate::app::ui;
use crate::games::coach::{Coached, Drill, Technique};
use crate::games::{mines, nonogram, sliding};
use crate::grid::Cell;
use crate::random::Random;

/// A game whose moves a hand can make.
pub trait Handled: Coached {
    /// Its tab on the Learn screen, and its card at home.
    const TAB: &str;
    const CARD: &str;

    fn make(step: &Self::Move, player: &Player);
}

impl Handled for mines::Minesweeper {
    const TAB: &str = "Mines";
    const CARD: &str = "Minesweeper";

    fn make(step: &mines::Move, player: &Player) {
        match *step {
            mines::Move::Dig(cell) | mines::Move::Chord(cell) => player.tap(player.cell(cell)),
            mines::Move::Mark(cell, _) => player.other_tap(player.cell(cell)),
        }
    }
}

impl Handled for nonogram::Nonogram {
    const TAB: &str = "Nonogram";
    const CARD: &str = "Nonogram";

    fn make(step: &nonogram::Move, player: &Player) {
        if step.tool == nonogram::Tool::Fill {
            player.press("Fill");
            player.take_ink(step.ink);
        } else {
            player.press("Cross");
        }
        player.drag(player.cell(step.from), player.cell(step.to));
    }
}

impl Handled for sliding::Sliding {
    const TAB: &str = "Numbers";
    const CARD: &str = "Numbers";

    fn make(&sliding::Move(cell): &sliding::Move, player: &Player) {
        player.tap(player.cell(cell));
    }
}

impl Player {
    pub fn card(&self) -> ui::CoachCard {
        self.view::<ui::CoachView>().get_card()
    }

    pub fn study(&self) -> ui::Study {
        self.view::<ui::CoachView>().get_study()
    }

    pub fn signs(&self, kind: ui::Sign) -> Vec<Cell> {
        let signs = self.view::<ui::Surface>().get_signs();
        let of_kind = signs.iter().filter(|sign| sign.kind == kind);
        of_kind.map(|sign| Cell::new(sign.column as usize, sign.row as usize)).collect()
    }

    /// Opens a hint if none is open, and goes to its last step.
    pub fn read_hint(&self) {
        while matches!(self.card().next, ui::Offer::None | ui::Offer::Next | ui::Offer::ShowHow) {
            self.key("h");
        }
    }

    pub fn follow_hint(&self) {
        self.read_hint();
        self.key("h");
    }

    pub fn make<G: Handled>(&self, moves: &[G::Move]) {
        for step in moves {
            G::make(step, self);
            self.wait(400);
        }
    }

    /// The drill that the app will make next.
    pub fn foresee<G: Handled>(&self, technique: Technique, seed: u64) -> Drill<G> {
        self.app.seed_deals(seed);
        G::drill(technique, &mut Random::from_seed(Random::from_seed(seed).bits()))
    }

    pub fn learning<G: Handled>(size: (f32, f32), hand: Hand) -> Self {
        let player = Self::new(size, hand);
        player.press_all(["Learn", G::TAB]);
        player
    }

    pub fn masteries(&self) -> Vec<i32> {
        self.view::<ui::LearnView>().get_lessons().iter().map(|lesson| lesson.mastery).collect()
    }
}
