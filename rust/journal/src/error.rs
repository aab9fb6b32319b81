//! What can go wrong. Errors are cloned to every waiter of a failed commit.

use std::io;
use std::path::PathBuf;
use std::sync::Arc;

pub type Result<T> = std::result::Result<T, Error>;

#[derive(Clone, Debug, thiserror::Error)]
pub enum Error {
    #[error("could not {action} {path:?}: {source}")]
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
