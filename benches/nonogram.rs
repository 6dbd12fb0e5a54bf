//! Solving beside nonogrid, and generating beside Simon Tatham's Pattern, as CPU time.
//!
//! Name parts to run only those: `survey`, `tournament`, `hardest`, `colour`, `generate`, `coach`, `edit`.

#[allow(dead_code)]
#[path = "../src/testing/corpus.rs"]
mod corpus;
mod support;

use std::collections::{BTreeMap, HashMap, HashSet};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

use fairgrid::internals::control::Control;
use fairgrid::internals::formats::{self, NonogramFormat, Puzzle};
use fairgrid::internals::games::Game;
use fairgrid::internals::games::coach::Coached;
use fairgrid::internals::games::nonogram::{
    Bitmap, Budget, Clues, Credits, Difficulty, Ink, Move, Nonogram, PALETTES, Phrase, Rules, Tool, Verdict,
    generate, inspect, mend, solve,
};
use fairgrid::internals::grid::{Cell, Size};
use fairgrid::internals::random::Random;
use support::{cpu_time, find_program, is_wanted, milliseconds, run_peer};

const INSTALL_NONOGRID: &str = "cargo install nonogrid --version 0.7.3 --features sat,xml";
const INSTALL_PATTERN: &str = "apt install sgt-puzzles";
const SURVEY_REPEATS: u32 = 5;

fn main() {
    let solving: [(&str, fn()); 4] =
        [("survey", survey), ("tournament", tournament), ("hardest", hardest), ("colour", colour)];
    for (part, run) in solving.into_iter().filter(|(part, _)| is_wanted(part)) {
        match std::env::var_os("FAIRGRID_CORPUS") {
            Some(_) => run(),
            None => println!("Skipped {part}: set FAIRGRID_CORPUS to the folder of test puzzles."),
        }
    }
    if is_wanted("generate") {
        generating();
    }
    if is_wanted("coach") {
        hinting();
        drilling();
        reviewing();
    }
    if is_wanted("edit") {
        editing();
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

/// Writes a format that both solvers read.
fn write_for_both(clues: &Clues, folder: &Path) -> PathBuf {
    let format = if clues.palette().is_empty() { NonogramFormat::Nin } else { NonogramFormat::Xml };
    let path = folder.join("puzzle").with_extension(format.extension());
    let text = format.write(clues, &Credits::default(), None).expect("the format holds the puzzle");
    std::fs::write(&path, text).expect("it can be written");
    path
}

fn decide(clues: &Clues) -> (Verdict, Duration) {
    cpu_time(|| solve(clues, Budget::DEFAULT, &Control::default()).expect("nothing cancels it").verdict)
}

fn mean_of_runs(command: &mut Command, may_fail: bool) -> f64 {
    let run = |_| {
        let (output, time) = run_peer(command);
        assert!(output.status.success() || may_fail, "{command:?} failed");
        time
    };
    milliseconds((0..SURVEY_REPEATS).map(run).sum::<Duration>() / SURVEY_REPEATS)
}

fn survey() {
    let mut table = corpus::table("nonogram/expected.tsv");
    table.retain(|row| row["file"].starts_with("survey/webpbn-"));
    race("Solve and prove unique", "nonogram", &table);
}

fn colour() {
    race("Decide colour puzzles", "nonogram/colour", &corpus::table("nonogram/colour/expected.tsv"));
}

/// The peer can only be timed as a process, so the comparison is with ours as a process too.
fn race(title: &str, corpus_folder: &str, table: &[HashMap<String, String>]) {
    println!("\n{title} (ms; processes are the mean of {SURVEY_REPEATS} runs)");
    let (nonogrid, folder) = (peer("nonogrid", INSTALL_NONOGRID), tempfile::tempdir().expect("a folder"));
    println!("{:<42}{:>10}{:>16}{:>10}", "puzzle", "solver", "fairgrid solve", "nonogrid");
    let print = |name: &str, [solver, ours, theirs]: [f64; 3]| {
        println!("{name:<42}{solver:>10.2}{ours:>16.2}{theirs:>10.2}");
    };
    let mut totals = [0.0; 3];
    for row in table {
        let name = &row["file"];
        let clues = read(&corpus::path(corpus_folder).join(name)).remove(0);
        let (verdict, solver) = decide(&clues);
        assert_eq!(format!("{verdict:?}").to_lowercase(), row["verdict"], "{name}");
        let file = write_for_both(&clues, folder.path());
        let ours = mean_of_runs(Command::new(env!("CARGO_BIN_EXE_fairgrid")).arg("solve").arg(&file), false);
        // The peer reports a puzzle with no solution as a failure.
        let theirs = nonogrid.as_ref().map(|peer| {
            mean_of_runs(Command::new(peer).args(["-m", "2"]).arg(&file), verdict == Verdict::None)
        });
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
        let (output, time) = run_peer(command.arg(&nonogrid).arg(write_for_both(clues, folder.path())));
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
fn generation_times(size: Size, grade: Difficulty, colours: usize, count: u64) -> (f64, f64) {
    let time = |seed| {
        let (puzzle, time) =
            cpu_time(|| generate(size, grade, colours, &mut Random::from_seed(seed), &Control::default()));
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
    println!(
        "{:<8}{:>8}{:>10}{:>13}{:>14}{:>8}",
        "size", "colours", "fairgrid", "sgt-pattern", "times faster", "target"
    );
    for (side, colours, peer_count, target) in [(30, 1, 300, 3), (40, 1, 30, 50), (30, 5, 300, 1)] {
        let size = Size::new(side, side);
        let (ours, _) = generation_times(size, Difficulty::Easy, colours, 300);
        let theirs = pattern.as_ref().map_or(f64::NAN, |pattern| {
            let arguments = ["--generate".to_string(), peer_count.to_string(), size.to_string()];
            let (output, time) = run_peer(Command::new(pattern).args(arguments));
            assert!(output.status.success(), "sgt-pattern failed");
            milliseconds(time) / f64::from(peer_count)
        });
        println!(
            "{:<8}{colours:>8}{ours:>10.2}{theirs:>13.2}{:>14.1}{target:>8}",
            size.to_string(),
            theirs / ours
        );
    }

    println!("\nGenerate every grade (mean and longest of 50, ms; target: a mean below sgt-pattern's 40x40)");
    println!(
        "{:<8}{:>8}{}",
        "size",
        "colours",
        Difficulty::ALL.map(|grade| format!("{:>16}", format!("{grade:?}"))).concat()
    );
    let plain = [(3, 3), (5, 5), (2, 50), (10, 10), (20, 20), (10, 50), (30, 30), (40, 40), (50, 50)];
    let coloured = [2, 5, 8].map(|colours| [5, 10, 30, 50].map(|side| ((side, side), colours)));
    for ((width, height), colours) in plain.map(|sides| (sides, 1)).into_iter().chain(coloured.concat()) {
        let size = Size::new(width, height);
        let columns = Difficulty::ALL.map(|grade| {
            let (mean, longest) = generation_times(size, grade, colours, 50);
            format!("{mean:>9.2}{longest:>7.1}")
        });
        println!("{:<8}{colours:>8}{}", size.to_string(), columns.concat());
    }
}

fn dealt(side: usize, grade: Difficulty, colours: usize, seed: u64) -> Nonogram {
    let puzzle =
        generate(Size::new(side, side), grade, colours, &mut Random::from_seed(seed), &Control::default());
    Nonogram::start(&puzzle.expect("a puzzle is dealt"), &Rules { lives: None, auto_cross: false })
}

fn mean_and_longest(times: &[Duration]) -> String {
    let mean = milliseconds(times.iter().sum()) / times.len() as f64;
    format!("{mean:.2} ms, at most {:.2}", milliseconds(times.iter().max().copied().unwrap_or_default()))
}

fn hinting() {
    println!("\nGames of every grade, played by hints (target: at most 2% say that every way agrees)");
    for (sides, colours, games) in
        [([10, 15], 1..=1, 1000), ([50, 50], 1..=1, 8), ([10, 15], 2..=8, 560), ([50, 50], 3..=5, 12)]
    {
        let (mut named, mut times, mut links, mut every_way) = (BTreeMap::new(), Vec::new(), Vec::new(), 0);
        let mut steps = Vec::new();
        for seed in 0..games {
            let mut game = dealt(
                sides[seed / 4 % 2],
                Difficulty::ALL[seed % 4],
                colours.start() + seed % colours.clone().count(),
                seed as u64,
            );
            while let (Ok(Some(hint)), time) =
                cpu_time(|| Nonogram::deduce(&game.coach_position(), &Control::default()))
            {
                let saying = |phrase| hint.steps.iter().filter(|step| step.saying.phrase == phrase).count();
                every_way += saying(Phrase::EveryWay);
                links.extend(Some(saying(Phrase::Then)).filter(|&links| links > 0));
                *named.entry(hint.technique).or_insert(0) += 1;
                times.push(time);
                steps.push(hint.steps.len());
                for stroke in &hint.moves {
                    game.apply(stroke);
                }
            }
        }
        let share = 100.0 * every_way as f64 / times.len() as f64;
        println!(
            "{games} games of sides {sides:?} in {colours:?} colours: {} hints, {}",
            times.len(),
            mean_and_longest(&times)
        );
        println!("  every way agrees: {every_way}, or {share:.3}%\n  {named:?}");
        links.sort_unstable();
        println!("  links of a what-if: median {:?}, most {:?}", links.get(links.len() / 2), links.last());
        steps.sort_unstable();
        println!(
            "  steps of a hint: 99% have at most {}, most {:?}",
            steps[steps.len() * 99 / 100],
            steps.last()
        );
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
    let start = dealt(50, Difficulty::Expert, 1, 1);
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

/// Patches of colour with specks among them, as a traced photo has.
fn blotches(side: usize, colours: usize, percent_specks: usize, seed: u64) -> Bitmap {
    let (size, mut random) = (Size::new(side, side), Random::from_seed(seed));
    let any_ink = |random: &mut Random| random.chance(1, 2).then(|| Ink::from_index(random.below(colours)));
    let centres: Vec<_> =
        (0..size.area() / 25).map(|_| (size.cell(random.below(size.area())), any_ink(&mut random))).collect();
    let palette = if colours == 1 { Vec::new() } else { PALETTES[0][..colours].to_vec() };
    Bitmap::from_inks(size, palette, |cell| {
        let distance =
            |(centre, _): &&(Cell, _)| centre.x.abs_diff(cell.x).pow(2) + centre.y.abs_diff(cell.y).pow(2);
        let nearest = centres.iter().min_by_key(distance).and_then(|&(_, ink)| ink);
        if random.chance(percent_specks, 100) { any_ink(&mut random) } else { nearest }
    })
}

fn editing() {
    const PICTURES: u64 = 20;
    println!("\nInspect and mend {PICTURES} blotchy pictures (target: mend 30x30 in 100 ms)");
    for (side, colours, specks) in
        [(30, 1, 10), (30, 5, 10), (30, 1, 50), (30, 5, 50), (50, 1, 10), (50, 5, 10)]
    {
        let (mut inspecting, mut mending, mut changed, mut undecided) = (Vec::new(), Vec::new(), 0, 0);
        for picture in (0..PICTURES).map(|seed| blotches(side, colours, specks, seed)) {
            let (inspection, time) = cpu_time(|| inspect(&picture, &Control::default()));
            undecided += usize::from(inspection.expect("nothing cancels it").verdict == Verdict::Unknown);
            inspecting.push(time);
            let (fair, time) = cpu_time(|| mend(&picture, None, &Control::default()));
            let fair = fair.expect("nothing cancels it").expect("it is mended within the budget");
            changed += picture.size().cells().filter(|&cell| fair.ink(cell) != picture.ink(cell)).count();
            mending.push(time);
        }
        let (inspecting, mending) = (mean_and_longest(&inspecting), mean_and_longest(&mending));
        println!("{side}x{side}, {colours} colours, {specks}% specks");
        println!(
            "  inspect {inspecting}, {undecided} undecided; mend {mending}, {changed} cells changed in all"
        );
    }
}
