"""Holds the database against the ledger. Each function gives what it finds wrong."""

import json
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import asdict
from hashlib import sha256
from itertools import accumulate
from typing import Any

from pydantic import TypeAdapter
from sqlalchemy import Connection, select

from benchmarks.faults.ledger import Ledger, digest
from benchmarks.faults.results import evenings, found_chairs, results, school
from klaverjas.rules.actions import Deal, Swap
from klaverjas.rules.game import Game, new_game
from klaverjas.rules.refusals import RefusedError
from klaverjas.rules.view import PublicView, SeatView, public_view, seat_view
from klaverjas.store import games, hand_records, schema
from klaverjas.store.games import StoredGame
from tests.support.hidden import hidden_deals, known_cards

_SEAT_VIEW, _PUBLIC_VIEW = TypeAdapter(SeatView), TypeAdapter(PublicView)


def audit(connection: Connection, ledger: Ledger) -> tuple[list[str], Counter[str]]:
    """The findings, and how much there was to check."""
    findings: list[str] = []
    counts: Counter[str] = Counter()
    hands: Counter[str] = Counter()
    scores: Counter[tuple[Any, ...]] = Counter()
    finished: list[tuple[Any, Game]] = []
    rows = connection.execute(select(schema.games)).all()
    unspent = {each.game_id: each.secret for each in connection.execute(select(schema.tables))}
    seated = select(schema.seats).join(schema.players).where(schema.players.c.kind == "vip")
    vips = {each.game_id: each.player for each in connection.execute(seated)}
    told_of = {game for game, _ in ledger.shown}
    findings += [f"game {game} is gone" for game in told_of - {row.id for row in rows}]
    for row in rows:
        stored = games.load(connection, row.id)
        assert stored is not None
        try:
            actions = (entry.action for entry in stored.log)
            states = list(accumulate(actions, Game.after, initial=new_game(stored.settings)))
        except RefusedError as error:
            findings.append(f"game {row.id} does not replay: {error}")
            continue
        wrong = [
            *_moves(stored, ledger),
            *_views(stored, unspent.get(row.id), states, ledger),
            *_leaks(stored, row, unspent.get(row.id), states, ledger),
            *_ending(row, states[-1]),
        ]
        findings += [f"game {row.id}: {each}" for each in wrong]
        hands.update(
            () if row.occasion == "daily" else _hands(states)
        )  # or an export would show the day's cards
        scores.update(_score(row, states[-1], vips.get(row.id)))
        finished += [(row, states[-1])] if states[-1].winner is not None else []
        counts.update(f"actions by {entry.author}" for entry in stored.log)
        counts[f"{row.status} games, {stored.settings.game}, {row.occasion}"] += 1
    with suppress(RefusedError):  # records come from replays too, and such a game is named above
        records = (json.dumps([each["hands"], each["plays"]]) for each in hand_records.read_all(connection))
        findings += _differences("the record of a hand", hands, Counter(records))
    columns = schema.scores.c["game_id", "player", "score", "difference"]
    findings += _differences("a score", scores, Counter(map(tuple, connection.execute(select(*columns)))))
    for what, expected, kept in (
        *results(connection, finished),
        *evenings(connection, finished, ledger),
        *school(connection, ledger),
        *found_chairs(connection),
    ):
        findings += _differences(what, expected, kept)
    counts["acknowledged moves"], counts["hands"] = len(ledger.acknowledged), hands.total()
    counts["puzzles tried"], counts["lessons finished"] = len(ledger.puzzles), len(ledger.lessons)
    counts["games on the board"] = scores.total()
    counts.update(f"evenings' scores, {kind}" for kind in connection.scalars(select(schema.minutes.c.kind)))
    return findings, counts


def _moves(stored: StoredGame, ledger: Ledger) -> Iterator[str]:
    for (game, seq), move in ledger.acknowledged.items():
        if game == stored.id and [asdict(entry.action) for entry in stored.log[seq : seq + 1]] != [move]:
            yield f"the acknowledged move {seq} is not stored"
    for seq, entry in enumerate(stored.log):
        is_unasked = isinstance(entry.action, Swap) and not entry.action.swaps
        was_sent = asdict(entry.action) in ledger.sent.get((stored.id, seq), ())
        if entry.author == "person" and not (was_sent or is_unasked):
            yield f"nobody sent move {seq}"


def _views(stored: StoredGame, unspent: str | None, states: list[Game], ledger: Ledger) -> Iterator[str]:
    """This also finds a computer player's turn that was played twice, for two friends."""
    for (game, seq), seen in ledger.shown.items():
        if game != stored.id:
            continue
        if seq >= len(states):
            yield f"action {seq - 1} was shown but is not stored"
            continue
        secrets = (entry.action.secret for entry in stored.log[seq:] if isinstance(entry.action, Deal))
        commitment = sha256(str(next(secrets, unspent)).encode()).hexdigest()
        for shown in seen:
            if shown.view != digest(_view(states[seq], shown.seat)):
                yield f"seat {shown.seat} was shown another game after {seq} actions"
            if shown.commitment not in (None, commitment):
                yield f"seat {shown.seat} was promised another deal after {seq} actions"


def _view(game: Game, seat: int | None) -> Any:
    if seat is None:
        return _PUBLIC_VIEW.dump_python(public_view(game), mode="json")
    return _SEAT_VIEW.dump_python(seat_view(game, seat), mode="json")


def _leaks(
    stored: StoredGame, row: Any, unspent: str | None, states: list[Game], ledger: Ledger
) -> Iterator[str]:
    """Without the code that makes a view. Where other tables get the same cards, all seeds stay secret."""
    actions = [entry.action for entry in stored.log]

    def secrets_after(seq: int) -> set[str | None]:
        hidden = hidden_deals(actions, states[seq], seq)
        return {unspent, *(part for deal in hidden for part in (deal.seed, deal.secret))}

    if ledger.hashes & secrets_after(0):
        yield "a secret was sent beside the game"
    for seq, game in enumerate(states):
        for shown in ledger.shown.get((stored.id, seq), ()):
            if cards := shown.cards - known_cards(game, shown.seat):
                yield f"seat {shown.seat} was sent the hidden cards {sorted(cards)} after {seq} actions"
            if shown.hashes and shown.hashes & secrets_after(0 if row.sealed_until else seq):
                yield f"seat {shown.seat} was sent a secret after {seq} actions"


def _ending(row: Any, game: Game) -> Iterator[str]:
    """No player gives a game up, so one that is abandoned was lost."""
    result = {"totals": list(game.totals), "winner": game.winner}
    expected = ("open", None) if game.winner is None else ("finished", result)
    if (row.status, row.result) != expected:
        yield f"it is stored as {row.status} with {row.result}, but replays as {expected}"


def _hands(states: list[Game]) -> Iterator[str]:
    for hand in (game.hand for game in states if game.hand and game.hand.course.is_played_out):
        yield json.dumps([list(map(sorted, hand.dealt)), [laid.card for laid in hand.course.plays]])


def _score(row: Any, game: Game, vip: str | None) -> Iterator[tuple[Any, ...]]:
    """All play against masters and by the club's rules."""
    is_solo_klaverjassen = row.occasion == "solo" and game.settings.game == "klaverjassen"
    if game.winner is not None and is_solo_klaverjassen and vip:
        yield row.id, vip, game.totals[0], game.totals[0] - game.totals[1]


def _differences(what: str, expected: Counter[Any], stored: Counter[Any]) -> list[str]:
    return [f"{what} is missing: {each}" for each in expected - stored] + [
        f"{what} is one too many: {each}" for each in stored - expected
    ]
