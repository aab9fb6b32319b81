//! State that the GIL guards.

use std::ops::Deref;

/// Lets a Python class hold cells and reference counts that are not atomic.
///
/// The module tells a free-threaded Python to turn the GIL on, and nothing in here is touched or dropped without it.
#[derive(Default)]
pub struct Gil<T>(pub T);

// SAFETY: only methods of Python classes reach it, and none takes it into `Python::detach`.
unsafe impl<T> Send for Gil<T> {}
// SAFETY: the same.
unsafe impl<T> Sync for Gil<T> {}

impl<T> Deref for Gil<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.0
    }
}
