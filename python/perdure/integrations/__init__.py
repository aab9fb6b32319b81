"""Adapters for other libraries. Each needs its extra, and is imported only by those who use it."""
