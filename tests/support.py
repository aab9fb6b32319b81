"""What many tests share."""

import time


def eventually(condition, seconds=30):
    """The first true value that `condition()` gives."""
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < deadline, "the condition never held"
        time.sleep(0.002)
    return value


def until(run, status):
    """The run's info, once it has this status."""
    return eventually(lambda: (info := run.info()).status == status and info)


def kinds(run):
    return [record.kind for record in run.history()]
