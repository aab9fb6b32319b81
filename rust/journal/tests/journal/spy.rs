//! A simulated disk that lets a test see, delay or meddle with what is done to files.

use std::io;
use std::path::Path;
use std::sync::Arc;

use perdure_journal::{Access, Disk, DiskFile, DiskLock, SimDisk};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Call {
    Read { bytes: usize },
    Sync,
}

pub struct Spy<Inner>(Inner, Arc<dyn Fn(Call) + Send + Sync>);

pub fn spy(disk: &SimDisk, before: impl Fn(Call) + Send + Sync + 'static) -> Spy<SimDisk> {
    Spy(disk.mount(), Arc::new(before))
}

impl Disk for Spy<SimDisk> {
    fn path(&self) -> &Path {
        self.0.path()
    }
    fn create_directory(&self) -> io::Result<()> {
        self.0.create_directory()
    }
    fn try_lock(&self) -> io::Result<Option<Box<dyn DiskLock>>> {
        self.0.try_lock()
    }
    fn list(&self) -> io::Result<Vec<String>> {
        self.0.list()
    }
    fn open(&self, name: &str, access: Access) -> io::Result<Box<dyn DiskFile>> {
        Ok(Box::new(Spy(self.0.open(name, access)?, self.1.clone())))
    }
    fn rename(&self, from: &str, to: &str) -> io::Result<()> {
        self.0.rename(from, to)
    }
    fn remove(&self, name: &str) -> io::Result<()> {
        self.0.remove(name)
    }
    fn sync_directory(&self) -> io::Result<()> {
        self.0.sync_directory()
    }
    fn random(&self) -> u64 {
        self.0.random()
    }
}

impl DiskFile for Spy<Box<dyn DiskFile>> {
    fn size(&self) -> io::Result<u64> {
        self.0.size()
    }
    fn read_at(&self, offset: u64, buffer: &mut [u8]) -> io::Result<usize> {
        self.1(Call::Read { bytes: buffer.len() });
        self.0.read_at(offset, buffer)
    }
    fn write_at(&self, offset: u64, bytes: &[u8]) -> io::Result<()> {
        self.0.write_at(offset, bytes)
    }
    fn truncate(&self, size: u64) -> io::Result<()> {
        self.0.truncate(size)
    }
    fn sync(&self) -> io::Result<()> {
        self.1(Call::Sync);
        self.0.sync()
    }
}
