"""The checks that catch unrecorded inputs in workflow code: before it runs, while it runs, and on replay."""

from perdure._determinism.dropped import dropped_calls
from perdure._determinism.fingerprints import code_fingerprint, locals_fingerprint
from perdure._determinism.static import Finding, check, warn_about
from perdure._determinism.watch import Watch

__all__ = ["Finding", "Watch", "check", "code_fingerprint", "dropped_calls", "locals_fingerprint", "warn_about"]
