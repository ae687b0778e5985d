import os
import signal
import threading
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=60,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("seeded")


def pytest_sessionstart():
    """A shell's background job ignores Ctrl-C, and so would each command that a test starts."""
    if threading.current_thread() is threading.main_thread():
        signal.signal(signal.SIGINT, signal.default_int_handler)


@pytest.fixture(scope="session")
def corpus():
    """The folder of outside test data."""
    folder = os.environ.get("NINEFOLD_CORPUS")
    if not folder:
        pytest.skip("NINEFOLD_CORPUS is unset, so the outside test data cannot be found")
    return Path(folder).resolve()
