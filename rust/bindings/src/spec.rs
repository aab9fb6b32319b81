//! What a context says about a step's function and its options, and the caches that spare asking it once a step.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use perdure_core::request::LimitParts;
use perdure_core::run::{IfInterrupted, StepOptions};
use pyo3::prelude::*;
use pyo3::types::{PyBool, PyCFunction, PyDict, PyFloat, PyInt, PyString, PyTuple, PyType, PyWeakrefReference};

use crate::calls::method;
use crate::context::BaseContext;
use crate::entry::recorded_text;
use crate::lazy::{Lazy, intern};
use crate::op::refuse_operation;

/// The members of a Python spec that the core acts on.
const FIELDS: [&str; 19] = [
    "name",
    "module",
    "is_global",
    "renamed_from",
    "key",
    "is_async",
    "isolate",
    "timeout",
    "heartbeat",
    "level",
    "queue",
    "queue_key",
    "runs_on",
    "preview",
    "backfill",
    "if_interrupted",
    "verify",
    "observes",
    "version",
];

/// The Python spec, and the core's copy of it.
pub struct Spec {
    pub object: Py<PyAny>,
    pub name: Py<PyString>,
    pub options: Arc<StepOptions>,
    pub has_identity: bool,
}

pub fn text(value: &Bound<'_, PyAny>) -> PyResult<Arc<str>> {
    Ok(recorded_text(value.cast()?)?.into())
}

pub fn optional_text(value: &Bound<'_, PyAny>) -> PyResult<Option<Arc<str>>> {
    if value.is_none() { Ok(None) } else { text(value).map(Some) }
}

/// `value` has been checked. A field that only Python acts on is passed over.
pub fn set_option(options: &mut StepOptions, field: &str, value: &Bound<'_, PyAny>) -> PyResult<()> {
    let py = value.py();
    match field {
        "name" => options.name = text(value)?,
        "renamed_from" => options.renamed_from = value.try_iter()?.map(|name| text(&name?)).collect::<PyResult<_>>()?,
        "module" => options.module = optional_text(value)?,
        "is_global" => options.is_global = value.is_truthy()?,
        "key" => options.key = optional_text(value)?,
        "is_async" => options.is_async = value.is_truthy()?,
        "isolate" => options.is_isolated = value.is_truthy()?,
        "timeout" => options.timeout = value.extract()?,
        "heartbeat" => options.heartbeat = value.extract()?,
        "level" => options.level = value.extract()?,
        "queue" if !value.is_none() => {
            let limits: LimitParts = value.getattr(intern!(py, "_limits"))?.extract()?;
            options.queue = Some((text(&value.getattr(intern!(py, "name"))?)?, limits.into()));
        }
        "queue_key" => options.queue_key = optional_text(value)?,
        "runs_on" => options.runs_on = optional_text(value)?,
        "preview" => options.preview = value.is_truthy()?,
        "backfill" => options.backfill = value.is_truthy()?,
        "if_interrupted" => {
            options.if_interrupted = match value.extract() {
                Ok("rerun") => IfInterrupted::Rerun,
                Ok("halt") => IfInterrupted::Halt,
                Ok("raise") => IfInterrupted::Raise,
                _ => IfInterrupted::Probe,
            }
        }
        "verify" => options.verifies = !value.is_none(),
        "observes" => options.observes = value.is_truthy()?,
        "version" => options.version = value.extract()?,
        _ => {}
    }
    Ok(())
}

impl Spec {
    pub fn read(object: Bound<'_, PyAny>) -> PyResult<Self> {
        let mut options = StepOptions::default();
        FIELDS.iter().try_for_each(|field| set_option(&mut options, field, &object.getattr(field)?))?;
        let name = object.getattr(intern!(object.py(), "name"))?.cast_into()?.unbind();
        let has_identity = !object.getattr(intern!(object.py(), "identity"))?.is_none();
        Ok(Self { object: object.unbind(), name, options: Arc::new(options), has_identity })
    }

    fn clone_ref(&self, py: Python<'_>) -> Self {
        let (object, name) = (self.object.clone_ref(py), self.name.clone_ref(py));
        Self { object, name, options: Arc::clone(&self.options), has_identity: self.has_identity }
    }
}

/// A call, with the function taken out of any partials and bound methods.
pub struct Described<'py> {
    pub spec: Spec,
    pub function: Bound<'py, PyAny>,
    pub args: Bound<'py, PyTuple>,
    pub kwargs: Option<Bound<'py, PyDict>>,
}

#[inline]
pub fn describe<'py>(
    context: &Bound<'py, BaseContext>,
    callable: &Bound<'py, PyAny>,
    args: &Bound<'py, PyTuple>,
    kwargs: Option<&Bound<'py, PyDict>>,
) -> PyResult<Described<'py>> {
    static METHOD: Lazy<Py<PyType>> = Lazy::new();
    let py = context.py();
    let shape = shape_of(args, kwargs)?;
    if let Some(spec) = cached(callable, false, shape) {
        return Ok(Described { spec, function: callable.clone(), args: args.clone(), kwargs: kwargs.cloned() });
    }
    let is_method = callable.is_exact_instance(METHOD.import(py, "types", "MethodType")?);
    let inner = if is_method { callable.getattr(intern!(py, "__func__"))? } else { callable.clone() };
    if is_method && let Some(spec) = cached(&inner, true, shape) {
        let args: Vec<_> = [callable.getattr(intern!(py, "__self__"))?].into_iter().chain(args).collect();
        return Ok(Described { spec, function: inner, args: PyTuple::new(py, args)?, kwargs: kwargs.cloned() });
    }
    refuse_operation(callable)?;
    let kwargs = kwargs.cloned().unwrap_or_else(|| PyDict::new(py));
    let (spec, function, args, kwargs): (_, Bound<'py, PyAny>, _, _) =
        method!(context, _describe(callable, args, kwargs))?.extract()?;
    let spec = Spec::read(spec)?;
    if function.is(&inner) {
        remember(&function, is_method, shape, &spec)?;
    }
    Ok(Described { spec, function, args, kwargs })
}

/// Stands for the number of arguments and the keywords. Whether a call fits a function depends on nothing else.
#[inline]
fn shape_of(args: &Bound<'_, PyTuple>, kwargs: Option<&Bound<'_, PyDict>>) -> PyResult<isize> {
    let add = |shape: isize, (keyword, _): (Bound<'_, PyAny>, _)| Ok(shape.wrapping_add(keyword.hash()?));
    kwargs.into_iter().flatten().try_fold(args.len().cast_signed(), add)
}

// The cache of specs

const MAX_CACHED: usize = 4096;

struct Cached {
    spec: Spec,
    /// Its callback removes this entry when the function dies, which is before its address can be used again.
    _watch: Py<PyWeakrefReference>,
}

/// By the function's address, whether it is bound, and the shape of a call that fits it. Dropping an entry can run
/// Python code, so that is never done under the lock.
fn cache() -> MutexGuard<'static, BTreeMap<(usize, bool, isize), Cached>> {
    static CACHE: Mutex<BTreeMap<(usize, bool, isize), Cached>> = Mutex::new(BTreeMap::new());
    CACHE.lock().unwrap_or_else(PoisonError::into_inner)
}

fn cached(function: &Bound<'_, PyAny>, is_method: bool, shape: isize) -> Option<Spec> {
    cache().get(&(function.as_ptr().addr(), is_method, shape)).map(|cached| cached.spec.clone_ref(function.py()))
}

/// Does nothing unless `function` is a plain function: other callables may describe themselves anew each time.
fn remember(function: &Bound<'_, PyAny>, is_method: bool, shape: isize, spec: &Spec) -> PyResult<()> {
    static FUNCTION_TYPE: Lazy<Py<PyType>> = Lazy::new();
    let py = function.py();
    if !function.is_exact_instance(FUNCTION_TYPE.import(py, "types", "FunctionType")?) {
        return Ok(());
    }
    let key = (function.as_ptr().addr(), is_method, shape);
    let forget = PyCFunction::new_closure(py, None, None, move |_, _| {
        let _removed = cache().remove(&key);
    })?;
    let entry = Cached { spec: spec.clone_ref(py), _watch: PyWeakrefReference::new_with(function, forget)?.unbind() };
    let mut cache = cache();
    let evicted = (cache.len() >= MAX_CACHED).then(|| std::mem::take(&mut *cache));
    let replaced = cache.insert(key, entry);
    drop(cache);
    drop((evicted, replaced));
    Ok(())
}

// The cache of checked options

const CHECKED_OPTIONS: usize = 61;

/// An option and its value as they were given, and the field and value of the spec that they stand for.
type Checked = [Py<PyAny>; 4];

/// Gives the field and its value. Most options are constants in the code, so the same objects come again and again.
pub fn check_option<'py>(
    context: &Bound<'py, BaseContext>,
    option: &Bound<'py, PyAny>,
    value: &Bound<'py, PyAny>,
) -> PyResult<(Bound<'py, PyAny>, Bound<'py, PyAny>)> {
    static CACHE: Mutex<[Option<Checked>; CHECKED_OPTIONS]> = Mutex::new([const { None }; CHECKED_OPTIONS]);
    let (py, at) = (context.py(), (option.as_ptr().addr() ^ value.as_ptr().addr()) % CHECKED_OPTIONS);
    let cache = || CACHE.lock().unwrap_or_else(PoisonError::into_inner);
    if let Some([.., field, checked]) =
        cache()[at].as_ref().filter(|[given, as_given, ..]| given.is(option) && as_given.is(value))
    {
        return Ok((field.bind(py).clone(), checked.bind(py).clone()));
    }
    let (field, checked): (Bound<'py, PyAny>, Bound<'py, PyAny>) =
        method!(context, _check_option(option, value))?.extract()?;
    let is_constant = value.is_exact_instance_of::<PyInt>()
        || value.is_exact_instance_of::<PyFloat>()
        || value.is_exact_instance_of::<PyString>()
        || value.is_exact_instance_of::<PyBool>();
    if is_constant {
        let _replaced = cache()[at].replace([option, value, &field, &checked].map(|each| each.clone().unbind()));
    }
    Ok((field, checked))
}
