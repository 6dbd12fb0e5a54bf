use std::io::{BufRead, BufReader};

use super::{Desk, Outcome};

#[test]
fn help_and_the_version_go_to_standard_output() {
    let desk = Desk::new();
    assert_eq!(desk.run("--version").succeeded().output, format!("fairgrid {}\n", env!("CARGO_PKG_VERSION")));
    assert!(desk.run("--help").succeeded().output.contains("FAIRGRID_DATA_DIR"));
    assert!(desk.run("generate mines --help").succeeded().output.contains("--classic"));
}

#[test]
fn wrong_usage_has_its_own_status() {
    for (line, words) in [
        ("solve", "FILE | CODE"),
        ("solve --jsno -", "--json"),
        ("generate", "mines"),
        ("generate chess", "chess"),
        ("generate mines --size 9x9", "--mines"),
        ("generate mines --size 9 --mines 9", "such as 9x9"),
        ("generate mines --size 9x9 --mines 9 --start 4", "such as 4,4"),
        ("generate mines --size 9x9 --mines 9 --classic --difficulty easy", "cannot be used with"),
        ("generate sliding --size 4x4 --difficulty expert", "easy, medium, hard"),
        ("one two", "two"),
    ] {
        Desk::new().run(line).assert_refused(2, words);
    }
}

#[test]
fn a_closed_pipe_ends_the_run_quietly() {
    let desk = Desk::new();
    let mut child =
        desk.command(&["generate", "sliding", "--size", "3x3", "--count", "999999999999"]).spawn().unwrap();
    let first = BufReader::new(child.stdout.take().unwrap()).lines().next().unwrap().unwrap();
    assert!(first.starts_with("sliding:3x3:"));
    Outcome::from(child.wait_with_output().unwrap()).succeeded();
}

#[test]
#[cfg(target_os = "linux")]
fn a_full_disk_is_reported() {
    let desk = Desk::new();
    let full = std::fs::File::options().write(true).open("/dev/full").unwrap();
    let finished = desk.command(&["generate", "sliding", "--size", "3x3"]).stdout(full).output().unwrap();
    Outcome::from(finished).assert_refused(1, "cannot write the output");
}

#[test]
#[cfg(not(library_has_window))]
fn a_build_without_the_window_says_so() {
    Desk::new().run("2x2:1,2,0,3").assert_refused(1, "this build has no window");
}
