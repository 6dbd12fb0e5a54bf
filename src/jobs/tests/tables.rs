use std::fs;

use super::jobs;
use crate::control::Control;
use crate::games::sliding::{Difficulty, Tables};
use crate::grid::Size;
use crate::jobs::{DealSliding, Jobs, SolveSliding};
use crate::platform::Folder;

fn hard_deal(side: usize) -> DealSliding {
    DealSliding { size: Size::new(side, side), difficulty: Difficulty::Hard, seed: 5 }
}

#[test]
fn other_sizes_need_no_tables() {
    let (jobs, cache) = jobs();
    assert!(jobs.run(hard_deal(3), &Control::default()).unwrap().solution.optimal);
    assert_eq!(fs::read_dir(&cache).unwrap().count(), 0);
}

#[test]
fn a_damaged_cache_is_rebuilt_behind_a_deal_and_then_used() {
    let (jobs, cache) = jobs();
    let (file, control) = (cache.path().join("sliding-tables.bin"), Control::default());
    fs::write(&file, "damaged").unwrap();
    let deal = jobs.run(hard_deal(4), &control).unwrap();
    assert!(!deal.solution.optimal, "the deal did not wait");

    let solve = |wait_for_tables| SolveSliding { tiles: deal.puzzle.tiles().clone(), wait_for_tables };
    drop(jobs.start(solve(true)));
    let best = jobs.run(solve(true), &control).unwrap();
    assert!(best.optimal && best.moves.len() <= deal.solution.moves.len());
    assert!(Tables::from_bytes(&fs::read(&file).unwrap()).is_some());

    let next_time = Jobs::new(Folder::new(cache.path()), || {});
    assert_eq!(next_time.run(solve(false), &control), Ok(best));
}
