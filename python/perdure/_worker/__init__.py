"""Carries out the core's actions: commands, steps, commits and timers."""
