"""The deterministic event loop of an `async def` workflow. It is imported at the first such run."""
