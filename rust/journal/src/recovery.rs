//! Opens a journal. Everything is read and judged first, and only then does a writer change anything.

use std::io;
use std::ops::Range;
use std::sync::Arc;

use crate::disk::{Access, Directory};
use crate::error::{Error, Result};
use crate::index::Index;
use crate::loader::Loader;
use crate::manifest::Manifest;
use crate::outline::Outline;
use crate::reader::Reader;
use crate::segment::{HEADER_BYTES, Segment, SegmentId};
use crate::tail::{Tail, Verdict};

/// Holds the last torn tail that was wiped, for whoever wants to look into it.
const TORN_NAME: &str = "perdure.torn";

pub(crate) struct Recovered {
    pub manifest: Manifest,
    pub index: Index,
    pub active: Arc<Segment>,
    pub tail: Tail,
    /// Outlines of sealed segments whose index files were unusable.
    rebuilt: Vec<(SegmentId, u64, Outline)>,
}

/// Opens the files of the current manifest. A writer's compaction may remove one first, so while the outcome is not
/// `complete` and the manifest has changed, it tries again.
pub(crate) fn with_manifest<T>(
    directory: &Directory,
    open: impl Fn(&Manifest) -> T,
    complete: impl Fn(&T) -> bool,
) -> Result<(Manifest, T)> {
    let load = || Manifest::load(directory)?.ok_or_else(|| Error::Missing(directory.path().into()));
    loop {
        let manifest = load()?;
        let opened = open(&manifest);
        if complete(&opened) || load()? == manifest {
            return Ok((manifest, opened));
        }
    }
}

/// The manifest with its sealed and active segments, held open so that no compaction can take them away.
pub(crate) fn pin(directory: &Directory) -> Result<(Manifest, Vec<Arc<Segment>>, Arc<Segment>)> {
    let open = |manifest: &Manifest| -> Result<_> {
        manifest.leftovers(directory)?;
        Ok((open_sealed(directory, manifest)?, Segment::open(directory, manifest.active, Access::Read)?))
    };
    let (manifest, opened) = with_manifest(directory, open, Result::is_ok)?;
    opened.map(|(sealed, active)| (manifest, sealed, Arc::new(active)))
}

pub(crate) fn open_for_reading(directory: &Directory) -> Result<Recovered> {
    let (manifest, sealed, active) = pin(directory)?;
    load(directory, manifest, sealed, active)
}

/// The caller holds the lock. All that is recovered is durable when this returns, and the epoch has risen.
pub(crate) fn open_for_writing(directory: &Directory) -> Result<Recovered> {
    let (manifest, active) = match Manifest::load(directory)? {
        Some(manifest) => {
            let active = Segment::open(directory, manifest.active, Access::Write)?;
            (manifest, active)
        }
        None => {
            let id = SegmentId { start: 0, generation: 0, salt: directory.random() as u32 };
            let manifest = Manifest { epoch: 0, synced: HEADER_BYTES, last_stream: 0, sealed: Vec::new(), active: id };
            (manifest, Segment::create_durably(directory, id)?)
        }
    };
    let sealed = open_sealed(directory, &manifest)?;
    let leftovers = manifest.leftovers(directory)?;
    let mut recovered = load(directory, manifest, sealed, Arc::new(active))?;

    if recovered.manifest.epoch > 0 {
        repair(directory, &recovered.active, &mut recovered.tail)?;
    }
    recovered.manifest.epoch += 1;
    recovered.manifest.synced = recovered.tail.vouched;
    recovered.manifest.store(directory)?;
    // Only now is it certain that no older manifest, which may name these files, comes back after a power loss.
    remove_all(directory, leftovers)?;
    for (id, size, outline) in recovered.rebuilt.drain(..) {
        outline.store(directory, id, size);
    }
    Ok(recovered)
}

pub(crate) fn remove_all(directory: &Directory, names: Vec<String>) -> Result<()> {
    names.iter().try_for_each(|name| directory.remove(name))?;
    if names.is_empty() { Ok(()) } else { directory.sync() }
}

fn open_sealed(directory: &Directory, manifest: &Manifest) -> Result<Vec<Arc<Segment>>> {
    manifest.sealed.iter().map(|&(id, _)| Segment::open(directory, id, Access::Read).map(Arc::new)).collect()
}

fn load(
    directory: &Directory,
    manifest: Manifest,
    sealed: Vec<Arc<Segment>>,
    active: Arc<Segment>,
) -> Result<Recovered> {
    let (mut loader, mut rebuilt) = (Loader::new(manifest.last_stream), Vec::new());
    for (segment, &(id, size)) in sealed.iter().zip(&manifest.sealed) {
        segment.check_header()?;
        let file_size = segment.file.size()?;
        if file_size < size {
            return Err(segment.corrupt(file_size, "the file is shorter than when it was sealed"));
        }
        if let Some(outline) = Outline::load(directory, id, size)? {
            loader.add(segment, size, &outline)?;
        } else {
            let outline = Outline::rebuild(segment, size)?;
            loader.add(segment, size, &outline)?;
            rebuilt.push((id, size, outline));
        }
    }
    active.check_header()?;
    let tail = Tail::examine(&active, manifest.synced)?.unless_corrupt(&active)?;
    loader.add(&active, tail.size, &tail.outline)?;
    Ok(Recovered { manifest, index: loader.finish()?, active, tail, rebuilt })
}

/// Wipes a torn tail, and makes all before it durable.
fn repair(directory: &Directory, active: &Segment, tail: &mut Tail) -> Result<()> {
    write_again(active, tail.vouched.saturating_sub(active.id.start).max(HEADER_BYTES)..tail.size)?;
    if tail.verdict == Verdict::Torn {
        let mut reader = Reader::new(active, tail.file_size);
        let copied = directory.create(TORN_NAME).and_then(|copy| {
            reader.copy(tail.size..tail.file_size, |offset, bytes| copy.write_at(offset - tail.size, bytes))
        });
        if copied.is_err() {
            directory.remove(TORN_NAME)?;
        }
    }
    // Even if it looks clean: an earlier repair may have been killed before its wipe reached the disk.
    active.file.truncate(tail.size)?;
    active.sync()?;
    (tail.file_size, tail.vouched) = (tail.size, active.id.start + tail.size);
    Ok(())
}

/// After a failed sync the page cache shows frames that the disk lacks, and only writing them again stores them.
fn write_again(active: &Segment, frames: Range<u64>) -> Result<()> {
    Reader::new(active, frames.end).copy(frames.clone(), |offset, bytes| active.file.write_at(offset, bytes))?;
    // The cache may have dropped them since they were examined. Now that they are dirty, it cannot.
    let (mut reader, mut offset) = (Reader::new(active, frames.end), frames.start);
    while offset < frames.end {
        let Some(frame) = reader.try_frame(offset)? else {
            let changed = io::Error::other("its unsynced end changed while it was being read; open the journal again");
            return Err(Error::io("recover", active.file.path(), changed));
        };
        offset += u64::from(frame.place.size);
    }
    Ok(())
}
