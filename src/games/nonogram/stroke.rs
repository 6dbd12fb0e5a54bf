//! What a player puts on the board, and the gesture that puts it there.

use serde::{Deserialize, Serialize};

use super::Ink;
use super::colour::Value;
use crate::grid::Cell;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Mark {
    #[default]
    Empty,
    Filled,
    Crossed,
    /// A note that means nothing to the rules.
    Pencil,
    /// The red cross of a lost life. Nothing removes it.
    Mistake,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Tool {
    Fill,
    Cross,
    Pencil,
    EraseFill,
    EraseCross,
    ErasePencil,
}

/// One stroke along a row or a column, both ends included.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Move {
    pub from: Cell,
    pub to: Cell,
    pub tool: Tool,
    /// What a fill leaves, and all that its eraser takes. The other tools ignore it.
    #[serde(default, skip_serializing_if = "Ink::is_first")]
    pub ink: Ink,
}

impl Tool {
    /// The tool of a stroke that starts on `mark`: one that starts on its own mark erases.
    pub(super) fn starting_on(self, mark: Mark) -> Self {
        match (self, mark) {
            (Self::Fill, Mark::Filled) => Self::EraseFill,
            (Self::Cross, Mark::Crossed) => Self::EraseCross,
            (Self::Pencil, Mark::Pencil) => Self::ErasePencil,
            _ => self,
        }
    }

    /// The mark that the tool leaves.
    pub fn mark(self) -> Mark {
        match self {
            Self::Fill => Mark::Filled,
            Self::Cross => Mark::Crossed,
            Self::Pencil => Mark::Pencil,
            Self::EraseFill | Self::EraseCross | Self::ErasePencil => Mark::Empty,
        }
    }

    pub(super) fn changes(self, mark: Mark) -> bool {
        match self {
            Self::Fill | Self::Cross => matches!(mark, Mark::Empty | Mark::Pencil),
            Self::Pencil => mark == Mark::Empty,
            Self::EraseFill => mark == Mark::Filled,
            Self::EraseCross => mark == Mark::Crossed,
            Self::ErasePencil => mark == Mark::Pencil,
        }
    }
}

impl Move {
    pub const fn tap(cell: Cell, tool: Tool) -> Self {
        Self::between(cell, cell, tool)
    }

    pub const fn between(from: Cell, to: Cell, tool: Tool) -> Self {
        Self { from, to, tool, ink: Ink::FIRST }
    }

    pub const fn with_ink(self, ink: Ink) -> Self {
        Self { ink, ..self }
    }

    /// What a fill or a cross says that its cells hold.
    pub(super) fn value(&self) -> Option<Value> {
        match self.tool {
            Tool::Fill => Some(Some(self.ink)),
            Tool::Cross => Some(None),
            _ => None,
        }
    }

    pub const fn is_straight(&self) -> bool {
        self.from.x == self.to.x || self.from.y == self.to.y
    }

    /// How many cells a straight stroke covers.
    pub const fn length(&self) -> usize {
        self.from.steps_to(self.to) + 1
    }

    /// The cells of a straight stroke, in the order it crosses them.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        let Self { from, to, .. } = *self;
        let towards = |from: usize, to: usize, steps: usize| {
            if from < to { to.min(from + steps) } else { to.max(from.saturating_sub(steps)) }
        };
        (0..self.length())
            .map(move |steps| Cell::new(towards(from.x, to.x, steps), towards(from.y, to.y, steps)))
    }
}
