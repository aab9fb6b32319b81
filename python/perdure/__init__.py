"""Durable execution for Python, as a library."""

from perdure._api.errors import *  # noqa: F403
