"""`klaverjas vip`: issue and revoke VIP logins."""

from pathlib import Path
from typing import Annotated

import typer

from klaverjas.cli.operator import at_the_desk, note, opened, print_rows

app = typer.Typer(no_args_is_help=True, help="Issue, list and revoke VIP logins.")

_Name = Annotated[str, typer.Argument(help="The name that the scoreboard shows.")]
_Plain = Annotated[
    bool, typer.Option("--plain", help="Make the name itself the login. Anyone who sees it can log in.")
]


@app.command()
def add(name: _Name, plain: _Plain = False) -> None:
    """Print a new VIP's login. It cannot be shown again."""
    from klaverjas.players.credentials import vips

    with at_the_desk(create=True) as desk:
        issued = vips.add(desk.database, name, desk.now, plain=plain)
    note(*issued.notes)
    typer.echo(issued.login)


@app.command("list")
def list_vips() -> None:
    """List the VIPs: as a table in a terminal, otherwise as CSV."""
    from klaverjas.players.lists.listings import vip_rows

    with at_the_desk() as desk, desk.database.begin() as connection:
        rows = vip_rows(connection, desk.settings.timezone)
    print_rows(rows)


@app.command()
def revoke(name: _Name) -> None:
    """End a VIP's login and session. Their name, scores and games are kept."""
    from klaverjas.players.credentials import vips

    with at_the_desk() as desk, desk.database.begin() as connection:
        vip = vips.revoke(connection, name)
    note(f"Revoked {vip.name}.")


@app.command("import")
def import_vips(
    file: Annotated[Path, typer.Argument(help="A CSV file, or - for standard input.")],
    column: Annotated[str | None, typer.Option(help="The heading of the column with the names.")] = None,
    plain: _Plain = False,
) -> None:
    """Add everyone in a CSV file, and print their logins."""
    from klaverjas.players.credentials import vips
    from klaverjas.players.lists.listings import login_rows
    from klaverjas.players.lists.roster import LARGEST_FILE, read_roster

    with at_the_desk(create=True) as desk, opened(file) as source:
        roster = read_roster(source.read(LARGEST_FILE + 1), column)
        logins, notes = vips.add_all(desk.database, roster.names, desk.now, plain=plain)
    print_rows(login_rows(logins))
    note(*roster.notes, *notes)
