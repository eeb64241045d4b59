"""How often a server looks for cycles of garbage, which halts all its tables."""

import asyncio
import gc
from typing import Final

# Tables replace their state with each card and leave few cycles. At Python's own pace, looking for those took
# a tenth of a full server's time.
_SELDOM: Final = 100_000, 2, 2
_OFTEN: Final = 700, 10, 100
_OFTEN_FOR_SECONDS: Final = 10


def collect_seldom() -> None:
    gc.freeze()  # or each full collection would walk through all that was imported
    gc.set_threshold(*_SELDOM)


def collect_often_for_a_while() -> None:
    """Python counts objects and not bytes, and a refused request's cycle holds its whole body."""
    if gc.get_threshold()[0] == _SELDOM[0]:
        gc.set_threshold(*_OFTEN)
        asyncio.get_running_loop().call_later(_OFTEN_FOR_SECONDS, gc.set_threshold, *_SELDOM)
