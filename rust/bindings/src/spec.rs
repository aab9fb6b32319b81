//! What a context says about a step's function, and the cache that spares asking it once a step.

use std::collections::BTreeMap;
use std::sync::{Mutex, MutexGuard, PoisonError};

use pyo3::intern;
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::{PyBytes, PyCFunction, PyString, PyType, PyWeakrefReference};

/// The Python spec, with the attributes that native code needs read out of it.
pub struct Spec {
    pub object: Py<PyAny>,
    pub name: Py<PyString>,
    pub tag: Py<PyBytes>,
    pub traits: Traits,
}

#[derive(Clone, Copy)]
pub struct Traits {
    pub plain: bool,
    pub simple: bool,
    pub is_async: bool,
}

impl Spec {
    pub fn read(object: Bound<'_, PyAny>) -> PyResult<Self> {
        let py = object.py();
        let is = |name| object.getattr(name)?.is_truthy();
        Ok(Self {
            name: object.getattr(intern!(py, "name"))?.cast_into()?.unbind(),
            tag: object.getattr(intern!(py, "tag"))?.cast_into()?.unbind(),
            traits: Traits {
                plain: is(intern!(py, "plain"))?,
                simple: is(intern!(py, "simple"))?,
                is_async: is(intern!(py, "is_async"))?,
            },
            object: object.unbind(),
        })
    }

    fn clone_ref(&self, py: Python<'_>) -> Self {
        let Self { object, name, tag, traits } = self;
        Self { object: object.clone_ref(py), name: name.clone_ref(py), tag: tag.clone_ref(py), traits: *traits }
    }
}

const MAX_CACHED: usize = 4096;

struct Cached {
    spec: Spec,
    /// Its callback removes this entry when the function dies, which is before its address can be used again.
    _watch: Py<PyWeakrefReference>,
}

/// By the function's address. Dropping an entry can run Python code, so that is never done under the lock.
fn cache() -> MutexGuard<'static, BTreeMap<usize, Cached>> {
    static CACHE: Mutex<BTreeMap<usize, Cached>> = Mutex::new(BTreeMap::new());
    CACHE.lock().unwrap_or_else(PoisonError::into_inner)
}

pub fn cached(function: &Bound<'_, PyAny>) -> Option<Spec> {
    cache().get(&function.as_ptr().addr()).map(|cached| cached.spec.clone_ref(function.py()))
}

/// Does nothing unless `function` is a plain function: other callables may describe themselves anew each time.
pub fn remember(function: &Bound<'_, PyAny>, spec: &Spec) -> PyResult<()> {
    static FUNCTION_TYPE: PyOnceLock<Py<PyType>> = PyOnceLock::new();
    let py = function.py();
    if !function.is_exact_instance(FUNCTION_TYPE.import(py, "types", "FunctionType")?) {
        return Ok(());
    }
    let address = function.as_ptr().addr();
    let forget = PyCFunction::new_closure(py, None, None, move |_, _| {
        let _removed = cache().remove(&address);
    })?;
    let entry = Cached { spec: spec.clone_ref(py), _watch: PyWeakrefReference::new_with(function, forget)?.unbind() };
    let mut cache = cache();
    let evicted = (cache.len() >= MAX_CACHED).then(|| std::mem::take(&mut *cache));
    let replaced = cache.insert(address, entry);
    drop(cache);
    drop((evicted, replaced));
    Ok(())
}
