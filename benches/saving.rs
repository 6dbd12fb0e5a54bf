//! What a move, an undo, a save and start-up cost after 10,000 moves or games, beside the same after 1,000,
//! and one more result after 100,000 beside the same after 100.
//!
//! `cargo bench --profile dist --no-default-features --features internals --bench saving`

mod support;

use std::hint::black_box;
use std::time::Duration;

use fairgrid::internals::games::Game;
use fairgrid::internals::games::mines::{self, Minesweeper, Mode, Preset};
use fairgrid::internals::games::nonogram::{self, Bitmap, Nonogram};
use fairgrid::internals::games::sliding::{self, Sliding, Tiles};
use fairgrid::internals::grid::{Cell, Size};
use fairgrid::internals::platform::{self, Folder};
use fairgrid::internals::play::{Attempt, AttemptId, Category, Origin, Record, SavedAttempt};
use fairgrid::internals::store::Store;
use support::{cpu_time, median};

const COUNTS: [usize; 2] = [1_000, 10_000];
const RESULT_COUNTS: [usize; 2] = [100, 100_000];
/// Each figure is the median of this many runs, taken in turns for the two counts.
const RUNS: usize = 21;
/// Moves are timed in batches, since one is too quick for the clock.
const BATCH: usize = 200;
const NOW: Duration = Duration::ZERO;

fn main() {
    println!("{:<44}{:>14}{:>14}{:>8}", "CPU microseconds", "after 1,000", "after 10,000", "ratio");
    let board = mines::Board::new(Size::new(100, 100), [Cell::new(0, 0)], None).unwrap();
    attempt_rows::<Minesweeper>("Minesweeper 100x100", &board, &(), |index| {
        let mark = [mines::Mark::Flag, mines::Mark::None][index / 500 % 2];
        mines::Move::Mark(board.size().cell(index % 500 * 20), mark)
    });

    let picture = Bitmap::from_fn(Size::new(50, 50), |cell| (cell.x + cell.y) % 5 < 3);
    let rules = nonogram::Rules { lives: None, auto_cross: false };
    attempt_rows::<Nonogram>("Nonogram 50x50", &nonogram::Puzzle::proved(picture, None), &rules, |index| {
        let tool = [nonogram::Tool::Fill, nonogram::Tool::EraseFill][index / 50 % 2];
        nonogram::Move::between(Cell::new(0, index % 50), Cell::new(4, index % 50), tool)
    });

    let mut numbers: Vec<usize> = (1..100).chain([0]).collect();
    numbers[..3].rotate_left(1);
    let puzzle = sliding::Puzzle::new(Tiles::new(Size::new(10, 10), &numbers).unwrap()).unwrap();
    attempt_rows::<Sliding>("Numbers 10x10", &puzzle, &(), |index| {
        sliding::Move(Cell::new(index % 2 * 9, 9))
    });

    record_rows();
}

/// `step` repeats every 1,000 moves, so that both columns time the same moves.
fn attempt_rows<G: Game + 'static>(
    name: &str,
    puzzle: &G::Puzzle,
    rules: &G::Rules,
    step: impl Fn(usize) -> G::Move,
) {
    let after = |count| {
        let mut attempt = Attempt::<G>::new(puzzle.clone(), rules.clone(), None, Origin::Dealt);
        (0..count).for_each(|index| assert!(attempt.play(step(index), NOW)));
        attempt
    };
    let batch =
        |work: &mut dyn FnMut(usize)| cpu_time(|| (0..BATCH).for_each(work)).1.as_secs_f64() / BATCH as f64;
    row(&format!("{name}: move"), |count| {
        let mut attempt = after(count);
        batch(&mut |index| assert!(attempt.play(step(count + index), NOW)))
    });
    row(&format!("{name}: undo"), |count| {
        let mut attempt = after(count);
        batch(&mut |_| assert!(attempt.undo(NOW)))
    });
    row(&format!("{name}: snapshot (UI thread)"), |count| {
        let attempt = after(count);
        batch(&mut |_| drop(black_box(attempt.saved())))
    });

    let folder = tempfile::tempdir().unwrap();
    let store = Store::open(Folder::new(folder.path()), || {});
    row(&format!("{name}: save (background)"), |count| {
        let attempt = after(count);
        let save = || {
            store.save(&count.to_string(), attempt.saved());
            assert!(store.flush());
        };
        seconds(save)
    });
    row(&format!("{name}: resume"), |count| {
        seconds(|| {
            store.load_with(&count.to_string(), |saved: SavedAttempt<G>| Attempt::restore(saved)).unwrap()
        })
    });
}

fn record_rows() {
    let root = tempfile::tempdir().unwrap();
    let open = |count: usize| Store::open(Folder::new(root.path().join(count.to_string())), || {});
    for count in COUNTS.into_iter().chain(RESULT_COUNTS) {
        // Migrated in one go, which spares writing and pruning a replay for each.
        let mut records = fairgrid::internals::play::Records::default();
        (0..count).for_each(|index| assert!(records.add(result(index))));
        let file = serde_json::json!({"version": 1, "data": records});
        std::fs::create_dir(root.path().join(count.to_string())).unwrap();
        std::fs::write(root.path().join(format!("{count}/records.json")), file.to_string()).unwrap();
        drop(open(count));
    }
    row("Records: start-up", |count| seconds(|| assert_eq!(open(count).records().all().len(), count)));
    row("Records: statistics", |count| {
        let store = open(count);
        seconds(|| store.records().statistics(|_| true))
    });

    println!("\n{:<44}{:>14}{:>14}{:>8}", "CPU microseconds", "after 100", "after 100,000", "ratio");
    let mut windows = RESULT_COUNTS.map(|count| [open(count), open(count)]);
    let mut serials = RESULT_COUNTS[1]..;
    let names = ["add (UI thread)", "save (background)", "refresh in another window"];
    for (step, name) in names.into_iter().enumerate() {
        row_of(RESULT_COUNTS, &format!("One more result: {name}"), |count| {
            let [store, other] = &mut windows[usize::from(count == RESULT_COUNTS[1])];
            let record = result(serials.next().unwrap());
            let times = [
                seconds(|| assert!(store.record(record, ()))),
                seconds(|| assert!(store.flush())),
                seconds(|| other.refresh_records()),
            ];
            assert!(other.flush());
            times[step]
        });
    }
}

fn result(index: usize) -> Record {
    Record {
        id: AttemptId(index as u64),
        finished: platform::now(),
        category: Category::mines(Preset::ALL[index % 3].spec(), Mode::NoGuess),
        outcome: fairgrid::internals::play::Outcome::Won,
        time: Duration::from_millis((index * 7919 % 200_000) as u64),
        moves: 150,
        par: None,
        par_proved: false,
        three_bv: Some(120),
        cleared_three_bv: None,
        zini: None,
        clicks: None,
        score: None,
        ranked: true,
        assisted: false,
        daily: None,
        late: false,
    }
}

fn seconds<T>(work: impl FnOnce() -> T) -> f64 {
    cpu_time(|| black_box(work())).1.as_secs_f64()
}

fn row(name: &str, measure: impl FnMut(usize) -> f64) {
    row_of(COUNTS, name, measure);
}

fn row_of(counts: [usize; 2], name: &str, mut measure: impl FnMut(usize) -> f64) {
    let runs: Vec<[f64; 2]> = (0..RUNS).map(|_| counts.map(&mut measure)).collect();
    let [few, many] = [0, 1].map(|column| median(runs.iter().map(|run| run[column] * 1e6)));
    println!("{name:<44}{few:>14.3}{many:>14.3}{:>8.2}", many / few);
}
