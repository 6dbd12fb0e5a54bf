//! Which results are worth a replay.

use std::collections::{HashMap, HashSet};

use super::{AttemptId, Category, GameKind, Record, Statistics};

const RECENT_REPLAYS_A_GAME: usize = 20;

pub(super) fn latest_and_best<'a>(
    results: impl DoubleEndedIterator<Item = &'a Record> + Clone,
) -> HashSet<AttemptId> {
    let latest = |game| {
        let of_game = results.clone().filter(move |record| record.category.game() == game);
        of_game.rev().take(RECENT_REPLAYS_A_GAME)
    };
    let mut kept: HashSet<AttemptId> =
        GameKind::ALL.into_iter().flat_map(latest).map(|record| record.id).collect();
    let mut by_category: HashMap<&Category, Vec<&Record>> = HashMap::new();
    for record in results {
        by_category.entry(&record.category).or_default().push(record);
    }
    for (category, records) in by_category {
        if !category.is_level() {
            kept.extend(records.iter().find(|record| record.is_ranked_win()).map(|record| record.id));
        }
        let Statistics { best_times, fewest_moves, best_score, .. } = Statistics::of(records.into_iter());
        kept.extend(best_times.iter().chain(&fewest_moves).chain(&best_score).map(|record| record.id));
    }
    kept
}
