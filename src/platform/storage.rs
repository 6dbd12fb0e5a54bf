//! Named bytes that outlive the program.

use std::any::Any;
use std::io;

/// Keeps other windows from changing the storage, until dropped.
pub type Lock = Box<dyn Any>;

/// A name is a file name, after at most one folder and a slash. Hold the lock while changing anything.
pub trait Storage: Send + Sync {
    /// None if there is nothing under that name.
    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>>;

    /// The bytes from `offset` on, which are none if the file is shorter or missing.
    fn read_from(&self, name: &str, offset: u64) -> io::Result<Vec<u8>>;

    /// Adds to a file that exists. A crash may leave only the first of the new bytes.
    fn append(&self, name: &str, bytes: &[u8]) -> io::Result<()>;

    /// Whatever happens, the name holds either its old bytes or all of the new ones.
    fn write(&self, name: &str, bytes: &[u8]) -> io::Result<()>;

    fn rename(&self, name: &str, new_name: &str) -> io::Result<()>;

    /// Succeeds also if there is nothing under that name.
    fn remove(&self, name: &str) -> io::Result<()>;

    /// The file names in a folder, or at the top for `""`, in any order.
    fn list(&self, folder: &str) -> io::Result<Vec<String>>;

    fn lock(&self) -> io::Result<Lock>;

    /// For storage whose changes end after they return: whether all have, or why one failed. Asking
    /// tries the failed ones again.
    fn settle(&self) -> io::Result<bool> {
        Ok(true)
    }
}
