//! `SimDisk`: the journal's simulated disk, for crash tests written in Python.

use pyo3::prelude::*;
use pyo3::types::PyInt;

/// A disk in memory that loses, tears and reorders what was not synced.
#[pyclass(frozen, module = "perdure._native")]
pub struct SimDisk(pub perdure_journal::SimDisk);

#[pymethods]
impl SimDisk {
    /// Any int is a seed; its low 64 bits count.
    #[new]
    #[pyo3(signature = (seed = None), text_signature = "(seed=0)")]
    fn new(seed: Option<&Bound<'_, PyInt>>) -> PyResult<Self> {
        let seed = seed.map_or(Ok(0), |seed| seed.bitand(u64::MAX)?.extract())?;
        Ok(Self(perdure_journal::SimDisk::new(seed)))
    }

    #[pyo3(signature = (*, tear = false))]
    fn lose_power(&self, tear: bool) {
        self.0.lose_power(tear);
    }

    fn kill(&self) {
        self.0.kill();
    }

    fn fail_syncs(&self, failing: bool) {
        self.0.fail_syncs(failing);
    }

    fn skip_syncs(&self, skipping: bool) {
        self.0.skip_syncs(skipping);
    }

    fn fail_after(&self, changes: u64) {
        self.0.fail_after(changes);
    }

    fn limit_space(&self, size: Option<usize>) {
        self.0.limit_space(size);
    }

    #[getter]
    fn syncs(&self) -> u64 {
        self.0.syncs()
    }
}
