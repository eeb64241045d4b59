"""`klaverjas vip`: issue and revoke VIP logins."""

import sys
from collections.abc import Callable
from typing import TYPE_CHECKING, Annotated

import typer

from klaverjas.cli.lists import Columns, FirstLine, ListFile, SheetName, names_in
from klaverjas.cli.operator import (
    Desk,
    at_the_desk,
    has_a_club,
    note,
    print_rows,
    read_settings,
    refusing,
    standard_output,
    stop,
)

if TYPE_CHECKING:
    from klaverjas.players.credentials.plans import Plan
    from klaverjas.players.credentials.vips import Issued, Register

app = typer.Typer(no_args_is_help=True, help="Issue, list and revoke VIP logins.")

_Name = Annotated[str, typer.Argument(help="The name that the scoreboard shows.")]
_Plain = Annotated[
    bool, typer.Option("--plain", help="Make the name itself the login. Anyone who sees it can log in.")
]


@app.command()
def add(name: _Name, plain: _Plain = False) -> None:
    """Print a new VIP's login. It cannot be shown again."""
    from klaverjas.players.credentials import plans, vips

    with refusing():
        name = vips.vip_name(name)
    with at_the_desk(create=True) as desk:
        _carry_out(desk, plans.to_add(_register(desk), name, plain=plain), _print_login)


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


@app.command()
def renew(
    names: Annotated[list[str] | None, typer.Argument(help="The VIPs' names.")] = None,
    everyone: Annotated[bool, typer.Option("--all", help="Every VIP who is not revoked.")] = False,
) -> None:
    """Print new logins for these VIPs. Their old logins and sessions end."""
    from klaverjas.players.credentials import plans

    if bool(names) == everyone:
        stop("Give either names or --all.")
    with at_the_desk() as desk:
        register = _register(desk)
        plan = plans.to_renew([register.find(name) for name in names] if names else register.vips)
        _carry_out(desk, plan, _print_logins)
    note(f"Logins renewed: {plan.renewed}.")


@app.command()
def rename(name: _Name, new_name: Annotated[str, typer.Argument(help="The name from now on.")]) -> None:
    """Rename a VIP, who keeps their scores and games. A login holds the name, so a new one is printed."""
    from klaverjas.players.credentials import plans

    with at_the_desk() as desk:
        register = _register(desk)
        plan = plans.to_rename(register, vip := register.find(name), new_name)
        plan.notes.insert(0, f"{vip.name} is now {plan.grants[0].name}.")
        _carry_out(desk, plan, _print_login)


@app.command("import")
def import_vips(
    file: ListFile,
    column: Columns = None,
    sheet: SheetName = None,
    first_line: FirstLine = None,
    plain: _Plain = False,
    renew: Annotated[
        bool, typer.Option("--renew", help="Give those who are VIPs already a new login.")
    ] = False,
    dry_run: Annotated[bool, typer.Option("--dry-run", help="List the names, and change nothing.")] = False,
) -> None:
    """Add everyone in a members' list, and print their logins."""
    from klaverjas.players.credentials import plans

    roster = names_in(file, column, sheet, first_line, otherwise="Nobody was added.")
    if dry_run:
        plan = plans.to_import(_register_if_any(), roster.names, plain=plain, renew=renew)
        print_rows([("name",), *((grant.name,) for grant in plan.grants)])
        would = f"This would add {plan.added} and renew {plan.renewed}. Nothing was changed."
        note(*roster.notes, *plan.notes, would)
        return
    with at_the_desk(create=True) as desk:
        plan = plans.to_import(_register(desk), roster.names, plain=plain, renew=renew)
        plan.notes[:0] = roster.notes
        _carry_out(desk, plan, _print_logins)
    note(f"VIPs added: {plan.added}." + f" Logins renewed: {plan.renewed}." * renew)
    if not plan.grants and not renew:
        note("If their logins are lost, --renew issues new ones.")


def _register(desk: Desk) -> "Register":
    from klaverjas.players.credentials.vips import Register

    with desk.database.begin() as connection:
        return Register.read(connection)


def _register_if_any() -> "Register":
    from klaverjas.players.credentials.vips import Register

    if not has_a_club(read_settings()):
        note("There is no club in KLAVERJAS_DATABASE_URL yet. Importing would start one.")
        return Register([])
    with at_the_desk() as desk:
        return _register(desk)


def _carry_out(desk: Desk, plan: "Plan", show: Callable[[list["Issued"]], None]) -> None:
    """The logins are printed before they are stored, so that none exists which nobody has seen."""
    from klaverjas.players.credentials import vips

    logins = [vips.issue(grant) for grant in plan.grants]
    try:
        show(logins)
        with refusing(), desk.database.begin() as connection:
            vips.store(connection, logins, desk.now)
    except typer.Exit:
        stop("Nothing was changed, and any login that was printed does not work.")
    note(*plan.notes)


def _print_login(logins: list["Issued"]) -> None:
    (issued,) = logins
    if issued.login:
        with refusing(), standard_output():
            try:
                print(issued.login, flush=True)
            except UnicodeEncodeError:
                stop(f"The login cannot be written in {sys.stdout.encoding}. Set PYTHONUTF8=1.")


def _print_logins(logins: list["Issued"]) -> None:
    from klaverjas.players.lists.listings import login_rows

    print_rows(login_rows((issued.grant.name, issued.login) for issued in logins))
