"""Tools for testing workflows."""

from perdure.testing._crashes import CrashReport, SimRun, crash_everywhere
from perdure.testing._sim import SimEngine

__all__ = ["CrashReport", "SimEngine", "SimRun", "crash_everywhere"]
