//! The sliding solver beside published and recorded baselines. Needs `FAIRGRID_CORPUS`.
//!
//! Arguments pick sections: `tables`, `eight`, `large`, `deals`, and `hints`, `drills` and `reviews`, which
//! need no corpus. With none, all of them run.

#[path = "../src/testing/corpus.rs"]
mod corpus;
mod support;

use std::collections::{BTreeMap, HashMap, HashSet};
use std::time::Duration;

use fairgrid::internals::control::Control;
use fairgrid::internals::games::Game;
use fairgrid::internals::games::coach::Coached;
use fairgrid::internals::games::sliding::{
    Budget, Difficulty, Move, Puzzle, Sliding, Solution, Tables, Tiles, generate, shuffle, solve_within,
};
use fairgrid::internals::grid::{Direction, Size};
use fairgrid::internals::random::Random;
use support::{cpu_time, is_wanted, milliseconds};

type Row = HashMap<String, String>;

fn main() {
    let sections: [(&str, fn()); 7] = [
        ("tables", with_tables),
        ("eight", eight_puzzle),
        ("large", large_boards),
        ("deals", deals),
        ("hints", hints),
        ("drills", drills),
        ("reviews", reviews),
    ];
    for (name, run) in sections {
        if is_wanted(name) {
            run();
            println!();
        }
    }
}

/// Totals over solutions, each replayed to the goal.
#[derive(Default)]
struct Tally {
    count: usize,
    moves: usize,
    proved: usize,
    nodes: u64,
    time: Duration,
    slowest: Duration,
}

impl Tally {
    fn of(positions: impl Iterator<Item = Tiles>, tables: Option<&Tables>) -> Self {
        let mut tally = Self::default();
        for tiles in positions {
            tally.solve(&tiles, tables);
        }
        tally
    }

    fn solve(&mut self, tiles: &Tiles, tables: Option<&Tables>) -> usize {
        let (solved, time) = cpu_time(|| solve_within(tiles, tables, Budget::default(), &Control::default()));
        let (solution, nodes) = solved.expect("the position is solvable");
        self.nodes += nodes;
        self.add(tiles, &solution, time);
        solution.moves.len()
    }

    fn add(&mut self, tiles: &Tiles, solution: &Solution, time: Duration) {
        let mut tiles = tiles.clone();
        assert!(solution.moves.iter().all(|&direction| tiles.slide(direction)) && tiles.is_solved());
        self.count += 1;
        self.moves += solution.moves.len();
        self.proved += usize::from(solution.optimal);
        self.time += time;
        self.slowest = self.slowest.max(time);
    }

    fn mean_moves(&self) -> f64 {
        self.moves as f64 / self.count as f64
    }

    fn mean_nodes(&self) -> u64 {
        self.nodes / self.count as u64
    }

    fn times(&self) -> String {
        let mean = milliseconds(self.time) / self.count as f64;
        format!("{mean:6.1} ms mean, {:6.1} ms slowest", milliseconds(self.slowest))
    }
}

fn with_tables() {
    let (tables, build) = cpu_time(|| Tables::build(&Control::default()).unwrap());
    let bytes = tables.to_bytes();
    let (tables, load) = cpu_time(|| Tables::from_bytes(&bytes).unwrap());
    let rows = corpus::table("sliding/korf100.tsv");
    let mut korf = Tally::default();
    for row in &rows {
        assert_eq!(korf.solve(&standard(row), Some(&tables)), number(row, "optimal"));
    }
    assert_eq!(korf.proved, rows.len());

    let megabytes = |bytes: usize| format!("{:.1} MB", bytes as f64 / 1e6);
    let time = |time| format!("{:.0} ms", milliseconds(time));
    println!("Korf's 100, beside the recorded figures of a C++ 6-6-3 solver with reflection");
    println!("{:<20}{:>10}{:>10}{:>10}", "", "ours", "baseline", "target");
    for (what, ours, baseline, target) in [
        ("mean nodes", korf.mean_nodes().to_string(), "539000", "400000"),
        ("tables in memory", megabytes(tables.memory()), "33 MB", "16 MB"),
        ("tables as a file", megabytes(bytes.len()), "", ""),
        ("solving all 100", time(korf.time), "940 ms", ""),
        ("building the tables", time(build), "", ""),
        ("loading the tables", time(load), "", ""),
    ] {
        println!("{what:<20}{ours:>10}{baseline:>10}{target:>10}");
    }

    // The partition was chosen on Korf's 100, so these show whether it holds up elsewhere.
    let mut random = Random::from_seed(0);
    let hard =
        |_| shuffle(Size::new(4, 4), Difficulty::Hard, &mut random, &Control::default()).unwrap().tiles;
    let fresh = Tally::of((0..500).map(hard), Some(&tables));
    let (count, proved, nodes) = (fresh.count, fresh.proved, fresh.mean_nodes());
    println!("{count} random 4x4: {proved} proved, {nodes} mean nodes, {}", fresh.times());
    let bare = Tally::of(rows.iter().map(standard), None);
    let (moves, best) = (bare.mean_moves(), korf.mean_moves());
    println!("Korf's 100 without tables: {moves:.2} mean moves for {best:.2}, {}", bare.times());
}

fn eight_puzzle() {
    let goal = Tiles::solved(Size::new(3, 3)).unwrap();
    let (mut seen, mut layer) = (HashSet::from([goal.clone()]), vec![goal]);
    let mut tally = Tally::default();
    for row in corpus::table("sliding/eight-puzzle-distances.tsv") {
        assert_eq!(layer.len(), number(&row, "states"));
        for tiles in std::mem::take(&mut layer) {
            assert_eq!(tally.solve(&tiles, None), number(&row, "distance"));
            for direction in Direction::ALL {
                let mut next = tiles.clone();
                if next.slide(direction) && seen.insert(next.clone()) {
                    layer.push(next);
                }
            }
        }
    }
    println!(
        "Every 3x3 position: {} of {} proved at their true distance, {}",
        tally.proved,
        tally.count,
        tally.times()
    );
}

fn large_boards() {
    let rows = corpus::table("sliding/korf-felner-24.tsv");
    let tally = Tally::of(rows.iter().map(standard), None);
    let (moves, best) = (tally.mean_moves(), mean(&rows, "optimal"));
    println!("24-puzzles: {moves:.1} mean moves (optimal {best:.1}, target 125), {}", tally.times());

    let mut by_side: BTreeMap<usize, Vec<Row>> = BTreeMap::new();
    for row in corpus::table("sliding/random-3-to-10.tsv") {
        by_side.entry(number(&row, "size")).or_default().push(row);
    }
    println!("\nMean moves beside the recorded hints of Tatham's Fifteen (target 0.65 from 6x6 up)");
    println!("{:>5}{:>9}{:>9}{:>7}", "side", "ours", "Tatham", "ratio");
    for (side, rows) in by_side.range(5..) {
        let tally = Tally::of(rows.iter().map(standard), None);
        let (ours, theirs) = (tally.mean_moves(), mean(rows, "sgt_hint_moves"));
        println!("{side:>5}{ours:>9.1}{theirs:>9.1}{:>7.2}  {}", ours / theirs, tally.times());
    }
}

fn deals() {
    let (control, mut random) = (Control::default(), Random::from_seed(0));
    let tables = Tables::build(&control).unwrap();
    println!("Dealing with a par, 10 of each");
    for size in [3, 4, 5, 6, 10].map(|side| Size::new(side, side)) {
        for difficulty in Difficulty::ALL {
            let mut tally = Tally::default();
            for _ in 0..10 {
                let (deal, time) =
                    cpu_time(|| generate(size, difficulty, &mut random, Some(&tables), &control).unwrap());
                tally.add(deal.puzzle.tiles(), &deal.solution, time);
            }
            let (name, par) = (format!("{size} {difficulty}"), tally.mean_moves());
            println!("{name:<13} mean par {par:6.1}, {:2} proved, {}", tally.proved, tally.times());
        }
    }
}

fn hints() {
    let mut random = Random::from_seed(0);
    println!("Following the method's hints from a random position to the end");
    for (side, games) in [(3, 1000), (4, 1000), (5, 100), (10, 10)] {
        let (mut times, mut moves, mut unnamed) = (Vec::new(), 0, 0);
        for _ in 0..games {
            let mut game = random_game(Size::new(side, side), &mut random);
            while let (Some(hint), time) =
                cpu_time(|| Sliding::deduce(game.tiles(), &Control::default()).unwrap())
            {
                times.push(time);
                unnamed += usize::from(hint.technique.is_none());
                game.apply(&hint.moves[0]);
            }
            assert!(game.tiles().is_solved());
            moves += game.moves();
        }
        let (count, moves) = (times.len(), moves / games);
        println!(
            "{games} of {side}x{side}: {moves} mean moves, {unnamed} of {count} unnamed, {}",
            spread(&times)
        );
    }
}

fn drills() {
    let mut random = Random::from_seed(0);
    println!("Making drills, 1000 of each");
    for &technique in Sliding::COURSE {
        let times: Vec<Duration> =
            (0..1000).map(|_| cpu_time(|| Sliding::drill(technique, &mut random)).1).collect();
        println!("{:<12}{}", format!("{technique:?}"), spread(&times));
    }
}

fn reviews() {
    let mut random = Random::from_seed(0);
    println!("Reviewing a player who follows hints, but now and then slides 40 tiles at random");
    for (side, games) in [(4, 20), (10, 3)] {
        let (mut times, mut moves, mut faults) = (Vec::new(), 0, 0);
        for _ in 0..games {
            let start = random_game(Size::new(side, side), &mut random);
            let played = play_waywardly(start.clone(), &mut random);
            let (found, time) = cpu_time(|| count_faults(start, &played));
            times.push(time);
            moves += played.len();
            faults += found;
        }
        println!(
            "{side}x{side}: {} gestures and {} faults a game, {}",
            moves / games,
            faults / games,
            spread(&times)
        );
    }

    println!("Reviewing the solver's own solutions");
    let control = Control::default();
    let tables = Tables::build(&control).unwrap();
    for (width, height, games) in [(3, 3, 200), (4, 4, 30), (2, 10, 5), (6, 6, 5), (10, 4, 5), (10, 10, 3)] {
        let (size, mut faults) = (Size::new(width, height), 0);
        for _ in 0..games {
            let deal = generate(size, Difficulty::Hard, &mut random, Some(&tables), &control).unwrap();
            let mut tiles = deal.puzzle.tiles().clone();
            let slide = |&direction: &Direction| tiles.slide(direction).then(|| Move(tiles.gap()));
            let played: Vec<Move> = deal.solution.moves.iter().filter_map(slide).collect();
            faults += count_faults(Sliding::start(&deal.puzzle, &()), &played);
        }
        println!("{games} of {size}: {faults} faults");
    }
}

fn random_game(size: Size, random: &mut Random) -> Sliding {
    let tiles = shuffle(size, Difficulty::Hard, random, &Control::default()).unwrap().tiles;
    Sliding::start(&Puzzle::new(tiles).unwrap(), &())
}

fn play_waywardly(mut game: Sliding, random: &mut Random) -> Vec<Move> {
    let mut played = Vec::new();
    while let Some(hint) = Sliding::deduce(game.tiles(), &Control::default()).unwrap() {
        game.apply(&hint.moves[0]);
        played.push(hint.moves[0]);
        let end = played.len() + if random.chance(1, 100) { 40 } else { 0 };
        while played.len() < end && !game.tiles().is_solved() {
            let step = game.move_towards(Direction::ALL[random.below(Direction::ALL.len())]);
            played.extend(step.filter(|step| game.apply(step).is_some()));
        }
    }
    played
}

fn count_faults(mut game: Sliding, played: &[Move]) -> usize {
    let (mut faults, mut uncovered) = (0, 0);
    for (index, made) in played.iter().enumerate() {
        if index >= uncovered
            && let Some(fault) = game.fault(made, &played[index + 1..], &Control::default()).unwrap()
        {
            faults += 1;
            uncovered = index + 1 + fault.covers;
        }
        game.apply(made);
    }
    faults
}

fn spread(times: &[Duration]) -> String {
    let mean = milliseconds(times.iter().sum()) / times.len() as f64;
    format!("{mean:.2} ms mean, {:.2} ms slowest", milliseconds(*times.iter().max().unwrap()))
}

fn standard(row: &Row) -> Tiles {
    let numbers: Vec<usize> = row["tiles_standard"].split(' ').map(|tile| tile.parse().unwrap()).collect();
    let side = numbers.len().isqrt();
    Tiles::new(Size::new(side, side), &numbers).unwrap()
}

fn number(row: &Row, key: &str) -> usize {
    row[key].parse().unwrap()
}

fn mean(rows: &[Row], key: &str) -> f64 {
    rows.iter().map(|row| number(row, key)).sum::<usize>() as f64 / rows.len() as f64
}
