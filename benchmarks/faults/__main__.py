"""python -m benchmarks.faults [SETUP] [--faults 200] [--seed 1]; exits with 1 if anything was found."""

import argparse
import signal
import sys
import threading
import time
from collections import Counter
from itertools import takewhile
from random import Random

from benchmarks.faults.audit import audit
from benchmarks.faults.disk import own_disk
from benchmarks.faults.faults import FAULTS, possible_on
from benchmarks.faults.run import after_run, drawn_rounds
from klaverjas.bots.player import warm_up


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("setup", nargs="?", choices=list(FAULTS), default="postgres")
    parser.add_argument("--faults", type=int, default=200)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument(
        "--pace", type=float, default=0.08, help="seconds that a hurried person takes for a move"
    )
    parser.add_argument("--only", default="", help="only the kinds with this in their name")
    options = parser.parse_args()

    warm_up()  # or several processes would each compile the computer players
    began, enough = time.monotonic(), threading.Event()
    signal.signal(signal.SIGTERM, lambda *_: enough.set())  # this round is then the last
    with own_disk() as disk:
        if not disk.is_small:
            print("No tmpfs could be mounted, so no disk is filled.")
        kinds = [fault for fault in possible_on(disk, FAULTS[options.setup]) if options.only in fault.name]
        drawn = drawn_rounds(kinds, options.faults, Random(options.seed))
        rounds = takewhile(lambda _: not enough.is_set(), drawn)
        with (
            after_run(disk, options.setup, rounds, seed=options.seed, pace=options.pace) as (
                ledger,
                database,
            ),
            database.connect() as connection,
        ):
            findings, counts = audit(connection, ledger)

    struck = Counter(name.split(" (")[0] for name in ledger.faults.elements())
    for title, table in ((f"{struck.total()} faults", struck), ("Checked", counts + ledger.counts)):
        print(f"\n{title}", *(f"{count:7}  {name}" for name, count in sorted(table.items())), sep="\n")
    findings = ledger.findings + findings
    print(f"\nFindings after {time.monotonic() - began:.0f} s: {len(findings)}", *findings[:50], sep="\n")
    sys.exit(bool(findings))


main()
