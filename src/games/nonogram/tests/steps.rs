//! Checks what each step of a deduction says and draws, against every way to fill its line.

use std::collections::BTreeSet;
use std::ops::Range;

use super::oracle::{self, Cells};
use crate::games::coach::{Deduction, Sign, Step, Technique};
use crate::games::nonogram::{Line, Mark, Nonogram, Phrase, Saying, Tool};
use crate::grid::Cell;

/// Longer lines have too many placements to list, and are checked only for their conclusion.
const LONGEST_LISTED: usize = 15;

type Placement = Vec<Range<usize>>;
type Places = BTreeSet<usize>;

pub fn value(game: &Nonogram, cell: Cell) -> Option<bool> {
    match game.mark(cell) {
        Mark::Filled => Some(true),
        Mark::Crossed | Mark::Mistake => Some(false),
        Mark::Empty | Mark::Pencil => None,
    }
}

pub fn ghosts(step: &Step<Saying>) -> BTreeSet<(Cell, bool)> {
    let of = |sign, filled| step.cells(sign).into_iter().map(move |cell| (cell, filled));
    of(Sign::Filled, true).chain(of(Sign::Crossed, false)).collect()
}

/// The line's marks, with these ghosts added.
pub fn line_with(game: &Nonogram, line: Line, ghosts: &BTreeSet<(Cell, bool)>) -> Cells {
    let ghost = |cell| [true, false].into_iter().find(|&filled| ghosts.contains(&(cell, filled)));
    line.cells(game.size()).map(|cell| value(game, cell).or(ghost(cell))).collect()
}

fn placements(runs: &[u8], cells: &[Option<bool>]) -> Vec<Placement> {
    let mut all = vec![Placement::new()];
    for run in runs.iter().map(|&run| usize::from(run)) {
        let longer = |placed: Placement| {
            let first = placed.last().map_or(0, |last| last.end + 1);
            (first..=cells.len() - run).map(move |start| {
                placed.iter().cloned().chain(std::iter::once(start..start + run)).collect::<Placement>()
            })
        };
        all = all.into_iter().flat_map(longer).collect();
    }
    all.retain(|runs| (0..cells.len()).all(|place| cells[place] != Some(run_at(runs, place).is_none())));
    all
}

fn run_at(placement: &Placement, place: usize) -> Option<Range<usize>> {
    placement.iter().find(|run| run.contains(&place)).cloned()
}

pub fn check(game: &Nonogram, deduction: &Deduction<Nonogram>) {
    let (first, last) = (&deduction.steps[0], deduction.steps.last().unwrap());
    assert!(first.signs.is_empty() && deduction.steps.iter().all(|step| step.saying.line().is_some()));
    let Some(technique) = deduction.technique else { return };
    let marked =
        deduction.moves.iter().flat_map(|made| made.cells().map(|cell| (cell, made.tool == Tool::Fill)));
    let marked: BTreeSet<(Cell, bool)> = marked.collect();
    assert!(marked.iter().all(|&(cell, _)| value(game, cell).is_none()));
    assert_eq!(marked, ghosts(last));
    assert_eq!(marked.len(), last.cells(Sign::Target).len());
    assert_eq!(marked.len(), last.saying.fills + last.saying.crosses);

    if matches!(technique, Technique::EdgeLogic | Technique::WhatIf) {
        let chain = &deduction.steps[1..deduction.steps.len() - 1];
        let (cell, filled) = check_chain(game, chain);
        assert_eq!(marked, BTreeSet::from([(cell, !filled)]));
        if technique == Technique::EdgeLogic {
            check_edge(game, chain);
        }
        return;
    }
    let line = first.saying.line().unwrap();
    let (runs, cells) = (game.puzzle().clues().runs(line), line_with(game, line, &BTreeSet::new()));
    let solved = oracle::solve_line(runs, &cells).unwrap();
    assert!(
        marked.iter().all(|&(cell, filled)| line.contains(cell) && solved[line.place(cell)] == Some(filled))
    );
    if cells.len() <= LONGEST_LISTED {
        let all = placements(runs, &cells);
        for step in &deduction.steps {
            assert!(is_true(step, line, &cells, &all), "{runs:?} in {cells:?}: {step:?}");
        }
        let is_case = |step: &&Step<Saying>| matches!(step.saying.phrase, Phrase::CouldBe { .. });
        let cases: Vec<_> = deduction.steps.iter().filter(is_case).collect();
        assert!(cases.iter().all(|case| ghosts(case).is_superset(&marked)));
        if let Some(case) = cases.first() {
            let place = line.place(case.cells(Sign::Clue)[0]);
            let lengths: Places = all.iter().map(|runs| run_at(runs, place).unwrap().len()).collect();
            assert_eq!(lengths.len(), cases.len());
        }
    }
}

pub fn is_true(step: &Step<Saying>, line: Line, cells: &Cells, all: &[Placement]) -> bool {
    let places = |sign| step.cells(sign).into_iter().map(|cell| line.place(cell)).collect::<Places>();
    let [outlined, shaded, dotted, targets] = [Sign::Clue, Sign::Shade, Sign::Dots, Sign::Target].map(places);
    let filled: Places = (0..cells.len()).filter(|&place| cells[place] == Some(true)).collect();
    let set = |run: &Range<usize>| run.clone().collect::<Places>();
    let covered = |runs: &Placement| runs.iter().flat_map(Range::clone).collect::<Places>();
    let draws = |runs: &Placement| {
        let is_labelled = |run: &Range<usize>| places(Sign::Label(run.len() as u8)).contains(&run.start);
        covered(runs) == &filled | &places(Sign::Filled) && runs.iter().all(is_labelled)
    };
    // Placements are listed in order, so these are the extremes.
    let (earliest, latest) = (&all[0], &all[all.len() - 1]);
    let reach = |index: usize| set(&(earliest[index].start..latest[index].end));
    let has =
        |runs: &Placement, length, at: &Places| runs.iter().any(|run| run.len() == length && set(run) == *at);
    let owner = |runs: &Placement| run_at(runs, *outlined.first().unwrap()).unwrap();
    let is_wall = |place: usize| cells.get(place).is_none_or(Option::is_some);
    let walls = |at: &Places| [is_wall(at.first().unwrap().wrapping_sub(1)), is_wall(at.last().unwrap() + 1)];
    let always_in =
        |length| all.iter().map(owner).all(|run| run.len() == length && set(&run).is_superset(&outlined));
    match step.saying.phrase {
        Phrase::Look | Phrase::So | Phrase::Whichever | Phrase::EveryWay => true,
        Phrase::ZeroClue => earliest.is_empty(),
        Phrase::WholeLine { run } => run == cells.len() && covered(earliest).len() == run && draws(earliest),
        Phrase::ExactFit { length } => {
            length == cells.len() && covered(earliest).len() + earliest.len() == length + 1 && draws(earliest)
        }
        Phrase::AllPlaced => all.len() == 1 && covered(earliest) == outlined && outlined == filled,
        Phrase::Anchored { run } => always_in(run) && walls(&outlined).contains(&true),
        Phrase::Complete { run } => always_in(run) && outlined.len() == run,
        Phrase::Join { run } => always_in(run),
        Phrase::MustBe { run } => {
            always_in(run) && all.iter().all(|runs| set(&owner(runs)).is_subset(&shaded))
        }
        Phrase::RunAtStart { run } => draws(earliest) && has(earliest, run, &shaded),
        Phrase::RunAtEnd { run } => draws(latest) && has(latest, run, &dotted),
        Phrase::OnePlace { run } => draws(earliest) && all.iter().all(|runs| has(runs, run, &shaded)),
        Phrase::Shared { run } => {
            let is_it = |index| set(&earliest[index]) == shaded && set(&latest[index]) == dotted;
            (0..earliest.len()).any(is_it) && shaded.len() == run && targets == &(&shaded & &dotted) - &filled
        }
        Phrase::SmallGap { gap, run } => {
            let mut passing = (0..earliest.len()).filter(|&index| !reach(index).is_disjoint(&shaded));
            gap == shaded.len()
                && gap < run
                && walls(&shaded) == [true; 2]
                && passing.all(|index| earliest[index].len() >= run)
        }
        Phrase::AllAtStart => draws(earliest),
        Phrase::AllAtEnd => draws(latest),
        Phrase::Unreached => {
            shaded == (0..earliest.len()).flat_map(reach).collect() && shaded.is_disjoint(&targets)
        }
        Phrase::Split { joined, run } => {
            let lengths =
                all.iter().flat_map(|runs| outlined.iter().map(|&place| run_at(runs, place).unwrap().len()));
            let whole = &outlined | &places(Sign::Broken);
            lengths.max() == Some(run)
                && joined > run
                && whole == whole.range(..).take(1).flat_map(|&start| start..start + joined).collect()
        }
        Phrase::CouldBe { run } => {
            let mut cases = all.iter().filter(|runs| owner(runs).len() == run).peekable();
            cases.peek().is_some()
                && cases.all(|runs| {
                    set(&owner(runs)).is_subset(&shaded)
                        && places(Sign::Filled).is_subset(&covered(runs))
                        && places(Sign::Crossed).is_disjoint(&covered(runs))
                })
        }
        _ => false,
    }
}

/// Each link follows from the ghosts before it, the last line breaks, and no link can be spared.
/// Returns what was supposed.
pub fn check_chain(game: &Nonogram, steps: &[Step<Saying>]) -> (Cell, bool) {
    let solve = |line, ghosts: &BTreeSet<_>| {
        oracle::solve_line(game.puzzle().clues().runs(line), &line_with(game, line, ghosts))
    };
    let [first, links @ .., last] = steps else { panic!("{steps:?}") };
    let supposed = ghosts(first);
    let (cell, filled) = *supposed.first().unwrap();
    assert_eq!((supposed.len(), first.saying.phrase), (1, Phrase::Suppose { filled }));
    let mut so_far = supposed.clone();
    for link in links {
        let (line, new) = (link.saying.line().unwrap(), &ghosts(link) - &so_far);
        let solved = solve(line, &so_far).unwrap();
        assert!(
            new.iter().all(|&(cell, filled)| line.contains(cell) && solved[line.place(cell)] == Some(filled))
        );
        assert!(!new.is_empty() && new.len() == link.cells(Sign::Shade).len());
        so_far.extend(new);
        assert_eq!(so_far, ghosts(link));
    }
    let broken = last.saying.line().unwrap();
    assert_eq!((solve(broken, &so_far), ghosts(last)), (None, so_far));
    assert_eq!(last.cells(Sign::Broken), broken.cells(game.size()).collect::<Vec<_>>());

    for spared in 0..links.len() {
        let mut so_far = supposed.clone();
        for (_, step) in steps[1..].iter().enumerate().filter(|&(index, _)| index != spared) {
            let line = step.saying.line().unwrap();
            let solved = solve(line, &so_far).expect("every link is needed");
            so_far
                .extend(line.cells(game.size()).zip(solved).filter_map(|(cell, value)| Some((cell, value?))));
        }
    }
    (cell, filled)
}

fn check_edge(game: &Nonogram, chain: &[Step<Saying>]) {
    let lines: Vec<Line> = chain.iter().map(|step| step.saying.line().unwrap()).collect();
    let (edge, next, size) = (lines[0], lines[lines.len() - 1], game.size());
    let is_parallel = |line: &Line| matches!(line, Line::Row(_)) == matches!(edge, Line::Row(_));
    let is_open = |line: &Line| line.cells(size).any(|cell| value(game, cell).is_none());
    let open: Vec<Line> = Line::all(size).filter(is_parallel).filter(is_open).collect();
    assert!(open[0] == edge || open[open.len() - 1] == edge);
    assert!(is_parallel(&next) && edge.index(size).abs_diff(next.index(size)) == 1);
    assert!(lines[1] == edge && !lines[2..lines.len() - 1].iter().any(is_parallel));
    assert_eq!(chain[0].saying.phrase, Phrase::Suppose { filled: true });
}
