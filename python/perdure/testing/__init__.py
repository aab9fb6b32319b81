"""Tools for testing workflows."""

from perdure.testing._sim import SimEngine

__all__ = ["SimEngine"]
