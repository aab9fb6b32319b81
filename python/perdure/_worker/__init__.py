"""The engine around the driver: commands, step execution, barriers and timers."""
