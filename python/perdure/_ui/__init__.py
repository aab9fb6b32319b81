"""The web page behind `perdure ui`. It needs the `ui` extra, so only that command imports it."""

from perdure._ui.app import application
from perdure._ui.site import Site

__all__ = ["Site", "application"]
