"""The names that people may go by at a table."""

from klaverjas.catalogue import LANGUAGES, translate
from klaverjas.players.credentials.members import vips_at_tables
from klaverjas.players.errors import AccountError
from klaverjas.players.names import shown_name
from klaverjas.players.visitor import Visitor
from klaverjas.store.connecting.transactions import transact
from klaverjas.tables.live.club import Club
from klaverjas.tables.notices import DeclinedError


def reserved_names(club: Club) -> list[str]:
    """The computer players', and the words that stand where a name would in any language."""
    words = (translate(code, key) for code in LANGUAGES for key in ("you", "team.ours", "team.theirs"))
    return [*words, *(character.name for character in club.services.cast if character.name)]


async def chair_name(text: str, club: Club, visitor: Visitor) -> str:
    try:
        name = shown_name(text)
    except AccountError as error:
        raise DeclinedError("bad-name", str(error)) from None
    if visitor.kind != "member":
        return name
    return (await transact(club.services.database, vips_at_tables)).set_apart(name)
