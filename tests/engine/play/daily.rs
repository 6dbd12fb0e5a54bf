use std::collections::HashSet;

use fairgrid::play::{GameKind, daily};

use super::date;

#[test]
fn every_game_and_date_has_a_seed_of_its_own() {
    let days = date("2026-01-01").iter_days().take(1000);
    let seeds: HashSet<u64> = days.flat_map(|day| GameKind::ALL.map(|game| daily::seed(game, day))).collect();
    assert_eq!(seeds.len(), 4000);
    assert_eq!(daily::seed(GameKind::Nonogram, date("2027-01-01")), (2 << 32) + 739_982);
}
