"""The `perdure` command. Nothing else imports this package, so the library never pays for Typer or Rich."""

from importlib import import_module

COMMAND_MODULES = ("demo", "bench")
"""Each adds its commands to `app` when it is imported, and `--help` lists them in this order."""


def main() -> None:
    for module in COMMAND_MODULES:
        import_module(f"{__name__}.{module}")
    import_module(f"{__name__}.app").run()
