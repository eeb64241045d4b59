"""What tactics 2 to 8 are each worth: a team that keeps all, against one that keeps all but that one.

python -m benchmarks.bots.tactics_worth

The players are the policy without search, which makes many duplicate deals cheap. The sharp one
always plays its first choice; the sloppy one's judgement wavers by 20 points.
"""

import argparse

import numpy as np

from klaverjas.bots.belief.playout import HABITS, score_deals
from klaverjas.bots.board.position import Array
from klaverjas.bots.models.model import model_in
from klaverjas.bots.tactics.sound_play import EVERY_TACTIC
from klaverjas.lab.training.kraken import self_play

SHARP, SLOPPY = 0.0, 20.0
NAMES = {
    2: "draw-trumps",
    3: "spare-trumps",
    4: "guard-ten",
    5: "leave-partners-trick",
    6: "keep-ace",
    7: "beware-ruff",
    8: "smear-safely",
}


def lead_of_keeping(deals: Array, tactics: int, wavering: float) -> str:
    leads = np.zeros(len(deals))
    for team in (0, 1):
        kept = [EVERY_TACTIC if seat % 2 == team else EVERY_TACTIC & ~tactics for seat in range(4)]
        habits = np.array([(each, wavering) for each in kept], HABITS)
        scores = score_deals(model_in().policy, deals, 0, 0, habits, 0)
        leads += (scores[:, team] - scores[:, 1 - team]) / 2
    return f"{leads.mean():+.2f} ± {leads.std(ddof=1) / np.sqrt(len(leads)):.2f}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=30_000)
    deals = self_play(model_in().policy, parser.parse_args().deals, seed=1000).hands
    rows = {f"{number} `{name}`": 1 << number for number, name in NAMES.items()} | {"all": EVERY_TACTIC}
    print("| tactic | sloppy player | sharp player |\n|---|---|---|")
    for name, tactics in rows.items():
        sloppy, sharp = (lead_of_keeping(deals, tactics, wavering) for wavering in (SLOPPY, SHARP))
        print(f"| {name} | {sloppy} | {sharp} |")


if __name__ == "__main__":
    main()
