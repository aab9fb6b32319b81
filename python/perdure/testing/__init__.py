"""Tools for testing workflows."""

from perdure.testing._crashes import CrashReport, SimRun, crash_everywhere
from perdure.testing._sim import SimEngine
from perdure.testing._verify import Verdict, verify

__all__ = ["CrashReport", "SimEngine", "SimRun", "Verdict", "crash_everywhere", "verify"]
