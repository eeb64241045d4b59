"""What a game adds to the record of those who sat in it at the end. A game in nobody's record is deleted."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import Any

from sqlalchemy import Connection, insert, select, update

from klaverjas.rules.actions import Kraak
from klaverjas.rules.game import Game, new_game, replay
from klaverjas.rules.seats import Seat, seat_after, team_of
from klaverjas.store import games as stored_games
from klaverjas.store.games import Entry, played_deals
from klaverjas.store.schema import games, seats
from klaverjas.tables.finished import Finished


@dataclass(frozen=True)
class Outcome:
    own: int  # the total of the player's side
    others: int
    won: bool


def enter(connection: Connection, finished: Finished) -> None:
    game = finished.game
    is_rated = game.hand is not None and finished.terms.is_rated
    # A game that was given up in its first hand leaves nothing to look back on. Duplicate deals count whole.
    is_worth_keeping = game.winner is not None or is_rated or (game.sheet and not game.settings.duplicate)
    # Whoever came during the last hand never held a card.
    people = {seat: it for seat, it in finished.chairs.items() if it.first_hand <= max(len(game.sheet), 1)}
    if is_worth_keeping and people:
        rows = [
            {"seat": seat, "player": chair.player, "name": chair.name, "first_hand": chair.first_hand}
            | _figures(game, finished.log, seat, people, chair.first_hand)
            | ({"won": False} if is_rated and finished.is_given_up_by(seat) else {})
            for seat, chair in people.items()
        ]
        connection.execute(insert(seats).values(game_id=finished.game_id, ended_at=finished.at), rows)


def count_an_earlier_game(connection: Connection) -> bool:
    """One whose seats were stored without figures. False if there is none left."""
    game_id = connection.scalar(select(seats.c.game_id).where(seats.c.kind.is_(None)).limit(1))
    if game_id is None:
        return False
    row = connection.execute(select(games).filter_by(id=game_id)).one()
    stored, settings = stored_games.load(connection, game_id), stored_games.settings_from(row.settings)
    log = stored.log if stored else ()
    game = replay(settings, (entry.action for entry in log)) if stored else new_game(settings)
    people = connection.scalars(select(seats.c.seat).filter_by(game_id=game_id)).all()
    for seat in people:
        figures = _figures(game, log, seat, people) | {"ended_at": row.ended_at}
        if row.result:  # all that is left of a game whose actions are no longer kept
            totals, team = row.result["totals"], team_of(seat)
            figures |= {"own": totals[team], "others": totals[1 - team], "won": row.result["winner"] == team}
        connection.execute(update(seats).filter_by(game_id=game_id, seat=seat).values(figures))
    return True


def outcome_for(connection: Connection, player: str, game_id: str) -> Outcome | None:
    """None unless the player sat in that game when it was finished."""
    theirs = select(*seats.c["own", "others", "won"]).filter_by(player=player, game_id=game_id)
    row = connection.execute(theirs.where(seats.c.won.is_not(None))).first()
    return None if row is None else Outcome(*row)


def _figures(
    game: Game, log: tuple[Entry, ...], seat: Seat, people: Collection[Seat], first_hand: int = 1
) -> dict[str, Any]:
    team, sheet = team_of(seat), game.sheet[first_hand - 1 :]
    as_players = [line for line in sheet if team_of(line.maker) == team]
    played = played_deals(log)[first_hand - 1 :]
    raised = [line for line, deal in zip(sheet, played, strict=False) if _raises(seat, deal)]
    partner = "person" if seat_after(seat, 2) in people else "computer"
    return {
        "kind": game.settings.game,
        "partner": partner if game.seats > 2 else None,
        "won": None if game.winner is None else game.winner == team,
        "own": game.totals[team],
        "others": game.totals[1 - team],
        "hands": len(sheet),
        "made": sum(not line.nat for line in as_players),
        "nat": sum(line.nat for line in as_players),
        "pits": sum(line.pit == team for line in sheet),
        "roem": sum(line.tally.roem[team] for line in sheet),
        "kraaks": len(raised),
        "kraaks_won": sum(line.winner == team for line in raised),
    }


def _raises(seat: Seat, deal: tuple[Entry, ...]) -> bool:
    return any(entry.action == Kraak(seat, raises=True) and entry.author == "person" for entry in deal)
