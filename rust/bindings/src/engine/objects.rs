//! The Python objects behind the core's handles.

use std::cell::RefCell;

use perdure_core::{Handle, Handles};
use pyo3::prelude::*;
use pyo3::{PyTraverseError, PyVisit};

/// A step has its context variables beside it.
type Entry = Option<(Py<PyAny>, Option<Py<PyAny>>)>;

#[derive(Default)]
pub struct Objects {
    handles: Handles,
    entries: RefCell<Vec<Entry>>,
}

impl Objects {
    #[inline]
    pub fn hold(&self, object: Bound<'_, PyAny>) -> Handle {
        self.hold_with(object, None)
    }

    #[inline]
    pub fn hold_with(&self, object: Bound<'_, PyAny>, variables: Option<Bound<'_, PyAny>>) -> Handle {
        let (handle, mut entries) = (self.handles.allocate(), self.entries.borrow_mut());
        if entries.len() <= handle.number() {
            entries.resize_with(handle.number() + 1, || None);
        }
        entries[handle.number()] = Some((object.unbind(), variables.map(Bound::unbind)));
        handle
    }

    /// `None` once the garbage collector has emptied the table.
    #[inline]
    pub fn get<'py>(&self, py: Python<'py>, handle: &Handle) -> Bound<'py, PyAny> {
        let entries = self.entries.borrow();
        entries
            .get(handle.number())
            .and_then(Option::as_ref)
            .map_or_else(|| py.None(), |(object, _)| object.clone_ref(py))
            .into_bound(py)
    }

    pub fn variables<'py>(&self, py: Python<'py>, handle: &Handle) -> Option<Bound<'py, PyAny>> {
        Some(self.entries.borrow().get(handle.number())?.as_ref()?.1.as_ref()?.bind(py).clone())
    }

    /// Frees the objects that the core no longer refers to.
    #[inline]
    pub fn sweep(&self, py: Python<'_>) {
        while let Some(number) = self.handles.take_released() {
            let entry = self.entries.borrow_mut().get_mut(number).and_then(Option::take);
            if let Some((object, variables)) = entry {
                object.drop_ref(py);
                variables.into_iter().for_each(|variables| variables.drop_ref(py));
            }
        }
    }

    pub fn traverse(&self, visit: &PyVisit<'_>) -> Result<(), PyTraverseError> {
        let Ok(entries) = self.entries.try_borrow() else { return Ok(()) };
        entries
            .iter()
            .flatten()
            .try_for_each(|(object, variables)| visit.call(object).and_then(|()| visit.call(variables)))
    }

    pub fn clear(&self) {
        let _entries = self.entries.take();
    }
}
