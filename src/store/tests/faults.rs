//! Storage that fails on demand. `processes.rs` has the system's own refusals.

use std::fs;
use std::io::{self, ErrorKind};
use std::path::Path;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, Mutex, mpsc};
use std::thread::{self, ThreadId};
use std::time::Duration;

use tempfile::tempdir;

use super::salvage::version_1;
use super::{accept, open, recorded_ids, text_of};
use crate::platform::{Folder, Lock, Storage};
use crate::store::{Notice, Store};
use crate::testing::win;

#[derive(Default)]
struct Script {
    changes_fail: Option<ErrorKind>,
    removals_succeed: bool,
    reads_fail: bool,
    fails_late: bool,
    is_unsettled: bool,
    bytes_moved: usize,
    written: Vec<(String, ThreadId)>,
}

#[derive(Clone)]
struct Faulty(Folder, Arc<Mutex<Script>>);

impl Faulty {
    fn new(path: &Path) -> Self {
        Self(Folder::new(path), Arc::default())
    }

    fn script(&self) -> std::sync::MutexGuard<'_, Script> {
        self.1.lock().unwrap()
    }

    fn allow_change(&self) -> io::Result<()> {
        self.script().changes_fail.map_or(Ok(()), |kind| Err(kind.into()))
    }
}

impl Storage for Faulty {
    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        if self.script().reads_fail { Err(io::Error::other("bad sector")) } else { self.0.read(name) }
    }

    fn read_from(&self, name: &str, offset: u64) -> io::Result<Vec<u8>> {
        if self.script().reads_fail {
            return Err(io::Error::other("bad sector"));
        }
        self.0.read_from(name, offset).inspect(|bytes| self.script().bytes_moved += bytes.len())
    }

    fn append(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        self.script().bytes_moved += bytes.len();
        self.allow_change().and_then(|()| self.0.append(name, bytes))
    }

    fn write(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        self.allow_change()?;
        self.0.write(name, bytes)?;
        self.script().bytes_moved += bytes.len();
        self.script().written.push((name.to_owned(), thread::current().id()));
        Ok(())
    }

    fn rename(&self, name: &str, new_name: &str) -> io::Result<()> {
        self.allow_change().and_then(|()| self.0.rename(name, new_name))
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        if !self.script().removals_succeed {
            self.allow_change()?;
        }
        self.0.remove(name)
    }

    fn list(&self, folder: &str) -> io::Result<Vec<String>> {
        self.0.list(folder)
    }

    fn lock(&self) -> io::Result<Lock> {
        self.0.lock()
    }

    fn settle(&self) -> io::Result<bool> {
        let script = self.script();
        if script.fails_late { Err(ErrorKind::QuotaExceeded.into()) } else { Ok(!script.is_unsettled) }
    }
}

#[test]
fn quick_saves_are_gathered_and_written_off_this_thread_with_no_flush() {
    let folder = tempdir().unwrap();
    let storage = Faulty::new(folder.path());
    let store = Store::open(storage.clone(), || {});
    (0..=1000).for_each(|count| store.save("mines", count));
    let is_written = |_| {
        thread::sleep(Duration::from_millis(20));
        open(&folder).load("mines") == Some(1000)
    };
    assert!((0..3000).any(is_written));
    let written = storage.script().written.clone();
    assert!(written.len() < 50 && written.iter().all(|(_, thread)| *thread != thread::current().id()));
}

#[test]
fn a_game_is_written_after_its_picture_and_its_result() {
    let folder = tempdir().unwrap();
    let storage = Faulty::new(folder.path());
    let mut store = Store::open(storage.clone(), || {});
    let held = storage.lock().unwrap();
    store.save("a-game", 1);
    store.record(win(1), ());
    store.save_picture(vec![1]);
    drop((held, store));
    let order: Vec<String> = storage.script().written.iter().map(|(name, _)| name[..6].to_owned()).collect();
    assert_eq!(order, ["pictur", "replay", "record", "a-game"]);
}

#[test]
fn failed_writes_are_told_once_lose_nothing_and_are_made_good_later() {
    let failures = [
        (ErrorKind::StorageFull, Notice::DiskFull),
        (ErrorKind::ReadOnlyFilesystem, Notice::ReadOnly),
        (ErrorKind::TimedOut, Notice::WriteFailed { reason: "timed out".into() }),
    ];
    for (kind, notice) in failures {
        let folder = tempdir().unwrap();
        open(&folder).save("mines", 1);
        let (storage, wakes) = (Faulty::new(folder.path()), Arc::new(AtomicUsize::new(0)));
        let counter = wakes.clone();
        let mut store = Store::open(storage.clone(), move || _ = counter.fetch_add(1, Ordering::SeqCst));
        storage.script().changes_fail = Some(kind);
        let picture = store.save_picture(vec![7]);
        for id in 1..=3 {
            store.save("mines", 2);
            store.record(win(id), id);
            assert!(!store.flush());
        }
        assert_eq!((store.take_notices(), wakes.load(Ordering::SeqCst)), (vec![notice], 1));
        assert_eq!((store.picture(picture), store.replay(win(2).id, accept)), (Some(vec![7]), Some(2)));
        assert_eq!(open(&folder).load("mines"), Some(1));

        storage.script().changes_fail = None;
        assert!(store.flush() && store.take_notices().is_empty());
        let later = open(&folder);
        assert_eq!((later.load("mines"), recorded_ids(&later)), (Some(2), vec![1, 2, 3]));
        assert_eq!(later.pictures(), [picture]);
    }
}

#[test]
fn a_failure_in_the_background_wakes_the_window() {
    let folder = tempdir().unwrap();
    let (storage, (sender, woken)) = (Faulty::new(folder.path()), mpsc::channel());
    storage.script().changes_fail = Some(ErrorKind::StorageFull);
    let store = Store::open(storage, move || _ = sender.send(()));
    store.save("mines", 1);
    woken.recv_timeout(Duration::from_secs(60)).unwrap();
    assert_eq!(store.take_notices(), [Notice::DiskFull]);
}

#[test]
fn a_refused_file_that_could_not_be_moved_is_set_aside_before_it_is_replaced() {
    let folder = tempdir().unwrap();
    open(&folder).save("mines", 300);
    let storage = Faulty::new(folder.path());
    storage.script().changes_fail = Some(ErrorKind::PermissionDenied);
    let store = Store::open(storage.clone(), || {});
    assert_eq!(store.load_with("mines", |number: u32| u8::try_from(number)), None);
    assert_eq!(store.take_notices(), [Notice::Damaged { file: "mines.json".into(), kept_as: None }]);
    storage.script().changes_fail = None;
    store.save("mines", 1);
    assert!(store.flush());
    assert!(text_of(&folder, "damaged/1-mines.json").contains("300"));
}

#[test]
fn good_files_that_could_not_be_read_at_the_start_are_not_lost() {
    let folder = tempdir().unwrap();
    open(&folder).save("mines", 300);
    open(&folder).record(win(1), ());
    let storage = Faulty::new(folder.path());
    storage.script().reads_fail = true;
    let mut store = Store::open(storage.clone(), || {});
    assert_eq!(store.load::<u32>("mines"), None);
    assert!(
        store.take_notices().iter().map(|notice| matches!(notice, Notice::Unreadable { .. })).eq([true; 3])
    );
    store.record(win(2), ());
    assert!(!store.flush());

    storage.script().reads_fail = false;
    store.save("mines", 1);
    assert!(store.flush());
    assert_eq!(recorded_ids(&open(&folder)), [1, 2]);
    assert!(text_of(&folder, "damaged/1-mines.json").contains("300"));
}

#[test]
fn a_data_folder_that_is_a_file_gets_a_notice() {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join("data"), "mine").unwrap();
    let store = open(folder.path().join("data"));
    store.save("mines", 1);
    assert!(!store.flush());
    assert!(matches!(store.take_notices()[..], [Notice::WriteFailed { .. }]));
    assert_eq!(text_of(&folder, "data"), "mine");
}

#[test]
fn a_failure_is_retried_unasked_and_told_again_after_a_recovery() {
    let folder = tempdir().unwrap();
    let (storage, (sender, woken)) = (Faulty::new(folder.path()), mpsc::channel());
    let store = Store::open(storage.clone(), move || _ = sender.send(()));
    let wake = || woken.recv_timeout(Duration::from_secs(60)).unwrap();
    storage.script().changes_fail = Some(ErrorKind::StorageFull);
    store.save("mines", 1);
    wake();
    assert_eq!((store.is_failing(), store.take_notices()), (true, vec![Notice::DiskFull]));
    storage.script().changes_fail = None;
    wake();
    assert_eq!((store.is_failing(), open(&folder).load("mines")), (false, Some(1)));

    storage.script().fails_late = true;
    store.save("mines", 2);
    wake();
    assert_eq!((store.is_failing(), store.take_notices()), (true, vec![Notice::DiskFull]));
    storage.script().fails_late = false;
    assert!(store.flush() && !store.is_failing());
}

#[test]
fn version_1_records_stay_until_their_results_are_safe() {
    let faults = [
        Script { changes_fail: Some(ErrorKind::StorageFull), ..Script::default() },
        Script { fails_late: true, ..Script::default() },
        Script { is_unsettled: true, ..Script::default() },
    ];
    for fault in faults {
        let folder = tempdir().unwrap();
        fs::write(folder.path().join("records.json"), version_1(3)).unwrap();
        let storage = Faulty::new(folder.path());
        *storage.script() = fault;
        assert_eq!(recorded_ids(&Store::open(storage, || {})), [0, 1, 2]);
        assert_eq!(text_of(&folder, "records.json"), version_1(3));

        assert_eq!(recorded_ids(&open(&folder)), [0, 1, 2]);
        assert!(!folder.path().join("records.json").exists());
        assert_eq!(text_of(&folder, "records.jsonl").lines().count(), 4);
    }
}

#[test]
fn one_more_result_reads_and_writes_as_much_after_many_as_after_few() {
    let bytes_moved = |count| {
        let folder = tempdir().unwrap();
        fs::write(folder.path().join("records.json"), version_1(count)).unwrap();
        drop(open(&folder));
        let storage = Faulty::new(folder.path());
        let mut store = Store::open(storage.clone(), || {});
        open(&folder).record(win(9000), ());
        storage.script().bytes_moved = 0;
        assert!(store.record(win(9001), ()) && store.flush());
        assert!(recorded_ids(&store).ends_with(&[9000, 9001]));
        storage.script().bytes_moved
    };
    assert_eq!(bytes_moved(3000), bytes_moved(30));
}

#[test]
fn on_a_full_disk_a_game_stays_until_its_result_or_its_new_copy_is_written() {
    let replacements: [fn(&mut Store); 2] =
        [|store| _ = store.record(win(1), ()), |store| store.save("renamed", 1)];
    for replace in replacements {
        let folder = tempdir().unwrap();
        open(&folder).save("game", 1);
        let storage = Faulty::new(folder.path());
        *storage.script() = Script {
            changes_fail: Some(ErrorKind::StorageFull),
            removals_succeed: true,
            ..Script::default()
        };
        let mut store = Store::open(storage.clone(), || {});
        replace(&mut store);
        store.remove("game");
        assert!(!store.flush() && folder.path().join("game.json").exists());
        storage.script().changes_fail = None;
        assert!(store.flush() && !folder.path().join("game.json").exists());
    }
}
