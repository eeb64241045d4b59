"""What to do when a real part that a test needs is not on this machine."""

import os

import pytest


def missing(message):
    """Fails in CI, and elsewhere skips with a message that the summary shows."""
    if os.environ.get("CI"):
        pytest.fail(message, pytrace=False)
    pytest.skip(message)
