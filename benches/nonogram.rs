//! Solving beside nonogrid, and generating beside Simon Tatham's Pattern, as CPU time.
//!
//! Name parts to run only those: `survey`, `tournament`, `hardest`, `generate`, `coach`.

#[allow(dead_code)]
#[path = "../src/testing/corpus.rs"]
mod corpus;
mod support;

use std::collections::{BTreeMap, HashSet};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

use fairgrid::internals::control::Control;
use fairgrid::internals::formats::{self, NonogramFormat, Puzzle};
use fairgrid::internals::games::Game;
use fairgrid::internals::games::coach::Coached;
use fairgrid::internals::games::nonogram::{
    Budget, Clues, Credits, Difficulty, Move, Nonogram, Phrase, Rules, Tool, Verdict, generate, solve,
};
use fairgrid::internals::grid::Size;
use fairgrid::internals::random::Random;
use support::{cpu_time, find_program, milliseconds, run_peer};

const INSTALL_NONOGRID: &str = "cargo install nonogrid --version 0.7.3 --features sat";
const INSTALL_PATTERN: &str = "apt install sgt-puzzles";
const SURVEY_REPEATS: u32 = 5;

fn main() {
    let named: Vec<String> = std::env::args().skip(1).filter(|argument| !argument.starts_with('-')).collect();
    let wanted = |part: &str| named.is_empty() || named.iter().any(|name| name == part);
    let solving: [(&str, fn()); 3] = [("survey", survey), ("tournament", tournament), ("hardest", hardest)];
    for (part, run) in solving.into_iter().filter(|(part, _)| wanted(part)) {
        match std::env::var_os("FAIRGRID_CORPUS") {
            Some(_) => run(),
            None => println!("Skipped {part}: set FAIRGRID_CORPUS to the folder of test puzzles."),
        }
    }
    if wanted("generate") {
        generating();
    }
    if wanted("coach") {
        hinting();
        drilling();
        reviewing();
    }
}

fn peer(name: &str, install: &str) -> Option<PathBuf> {
    let program = find_program(name);
    if program.is_none() {
        println!("{name} is missing, so there is nothing to compare with. Install it with `{install}`.");
    }
    program
}

fn read(path: &Path) -> Vec<Clues> {
    let bytes = std::fs::read(path).expect("the corpus has this file");
    let clues =
        formats::read(&bytes, path.to_str()).map(|entry| match entry.expect("it is well formed").puzzle {
            Puzzle::Nonogram { clues, .. } => clues,
            other => panic!("{} holds {other:?}", path.display()),
        });
    clues.collect()
}

/// Writes the one format that both solvers read.
fn write_nin(clues: &Clues, folder: &Path) -> PathBuf {
    let path = folder.join("puzzle.nin");
    std::fs::write(&path, NonogramFormat::Nin.write(clues, &Credits::default(), None))
        .expect("it can be written");
    path
}

fn decide(clues: &Clues) -> (Verdict, Duration) {
    cpu_time(|| solve(clues, Budget::DEFAULT, &Control::default()).expect("nothing cancels it").verdict)
}

fn mean_of_runs(command: &mut Command) -> f64 {
    let run = |_| {
        let (output, time) = run_peer(command);
        assert!(output.status.success(), "{command:?} failed");
        time
    };
    milliseconds((0..SURVEY_REPEATS).map(run).sum::<Duration>() / SURVEY_REPEATS)
}

/// The peer can only be timed as a process, so the comparison is with ours as a process too.
fn survey() {
    println!("\nSolve and prove unique (ms; processes are the mean of {SURVEY_REPEATS} runs)");
    let (nonogrid, folder) = (peer("nonogrid", INSTALL_NONOGRID), tempfile::tempdir().expect("a folder"));
    println!("{:<30}{:>10}{:>16}{:>10}", "puzzle", "solver", "fairgrid solve", "nonogrid");
    let print = |name: &str, [solver, ours, theirs]: [f64; 3]| {
        println!("{name:<30}{solver:>10.2}{ours:>16.2}{theirs:>10.2}");
    };
    let mut totals = [0.0; 3];
    for row in corpus::table("nonogram/expected.tsv") {
        let Some(name) = row["file"].strip_prefix("survey/webpbn-") else { continue };
        let clues = read(&corpus::path("nonogram").join(&row["file"])).remove(0);
        let (verdict, solver) = decide(&clues);
        assert_eq!(verdict, Verdict::Unique, "{name}");
        let file = write_nin(&clues, folder.path());
        let ours = mean_of_runs(Command::new(env!("CARGO_BIN_EXE_fairgrid")).arg("solve").arg(&file));
        let theirs =
            nonogrid.as_ref().map(|peer| mean_of_runs(Command::new(peer).args(["-m", "2"]).arg(&file)));
        let times = [milliseconds(solver), ours, theirs.unwrap_or(f64::NAN)];
        print(name, times);
        totals = std::array::from_fn(|column| totals[column] + times[column]);
    }
    print("total", totals);
    println!("{:.1} times faster (target: 2)", totals[2] / totals[1]);
}

fn tournament() {
    println!("\nTournament puzzles decided within a second each (target: 95)");
    let puzzles = read(&corpus::path("nonogram/tournament/taai2011-every-tenth.txt"));
    let report = |name: &str, mut times: Vec<Duration>| {
        times.retain(|&time| time <= Duration::from_secs(1));
        let (total, slowest) = (times.iter().sum(), times.iter().max().copied().unwrap_or_default());
        let (total, slowest) = (milliseconds(total), milliseconds(slowest));
        println!(
            "{name:<10}{:>4} of {}, in {total:.0} ms; slowest {slowest:.0} ms",
            times.len(),
            puzzles.len()
        );
    };
    let decided = puzzles.iter().map(decide).filter(|&(verdict, _)| verdict != Verdict::Unknown);
    report("fairgrid", decided.map(|(_, time)| time).collect());

    let Some(nonogrid) = peer("nonogrid", INSTALL_NONOGRID) else { return };
    let folder = tempfile::tempdir().expect("a folder");
    let finish = |clues| {
        // Its own time limit is by the wall clock, which a busy machine would make unfair.
        let mut command = Command::new("sh");
        command.args(["-c", r#"ulimit -t 1 && exec "$0" -m 2 "$1""#]);
        let (output, time) = run_peer(command.arg(&nonogrid).arg(write_nin(clues, folder.path())));
        output.status.success().then_some(time)
    };
    report("nonogrid", puzzles.iter().filter_map(finish).collect());
}

fn hardest() {
    println!("\nThe survey's hardest");
    for name in ["knotty", "faase"] {
        let (verdict, time) = decide(&read(&corpus::path(&format!("nonogram/survey/{name}.non")))[0]);
        println!("{name:<10}{verdict:?} in {:.0} ms", milliseconds(time));
    }
}

/// The mean and the longest time for one puzzle, in milliseconds.
fn generation_times(size: Size, grade: Difficulty, count: u64) -> (f64, f64) {
    let time = |seed| {
        let (puzzle, time) =
            cpu_time(|| generate(size, grade, &mut Random::from_seed(seed), &Control::default()));
        let dealt = puzzle.expect("a puzzle is dealt").difficulty();
        assert!(size.width.min(size.height) < 10 || dealt == Some(grade));
        milliseconds(time)
    };
    let times: Vec<f64> = (0..count).map(time).collect();
    (times.iter().sum::<f64>() / count as f64, times.into_iter().fold(0.0, f64::max))
}

fn generating() {
    println!("\nGenerate Easy (ms a puzzle)");
    let pattern = peer("sgt-pattern", INSTALL_PATTERN);
    println!("{:<8}{:>10}{:>13}{:>14}{:>8}", "size", "fairgrid", "sgt-pattern", "times faster", "target");
    for (side, peer_count, target) in [(30, 300, 3), (40, 30, 50)] {
        let size = Size::new(side, side);
        let (ours, _) = generation_times(size, Difficulty::Easy, 300);
        let theirs = pattern.as_ref().map_or(f64::NAN, |pattern| {
            let arguments = ["--generate".to_string(), peer_count.to_string(), size.to_string()];
            let (output, time) = run_peer(Command::new(pattern).args(arguments));
            assert!(output.status.success(), "sgt-pattern failed");
            milliseconds(time) / f64::from(peer_count)
        });
        println!("{:<8}{ours:>10.2}{theirs:>13.2}{:>14.1}{target:>8}", size.to_string(), theirs / ours);
    }

    println!("\nGenerate every grade (mean and longest of 50, ms; target: a mean below sgt-pattern's 40x40)");
    println!(
        "{:<8}{}",
        "size",
        Difficulty::ALL.map(|grade| format!("{:>16}", format!("{grade:?}"))).concat()
    );
    for (width, height) in
        [(3, 3), (5, 5), (2, 50), (10, 10), (20, 20), (10, 50), (30, 30), (40, 40), (50, 50)]
    {
        let size = Size::new(width, height);
        let columns = Difficulty::ALL.map(|grade| {
            let (mean, longest) = generation_times(size, grade, 50);
            format!("{mean:>9.2}{longest:>7.1}")
        });
        println!("{:<8}{}", size.to_string(), columns.concat());
    }
}

fn dealt(side: usize, grade: Difficulty, seed: u64) -> Nonogram {
    let puzzle = generate(Size::new(side, side), grade, &mut Random::from_seed(seed), &Control::default());
    Nonogram::start(&puzzle.expect("a puzzle is dealt"), &Rules { lives: None, auto_cross: false })
}

fn mean_and_longest(times: &[Duration]) -> String {
    let mean = milliseconds(times.iter().sum()) / times.len() as f64;
    format!("{mean:.2} ms, at most {:.2}", milliseconds(times.iter().max().copied().unwrap_or_default()))
}

fn hinting() {
    println!("\nGames of every grade, played by hints (target: at most 2% say that every way agrees)");
    for (sides, games) in [([10, 15], 1000), ([50, 50], 8)] {
        let (mut named, mut times, mut links, mut every_way) = (BTreeMap::new(), Vec::new(), Vec::new(), 0);
        for seed in 0..games {
            let mut game = dealt(sides[seed / 4 % 2], Difficulty::ALL[seed % 4], seed as u64);
            while let (Ok(Some(hint)), time) =
                cpu_time(|| Nonogram::deduce(&game.coach_position(), &Control::default()))
            {
                let saying = |phrase| hint.steps.iter().filter(|step| step.saying.phrase == phrase).count();
                every_way += saying(Phrase::EveryWay);
                links.extend(Some(saying(Phrase::Then)).filter(|&links| links > 0));
                *named.entry(hint.technique).or_insert(0) += 1;
                times.push(time);
                for stroke in &hint.moves {
                    game.apply(stroke);
                }
            }
        }
        let share = 100.0 * every_way as f64 / times.len() as f64;
        println!("{games} games of sides {sides:?}: {} hints, {}", times.len(), mean_and_longest(&times));
        println!("  every way agrees: {every_way}, or {share:.3}%\n  {named:?}");
        links.sort_unstable();
        println!("  links of a what-if: median {:?}, most {:?}", links.get(links.len() / 2), links.last());
    }
}

fn drilling() {
    println!("\nMake a drill (500 of each; target: at most 50 ms)");
    for &technique in Nonogram::COURSE {
        let make = |seed| cpu_time(|| Nonogram::drill(technique, &mut Random::from_seed(seed)));
        let (drills, times): (Vec<_>, Vec<_>) = (1..=500).map(make).unzip();
        let different: HashSet<_> = drills.iter().map(|drill| drill.puzzle.clues()).collect();
        println!("{technique:?}: {}; {} different", mean_and_longest(&times), different.len());
    }
}

fn reviewing() {
    println!("\nFind the faults of an Expert 50x50, played one cell at a time");
    let start = dealt(50, Difficulty::Expert, 1);
    let (mut game, mut sound) = (start.clone(), Vec::new());
    while let Ok(Some(hint)) = Nonogram::deduce(&game.coach_position(), &Control::default()) {
        for stroke in &hint.moves {
            sound.extend(stroke.cells().map(|cell| Move::tap(cell, stroke.tool)));
            game.apply(stroke);
        }
    }
    let no_crosses: Vec<Move> = sound.iter().copied().filter(|tap| tap.tool == Tool::Fill).collect();
    let mut shuffled = sound.clone();
    Random::from_seed(1).shuffle(&mut shuffled);
    let all_filled = shuffled.iter().map(|tap| Move::tap(tap.from, Tool::Fill)).collect();
    for (name, log) in [
        ("by hints", sound),
        ("with no crosses", no_crosses),
        ("in any order", shuffled),
        ("all filled", all_filled),
    ] {
        let (mut game, mut faults) = (start.clone(), 0);
        let ((), time) = cpu_time(|| {
            for tap in &log {
                faults += usize::from(matches!(game.fault(tap, &[], &Control::default()), Ok(Some(_))));
                game.apply(tap);
            }
        });
        println!("{name}: {} moves, {faults} faults, {:.0} ms", log.len(), milliseconds(time));
    }
}
