"""python -m benchmarks.faults [--faults 220] [--seed 1]; the exit status is 1 if anything was found."""

import argparse
import asyncio
import signal
import sys
import threading
import time
from collections import Counter
from itertools import takewhile
from random import Random

from benchmarks.faults.audit import audit
from benchmarks.faults.run import drawn_rounds, run
from klaverjas.bots.player import warm_up
from klaverjas.store.connecting.database import open_database
from tests.support.postgres import OwnPostgres

_FAULTS_A_SCORE = 20


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--faults", type=int, default=220)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--pace", type=float, default=0.25, help="seconds that a person takes for a move")
    options = parser.parse_args()

    warm_up()  # or four processes would each compile the computer players
    began, enough = time.monotonic(), threading.Event()
    signal.signal(signal.SIGTERM, lambda *_: enough.set())  # this round is then the last
    rounds = takewhile(lambda _: not enough.is_set(), drawn_rounds(options.faults, Random(options.seed)))
    with OwnPostgres() as postgres:
        scores = options.faults // _FAULTS_A_SCORE
        ledger = asyncio.run(run(postgres, rounds, seed=options.seed, pace=options.pace, scores=scores))
        with open_database(str(postgres.url)).connect() as connection:
            findings, counts = audit(connection, ledger)

    kinds = Counter(name.split(" (")[0] for name in ledger.faults.elements())
    for title, table in ((f"{kinds.total()} faults", kinds), ("Checked", counts + ledger.counts)):
        print(f"\n{title}", *(f"{count:7}  {name}" for name, count in sorted(table.items())), sep="\n")
    findings = ledger.findings + findings
    print(f"\nFindings after {time.monotonic() - began:.0f} s: {len(findings)}", *findings[:50], sep="\n")
    sys.exit(bool(findings))


main()
