//! `Parameters`: what a function calls its positional arguments, which decides whether a preview shows them.

use pyo3::prelude::*;

use super::secrets::is_secret_name;

#[pyclass(frozen, module = "perdure._native")]
#[derive(Default)]
pub struct Parameters {
    /// Each with whether it stands for a secret.
    names: Vec<(String, bool)>,
    /// How many of them a decorator may be supplying, if a call gives fewer.
    required: usize,
    /// The first argument is a method's object.
    pub(super) has_object: bool,
}

#[pymethods]
impl Parameters {
    #[new]
    fn new(names: Vec<String>, required: usize, has_object: bool) -> Self {
        let names = names.into_iter().map(|name| (name.clone(), is_secret_name(name.as_bytes()))).collect();
        Self { names, required, has_object }
    }
}

impl Parameters {
    pub(super) fn name(&self, index: usize) -> Option<&str> {
        self.names.get(index).map(|(name, _)| &**name)
    }

    /// The secret parameter that the argument at `index` may be for, in a call with `given` positional arguments.
    #[inline]
    pub(super) fn secret(&self, index: usize, given: usize) -> Option<&str> {
        let mut possible = self.names.iter().skip(index).take(1 + self.required.saturating_sub(given));
        possible.find(|(_, is_secret)| *is_secret).map(|(name, _)| &**name)
    }
}
