//! A review's pages: an overview, one for each remark, and what to practise.

use crate::app::conversions::technique_of;
use crate::app::models::to_int;
use crate::app::ui::{self, Offer, Speech};
use crate::games::coach::{Coached, FaultKind, Step, Technique};
use crate::jobs::{Job, Ticket};
use crate::play::{Remark, RemarkKind};

pub struct Reviewing<G: Coached, J: Job> {
    pub job: Option<Ticket<J>>,
    pub remarks: Vec<Remark<G>>,
    /// None until the review has come.
    pub to_practise: Option<Technique>,
    pub page: Page,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Page {
    Overview,
    Remark(usize),
    Advice,
}

impl<G: Coached, J: Job> Reviewing<G, J> {
    pub fn new() -> Self {
        Self { job: None, remarks: Vec::new(), to_practise: None, page: Page::Overview }
    }

    /// The replay has moved, so no remark is about what it shows.
    pub fn leave_remark(&mut self) {
        if matches!(self.page, Page::Remark(_)) {
            self.page = Page::Overview;
        }
    }

    pub fn remark(&self) -> Option<&Remark<G>> {
        if let Page::Remark(index) = self.page { self.remarks.get(index) } else { None }
    }

    /// The conclusion that was on offer.
    pub fn step(&self) -> Option<&Step<G::Saying>> {
        self.remark()?.on_offer.as_ref()?.steps.last()
    }

    pub fn next_page(&self) -> Page {
        let index = match self.page {
            Page::Overview => 0,
            Page::Remark(index) => index + 1,
            Page::Advice => self.remarks.len(),
        };
        if index < self.remarks.len() { Page::Remark(index) } else { Page::Advice }
    }

    pub fn previous_page(&self) -> Page {
        let index = match self.page {
            Page::Overview => 0,
            Page::Remark(index) => index,
            Page::Advice => self.remarks.len(),
        };
        index.checked_sub(1).map_or(Page::Overview, Page::Remark)
    }

    pub fn card(&self) -> ui::CoachCard {
        let count = to_int(self.remarks.len());
        let card = |speech, next| ui::CoachCard { speech, next, ..Default::default() };
        match self.page {
            _ if self.to_practise.is_none() => card(Speech::Thinking, Offer::None),
            Page::Overview => ui::CoachCard { amount: count, ..card(Speech::Overview, Offer::Next) },
            Page::Remark(index) => {
                let remark = &self.remarks[index];
                ui::CoachCard {
                    technique: technique_of(remark.technique()),
                    amount: to_int(remark.amount),
                    page: to_int(index + 1),
                    pages: count,
                    can_go_back: true,
                    other: Offer::TryFromHere,
                    ..card(speech_of(remark.kind), Offer::Next)
                }
            }
            Page::Advice => ui::CoachCard {
                technique: technique_of(self.to_practise),
                can_go_back: true,
                ..card(Speech::Advice, Offer::Practise)
            },
        }
    }
}

fn speech_of(kind: RemarkKind) -> Speech {
    match kind {
        RemarkKind::Fault(FaultKind::Mistake) => Speech::Mistake,
        RemarkKind::Fault(FaultKind::NeedlessGuess) => Speech::NeedlessGuess,
        RemarkKind::Fault(FaultKind::WastedClicks) => Speech::WastedClicks,
        RemarkKind::Fault(FaultKind::LostGround) => Speech::LostGround,
        RemarkKind::Pause => Speech::Pause,
    }
}
