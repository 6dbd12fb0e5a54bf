//! Real kills and real refusals. Each test runs itself again, as a child that does the writing.

use std::fs::{self, Permissions};
use std::io::{BufRead, BufReader};
use std::os::unix::fs::{MetadataExt, PermissionsExt};
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::{env, thread};

use tempfile::tempdir;

use super::{open, recorded_ids};
use crate::games::sliding::{Move, Sliding};
use crate::grid::Cell;
use crate::play::{Attempt, SavedAttempt};
use crate::random::Random;
use crate::store::{Notice, Store};
use crate::testing::{ms, sliding_attempt, win};

const CHILD_FOLDER: &str = "FAIRGRID_TEST_CHILD_FOLDER";
const NOBODY: u32 = 65534;

fn folder_if_child() -> Option<PathBuf> {
    env::var_os(CHILD_FOLDER).map(PathBuf::from)
}

fn as_child(mut command: Command, test: &str, folder: &Path) -> Command {
    command
        .args(["--exact", &format!("store::tests::processes::{test}"), "--nocapture"])
        .env(CHILD_FOLDER, folder);
    command
}

fn assert_passes(mut command: Command) {
    let output = command.output().unwrap();
    assert!(String::from_utf8_lossy(&output.stdout).contains("1 passed"), "{output:?}");
}

fn resume(store: &Store) -> Attempt<Sliding> {
    let restore = |saved: SavedAttempt<Sliding>| Attempt::restore(saved);
    store.load_with("numbers", restore).unwrap_or_else(|| sliding_attempt(None))
}

/// Records a result with every move, and writes without rest, so that most kills land in a write.
fn play_until_killed(folder: &Path) {
    let mut store = open(folder);
    let mut attempt = resume(&store);
    for _ in 0..10_000 {
        let count = attempt.moves_made();
        println!("\nsaved {count}");
        assert!(attempt.play(Move(Cell::new(0, 1 + count as usize % 2)), ms(0)));
        store.record(win(count.into()), attempt.saved());
        store.save("numbers", attempt.saved());
        assert!(store.flush());
    }
}

#[test]
fn a_kill_at_any_moment_loses_nothing_that_was_saved() {
    if let Some(folder) = folder_if_child() {
        return play_until_killed(&folder);
    }
    let test = "a_kill_at_any_moment_loses_nothing_that_was_saved";
    let mut random = Random::from_seed(3);
    for _ in 0..10 {
        let folder = tempdir().unwrap();
        for _ in 0..20 {
            let mut command = as_child(Command::new(env::current_exe().unwrap()), test, folder.path());
            let mut child = command.stdout(Stdio::piped()).spawn().unwrap();
            let lines = BufReader::new(child.stdout.take().unwrap()).lines().map_while(Result::ok);
            let mut counts = lines.filter_map(|line| line.strip_prefix("saved ")?.parse::<u32>().ok());
            let first = counts.nth(random.below(2)).unwrap();
            thread::sleep(ms(8) * random.below(1000) as u32 / 1000);
            child.kill().unwrap();
            child.wait().unwrap();
            let confirmed = counts.last().unwrap_or(first);

            let store = open(&folder);
            let (moves, ids) = (resume(&store).moves_made(), recorded_ids(&store));
            assert!((confirmed..=confirmed + 1).contains(&moves), "{moves} moves of {confirmed}");
            assert!(ids.len() >= moves as usize && ids.iter().copied().eq(0..ids.len() as u64), "{ids:?}");
            for id in store.replays() {
                assert!(store.replay(id, |saved: SavedAttempt<Sliding>| Attempt::restore(saved)).is_some());
            }
            assert_eq!(store.take_notices(), []);
        }
    }
}

fn save_and_be_refused(folder: &Path, notice: Notice) {
    let store = open(folder);
    assert_eq!(store.load("game"), Some(vec![1]));
    store.save("game", vec![2; 100_000]);
    assert!(!store.flush());
    assert_eq!(store.take_notices(), [notice]);
}

/// A limit on file size stops a write part-way, as a full disk does, and binds root too.
#[test]
fn a_write_that_runs_out_of_room_leaves_the_old_file() {
    if let Some(folder) = folder_if_child() {
        return save_and_be_refused(&folder, Notice::DiskFull);
    }
    let folder = tempdir().unwrap();
    open(&folder).save("game", vec![1]);
    let mut shell = Command::new("sh");
    shell.args(["-c", r#"trap '' XFSZ; ulimit -f 8; exec "$0" "$@""#]).arg(env::current_exe().unwrap());
    assert_passes(as_child(shell, "a_write_that_runs_out_of_room_leaves_the_old_file", folder.path()));
    assert_eq!(open(&folder).load("game"), Some(vec![1]));
    assert!(!folder.path().join(".game.json.tmp").exists());
}

#[test]
fn a_read_only_folder_can_be_read_and_gets_a_notice() {
    if let Some(folder) = folder_if_child() {
        return save_and_be_refused(&folder, Notice::ReadOnly);
    }
    let folder = tempdir().unwrap();
    let data = folder.path().join("data");
    open(&data).save("game", vec![1]);
    let set_mode = |path: &Path, mode| fs::set_permissions(path, Permissions::from_mode(mode)).unwrap();
    let mut command = Command::new(env::current_exe().unwrap());
    if fs::metadata(&data).unwrap().uid() == 0 {
        // Permissions do not bind root, so the child runs unprivileged, from a copy that it can reach.
        let copy = folder.path().join("tests");
        assert!(Command::new("cp").arg(command.get_program()).arg(&copy).status().unwrap().success());
        [folder.path(), &copy, &data.join("game.json")].into_iter().for_each(|path| set_mode(path, 0o755));
        command = Command::new(copy);
        command.uid(NOBODY).gid(NOBODY).current_dir(&folder);
    }
    set_mode(&data, 0o555);
    assert_passes(as_child(command, "a_read_only_folder_can_be_read_and_gets_a_notice", &data));
    set_mode(&data, 0o755);
    assert_eq!(open(&data).load("game"), Some(vec![1]));
}
