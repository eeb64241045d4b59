"""`klaverjas organiser` and `klaverjas competition`: who runs competitions, and the operator's say."""

from typing import TYPE_CHECKING, Annotated

import typer

from klaverjas.cli.operator import at_the_desk, note, print_rows, stop
from klaverjas.cli.person import PersonName

if TYPE_CHECKING:
    from sqlalchemy import Connection

organiser_app = typer.Typer(no_args_is_help=True, help="Say who may run competitions.")
app = typer.Typer(no_args_is_help=True, help="List, hand on, export or erase competitions.")

_Id = Annotated[
    str, typer.Argument(metavar="ID", help="The competition's id, as `competition list` shows it.")
]
_Only = Annotated[str | None, typer.Option("--person", help="Only this name on its list.")]


@organiser_app.command()
def add(person: PersonName) -> None:
    """Let a VIP or member run competitions of their own, at /competitions."""
    from klaverjas.players import organisers

    with at_the_desk() as desk, desk.database.begin() as connection:
        appointed = organisers.appoint(connection, person)
    note(f"{appointed.name} is an organiser.")


@organiser_app.command()
def remove(person: PersonName) -> None:
    """Take that back. Their competitions stay, for `competition give`."""
    from klaverjas.players import organisers

    with at_the_desk() as desk, desk.database.begin() as connection:
        dismissed = organisers.dismiss(connection, person)
    note(f"{dismissed.name} is no longer an organiser.")


@organiser_app.command("list")
def list_organisers() -> None:
    """Print the organisers."""
    from klaverjas.players import organisers, personal_data

    with at_the_desk() as desk, desk.database.begin() as connection:
        rows = [(each.name, personal_data.reference_to(each)) for each in organisers.organisers(connection)]
    print_rows([("name", "person"), *rows])


@app.command("list")
def list_competitions() -> None:
    """Print every competition. One without an organiser can be read, but not changed."""
    from klaverjas.competitions import keeping
    from klaverjas.players import organisers, personal_data

    with at_the_desk() as desk, desk.database.begin() as connection:
        known = {each.player: personal_data.reference_to(each) for each in organisers.organisers(connection)}
        rows = [(each.id, each.name, known.get(each.organiser, "")) for each in keeping.listing(connection)]
    print_rows([("id", "name", "organiser"), *rows])


@app.command()
def give(competition: _Id, person: PersonName) -> None:
    """Hand a competition to someone else, who becomes an organiser."""
    from klaverjas.competitions import keeping
    from klaverjas.players import organisers

    with at_the_desk() as desk, desk.database.begin() as connection:
        heir = organisers.appoint(connection, person)
        keeping.give(connection, _find(connection, competition), heir.player)
    note(f"{heir.name} now runs it.")


@app.command()
def export(competition: _Id, only: _Only = None) -> None:
    """Print all that the club holds of it, as JSON."""
    from klaverjas.store import competitions

    with at_the_desk() as desk, desk.database.begin() as connection:
        read = competitions.whole if only is None else competitions.of_entrant
        data = read(connection, _find(connection, competition, only))
    typer.echo(competitions.as_json(data).encode())


@app.command()
def erase(competition: _Id, only: _Only = None) -> None:
    """Delete it with all its names and results, or one person's name. This cannot be undone."""
    from klaverjas.competitions import erasing

    with at_the_desk() as desk:
        with desk.database.begin() as connection:
            found = _find(connection, competition, only)
        erasing.erase(desk.database, "competition" if only is None else "entrant", found, desk.now)
    note("Erased.")


def _find(connection: "Connection", competition: str, name: str | None = None) -> str:
    """The id of the competition, or of that person in it."""
    from klaverjas.competitions import keeping, reading
    from klaverjas.players.names import key_of

    if competition not in (each.id for each in keeping.listing(connection)):
        stop(f"There is no competition {competition!r}. `klaverjas competition list` shows their ids.")
    if name is None:
        return competition
    ids = {key_of(each.name or ""): each.id for each in reading.competition(connection, competition).people}
    return ids.get(key_of(name)) or stop(f"There is no {name!r} in that competition.")
