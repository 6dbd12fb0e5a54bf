//! Appending to the results file, mending it, and moving format version 1's results into it.

use std::collections::HashMap;
use std::io;
use std::sync::atomic::Ordering;

use super::{BufferedStorage, WriteError};
use crate::platform::locked;
use crate::play::{Entry, Records};
use crate::store::envelope::{self, InvalidFile};
use crate::store::journal::{self, News, Reader};
use crate::store::names::{JOURNAL, Key, OLD_RECORDS};
use crate::store::{Loss, Notice, damaged, json, salvage};

/// What the writer knows of the results on disk.
#[derive(Default)]
pub(super) struct ResultsFile {
    /// The file is sound as far as this has read.
    reader: Reader,
    migrated: Option<Migrated>,
}

/// A version 1 file whose results have been queued.
struct Migrated {
    bytes: Vec<u8>,
    /// It is damaged, and has no copy in `damaged/`.
    must_be_kept: bool,
}

impl BufferedStorage {
    pub fn queue_entries(&self, entries: Vec<Entry>) {
        locked(&self.entries).extend(entries);
    }

    /// Takes no lock, so that the window never waits for a write. None if a notice says why.
    pub fn read_results(&self, reader: &mut Reader) -> Option<News> {
        let news = self.read_news(reader).inspect_err(|error| self.post_unreadable(JOURNAL, error)).ok()?;
        if news.is_newer {
            self.notices.post(Notice::Newer { file: JOURNAL.into() });
            return None;
        }
        self.is_mending_due.fetch_or(news.needs_mending, Ordering::Relaxed);
        Some(news)
    }

    fn read_news(&self, reader: &mut Reader) -> io::Result<News> {
        let last_append = locked(&self.last_append).take();
        if last_append.map_or(Ok(true), |place| place.is_in_same_file(&*self.storage))? {
            return reader.read(&*self.storage);
        }
        *reader = Reader::default();
        Ok(News { is_replaced: true, ..reader.read(&*self.storage)? })
    }

    /// Spares the writer from reading again what was found to be sound.
    pub fn start_writing_from(&self, reader: &Reader) {
        if !self.is_mending_due.load(Ordering::Relaxed) {
            locked(&self.write_lock).reader = reader.clone();
        }
    }

    /// Merges in version 1's file, if there is one, and queues what it adds. The file goes only once
    /// that is written, so after a crash it is merged again.
    pub fn migrate(&self, records: &mut Records) -> bool {
        let Ok(Some(bytes)) = self.read(OLD_RECORDS) else { return false };
        let text = json::text_of(&bytes);
        let (old, lost) = match envelope::data_in(&text) {
            Ok(data) => salvage::records(data),
            Err(InvalidFile::Damaged) => {
                salvage::records(json::members(&text, |key| key == "data").text("data").unwrap_or(&text))
            }
            Err(InvalidFile::Newer) => {
                self.notices.post(Notice::Newer { file: OLD_RECORDS.into() });
                return false;
            }
        };
        if lost > 0 && old == Records::default() {
            if self.set_aside_if_unchanged(OLD_RECORDS, &bytes).is_err() {
                self.notices.post(Notice::Damaged { file: OLD_RECORDS.into(), kept_as: None });
            }
            return false;
        }
        let must_be_kept = lost > 0 && !self.keep_original(OLD_RECORDS, &bytes, Loss::Results(lost));
        self.queue_entries(records.merge(&old));
        locked(&self.write_lock).migrated = Some(Migrated { bytes, must_be_kept });
        true
    }

    /// If this fails, the next launch merges the file again and finds nothing new.
    pub(super) fn remove_migrated_records(&self, file: &mut ResultsFile) {
        let Some(Migrated { bytes, must_be_kept }) = file.migrated.take() else { return };
        let remove = |_lock| -> io::Result<()> {
            match self.storage.read(OLD_RECORDS)? {
                // A window of an older release has added to it.
                current if current != Some(bytes) => Ok(()),
                _ if must_be_kept => damaged::take(&*self.storage, OLD_RECORDS).map(drop),
                _ => self.storage.remove(OLD_RECORDS),
            }
        };
        self.storage.lock().and_then(remove).ok();
    }

    /// A failure here loses nothing, and the next append tries again.
    pub(super) fn mend_results_if_due(&self, file: &mut ResultsFile) {
        if !self.is_mending_due.swap(false, Ordering::Relaxed) {
            return;
        }
        match self.storage.lock() {
            Ok(_lock) => _ = self.catch_up(file),
            Err(_) => {
                let bytes = self.storage.read_from(JOURNAL, 0).unwrap_or_default();
                self.post_lost_results(journal::mended(&bytes).1, None);
            }
        }
    }

    /// Leaves the file sound and ending in a whole line, if there are `entries` to append.
    pub(super) fn prepare_results(
        &self,
        file: &mut ResultsFile,
        entries: &[Entry],
    ) -> Result<(), WriteError> {
        if entries.is_empty() { Ok(()) } else { self.catch_up(file) }
    }

    pub(super) fn append_results(&self, file: &mut ResultsFile, entries: &[Entry]) -> Result<(), WriteError> {
        if entries.is_empty() {
            return Ok(());
        }
        let mut lines = journal::lines(entries);
        if file.reader.is_at_start() {
            lines.insert_str(0, &journal::header());
            self.storage.write(JOURNAL, lines.as_bytes())?;
        } else {
            self.storage.append(JOURNAL, lines.as_bytes())?;
        }
        file.reader = file.reader.past(lines.as_bytes());
        *locked(&self.last_append) = Some(file.reader.clone());
        locked(&self.entries).drain(..entries.len());
        Ok(())
    }

    /// Under the lock no other window is halfway through a line, so what looks damaged is.
    fn catch_up(&self, file: &mut ResultsFile) -> Result<(), WriteError> {
        let mut reader = file.reader.clone();
        let news = reader.read(&*self.storage)?;
        if news.is_newer {
            return Err(WriteError::Newer { file: JOURNAL.into() });
        }
        self.drop_outdone_replays(&news.entries);
        if news.needs_mending {
            reader = self.mend_results()?;
        }
        file.reader = reader;
        Ok(())
    }

    fn mend_results(&self) -> io::Result<Reader> {
        let bytes = self.storage.read_from(JOURNAL, 0)?;
        let (mended, lost) = journal::mended(&bytes);
        if lost > 0 {
            let kept_as = damaged::copy(&*self.storage, JOURNAL, &bytes);
            self.post_lost_results(lost, kept_as.as_ref().ok().cloned());
            kept_as?;
        }
        self.storage.write(JOURNAL, mended.as_bytes())?;
        Ok(Reader::after(mended.as_bytes()))
    }

    fn post_lost_results(&self, lost: usize, kept_as: Option<String>) {
        if lost > 0 {
            self.notices.post(Notice::Salvaged { file: JOURNAL.into(), lost: Loss::Results(lost), kept_as });
        }
    }

    /// Where another window has just ended the same attempt, and its result stands, so does its replay.
    fn drop_outdone_replays(&self, stored: &[Entry]) {
        let entries = locked(&self.entries);
        let ours: HashMap<_, _> =
            entries.iter().filter_map(Entry::record).map(|ours| (ours.id, ours)).collect();
        for theirs in stored.iter().filter_map(Entry::record) {
            if ours.get(&theirs.id).is_some_and(|ours| Records::stands_over(theirs, ours)) {
                locked(&self.pending).remove(&Key::Replay(theirs.id));
            }
        }
    }
}
