//! [`Disk`] as the rest of the crate uses it: every error says what was being done, and to which file.

use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::{Access, Disk, DiskFile, DiskLock};
use crate::error::{Error, Result};

#[derive(Clone)]
pub(crate) struct Directory(Arc<dyn Disk>);

impl Directory {
    pub fn new(disk: impl Disk + 'static) -> Self {
        Self(Arc::new(disk))
    }

    pub fn path(&self) -> &Path {
        self.0.path()
    }

    pub fn path_of(&self, name: &str) -> PathBuf {
        self.path().join(name)
    }

    pub fn random(&self) -> u64 {
        self.0.random()
    }

    /// Creates the directory if need be, and takes the writer's lock.
    pub fn lock(&self) -> Result<Box<dyn DiskLock>> {
        self.0.create_directory().map_err(|error| Error::io("create the directory", self.path(), error))?;
        let lock = self.0.try_lock().map_err(|error| Error::io("lock", self.path(), error))?;
        lock.ok_or_else(|| Error::Locked(self.path().into()))
    }

    /// The sorted names of the files, less those that may share a directory with a journal.
    pub fn list(&self) -> Result<Vec<String>> {
        let listed = unless_absent(self.0.list()).map_err(|error| Error::io("list", self.path(), error))?;
        let mut names = listed.unwrap_or_default();
        names.retain(|name| name != "lost+found" && !name.starts_with("owner."));
        names.sort_unstable();
        Ok(names)
    }

    /// `None` if there is no such file.
    pub fn open(&self, name: &str, access: Access) -> Result<Option<File>> {
        let path = self.path_of(name);
        let inner = unless_absent(self.0.open(name, access)).map_err(|error| Error::io("open", &path, error))?;
        Ok(inner.map(|inner| File { inner, path }))
    }

    pub fn create(&self, name: &str) -> Result<File> {
        let path = self.path_of(name);
        let inner = self.0.open(name, Access::Create).map_err(|error| Error::io("create", &path, error))?;
        Ok(File { inner, path })
    }

    /// The whole of a file, or `None` if there is none.
    pub fn read(&self, name: &str) -> Result<Option<Vec<u8>>> {
        let Some(file) = self.open(name, Access::Read)? else { return Ok(None) };
        let mut bytes = vec![0; file.size()? as usize];
        let read = file.read_at(0, &mut bytes)?;
        bytes.truncate(read);
        Ok(Some(bytes))
    }

    pub fn rename(&self, from: &str, to: &str) -> Result<()> {
        self.0.rename(from, to).map_err(|error| Error::io("rename", self.path_of(from), error))
    }

    /// A file that is already gone is no error.
    pub fn remove(&self, name: &str) -> Result<()> {
        unless_absent(self.0.remove(name)).map(drop).map_err(|error| Error::io("remove", self.path_of(name), error))
    }

    pub fn sync(&self) -> Result<()> {
        self.0.sync_directory().map_err(|error| Error::io("sync", self.path(), error))
    }
}

fn unless_absent<T>(result: io::Result<T>) -> io::Result<Option<T>> {
    match result {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
        other => other.map(Some),
    }
}

pub(crate) struct File {
    inner: Box<dyn DiskFile>,
    path: PathBuf,
}

impl File {
    pub fn path(&self) -> &Path {
        &self.path
    }

    pub fn size(&self) -> Result<u64> {
        self.inner.size().map_err(|error| Error::io("measure", &self.path, error))
    }

    pub fn read_at(&self, offset: u64, buffer: &mut [u8]) -> Result<usize> {
        self.inner.read_at(offset, buffer).map_err(|error| Error::io("read", &self.path, error))
    }

    pub fn write_at(&self, offset: u64, bytes: &[u8]) -> Result<()> {
        self.inner.write_at(offset, bytes).map_err(|error| Error::io("write", &self.path, error))
    }

    pub fn truncate(&self, size: u64) -> Result<()> {
        self.inner.truncate(size).map_err(|error| Error::io("truncate", &self.path, error))
    }

    pub fn sync(&self) -> Result<()> {
        self.inner.sync().map_err(|error| Error::io("sync", &self.path, error))
    }
}
