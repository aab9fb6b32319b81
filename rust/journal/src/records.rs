//! Consecutive records of one stream, held in one buffer so that a long history costs two allocations.

/// Where a record ends in the buffer, and who wrote it. It starts where the one before it ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Span {
    end: usize,
    epoch: u64,
}

/// Consecutive records of one stream. Build one with [`Records::new`] and [`Records::push`].
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Records {
    first: u64,
    bytes: Vec<u8>,
    spans: Vec<Span>,
}

impl Records {
    /// No records yet; the first to be pushed has index `first` in its stream.
    pub fn new(first: u64) -> Self {
        Self { first, ..Self::default() }
    }

    /// Makes room for `records` more records of `bytes` bytes in all.
    pub fn reserve(&mut self, records: usize, bytes: usize) {
        self.spans.reserve(records);
        self.bytes.reserve(bytes);
    }

    pub fn push(&mut self, record: &[u8], epoch: u64) {
        self.bytes.extend_from_slice(record);
        self.spans.push(Span { end: self.bytes.len(), epoch });
    }

    /// The index in its stream of the first record here.
    pub fn first(&self) -> u64 {
        self.first
    }

    pub fn len(&self) -> usize {
        self.spans.len()
    }

    /// The size of all the records together.
    pub fn bytes(&self) -> usize {
        self.bytes.len()
    }

    pub fn is_empty(&self) -> bool {
        self.spans.is_empty()
    }

    /// The record at `index`, counted from the first one here. Panics if there is none.
    pub fn get(&self, index: usize) -> &[u8] {
        let start = index.checked_sub(1).map_or(0, |before| self.spans[before].end);
        &self.bytes[start..self.spans[index].end]
    }

    /// The epoch of the writer that first wrote the record at `index`. Panics if there is none.
    pub fn epoch(&self, index: usize) -> u64 {
        self.spans[index].epoch
    }

    pub fn iter(&self) -> impl ExactSizeIterator<Item = &[u8]> {
        (0..self.len()).map(|index| self.get(index))
    }
}
