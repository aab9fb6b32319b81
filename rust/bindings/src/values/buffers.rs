//! What lets a large argument, such as an array, be kept and fingerprinted without being encoded.

use pyo3::buffer::PyBuffer;
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use pyo3::types::PyBytes;
use pyo3::{PyTraverseError, PyVisit};
use xxhash_rust::xxh3::Xxh3Default;

/// Small enough to be still in the processor's cache when it is read the second time.
const CHUNK_BYTES: usize = 16 << 10;

/// In the state of a step's argument, it comes back as the object itself, which is not looked into.
#[pyclass(frozen, module = "perdure._native")]
pub struct Held(pub Py<PyAny>);

#[pymethods]
impl Held {
    #[new]
    #[pyo3(signature = (object, /))]
    fn new(object: Py<PyAny>) -> Self {
        Self(object)
    }

    fn __traverse__(&self, visit: PyVisit<'_>) -> Result<(), PyTraverseError> {
        visit.call(&self.0)
    }
}

/// The XXH3-128 of contiguous bytes. If they are little-endian floats of `float_bytes` each, all NaNs count as one.
#[pyfunction]
#[pyo3(signature = (data, float_bytes = 0))]
pub fn digest_buffer<'py>(data: &Bound<'py, PyAny>, float_bytes: usize) -> PyResult<Bound<'py, PyBytes>> {
    let buffer = PyBuffer::<u8>::get(data)?;
    if !buffer.is_c_contiguous() {
        return Err(PyValueError::new_err("the bytes are not contiguous"));
    }
    let bytes: &[u8] = match buffer.len_bytes() {
        0 => &[],
        // SAFETY: the buffer is contiguous, and its owner may neither move nor free it until it is released.
        len => unsafe { std::slice::from_raw_parts(buffer.buf_ptr().cast(), len) },
    };
    let mut hasher = Xxh3Default::new();
    match float_bytes {
        2 => floats(&mut hasher, bytes, 0x7e00_u16.to_le_bytes(), |it| u16::from_le_bytes(it) & 0x7fff > 0x7c00),
        4 => floats(&mut hasher, bytes, 0x7fc0_0000_u32.to_le_bytes(), |it| f32::from_le_bytes(it).is_nan()),
        8 => floats(&mut hasher, bytes, (0x7ff8_u64 << 48).to_le_bytes(), |it| f64::from_le_bytes(it).is_nan()),
        _ => hasher.update(bytes),
    }
    Ok(PyBytes::new(data.py(), &hasher.digest128().to_be_bytes()))
}

/// Processors disagree about the sign of a computed NaN.
fn floats<const N: usize>(hasher: &mut Xxh3Default, bytes: &[u8], nan: [u8; N], is_nan: impl Fn([u8; N]) -> bool) {
    let mut rewritten = Vec::new();
    for chunk in bytes.chunks(CHUNK_BYTES) {
        let (items, _) = chunk.as_chunks::<N>();
        // Unlike `any`, this has no branch, so it is vectorised.
        if items.iter().fold(false, |found, &item| found | is_nan(item)) {
            rewritten.clear();
            rewritten.extend(items.iter().map(|&item| if is_nan(item) { nan } else { item }));
            hasher.update(rewritten.as_flattened());
        } else {
            hasher.update(chunk);
        }
    }
}
