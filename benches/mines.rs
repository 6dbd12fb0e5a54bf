//! Minesweeper beside its peers, in CPU time.
//!
//! `cargo bench --profile dist --no-default-features --features internals --bench mines [-- boards grades probabilities estimates strength hints drills review]`
//!
//! `probabilities` and `estimates` read `FAIRGRID_CORPUS`. The first runs its peer with `FAIRGRID_PYTHON` or `python3`.

// Only its paths are needed here, not its tables.
#[allow(dead_code)]
#[path = "../src/testing/corpus.rs"]
mod corpus;
#[path = "support/sampler.rs"]
mod sampler;
mod support;

use std::hint::black_box;
use std::path::PathBuf;
use std::process::Command;

use fairgrid::internals::control::Control;
use fairgrid::internals::formats::{self, Puzzle};
use fairgrid::internals::games::coach::{Coached, Deduction, Technique};
use fairgrid::internals::games::mines::{
    Board, Difficulty, Mark, Minesweeper, Mode, Move, Position, Preset, Saying, Spec, generate,
    generate_graded, probabilities,
};
use fairgrid::internals::games::{Game, Status};
use fairgrid::internals::grid::{Cell, Size};
use fairgrid::internals::random::Random;
use support::{cpu_time, find_program, is_wanted, median, milliseconds, run_peer};

/// Width, height, mines, and how many boards each side makes.
const BOARDS: [(usize, usize, usize, usize); 5] =
    [(16, 16, 40, 1000), (30, 16, 99, 500), (30, 16, 170, 100), (50, 50, 500, 100), (100, 100, 2000, 30)];
const GRADED_BOARDS: usize = 500;
const REPEATS: usize = 20;
const GAMES: usize = 200_000;
const SWEEPS: usize = 300_000;
const DRILLS: usize = 300;
const REVIEWS: usize = 30;

fn main() {
    let parts: [(&str, fn()); 8] = [
        ("boards", boards),
        ("grades", grades),
        ("probabilities", positions),
        ("estimates", estimates),
        ("strength", strength),
        ("hints", hints),
        ("drills", drills),
        ("review", review),
    ];
    for (name, run) in parts {
        if is_wanted(name) {
            run();
            println!();
        }
    }
}

fn boards() {
    let peer = find_program("sgt-mines");
    println!("No-guess boards from a random start cell, each (target: 5x faster)");
    if peer.is_none() {
        println!("sgt-mines is missing. Install it with: apt install sgt-puzzles");
    }
    println!("{:<14}{:<11}{:>9}{:>9}{:>14}{:>9}", "board", "maker", "ms", "3BV", "mines a mine", "ratio");
    let (mut random, control) = (Random::from_seed(1), Control::default());
    for (width, height, mines, count) in BOARDS {
        let size = Size::new(width, height);
        let spec = Spec::new(size, mines).unwrap();
        let name = format!("{size}n{mines}");
        let mut make = |mode| -> Vec<Board> {
            let mut deal =
                || generate(spec, size.cell(random.below(size.area())), mode, &mut random, &control);
            (0..count).map(|_| deal().unwrap()).collect()
        };
        let (ours, our_time) = cpu_time(|| make(Mode::NoGuess));
        let report = |maker: &str, boards: &[Board], time| {
            let mean = |measure: fn(&Board) -> f64| boards.iter().map(measure).sum::<f64>() / count as f64;
            let (each, ratio) = (milliseconds(time) / count as f64, time.div_duration_f64(our_time));
            let (bbbv, huddle) = (mean(|board| board.bbbv() as f64), mean(mines_touching_a_mine));
            println!("{name:<14}{maker:<11}{each:>9.3}{bbbv:>9.1}{huddle:>14.2}{ratio:>8.1}x");
        };
        report("Fairgrid", &ours, our_time);
        if let Some(peer) = &peer {
            let (output, time) = run_peer(Command::new(peer).args(["--generate", &count.to_string(), &name]));
            let read = |entry: Result<formats::Entry, _>| match entry {
                Ok(formats::Entry { puzzle: Puzzle::Mines(board), .. }) => board,
                other => panic!("sgt-mines printed something other than a board: {other:?}"),
            };
            let theirs: Vec<Board> = formats::read(&output.stdout, None).map(read).collect();
            assert_eq!(theirs.len(), count);
            report("sgt-mines", &theirs, time);
        }
        let (classic, time) = cpu_time(|| make(Mode::Classic));
        report("(Classic)", &classic, time);
    }
}

fn grades() {
    println!("Graded 30x16n99 from a random start cell, each (target: 5x an ungraded one of sgt-mines)");
    let each = |time| milliseconds(time) / GRADED_BOARDS as f64;
    let theirs = find_program("sgt-mines").map_or(f64::NAN, |peer| {
        each(run_peer(Command::new(peer).args(["--generate", &GRADED_BOARDS.to_string(), "30x16n99"])).1)
    });
    println!("{:<9}{:>9}{:>9}{:>9}{:>11}", "grade", "ms", "3BV", "missed", "sgt-mines");
    let (spec, mut random, control) = (Preset::Expert.spec(), Random::from_seed(1), Control::default());
    for wanted in Difficulty::ALL {
        let deal = |_| {
            let start = spec.size().cell(random.below(spec.size().area()));
            generate_graded(spec, start, wanted, &mut random, &control).unwrap()
        };
        let (dealt, time) = cpu_time(|| (0..GRADED_BOARDS).map(deal).collect::<Vec<_>>());
        let bbbv = dealt.iter().map(|graded| graded.board.bbbv() as f64).sum::<f64>() / GRADED_BOARDS as f64;
        let missed = dealt.iter().filter(|graded| graded.difficulty != wanted).count();
        println!(
            "{:<9}{:>9.3}{bbbv:>9.1}{missed:>9}{:>10.2}x",
            wanted.to_string(),
            each(time),
            each(time) / theirs
        );
    }
}

/// Grows as mines gather into walls.
fn mines_touching_a_mine(board: &Board) -> f64 {
    board.mines().map(|cell| f64::from(board.number(cell))).sum::<f64>() / board.mine_count() as f64
}

fn position_files(prefix: &str) -> Vec<PathBuf> {
    let paths = corpus::path("mines/positions").read_dir().unwrap().map(|entry| entry.unwrap().path());
    let is_wanted = |name: &str| name.starts_with(prefix) && name.ends_with(".mine");
    let mut paths: Vec<_> =
        paths.filter(|path| is_wanted(&path.file_name().unwrap().to_string_lossy())).collect();
    paths.sort();
    paths
}

/// Milliseconds for each file, or `None` if the peer is missing.
fn ms_toollib_times(paths: &[PathBuf]) -> Option<Vec<f64>> {
    let python = std::env::var_os("FAIRGRID_PYTHON").unwrap_or("python3".into());
    let script = include_str!("mines_peer.py");
    let output = Command::new(python).args(["-c", script, &REPEATS.to_string()]).args(paths).output().ok()?;
    let times = String::from_utf8_lossy(&output.stdout);
    output.status.success().then(|| times.lines().map(|line| line.parse::<f64>().unwrap() * 1e3).collect())
}

fn read_position(path: &PathBuf) -> Position {
    match formats::read_first(&std::fs::read(path).unwrap(), None) {
        Ok(Puzzle::MinesPosition(position)) => position,
        _ => panic!("{} is not a position", path.display()),
    }
}

fn time_position(path: &PathBuf) -> f64 {
    let (position, control) = (read_position(path), Control::default());
    let solve = |_| _ = black_box(probabilities(black_box(&position), &control).unwrap());
    milliseconds(cpu_time(|| (0..REPEATS).for_each(solve)).1) / REPEATS as f64
}

fn positions() {
    println!("Probabilities, in ms (target: 3x faster in total)");
    if std::env::var_os("FAIRGRID_CORPUS").is_none() {
        return println!("Skipped: FAIRGRID_CORPUS must name the corpus folder.");
    }
    let paths = position_files("play_");
    let theirs = ms_toollib_times(&paths).unwrap_or_else(|| {
        println!("ms_toollib did not run. Install it with: pip install ms_toollib");
        vec![f64::NAN; paths.len()]
    });
    let ours: Vec<f64> = paths.iter().map(time_position).collect();
    let name = |path: &PathBuf| path.file_stem().unwrap().to_string_lossy().into_owned();
    let row = |name: &str, ours: f64, theirs: f64| {
        println!("{name:<28}{ours:>10.3}{theirs:>12.3}{:>8.1}x", theirs / ours);
    };
    println!("{:<28}{:>10}{:>12}{:>9}", "position", "Fairgrid", "ms_toollib", "ratio");
    for (index, path) in paths.iter().enumerate() {
        row(&name(path), ours[index], theirs[index]);
    }
    row("total", ours.iter().sum(), theirs.iter().sum());
}

fn estimates() {
    println!("Hard positions, beside {SWEEPS} sweeps of a sampler (target: within 0.05, in 500 ms)");
    if std::env::var_os("FAIRGRID_CORPUS").is_none() {
        return println!("Skipped: FAIRGRID_CORPUS must name the corpus folder.");
    }
    for path in position_files("hard_") {
        let position = read_position(&path);
        let (found, time) = cpu_time(|| probabilities(&position, &Control::default()).unwrap());
        print!("{:<32}{:>8.1} ms  ", path.file_stem().unwrap().to_string_lossy(), milliseconds(time));
        if found.exact {
            println!("exact");
        } else {
            let pairs = found.cells.iter().zip(sampler::chances(&position, SWEEPS, 3));
            let gaps = pairs.map(|(ours, sampled)| (ours.unwrap_or(0.0) - sampled).abs());
            println!("off by {:.3} at most", gaps.fold(0.0, f64::max));
        }
    }
}

fn strength() {
    println!(
        "Classic Expert from (3,3), guessing as hints say (target: above the published 54.3%, 100 ms a hint)"
    );
    let (mut random, control, start) = (Random::from_seed(1), Control::default(), Cell::new(3, 3));
    let (mut guesses, mut slowest) = (0, 0.0_f64);
    let mut wins_a_game = || {
        let board = generate(Preset::Expert.spec(), start, Mode::Classic, &mut random, &control).unwrap();
        let mut game = Minesweeper::start(&board, &());
        game.apply(&Move::Dig(start));
        while game.status() == Status::Playing {
            // Hints would make the same proved moves, one by one and many times slower.
            let position = game.position();
            let chances = probabilities(&position, &control).unwrap().cells;
            let proved = position.size().cells().zip(chances).filter_map(|(cell, chance)| match chance? {
                0.0 => Some(Move::Dig(cell)),
                1.0 => Some(Move::Mark(cell, Mark::Flag)),
                _ => None,
            });
            if proved.filter_map(|step| game.apply(&step)).count() == 0 {
                let (guess, time) = cpu_time(|| hint(&game));
                if milliseconds(time) > slowest {
                    // Among so many timings, the longest single one is a stall of the machine's.
                    slowest = slowest.max(median((0..5).map(|_| milliseconds(cpu_time(|| hint(&game)).1))));
                }
                guesses += 1;
                game.apply(&guess.moves[0]);
            }
        }
        game.status() == Status::Won
    };
    let wins = (0..GAMES).filter(|_| wins_a_game()).count();
    let share = wins as f64 / GAMES as f64;
    let margin = 1.96 * (share * (1.0 - share) / GAMES as f64).sqrt();
    println!("won {wins} of {GAMES}: {:.2}% ± {:.2} (95% interval)", 100.0 * share, 100.0 * margin);
    println!("{guesses} guesses, the slowest in {slowest:.0} ms");
}

fn hint(game: &Minesweeper) -> Deduction<Minesweeper> {
    Minesweeper::deduce(&game.coach_position(), &Control::default()).unwrap().unwrap()
}

/// An Expert board from a random start cell.
fn deal(mode: Mode, grade: Option<Difficulty>, random: &mut Random) -> Board {
    let (spec, control) = (Preset::Expert.spec(), Control::default());
    let start = spec.size().cell(random.below(spec.size().area()));
    match grade {
        Some(grade) => generate_graded(spec, start, grade, random, &control).unwrap().board,
        None => generate(spec, start, mode, random, &control).unwrap(),
    }
}

fn hints() {
    println!("Hints through Expert games (target: at most 2% only say that every way agrees)");
    println!(
        "{:<14}{:>7}{:>9}{:>14}{:>11}{:>12}{:>12}{:>12}",
        "deal", "games", "hints", "3+ or count", "every way", "their steps", "most steps", "slowest ms"
    );
    let mut random = Random::from_seed(1);
    for (name, mode, grade, games) in [
        ("no-guess", Mode::NoGuess, None, 1000),
        ("expert grade", Mode::NoGuess, Some(Difficulty::Expert), 200),
        ("Classic", Mode::Classic, None, 500),
    ] {
        let (mut hints, mut bare, mut lengths, mut slowest) = (0, 0, Vec::new(), 0.0);
        for _ in 0..games {
            let mut game = Minesweeper::start(&deal(mode, grade, &mut random), &());
            while game.status() == Status::Playing {
                let (found, time) = cpu_time(|| hint(&game));
                hints += 1;
                slowest = milliseconds(time).max(slowest);
                if matches!(found.technique, Some(Technique::Chain | Technique::MineCount)) {
                    lengths.push(found.steps.len());
                }
                let mut sayings = found.steps.iter().map(|step| step.saying);
                bare += usize::from(
                    sayings.any(|said| matches!(said, Saying::EveryWay { .. } | Saying::EveryCount { .. })),
                );
                for step in &found.moves {
                    game.apply(step);
                }
            }
        }
        let (hard, most) = (lengths.len(), lengths.iter().max().unwrap_or(&0));
        let mean = lengths.iter().sum::<usize>() as f64 / hard.max(1) as f64;
        println!("{name:<14}{games:>7}{hints:>9}{hard:>14}{bare:>11}{mean:>12.1}{most:>12}{slowest:>12.1}");
    }
}

fn drills() {
    println!("Making a drill, in ms (target: 50 at worst)");
    println!("{:<18}{:>8}{:>9}", "technique", "mean", "slowest");
    let mut random = Random::from_seed(2);
    for &technique in Minesweeper::COURSE {
        let time = |_| milliseconds(cpu_time(|| Minesweeper::drill(technique, &mut random)).1);
        let times: Vec<f64> = (0..DRILLS).map(time).collect();
        let (mean, slowest) =
            (times.iter().sum::<f64>() / DRILLS as f64, times.into_iter().fold(0.0, f64::max));
        println!("{:<18}{mean:>8.2}{slowest:>9.1}", format!("{technique:?}"));
    }
}

fn review() {
    println!("The faults of every move of a won Expert game, in ms (target: 200)");
    let (mut random, control) = (Random::from_seed(1), Control::default());
    for (name, lucky_digs) in [("with no flags", 0), ("and a lucky dig in 20", 5)] {
        let (mut times, mut faults) = (Vec::new(), 0);
        for _ in 0..REVIEWS {
            let board = deal(Mode::NoGuess, Some(Difficulty::Expert), &mut random);
            let moves = flagless_digs(&board, lucky_digs, &mut random);
            let mut game = Minesweeper::start(&board, &());
            let walk = || {
                for (place, made) in moves.iter().enumerate() {
                    faults += usize::from(game.fault(made, &moves[place + 1..], &control).unwrap().is_some());
                    game.apply(made);
                }
            };
            times.push(milliseconds(cpu_time(walk).1));
        }
        let (mean, slowest) =
            (times.iter().sum::<f64>() / REVIEWS as f64, times.into_iter().fold(0.0, f64::max));
        println!("{name:<24}mean {mean:.1}, slowest {slowest:.1}, with {} faults a game", faults / REVIEWS);
    }
}

/// Wins by digging provably safe cells, but `lucky_percent` of the time any safe cell.
fn flagless_digs(board: &Board, lucky_percent: usize, random: &mut Random) -> Vec<Move> {
    let mut game = Minesweeper::start(board, &());
    let mut moves = vec![Move::Dig(board.start().unwrap())];
    while game.apply(&moves[moves.len() - 1]).is_some() && game.status() == Status::Playing {
        let chances = probabilities(&game.position(), &Control::default()).unwrap().cells;
        let is_lucky = random.chance(lucky_percent, 100);
        let may_dig = |&cell: &Cell| {
            chances[board.size().index(cell)]
                .is_some_and(|chance| chance == 0.0 || is_lucky && !board.is_mine(cell))
        };
        let cells: Vec<Cell> = board.size().cells().filter(may_dig).collect();
        moves.push(Move::Dig(cells[random.below(cells.len())]));
    }
    moves
}
