//! `fsck`, `salvage` and `backup`, which work on a journal's directory without opening it.

use std::path::PathBuf;

use perdure_journal::{OsDisk, Report};
use pyo3::prelude::*;
use pyo3::types::PyDict;

use crate::journal::raise;

fn report_dict(py: Python<'_>, report: Report) -> PyResult<Bound<'_, PyDict>> {
    let damage = report.damage.iter().map(|damage| (damage.file.as_os_str(), damage.offset, damage.problem));
    let dict = PyDict::new(py);
    dict.set_item("ok", report.damage.is_empty() && report.damaged.is_empty())?;
    dict.set_item("segments", report.segments)?;
    dict.set_item("frames", report.frames)?;
    dict.set_item("records", report.records)?;
    dict.set_item("streams", report.streams)?;
    dict.set_item("torn_tail", report.torn_tail)?;
    dict.set_item("damage", damage.collect::<Vec<_>>())?;
    dict.set_item("damaged", report.damaged)?;
    dict.set_item("uncertain", report.uncertain)?;
    dict.set_item("nameless", report.nameless)?;
    Ok(dict)
}

/// Verify every frame, and report what is damaged.
#[pyfunction]
fn fsck(py: Python<'_>, path: PathBuf) -> PyResult<Bound<'_, PyDict>> {
    report_dict(py, py.detach(|| perdure_journal::fsck(OsDisk::new(path))).map_err(raise)?)
}

/// Copy each whole stream to a new journal, and report the rest.
#[pyfunction]
fn salvage(py: Python<'_>, path: PathBuf, dest: PathBuf) -> PyResult<Bound<'_, PyDict>> {
    report_dict(py, py.detach(|| perdure_journal::salvage(OsDisk::new(path), OsDisk::new(dest))).map_err(raise)?)
}

/// Make a consistent copy of a journal, even while it is being written.
#[pyfunction]
fn backup(py: Python<'_>, path: PathBuf, dest: PathBuf) -> PyResult<()> {
    py.detach(|| perdure_journal::backup(OsDisk::new(path), OsDisk::new(dest))).map_err(raise)
}

pub fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add_function(wrap_pyfunction!(fsck, module)?)?;
    module.add_function(wrap_pyfunction!(salvage, module)?)?;
    module.add_function(wrap_pyfunction!(backup, module)?)
}
