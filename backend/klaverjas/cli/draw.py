"""`klaverjas draw`: an evening's draw from a members' list, without a database."""

import random
from typing import Annotated

import typer

from klaverjas.cli.lists import Columns, FirstLine, ListFile, SheetName, names_in
from klaverjas.cli.operator import note, print_rows, stop
from klaverjas.competitions.regulations import MOST_ROUNDS


def draw(
    file: ListFile,
    rounds: Annotated[int, typer.Option(min=1, max=MOST_ROUNDS, help="How many rounds to draw.")] = 3,
    seed: Annotated[str | None, typer.Option(help="The same seed and list give the same draw.")] = None,
    pairs: Annotated[
        bool, typer.Option("--pairs", help="Fixed pairs: each two names in a row play together.")
    ] = False,
    pin: Annotated[
        list[str] | None, typer.Option(metavar="NAME=TABLE", help="Keep someone at one table.")
    ] = None,
    column: Columns = None,
    sheet: SheetName = None,
    first_line: FirstLine = None,
) -> None:
    """Draw the tables of an evening, as CSV. Seats 1 and 3 play 2 and 4; whoever sits out has no table."""
    from klaverjas.competitions import draw as drawing
    from klaverjas.competitions.listings import draw_rows

    roster = names_in(file, column, sheet, first_line, otherwise="Nothing was drawn.")
    names, size = roster.names, 1 + pairs
    if len(names) < drawing.SEATS:
        stop(f"A draw takes at least four people, and the list has {len(names)}.")
    if len(names) % size:
        stop(f"Fixed pairs take an even number of people, and the list has {len(names)}.")
    chance = random.Random(seed)
    parties = [tuple(names[at : at + size]) for at in range(0, len(names), size)]
    drawn = drawing.draw(chance.sample(parties, len(parties)), rounds, chance, pins=_pins(pin or [], names))
    print_rows(draw_rows(drawn))
    note(*roster.notes)
    if not pairs and (twice := drawing.partners_twice(four for each in drawn for four in each.tables)):
        note(f"With {len(names)} people and {rounds} rounds, partners play together again {twice} times.")


def _pins(given: list[str], names: list[str]) -> dict[str, int]:
    from klaverjas.players.lookalikes import Namesakes

    known, pins = Namesakes(names), {}
    tables = {str(number): number for number in range(1, len(names) // 4 + 1)}
    for text in given:
        name, _, table = text.rpartition("=")
        if (found := known.of(name)) is None or table.strip() not in tables:
            stop(f"--pin {text!r} must be a name from the list, `=` and a table from 1 to {len(tables)}.")
        pins[found] = tables[table.strip()]
    return pins
