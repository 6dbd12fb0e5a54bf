//! A finished log, with each move set beside what was on offer.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::SavedAttempt;
use super::log::{Action, Event};
use super::progress::Progress;
use crate::control::{Cancelled, Control};
use crate::games::Status;
use crate::games::coach::{Coached, Deduction, FaultKind, Technique};

const SHORTEST_PAUSE_MILLIS: u64 = 4000;
/// More would not be read.
const REMARKS_OF_A_KIND: usize = 3;

/// Its remarks are in the order of play.
#[derive(Serialize, Deserialize)]
#[serde(bound = "")]
pub struct Review<G: Coached>(pub Vec<Remark<G>>);

#[derive(Serialize, Deserialize)]
#[serde(bound = "")]
pub struct Remark<G: Coached> {
    /// How many events of the log lead to the position that it is about.
    pub events: usize,
    /// When the player left that position.
    pub millis: u64,
    pub kind: RemarkKind,
    /// A fault's cost, or a pause's seconds.
    pub amount: usize,
    pub on_offer: Option<Deduction<G>>,
}

/// The gravest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum RemarkKind {
    Fault(FaultKind),
    Pause,
}

impl<G: Coached> Review<G> {
    pub fn of(attempt: &SavedAttempt<G>, control: &Control) -> Result<Self, Cancelled> {
        let events: Vec<&Event<G::Move>> = attempt.log.iter().collect();
        let pauses = longest_pauses(&events);
        let mut progress = Progress::start(attempt);
        let mut by_kind: BTreeMap<RemarkKind, Vec<Remark<G>>> = BTreeMap::new();
        let mut index = 0;
        // The moves after an undo do not follow from those before it.
        for stretch in
            events.split_inclusive(|Event(_, action)| matches!(action, Action::Undo | Action::Redo))
        {
            let moves: Vec<G::Move> = stretch.iter().filter_map(|event| event.1.as_move()).cloned().collect();
            let mut later = moves.as_slice();
            let mut covered = 0;
            for &&Event(millis, ref action) in stretch {
                control.check()?;
                let mut note = |kind, amount, on_offer| {
                    let remarks = by_kind.entry(kind).or_default();
                    remarks.insert(0, Remark { events: index, millis, kind, amount, on_offer });
                    remarks.sort_by_key(|remark| Reverse(remark.amount));
                    remarks.truncate(REMARKS_OF_A_KIND);
                };
                let game = &progress.game;
                if let Some(&seconds) = pauses.get(&index)
                    && progress.status() == Status::Playing
                {
                    note(RemarkKind::Pause, seconds, G::deduce(&game.coach_position(), control)?);
                }
                if let Some(made) = action.as_move() {
                    later = &later[1..];
                    if covered > 0 {
                        covered -= 1;
                    } else if let Some(fault) = game.fault(made, later, control)? {
                        covered = fault.covers;
                        note(RemarkKind::Fault(fault.kind), fault.cost, fault.better);
                    }
                }
                progress.act(action, millis);
                index += 1;
            }
        }
        let mut remarks: Vec<Remark<G>> = by_kind.into_values().flatten().collect();
        remarks.sort_by_key(|remark| (remark.events, Reverse(remark.kind)));
        Ok(Self(remarks))
    }

    /// The technique behind the gravest remark, and among those the costliest and latest.
    pub fn technique_to_practise(&self) -> Option<Technique> {
        let named = self.0.iter().filter(|remark| remark.technique().is_some());
        named.max_by_key(|remark| (Reverse(remark.kind), remark.amount))?.technique()
    }

    /// The techniques that would have spared the player a mistake or a guess.
    pub fn missed(&self) -> impl Iterator<Item = Technique> {
        let is_miss = |remark: &&Remark<G>| {
            matches!(remark.kind, RemarkKind::Fault(FaultKind::Mistake | FaultKind::NeedlessGuess))
        };
        self.0.iter().filter(is_miss).filter_map(Remark::technique)
    }
}

impl<G: Coached> Remark<G> {
    pub fn technique(&self) -> Option<Technique> {
        self.on_offer.as_ref()?.technique
    }
}

/// Their seconds, by the event that ends them. The time spent reading a hint is no pause.
fn longest_pauses<M>(events: &[&Event<M>]) -> BTreeMap<usize, usize> {
    let mut pauses: Vec<(u64, usize)> = (1..events.len())
        .filter(|&index| !matches!(events[index - 1].1, Action::Hint))
        .map(|index| (events[index].0.saturating_sub(events[index - 1].0), index))
        .filter(|&(millis, _)| millis >= SHORTEST_PAUSE_MILLIS)
        .collect();
    pauses.sort_by_key(|&(millis, _)| Reverse(millis));
    pauses.truncate(REMARKS_OF_A_KIND);
    pauses.into_iter().map(|(millis, index)| (index, (millis / 1000) as usize)).collect()
}
