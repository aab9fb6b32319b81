//! Noticing SIGINT and SIGTERM the moment they arrive, so that a step whose subprocess dies of one is not taken to fail.
//!
//! Python runs its handlers later and only on the main thread, and they belong to the program. So a counter is put in
//! front of the interpreter's C handler, and put back whenever `signal.signal` has displaced it. The GIL keeps the two
//! from racing. A signal that is ignored, or that ends the process, is left alone.

use std::mem::zeroed;
use std::ptr::{null, null_mut};
use std::sync::atomic::Ordering::{Relaxed, SeqCst};
use std::sync::atomic::{AtomicU32, AtomicU64, AtomicUsize};

use libc::{SIG_DFL, SIG_IGN, SIGINT, SIGTERM, c_int, sighandler_t};
use perdure_core::Time;
use pyo3::Python;

const SIGNALS: [c_int; 2] = [SIGINT, SIGTERM];
const MICROS_BETWEEN_LOOKS: u64 = 2000;
/// The last bytes of -2, -15, 130 and 143 as values are encoded.
const EXIT_CODE_BYTES: [u8; 4] = [0xfe, 0xf1, 0x82, 0x8f];
const LONGEST_SEARCHED: usize = 64;

/// The only handler that is ever wrapped. A second might itself call `count`, and the two would never return.
static WRAPPED: AtomicUsize = AtomicUsize::new(0);
static RECEIVED: AtomicU32 = AtomicU32::new(0);
/// How often a handler has been found without the counter, which may therefore have missed a signal.
static GAPS: AtomicU32 = AtomicU32::new(0);
static CHILDREN: AtomicU32 = AtomicU32::new(0);
static LOOKED_AT: AtomicU64 = AtomicU64::new(u64::MAX);

/// The counts at one moment.
#[derive(Clone, Copy)]
pub struct Counts {
    received: u32,
    gaps: u32,
    /// Changes whenever a child process is waited for.
    children: u32,
}

impl Counts {
    /// Its system calls are shared by all steps that start close together.
    #[inline]
    pub fn recent(py: Python<'_>, now: Time) -> Self {
        if LOOKED_AT.load(Relaxed).abs_diff(now as u64) >= MICROS_BETWEEN_LOOKS {
            LOOKED_AT.store(now as u64, Relaxed);
            look(py);
        }
        Self::load()
    }

    #[inline]
    fn load() -> Self {
        Self { received: RECEIVED.load(SeqCst), gaps: GAPS.load(Relaxed), children: CHILDREN.load(Relaxed) }
    }

    /// Whether a child process has ended since then.
    pub fn has_lost_child(self) -> bool {
        children() != self.children
    }

    /// Whether the encoded result may hold the exit code of a child that died of a signal. That signal can reach this
    /// process a moment after the child, so its count says nothing yet. Most results are cleared with no system call.
    #[inline]
    pub fn is_suspect(self, result: &[u8]) -> bool {
        let may_hold_code = result.len() > LONGEST_SEARCHED || result.iter().any(|byte| EXIT_CODE_BYTES.contains(byte));
        may_hold_code && self.has_lost_child()
    }

    /// Whether since then a signal has come, one may have come unnoticed, and a child process has ended.
    pub fn changes(self, py: Python<'_>) -> (bool, bool, bool) {
        take_pending();
        look(py);
        let now = Self::load();
        (now.received != self.received, now.gaps != self.gaps, now.children != self.children)
    }
}

extern "C" fn count(signal: c_int) {
    RECEIVED.fetch_add(1, SeqCst);
    // SAFETY: it was read from a `sigaction` without SA_SIGINFO, before this function was installed.
    let wrapped = unsafe { std::mem::transmute::<sighandler_t, extern "C" fn(c_int)>(WRAPPED.load(SeqCst)) };
    wrapped(signal);
}

#[cold]
fn look(_: Python<'_>) {
    SIGNALS.into_iter().for_each(wrap);
    CHILDREN.store(children(), Relaxed);
}

fn children() -> u32 {
    // SAFETY: all zeros is a valid `rusage`, and the call only fills it in.
    let usage = unsafe {
        let mut usage: libc::rusage = zeroed();
        libc::getrusage(libc::RUSAGE_CHILDREN, &raw mut usage);
        usage
    };
    let counts = [usage.ru_minflt, usage.ru_nvcsw, usage.ru_utime.tv_usec as _, usage.ru_stime.tv_usec as _];
    counts.into_iter().fold(0, |sum: u32, each| sum.wrapping_add(each as u32))
}

fn wrap(signal: c_int) {
    let ours = count as extern "C" fn(c_int) as sighandler_t;
    // SAFETY: all zeros is a valid `sigaction`, and the call only fills it in.
    let mut action = unsafe {
        let mut action: libc::sigaction = zeroed();
        libc::sigaction(signal, null(), &raw mut action);
        action
    };
    let found = action.sa_sigaction;
    if [ours, SIG_DFL, SIG_IGN].contains(&found) {
        return;
    }
    GAPS.fetch_add(1, Relaxed);
    let is_plain = action.sa_flags & libc::SA_SIGINFO == 0;
    if is_plain && WRAPPED.compare_exchange(0, found, SeqCst, SeqCst).map_or_else(|known| known == found, |_| true) {
        action.sa_sigaction = ours;
        // SAFETY: `count` touches only atomics, and then does what would have been done without it.
        unsafe { libc::sigaction(signal, &raw const action, null_mut()) };
    }
}

/// A signal may be waiting for a thread that has not been scheduled yet. Unblocking it delivers it to this one.
fn take_pending() {
    // SAFETY: both sets are initialised before they are read, and the thread's mask ends as it began.
    unsafe {
        let (mut signals, mut before): (libc::sigset_t, libc::sigset_t) = (zeroed(), zeroed());
        libc::sigemptyset(&raw mut signals);
        SIGNALS.into_iter().for_each(|signal| _ = libc::sigaddset(&raw mut signals, signal));
        libc::pthread_sigmask(libc::SIG_BLOCK, &raw const signals, &raw mut before);
        libc::pthread_sigmask(libc::SIG_SETMASK, &raw const before, null_mut());
    }
}
