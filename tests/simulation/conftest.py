import logging

import pytest


@pytest.fixture
def quiet(caplog):
    caplog.set_level(logging.CRITICAL, "perdure")
