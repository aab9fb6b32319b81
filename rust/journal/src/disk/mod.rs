//! All of the journal's I/O goes through [`Disk`], so that tests can put a faulty one under it.

mod directory;
mod os;
mod sim;

use std::io;
use std::path::Path;

pub(crate) use directory::{Directory, File};
pub use os::OsDisk;
pub use sim::SimDisk;

/// One flat directory. Creating, renaming and removing files is durable only after [`Disk::sync_directory`].
pub trait Disk: Send + Sync {
    /// For messages.
    fn path(&self) -> &Path;
    /// Creates the directory and its parents, durably, unless they exist.
    fn create_directory(&self) -> io::Result<()>;
    /// `None` if someone else holds the lock.
    fn try_lock(&self) -> io::Result<Option<Box<dyn DiskLock>>>;
    fn list(&self) -> io::Result<Vec<String>>;
    fn open(&self, name: &str, access: Access) -> io::Result<Box<dyn DiskFile>>;
    fn rename(&self, from: &str, to: &str) -> io::Result<()>;
    fn remove(&self, name: &str) -> io::Result<()>;
    fn sync_directory(&self) -> io::Result<()>;
    /// For salts. A simulated disk gives repeatable ones.
    fn random(&self) -> u64;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Access {
    Read,
    Write,
    /// Makes an empty file, in place of any that has the name.
    Create,
}

/// An open file. It stays readable after it is removed.
pub trait DiskFile: Send + Sync {
    fn size(&self) -> io::Result<u64>;
    /// Fills `buffer`, unless the file ends first. Returns how much was read.
    fn read_at(&self, offset: u64, buffer: &mut [u8]) -> io::Result<usize>;
    fn write_at(&self, offset: u64, bytes: &[u8]) -> io::Result<()>;
    fn truncate(&self, size: u64) -> io::Result<()>;
    fn sync(&self) -> io::Result<()>;
}

/// The writer's lock. Dropping it gives up only this process's share, which is what a forked child must do.
pub trait DiskLock: Send + Sync {
    /// Frees the lock even if a forked child still has a share in it.
    fn release(self: Box<Self>);
}
