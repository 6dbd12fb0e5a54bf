//! Positions to practise on. A random nonogram is solved, always by its easiest step, and stopped at
//! a moment when that step is the technique.

use super::hint::by_logic;
use super::rules::{Finding, Rule};
use super::show::marking;
use super::study::Study;
use super::{Board, Deduction, Drill, Phrase, Saying, Step, Task};
use crate::control::Control;
use crate::games::coach::{Sign, Technique};
use crate::games::nonogram::board::Logic;
use crate::games::nonogram::draft::Draft;
use crate::games::nonogram::kind::by_inks;
use crate::games::nonogram::word::Word;
use crate::games::nonogram::{Bitmap, Budget, Clues, Ink, Line, Move, PALETTES, Puzzle, Rules};
use crate::grid::Size;
use crate::random::Random;

/// Nothing is lost by a wrong stroke, and nothing is crossed for the player.
pub(super) const RULES: Rules = Rules { lives: None, auto_cross: false };

/// The rarest drills come once in some 130 pictures, so this many never run out.
const MOST_PICTURES: usize = 50_000;
/// With fewer cells open, the answer could be seen without the technique.
const FEWEST_OPEN: usize = 12;
const FEWEST_MARKED: usize = 6;
/// Of a what-if, from where to look to the conclusion. Four of them are not links.
const MOST_STEPS: usize = 8;
/// Of a crossing that rules out one value: where to look, that value, and the conclusion.
const CROSSING_STEPS: usize = 3;
const COLOURS: usize = 3;

pub(super) fn drill(technique: Technique, random: &mut Random) -> Drill {
    (0..MOST_PICTURES).find_map(|_| attempt(technique, random)).expect("the technique is one of the course's")
}

fn attempt(technique: Technique, random: &mut Random) -> Option<Drill> {
    let task = task_for(technique)?;
    let picture = sketch(task, random);
    by_inks!(picture.palette(), attempt_on(picture, technique, task, random))
}

fn attempt_on<const N: usize>(
    picture: Bitmap,
    technique: Technique,
    task: Task,
    random: &mut Random,
) -> Option<Drill> {
    let mut draft = Draft::<u64, N>::new(&picture);
    let review = draft.review(usize::MAX);
    let needs_what_if = matches!(task, Task::EdgeLogic | Task::WhatIf);
    let is_suitable = if needs_what_if { review.unknown >= FEWEST_OPEN } else { review.unknown == 0 };
    // A grade proves that the picture is the only solution.
    let difficulty = is_suitable.then(|| draft.fair_grade(&review))??;
    let clues = Clues::of(&picture);
    let (board, deduction) = if needs_what_if {
        stop_at_what_if::<N>(technique, &clues, &picture)?
    } else if task == Task::ColourCrossing {
        stop_at_crossing(&clues, &picture)?
    } else {
        let board = stop_at_line(technique, &clues, random)?;
        let deduction = deduce(&clues, &board, &picture)?;
        (board, deduction)
    };
    let rows = (0..board.size().height).map(Line::Row);
    let setup = rows.flat_map(|row| marking(row, board.line(row))).collect();
    let (puzzle, task) = (Puzzle::proved(picture, Some(difficulty)), ask(task, &deduction));
    Some(Drill { puzzle, rules: RULES, setup, task, deduction })
}

fn task_for(technique: Technique) -> Option<Task> {
    Some(match technique {
        Technique::FullLine => Task::FullLine,
        Technique::Overlap => Task::Overlap,
        Technique::Anchored => Task::Anchored,
        Technique::ClosingRun => Task::ClosingRun,
        Technique::SmallGap => Task::SmallGap,
        Technique::OutOfReach => Task::OutOfReach,
        Technique::JoinOrSplit => Task::JoinOrSplit,
        Technique::WhichRun => Task::WhichRun,
        Technique::EdgeLogic => Task::EdgeLogic,
        Technique::WhatIf => Task::WhatIf,
        Technique::ColoursTouch => Task::ColoursTouch,
        Technique::ColourCrossing => Task::ColourCrossing,
        _ => return None,
    })
}

/// A beginner is told the line. Later, finding it is part of the drill, until the what-ifs.
fn ask(task: Task, deduction: &Deduction) -> Step {
    let is_hidden = matches!(task, Task::SmallGap | Task::OutOfReach | Task::JoinOrSplit | Task::WhichRun);
    let line = deduction.steps[0].saying.line().filter(|_| !is_hidden);
    let asked_about = deduction.moves.iter().map(|tap| tap.from).filter(|_| task == Task::WhatIf);
    Step::new(Saying::new(Phrase::Task(task), line)).with(Sign::Clue, asked_about)
}

/// Noise, which favours no direction. The later techniques need longer lines, and what-ifs sparser ones.
fn sketch(task: Task, random: &mut Random) -> Bitmap {
    let (long, short, percent_filled) = match task {
        Task::FullLine | Task::Overlap | Task::Anchored | Task::ClosingRun => (6, 5, 58),
        Task::SmallGap => (7, 5, 52),
        // The thinner a picture, the sooner the easier techniques run out.
        Task::OutOfReach => (8, 6, 44),
        Task::JoinOrSplit | Task::WhichRun => (9, 8, 43),
        Task::EdgeLogic | Task::WhatIf => (6, 5, 40),
        Task::ColoursTouch => (6, 5, 66),
        Task::ColourCrossing => (5, 5, 45),
    };
    let size = Size::new(long + random.below(2), short + random.below(2));
    let size = if random.chance(1, 2) { size.transposed() } else { size };
    if !matches!(task, Task::ColoursTouch | Task::ColourCrossing) {
        return Bitmap::from_fn(size, |_| random.chance(percent_filled, 100));
    }
    // Half the cells repeat the last one's ink, or nearly every run would be a 1.
    let mut ink = Ink::FIRST;
    Bitmap::from_inks(size, PALETTES[0][..COLOURS].to_vec(), |_| {
        if random.chance(1, 2) {
            ink = Ink::from_index(random.below(COLOURS));
        }
        random.chance(percent_filled, 100).then_some(ink)
    })
}

fn deduce<const N: usize>(clues: &Clues, board: &Board<N>, picture: &Bitmap) -> Option<Deduction> {
    by_logic(clues, board, Some(picture), Budget::SHORT, &Control::default()).ok()?
}

/// One of the boards, on the way to the solution, whose easiest step is a clear case of the technique.
fn stop_at_line<const N: usize>(
    technique: Technique,
    clues: &Clues,
    random: &mut Random,
) -> Option<Board<N>> {
    let size = clues.size();
    let mut board = Board::blank(size);
    let look = |board: &Board<N>, line| Some((line, Study::of(clues, board, line)?.easiest()?));
    let mut findings: Vec<_> = Line::all(size).map(|line| look(&board, line)).collect();
    let mut stops = Vec::new();
    while board.unknown_count() >= FEWEST_OPEN {
        let on_offer = || findings.iter().flatten().copied();
        let Some((line, easiest)) = on_offer().min_by_key(|(_, finding)| finding.rank()) else { break };
        if easiest.technique() == technique && is_clear(clues, &board, line, &easiest) {
            stops.push(board.clone());
        }
        // Full lines would all be gone before the board is partly solved, so their drill saves them up.
        let is_saved =
            |finding: &Finding<N>| technique == Technique::FullLine && finding.rule == Rule::FullLine;
        let next =
            on_offer().filter(|(_, finding)| !is_saved(finding)).min_by_key(|(_, finding)| finding.rank());
        let Some((line, finding)) = next else { break };
        board.add(line, finding.cells);
        for changed in finding.cells.cells().ones().map(|place| line.across(place)).chain([line]) {
            findings[changed.index(size)] = look(&board, changed);
        }
    }
    (!stops.is_empty()).then(|| stops.swap_remove(random.below(stops.len())))
}

fn is_clear<const N: usize>(clues: &Clues, board: &Board<N>, line: Line, finding: &Finding<N>) -> bool {
    let (size, known) = (board.size(), board.line(line));
    let filled: usize = (0..size.height).map(|y| board.line(Line::Row(y)).filled.count()).sum();
    let would_win = filled + finding.cells.filled.count() == clues.filled_count();
    let is_typical = match finding.rule {
        Rule::FullLine => finding.cells.cells().count() * 2 > line.length(size),
        Rule::Overlap => {
            let can_slide = |study: Study<N>| study.earliest(finding.index) != study.latest(finding.index);
            known.filled == 0 && Study::of(clues, board, line).is_some_and(can_slide)
        }
        Rule::EveryWay => false,
        _ => true,
    };
    is_typical && !would_win && size.area() - board.unknown_count() >= FEWEST_MARKED
}

fn stop_at_what_if<const N: usize>(
    technique: Technique,
    clues: &Clues,
    picture: &Bitmap,
) -> Option<(Board<N>, Deduction)> {
    let (mut logic, mut board) = (Logic::new(clues), Board::blank(clues.size()));
    while logic.settle(&mut board).is_ok() && board.unknown_count() >= FEWEST_OPEN {
        let deduction = deduce(clues, &board, picture)?;
        let is_begun = clues.size().area() - board.unknown_count() >= FEWEST_MARKED;
        if deduction.technique == Some(technique) && deduction.steps.len() <= MOST_STEPS && is_begun {
            return Some((board, deduction));
        }
        play(&mut board, &deduction.moves);
    }
    None
}

fn stop_at_crossing<const N: usize>(clues: &Clues, picture: &Bitmap) -> Option<(Board<N>, Deduction)> {
    let mut board = Board::blank(clues.size());
    while board.unknown_count() >= FEWEST_OPEN {
        let deduction = deduce(clues, &board, picture)?;
        let is_begun = clues.size().area() - board.unknown_count() >= FEWEST_MARKED;
        let is_plain = deduction.steps.len() == CROSSING_STEPS;
        if deduction.technique == Some(Technique::ColourCrossing) && is_plain && is_begun {
            return Some((board, deduction));
        }
        play(&mut board, &deduction.moves);
    }
    None
}

fn play<const N: usize>(board: &mut Board<N>, strokes: &[Move]) {
    for stroke in strokes {
        if let Some(value) = stroke.value() {
            stroke.cells().for_each(|cell| board.set(cell, value));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::coach::Coached;
    use crate::games::nonogram::Nonogram;

    #[test]
    fn no_drill_takes_many_pictures() {
        for &technique in Nonogram::COURSE {
            let mut random = Random::from_seed(1);
            let drills = (0..3000).filter_map(|_| attempt(technique, &mut random));
            assert_eq!(drills.take(12).count(), 12, "{technique:?}");
        }
    }
}
