//! `Step`: the operation that calls a function.

use std::mem::replace;

use perdure_journal::key::{Hash, request_hash};
use pyo3::prelude::*;
use pyo3::types::{PyBytes, PyDict, PyTuple};
use pyo3::{PyTraverseError, PyVisit, intern};

use crate::context::BaseContext;
use crate::op::{Op, refuse_operation};
use crate::spec::{Spec, Traits};
use crate::values::Arguments;

/// A call of a function, to be performed once and recorded.
#[pyclass(extends = Op, module = "perdure._native")]
pub struct Step {
    #[pyo3(get, name = "_function")]
    pub function: Py<PyAny>,
    #[pyo3(get, name = "_undo")]
    compensation: Option<Py<PyAny>>,
    pub arguments: Arguments,
    tag: Py<PyBytes>,
    pub traits: Traits,
}

impl Step {
    pub fn create<'py>(
        context: &Bound<'py, BaseContext>,
        spec: Spec,
        function: &Bound<'py, PyAny>,
        args: &Bound<'py, PyTuple>,
        kwargs: Option<&Bound<'py, PyDict>>,
    ) -> PyResult<Bound<'py, Self>> {
        let py = context.py();
        let arguments = Arguments::capture(args, kwargs)?;
        // An operation is not data, so however deep it lies in the arguments it is among the references.
        for reference in arguments.references() {
            refuse_operation(reference.bind(py))?;
        }
        let Spec { object, name, tag, traits } = spec;
        let step = Self { function: function.clone().unbind(), compensation: None, arguments, tag, traits };
        Bound::new(py, PyClassInitializer::from(Op::new(context, name, object)?).add_subclass(step))
    }

    /// What the step asks for, if replay may answer it without the driver.
    pub fn plain_request(&self, py: Python<'_>) -> Option<Hash> {
        (self.traits.plain && self.compensation.is_none())
            .then(|| request_hash(self.tag.as_bytes(py), &self.fingerprint()))
    }

    fn fingerprint(&self) -> Hash {
        self.arguments.fingerprint().to_be_bytes()
    }
}

/// The step's context and spec. The borrow ends here, because the context's methods may look at the step.
fn context_and_spec<'py>(step: &Bound<'py, Step>) -> (Bound<'py, BaseContext>, Bound<'py, PyAny>) {
    let op = step.as_super().borrow();
    (op.context.bind(step.py()).clone(), op.request.bind(step.py()).clone())
}

/// A step that could not be completed was not forgotten: the workflow hears of it by the exception.
fn abandon(step: &Bound<'_, Step>) {
    step.as_super().borrow().mark_taken();
}

#[pymethods]
impl Step {
    /// Set options for this call, over those of `@step`.
    #[pyo3(signature = (**options))]
    fn options<'py>(slf: Bound<'py, Self>, options: Option<Bound<'py, PyDict>>) -> PyResult<Bound<'py, Self>> {
        let Some(options) = options else { return Ok(slf) };
        let (context, spec) = context_and_spec(&slf);
        let spec = context.call_method1(intern!(slf.py(), "_with_options"), (spec, options));
        let Spec { object, name, tag, traits } = spec.and_then(Spec::read).inspect_err(|_| abandon(&slf))?;
        let mut step = slf.try_borrow_mut()?;
        (step.tag, step.traits) = (tag, traits);
        // Freeing the old ones can run Python code, so they outlive the borrow.
        let _replaced = (replace(&mut step.as_super().label, name), replace(&mut step.as_super().request, object));
        drop(step);
        Ok(slf)
    }

    /// Record a compensation with the step's intent.
    #[pyo3(signature = (r#fn, /, *args, **kwargs))]
    fn undo<'py>(
        slf: Bound<'py, Self>,
        r#fn: &Bound<'py, PyAny>,
        args: &Bound<'py, PyTuple>,
        kwargs: Option<Bound<'py, PyDict>>,
    ) -> PyResult<Bound<'py, Self>> {
        let py = slf.py();
        let (context, _) = context_and_spec(&slf);
        let kwargs = kwargs.unwrap_or_else(|| PyDict::new(py));
        let compensation =
            context.call_method1(intern!(py, "_compensation"), (r#fn, args, kwargs)).inspect_err(|_| abandon(&slf))?;
        let _replaced = slf.try_borrow_mut()?.compensation.replace(compensation.unbind());
        Ok(slf)
    }

    #[getter]
    fn _fingerprint<'py>(&self, py: Python<'py>) -> Bound<'py, PyBytes> {
        PyBytes::new(py, &self.fingerprint())
    }

    /// A fresh copy of the arguments as they were when the step was made.
    fn _arguments<'py>(&self, py: Python<'py>) -> PyResult<(Bound<'py, PyTuple>, Bound<'py, PyDict>)> {
        self.arguments.restore(py).map(|(args, kwargs)| (args, kwargs.unwrap_or_else(|| PyDict::new(py))))
    }

    pub fn _preview(&self, py: Python<'_>) -> String {
        self.arguments.preview(py)
    }

    fn __traverse__(&self, visit: PyVisit<'_>) -> Result<(), PyTraverseError> {
        visit.call(&self.function)?;
        visit.call(&self.compensation)?;
        self.arguments.traverse(&visit)
    }
}
