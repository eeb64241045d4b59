"""`klaverjas person`: one person's data."""

from typing import Annotated

import typer

from klaverjas.cli.operator import at_the_desk, note

app = typer.Typer(no_args_is_help=True, help="Export or erase one person's data.")

PersonName = Annotated[str, typer.Argument(help="A VIP's name, or member:ID with the id from your own site.")]


@app.command()
def export(person: PersonName) -> None:
    """Print all that the club holds about them, as JSON."""
    from klaverjas.players import personal_data

    with at_the_desk() as desk, desk.database.begin() as connection:
        data = personal_data.export(connection, person)
    typer.echo(data.encode())


@app.command()
def erase(person: PersonName) -> None:
    """Delete their name, login, session, scores and games. This cannot be undone."""
    from klaverjas.competitions import keeping
    from klaverjas.players import personal_data

    with at_the_desk() as desk, desk.database.begin() as connection:
        left = keeping.listing(connection, organiser=personal_data.find(connection, person).player)
        erased = personal_data.erase(connection, person)
    note(f"Erased {erased.name}.")
    for each in left:
        note(f"{each.name!r} has no organiser now: `klaverjas competition give` or `erase` {each.id}.")
