"""Calling steps: from a job or a stretch, past its barrier, onto a thread or an event loop, and back."""
