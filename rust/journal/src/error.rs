//! What can go wrong. Errors are cloned to every waiter of a failed commit.

use std::io::{self, ErrorKind};
use std::path::PathBuf;
use std::sync::Arc;

pub type Result<T> = std::result::Result<T, Error>;

#[derive(Clone, Debug, thiserror::Error)]
pub enum Error {
    #[error("could not {action} {path:?}: {source}{}", remedy(.source))]
    Io { action: &'static str, path: PathBuf, source: Arc<io::Error> },

    #[error(
        "{0}. Nothing was changed: restore a backup, or copy out the undamaged runs with `perdure fsck --salvage DEST`"
    )]
    Corrupt(Damage),

    #[error("the journal at {0:?} already has a writer; close that one, or open this one read-only")]
    Locked(PathBuf),

    #[error("there is no journal at {0:?}; check the path")]
    Missing(PathBuf),

    #[error("{path:?} holds other files (such as {file:?}) and no journal; give the journal a directory of its own")]
    Foreign { path: PathBuf, file: String },

    #[error("{0:?} is not empty; give a new or empty directory")]
    Occupied(PathBuf),

    #[error("{path:?} has format version {version}, which is newer than this perdure can read; upgrade perdure")]
    NewerFormat { path: PathBuf, version: u32 },

    #[error("stream {stream:?} has {actual} records, not the expected {expected}; nothing was appended")]
    Conflict { stream: String, expected: u64, actual: u64 },

    /// The caller asked for something outside the limits. Nothing was changed.
    #[error("{0}")]
    Invalid(String),

    #[error("the journal stopped after a failure, and must be reopened once the cause is fixed: {0}")]
    Poisoned(Box<Error>),

    #[error("the journal was opened read-only")]
    ReadOnly,

    #[error("the journal is closed")]
    Closed,

    #[error("this journal belongs to the process that this one was forked from; open a new one here")]
    Forked,
}

fn remedy(error: &io::Error) -> &'static str {
    /// EMFILE, which has no kind of its own.
    const TOO_MANY_OPEN_FILES: i32 = 24;
    match error.kind() {
        ErrorKind::StorageFull | ErrorKind::QuotaExceeded => "; free some space on that disk",
        ErrorKind::PermissionDenied => "; run as the user who owns the journal, or change its permissions",
        ErrorKind::ReadOnlyFilesystem => "; open the journal read-only, or copy it to a disk that can be written",
        ErrorKind::NotADirectory => "; a journal is a directory, so give the path of one",
        _ if error.raw_os_error() == Some(TOO_MANY_OPEN_FILES) => "; raise the limit, with `ulimit -n`",
        _ => "",
    }
}

/// A place where data that had been synced is no longer as it was written.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{file:?} is damaged at offset {offset}: {problem}")]
pub struct Damage {
    pub file: PathBuf,
    pub offset: u64,
    pub problem: &'static str,
}

impl Error {
    pub(crate) fn io(action: &'static str, path: impl Into<PathBuf>, source: io::Error) -> Self {
        Self::Io { action, path: path.into(), source: Arc::new(source) }
    }

    pub(crate) fn corrupt(file: impl Into<PathBuf>, offset: u64, problem: &'static str) -> Self {
        Self::Corrupt(Damage { file: file.into(), offset, problem })
    }
}
