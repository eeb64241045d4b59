"""`klaverjas engine`: the engine protocol on standard input and output."""

import sys


def engine() -> None:
    """Answer engine-protocol requests, one JSON object a line (docs/integrate/interfaces.md)."""
    from klaverjas.engine.lines import converse

    converse(sys.stdin.buffer, sys.stdout)
