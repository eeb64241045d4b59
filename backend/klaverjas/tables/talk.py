"""What may be said at a table, by whom and when. Talk is no action of the game, and is stored nowhere."""

from typing import Final, get_args
from unicodedata import category

from klaverjas.players.names import tidy_text
from klaverjas.tables.notices import DeclinedError, Greeting, Phrase, Said
from klaverjas.tables.state import TableState

LONGEST_CHAT: Final = 200


def tidied(text: str) -> str:
    """On one line, and without the signs that would hide it or turn the text around it."""
    if not (tidy := tidy_text("".join(" " if category(sign) in ("Cc", "Cs") else sign for sign in text))):
        raise DeclinedError("no-talk", "there is nothing to say")
    return tidy


def said_by(table: TableState, player: str, phrase: Phrase | None, text: str | None) -> Said:
    """A phrase, or else typed text."""
    seat, is_mid_hand = table.seat_of(player), table.game.turn is not None
    if text is not None and (table.is_listed or table.chair_of(player) is None):
        raise DeclinedError("no-talk", "typed chat is for those with a chair at an unlisted table")
    # At a rated table even a greeting could be a sign that two have agreed on.
    may_interrupt = (
        seat is not None and not table.terms.is_rated and (phrase is None or phrase in get_args(Greeting))
    )
    if is_mid_hand and not may_interrupt:
        raise DeclinedError("after-the-hand", "that waits for the end of the hand")
    return Said(table.chair_of(player), phrase, text)
