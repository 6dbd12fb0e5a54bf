//! Judges a move in a drill. Only flags are ever left standing, so what is provable never changes.

use super::hint::chances_near;
use super::patterns::{pairs, singles};
use super::proof::ghost;
use super::supposition::broken_at_once;
use super::{Saying, Step};
use crate::control::Control;
use crate::games::coach::{Answer, Drill, Sign, Technique};
use crate::games::mines::solver::{Analysis, Fact, Knowledge, State};
use crate::games::mines::{Mark, Minesweeper, Move, Position, Seen};
use crate::grid::Cell;

pub fn judge(drill: &Drill<Minesweeper>, technique: Technique, made: &[Move]) -> Answer<Minesweeper> {
    let Some((&last, earlier)) = made.split_last() else { return Answer::GoOn };
    let aside = |saying| Answer::Aside(Step::new(saying));
    let shown = with_flags(&drill.game_after(&[]).position());
    let analysis = analyse(shown.clone());
    let chances = analysis.chances();
    let (is_mine, cells) = match last {
        Move::Mark(cell, Mark::Flag) if technique != Technique::Guessing => (true, vec![cell]),
        Move::Mark(..) => return aside(Saying::NotAsked),
        Move::Dig(_) | Move::Chord(_) => (false, drill.game_after(earlier).dug_by(last)),
    };
    let claims: Vec<Fact> = cells.iter().map(|&cell| Fact { site: shown.site(cell), is_mine }).collect();

    if technique == Technique::Guessing {
        let Some(worse) =
            claims.iter().find(|claim| drill.deduction.moves != [Move::Dig(shown.cell(claim.site))])
        else {
            return Answer::Solved;
        };
        let cell = shown.cell(worse.site);
        let saying = Saying::Riskier(analysis.odds(chances[worse.site]));
        let odds = Step { saying, ..chances_near(&analysis, cell) }.with(Sign::Broken, [cell]);
        return Answer::Wrong([refutation(&shown, *worse, technique), vec![odds]].concat());
    }
    if let Some(&unproved) = claims.iter().find(|claim| chances[claim.site] != f64::from(is_mine)) {
        return Answer::Wrong(refutation(&shown, unproved, technique));
    }

    let after = drill.game_after(made).position();
    if technique == Technique::Chording {
        let opens_all = drill.task.signs.iter().all(|&(cell, _)| after.seen(cell).is_open());
        return if opens_all { Answer::Solved } else { aside(Saying::MoreClicks) };
    }
    let mut answers = answers(&shown, &analysis, technique);
    answers.retain(|facts| claims.iter().any(|claim| facts.contains(claim)));
    let is_done = |fact: &Fact| !fact.is_mine || after.seen(shown.cell(fact.site)) == Seen::Flagged;
    let asks_for_mines = matches!(drill.deduction.moves[..], [Move::Mark(..), ..]);
    if answers.is_empty() {
        aside(Saying::OtherWay)
    } else if !is_mine || asks_for_mines && answers.iter().any(|facts| facts.iter().all(is_done)) {
        Answer::Solved
    } else {
        Answer::GoOn
    }
}

/// For a position whose flags are all proved.
fn with_flags(position: &Position) -> Knowledge {
    let mut knowledge = Knowledge::of(position);
    for cell in position.size().cells().filter(|&cell| position.seen(cell) == Seen::Flagged) {
        knowledge.learn(Fact { site: knowledge.site(cell), is_mine: true });
    }
    knowledge
}

fn analyse(knowledge: Knowledge) -> Analysis {
    Analysis::new(knowledge, &Control::default()).expect("a layout fits, and nothing cancels")
}

/// What each use of the technique settles. The drill's own is not the only right one.
fn answers(shown: &Knowledge, analysis: &Analysis, technique: Technique) -> Vec<Vec<Fact>> {
    if matches!(technique, Technique::Chain | Technique::MineCount) {
        // Nothing easier is on offer, so whatever is proved took as much.
        return analysis.facts().map(|fact| vec![fact]).collect();
    }
    let patterns = singles(shown).chain(pairs(shown).map(|pair| pair.extended(shown)));
    patterns.filter(|pattern| pattern.technique == technique).map(|pattern| pattern.facts(shown)).collect()
}

/// Shows the number that an unproved `claim` breaks, or else a layout in which it is false.
fn refutation(shown: &Knowledge, claim: Fact, technique: Technique) -> Vec<Step> {
    let cell = shown.cell(claim.site);
    if let Some(broken) = broken_at_once(shown, claim) {
        let suppose = Step::new(Saying::Suppose { is_mine: claim.is_mine }).with(Sign::Target, [cell]);
        return [suppose, broken].map(|step| step.with(ghost(claim.is_mine), [cell])).into();
    }
    let is_mine = !claim.is_mine;
    let layout = layout_with(shown, Fact { is_mine, ..claim });
    // Mines that touch no number only distract, unless they are to be counted.
    let matters = |site| technique == Technique::MineCount || shown.count_around(site, State::Open) > 0;
    let mines =
        shown.sites(State::Undecided).filter(|&site| layout.state(site) == State::Mine && matters(site));
    let others: Vec<Cell> = mines.map(|site| shown.cell(site)).filter(|&other| other != cell).collect();
    let step = Step::new(Saying::CouldBe { is_mine }).with(Sign::Broken, [cell]).with(ghost(is_mine), [cell]);
    vec![step.with(Sign::Mine, others)]
}

/// Decides each cell in turn the likelier way, which always leaves a layout that fits.
fn layout_with(shown: &Knowledge, fact: Fact) -> Knowledge {
    let mut layout = shown.clone();
    layout.learn(fact);
    loop {
        let analysis = analyse(layout);
        let chances = analysis.chances();
        layout = analysis.knowledge;
        let Some(site) = layout.sites(State::Undecided).next() else { return layout };
        layout.learn(Fact { site, is_mine: chances[site] > 0.5 });
    }
}
