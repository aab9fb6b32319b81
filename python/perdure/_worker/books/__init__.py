"""Queues and schedules. Each is a book: a stream of the engine's own, which the core moves as it does a run."""
