//! The real disk, on Unix.

use std::fs::{self, DirBuilder, File, TryLockError};
use std::hash::{BuildHasher, RandomState};
use std::io::{self, ErrorKind};
use std::os::unix::fs::{DirBuilderExt, FileExt, MetadataExt, OpenOptionsExt, fchown};
use std::path::{self, Path, PathBuf};

use super::{Access, Disk, DiskFile, DiskLock};
use crate::manifest;

/// A directory in the file system. It and the files made in it are private to their user.
pub struct OsDisk {
    path: PathBuf,
}

impl OsDisk {
    /// A relative path is resolved now, so that a later change of working directory does not move the journal.
    pub fn new(path: impl AsRef<Path>) -> Self {
        let path = path.as_ref();
        Self { path: path::absolute(path).unwrap_or_else(|_| path.into()) }
    }

    /// Always a new file, so that root never empties or gives away one that a link of that name leads to.
    fn create(&self, path: &Path) -> io::Result<File> {
        let create_new = || File::options().read(true).write(true).create_new(true).mode(0o600).open(path);
        let file = match create_new() {
            Err(error) if error.kind() == ErrorKind::AlreadyExists => fs::remove_file(path).and_then(|()| create_new()),
            created => created,
        }?;
        // What root makes, as under sudo, must not lock the journal's own user out.
        if file.metadata()?.uid() == 0 {
            let like = fs::symlink_metadata(self.path.join(manifest::NAME)).or_else(|_| fs::metadata(&self.path))?;
            // Some file systems have no owners to change, and a container's root may lack the right.
            let _ = fchown(&file, Some(like.uid()), Some(like.gid()));
        }
        Ok(file)
    }
}

fn create_durably(path: &Path, mode: u32) -> io::Result<()> {
    let Some(parent) = path.parent().filter(|_| !path.is_dir()) else { return Ok(()) };
    create_durably(parent, 0o777)?;
    match DirBuilder::new().mode(mode).create(path) {
        Err(error) if error.kind() != ErrorKind::AlreadyExists => Err(error),
        Err(_) if !path.is_dir() => Err(ErrorKind::NotADirectory.into()),
        _ => File::open(parent)?.sync_all(),
    }
}

/// The parent of a mount point may be on a file system that has no sync, such as a read-only image.
fn unless_unsupported(error: io::Error) -> io::Result<()> {
    let unsupported = [ErrorKind::InvalidInput, ErrorKind::Unsupported, ErrorKind::ReadOnlyFilesystem];
    if unsupported.contains(&error.kind()) { Ok(()) } else { Err(error) }
}

impl Disk for OsDisk {
    fn path(&self) -> &Path {
        &self.path
    }

    fn create_directory(&self) -> io::Result<()> {
        // Whoever made an empty one may not have synced its name. Its parent need not be ours to read.
        if fs::read_dir(&self.path).is_ok_and(|mut entries| entries.next().is_none())
            && let Ok(parent) = File::open(self.path.join(".."))
        {
            return parent.sync_all().or_else(unless_unsupported);
        }
        create_durably(&self.path, 0o700)
    }

    /// Locks the directory itself: a lock file could be deleted by someone tidying up, and let in a second writer.
    fn try_lock(&self) -> io::Result<Option<Box<dyn DiskLock>>> {
        let directory = File::open(&self.path)?;
        match directory.try_lock() {
            Ok(()) => Ok(Some(Box::new(directory))),
            Err(TryLockError::WouldBlock) => Ok(None),
            Err(TryLockError::Error(error)) => Err(error),
        }
    }

    fn list(&self) -> io::Result<Vec<String>> {
        fs::read_dir(&self.path)?.map(|entry| Ok(entry?.file_name().to_string_lossy().into_owned())).collect()
    }

    fn open(&self, name: &str, access: Access) -> io::Result<Box<dyn DiskFile>> {
        let path = self.path.join(name);
        Ok(Box::new(match access {
            Access::Read => File::open(path),
            Access::Write => File::options().read(true).write(true).open(path),
            Access::Create => self.create(&path),
        }?))
    }

    fn rename(&self, from: &str, to: &str) -> io::Result<()> {
        fs::rename(self.path.join(from), self.path.join(to))
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        fs::remove_file(self.path.join(name))
    }

    fn sync_directory(&self) -> io::Result<()> {
        File::open(&self.path)?.sync_all()
    }

    fn random(&self) -> u64 {
        RandomState::new().hash_one(std::process::id())
    }
}

impl DiskFile for File {
    fn size(&self) -> io::Result<u64> {
        Ok(self.metadata()?.len())
    }

    fn read_at(&self, offset: u64, buffer: &mut [u8]) -> io::Result<usize> {
        let mut filled = 0;
        while filled < buffer.len() {
            match FileExt::read_at(self, &mut buffer[filled..], offset + filled as u64) {
                Ok(0) => break,
                Ok(read) => filled += read,
                Err(error) if error.kind() == ErrorKind::Interrupted => {}
                Err(error) => return Err(error),
            }
        }
        Ok(filled)
    }

    fn write_at(&self, offset: u64, bytes: &[u8]) -> io::Result<()> {
        self.write_all_at(bytes, offset)
    }

    fn truncate(&self, size: u64) -> io::Result<()> {
        self.set_len(size)
    }

    fn sync(&self) -> io::Result<()> {
        self.sync_data()
    }
}

impl DiskLock for File {
    fn release(self: Box<Self>) {
        // Should this fail, closing the descriptor still frees the lock, once no child shares it.
        let _ = self.unlock();
    }
}
