"""Deals that a player can check: see docs/fair-deals.md. Browsers and that page repeat these hashes."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from hashlib import sha256

from klaverjas.rules.actions import Deal, Draw
from klaverjas.store.games import Entry, new_secret


@dataclass(frozen=True)
class Proof:
    seq: int  # the deal's action number
    secret: str
    salts: tuple[str, ...]
    seed: str


def commitment_to(secret: str) -> str:
    return sha256(secret.encode()).hexdigest()


def fresh_draw() -> Entry:
    return Entry(Draw(new_secret()), "chance")


def deal_from(secret: str | None, salts: Iterable[str | None]) -> Entry:
    """The salts are sorted, so that the server has no order to choose."""
    assert secret is not None, "a game gets its secret when it is opened"
    given = tuple(sorted(salt for salt in salts if salt))
    return Entry(Deal(sha256(":".join((secret, *given)).encode()).hexdigest(), secret, given), "chance")


def proof_of_last_deal(log: Sequence[Entry]) -> Proof | None:
    """It gives every card away, so it is only for a hand that is over."""
    for seq in reversed(range(len(log))):
        if isinstance(deal := log[seq].action, Deal):
            return Proof(seq, deal.secret, deal.salts, deal.seed) if deal.secret else None
    return None
