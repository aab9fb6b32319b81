//! The time that the core is told.

use std::time::Instant;

use perdure_core::Time;
use perdure_core::scheduler::Now;
use pyo3::prelude::*;

use crate::calls::call_bare;
use crate::lazy::intern;

pub enum Clock {
    /// The wall clock is read through Python's `time` module, so that whoever replaces that replaces this too.
    System { time: Py<PyModule>, started: Instant },
    /// A function that gives microseconds, and stands for both clocks.
    Virtual(Py<PyAny>),
}

impl Clock {
    pub fn new(py: Python<'_>, function: Option<Py<PyAny>>) -> PyResult<Self> {
        Ok(match function {
            Some(function) => Self::Virtual(function),
            None => Self::System { time: py.import("time")?.unbind(), started: Instant::now() },
        })
    }

    pub fn monotonic(&self, py: Python<'_>) -> PyResult<Time> {
        match self {
            Self::System { started, .. } => Ok(started.elapsed().as_micros() as Time),
            Self::Virtual(function) => call_bare(function.bind(py))?.extract(),
        }
    }

    pub fn now(&self, py: Python<'_>) -> PyResult<Now> {
        let monotonic = self.monotonic(py)?;
        let wall = match self {
            Self::System { time, .. } => {
                call_bare(&time.bind(py).getattr(intern!(py, "time_ns"))?)?.extract::<Time>()? / 1000
            }
            Self::Virtual(_) => monotonic,
        };
        Ok(Now { wall, monotonic })
    }
}
