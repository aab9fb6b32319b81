//! `Undo`: a compensation, as workflow code asks for it.

use std::sync::Arc;

use perdure_core::Bytes;
use perdure_core::run::StepOptions;
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyString, PyTuple};
use pyo3::{PyTraverseError, PyVisit};

use crate::calls::method;
use crate::context::BaseContext;
use crate::lazy::intern;
use crate::spec::{self, Described};
use crate::values;

/// The name of a step that has none to be recorded by.
pub const LAMBDA: &str = "<lambda>";

#[pyclass(frozen, module = "perdure._native")]
pub struct Undo {
    pub function: Py<PyAny>,
    pub options: Arc<StepOptions>,
    pub module: Option<Arc<str>>,
    pub arguments: Bytes,
    /// A further one for the same step.
    pub next: Option<Box<Self>>,
}

impl Undo {
    pub fn create(
        context: &Bound<'_, BaseContext>,
        function: &Bound<'_, PyAny>,
        args: &Bound<'_, PyTuple>,
        kwargs: Option<&Bound<'_, PyDict>>,
    ) -> PyResult<Self> {
        let py = context.py();
        let Described { spec, .. } = spec::describe(context, function, args, kwargs)?;
        let arguments = (args, kwargs.cloned().unwrap_or_else(|| PyDict::new(py))).into_pyobject(py)?;
        let encoded = values::encode_into(&arguments, "the arguments", Bytes::from_slice);
        let Some(arguments) = encoded.ok().filter(|_| &*spec.options.name != LAMBDA) else {
            return Err(PyErr::from_value(method!(context, _bad_compensation(&spec.name, &arguments))?));
        };
        let module =
            function.getattr_opt(intern!(py, "__module__"))?.filter(|module| module.is_instance_of::<PyString>());
        let module = module.as_ref().map(spec::text).transpose()?;
        Ok(Self { function: function.clone().unbind(), options: spec.options, module, arguments, next: None })
    }

    pub fn traverse(&self, visit: &PyVisit<'_>) -> Result<(), PyTraverseError> {
        std::iter::successors(Some(self), |undo| undo.next.as_deref()).try_for_each(|undo| visit.call(&undo.function))
    }
}

#[pymethods]
impl Undo {
    fn __traverse__(&self, visit: PyVisit<'_>) -> Result<(), PyTraverseError> {
        self.traverse(&visit)
    }
}
