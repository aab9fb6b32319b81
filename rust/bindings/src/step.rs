//! `Step`: the operation that calls a function.

use std::mem::replace;
use std::sync::Arc;

use perdure_core::key::Hash;
use perdure_core::run::StepOptions;
use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::types::{PyBytes, PyDict, PyTuple};
use pyo3::{PyTraverseError, PyVisit};
use smallvec::SmallVec;

use crate::calls::method;
use crate::context::BaseContext;
use crate::lazy::{Lazy, intern};
use crate::op::{Op, refuse_operation};
use crate::spec::{self, Described, Spec};
use crate::undo::Undo;
use crate::values::{Arguments, Described as DescribedPart, Parameters};

/// A call of a function, to be performed once and recorded.
#[pyclass(extends = Op, module = "perdure._native")]
pub struct Step {
    #[pyo3(get, name = "_function")]
    pub function: Py<PyAny>,
    pub compensation: Option<Box<Undo>>,
    pub arguments: Arguments,
    /// What is fingerprinted and previewed in place of the arguments.
    identity: Option<Box<Arguments>>,
    pub options: Arc<StepOptions>,
    /// The fields of its function's spec that the call has changed, with their values.
    changes: SmallVec<[(Py<PyAny>, Py<PyAny>); 2]>,
}

impl Step {
    #[inline]
    pub fn create<'py>(context: &Bound<'py, BaseContext>, call: Described<'py>) -> PyResult<Bound<'py, Self>> {
        let py = context.py();
        let arguments = Arguments::capture(&call.args, call.kwargs.as_ref(), context.get().is_format_1())?;
        // An operation is not data, so however deep it lies in the arguments it is among the references.
        for reference in arguments.references() {
            refuse_operation(reference.bind(py))?;
        }
        let Spec { object, name, options, has_identity } = call.spec;
        let identity = has_identity.then(|| capture_identity(&object.bind(py).getattr("identity")?)).transpose()?;
        let (function, changes) = (call.function.unbind(), SmallVec::new());
        let step = Self { function, compensation: None, arguments, identity, options, changes };
        Bound::new(py, PyClassInitializer::from(Op::new(context, name, object)?).add_subclass(step))
    }

    fn identifying(&self) -> &Arguments {
        self.identity.as_deref().unwrap_or(&self.arguments)
    }

    pub fn fingerprint(&self) -> Hash {
        self.identifying().fingerprint().to_be_bytes()
    }

    /// Whether it has something to take a soft fingerprint of.
    pub fn has_objects(&self) -> bool {
        self.identity.is_none() && (!self.options.is_global || !self.arguments.references().is_empty())
    }

    /// With the digests of its parts, if it leaves something out.
    #[inline]
    pub fn preview(step: &Bound<'_, Self>) -> PyResult<(String, Vec<u8>)> {
        Ok(step.try_borrow()?.identifying().preview(step.py(), parameters_of(step)?.get()))
    }

    fn change(step: &Bound<'_, Self>, option: &Bound<'_, PyAny>, value: &Bound<'_, PyAny>) -> PyResult<()> {
        let (field, checked) = spec::check_option(&context_of(step), option, value)?;
        if value.is_none() {
            return Ok(());
        }
        let name = field.extract::<&str>()?;
        if name == "identity" {
            let identity = capture_identity(value)?;
            let _replaced = step.try_borrow_mut()?.identity.replace(identity);
            return Ok(());
        }
        let mut this = step.try_borrow_mut()?;
        let options = Arc::make_mut(&mut this.options);
        spec::set_option(options, name, &checked)?;
        options.level_from_call |= name == "level";
        if name == "name" {
            let _replaced = replace(&mut this.as_super().label, checked.clone().cast_into()?.unbind());
        }
        this.changes.push((field.unbind(), checked.unbind()));
        Ok(())
    }
}

fn capture_identity(value: &Bound<'_, PyAny>) -> PyResult<Box<Arguments>> {
    let py = value.py();
    let identity = Arguments::capture(&PyTuple::new(py, [value])?, None, false)?;
    let Some(object) = identity.references().first() else { return Ok(Box::new(identity)) };
    Err(PyTypeError::new_err(format!(
        "a step's identity must be data, and this has an object of type {}, whose contents would not count; \
         give the strings, numbers or dataclasses that say what the step is asked",
        object.bind(py).get_type().qualname()?
    )))
}

/// The borrow ends here, because the context's methods may look at the step.
fn context_of<'py>(step: &Bound<'py, Step>) -> Bound<'py, BaseContext> {
    step.as_super().borrow().context.bind(step.py()).clone()
}

fn parameters_of<'py>(step: &Bound<'py, Step>) -> PyResult<Bound<'py, Parameters>> {
    let py = step.py();
    if step.try_borrow()?.identity.is_some() {
        static UNKNOWN: Lazy<Py<Parameters>> = Lazy::new();
        return UNKNOWN.import(py, "perdure._api.parameters", "UNKNOWN").cloned();
    }
    Ok(step.as_super().try_borrow()?.request.bind(py).getattr(intern!(py, "parameters"))?.cast_into()?)
}

/// Building the step has raised in workflow code, so it must not also be reported as never yielded.
fn abandon(step: &Bound<'_, Step>) {
    step.as_super().borrow().mark_taken();
}

#[pymethods]
impl Step {
    /// Set options for this call, over those of `@step`.
    #[pyo3(signature = (**options))]
    fn options<'py>(slf: Bound<'py, Self>, options: Option<Bound<'py, PyDict>>) -> PyResult<Bound<'py, Self>> {
        for (option, value) in options.into_iter().flatten() {
            Self::change(&slf, &option, &value).inspect_err(|_| abandon(&slf))?;
        }
        Ok(slf)
    }

    /// Record a compensation with the step's intent.
    #[pyo3(signature = (r#fn, /, *args, **kwargs))]
    fn undo<'py>(
        slf: Bound<'py, Self>,
        r#fn: &Bound<'py, PyAny>,
        args: &Bound<'py, PyTuple>,
        kwargs: Option<&Bound<'py, PyDict>>,
    ) -> PyResult<Bound<'py, Self>> {
        let undo = Undo::create(&context_of(&slf), r#fn, args, kwargs).inspect_err(|_| abandon(&slf))?;
        let mut this = slf.try_borrow_mut()?;
        let mut last = &mut this.compensation;
        while let Some(earlier) = last {
            last = &mut earlier.next;
        }
        *last = Some(Box::new(undo));
        drop(this);
        Ok(slf)
    }

    /// Its function's spec, with the call's options.
    #[getter]
    fn _spec<'py>(slf: &Bound<'py, Self>) -> PyResult<Bound<'py, PyAny>> {
        let (py, this) = (slf.py(), slf.try_borrow()?);
        let (spec, changes) = (this.as_super().request.bind(py).clone(), PyDict::new(py));
        this.changes.iter().try_for_each(|(field, value)| changes.set_item(field, value))?;
        drop(this);
        if changes.is_empty() { Ok(spec) } else { method!(spec, changed(changes)) }
    }

    #[getter]
    fn _fingerprint<'py>(&self, py: Python<'py>) -> Bound<'py, PyBytes> {
        PyBytes::new(py, &self.fingerprint())
    }

    /// What is not data in its function and its arguments.
    fn _objects(&self, py: Python<'_>) -> Vec<Py<PyAny>> {
        if self.identity.is_some() {
            return Vec::new();
        }
        let function = (!self.options.is_global).then_some(&self.function);
        function.into_iter().chain(self.arguments.references()).map(|object| object.clone_ref(py)).collect()
    }

    /// A fresh copy of the arguments as they were when the step was made.
    fn _arguments<'py>(&self, py: Python<'py>) -> PyResult<(Bound<'py, PyTuple>, Bound<'py, PyDict>)> {
        self.arguments.restore(py).map(|(args, kwargs)| (args, kwargs.unwrap_or_else(|| PyDict::new(py))))
    }

    fn _preview(slf: &Bound<'_, Self>) -> PyResult<String> {
        Ok(Self::preview(slf)?.0)
    }

    fn _parts(slf: &Bound<'_, Self>) -> PyResult<(Vec<u8>, Vec<DescribedPart>)> {
        Ok(slf.try_borrow()?.identifying().parts(slf.py(), parameters_of(slf)?.get()))
    }

    fn __traverse__(&self, visit: PyVisit<'_>) -> Result<(), PyTraverseError> {
        visit.call(&self.function)?;
        self.compensation.iter().try_for_each(|undo| undo.traverse(&visit))?;
        self.changes.iter().try_for_each(|(_, value)| visit.call(value))?;
        self.identity.iter().try_for_each(|identity| identity.traverse(&visit))?;
        self.arguments.traverse(&visit)
    }
}
