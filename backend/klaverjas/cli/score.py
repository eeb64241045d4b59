"""`klaverjas score`: the games behind the scoreboard."""

from typing import Annotated

import typer

from klaverjas.cli.operator import at_the_desk, note, print_rows

app = typer.Typer(no_args_is_help=True, help="List and remove scoreboard scores.")


@app.command("list")
def list_scores(
    month: Annotated[str | None, typer.Argument(help="Such as 2026-12. By default this month.")] = None,
) -> None:
    """List a month's counting games, best first: as a table in a terminal, otherwise as CSV."""
    from klaverjas.players.lists.listings import score_rows
    from klaverjas.results.board import checked_month, month_of

    with at_the_desk() as desk, desk.database.begin() as connection:
        zone = desk.settings.timezone
        rows = score_rows(connection, checked_month(month or month_of(desk.now, zone)), zone)
    print_rows(rows)


@app.command()
def remove(score: Annotated[str, typer.Argument(metavar="ID", help="From `score list`.")]) -> None:
    """Take one game off the scoreboard. That person's next best game takes its place."""
    from klaverjas.results import board

    with at_the_desk() as desk, desk.database.begin() as connection:
        board.remove(connection, score)
    note("Removed the score.")
