"""When a server looks for cycles of garbage, which halts all its tables."""

import asyncio
import gc
import threading
import time
from typing import Final

# Python counts how many more objects there are, but tables replace theirs with each card. So tens of
# thousands would be new at each collection. By the clock there are few, and each is looked at once.
_SIP_SECONDS: Final = 0.2
# The last is in sips: a full collection halts 1,000 tables for half a second, so it comes every ten minutes.
_IN_SIPS: Final = 20_000, 10, 3000
_BY_COUNT: Final = 700, 10, 100
_BY_COUNT_FOR_SECONDS: Final = 10


def collect_in_sips() -> None:
    def sip() -> None:
        while True:
            time.sleep(_SIP_SECONDS)
            if gc.get_threshold()[0] == _IN_SIPS[0]:
                gc.collect(2 if gc.get_count()[2] >= _IN_SIPS[2] else 1)

    gc.freeze()  # or each full collection would walk through all that was imported
    gc.set_threshold(*_IN_SIPS)
    threading.Thread(target=sip, name="klaverjas-collector", daemon=True).start()


def collect_by_count_for_a_while() -> None:
    """A refused request's cycle holds its whole body, and would stay for minutes once it outlived a sip."""
    if gc.get_threshold()[0] == _IN_SIPS[0]:
        gc.set_threshold(*_BY_COUNT)
        asyncio.get_running_loop().call_later(_BY_COUNT_FOR_SECONDS, gc.set_threshold, *_IN_SIPS)
