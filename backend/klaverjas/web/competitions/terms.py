"""The list of competitions, and each one's name, house rules and regulations."""

import secrets
from dataclasses import replace
from typing import Annotated, Any, get_args

from fastapi import APIRouter, Depends, Request, Response
from starlette.datastructures import FormData

from klaverjas.competitions import erasing, keeping
from klaverjas.competitions.refusals import NotDoneError
from klaverjas.competitions.regulations import (
    AS_CLUBS_PLAY,
    Regulations,
)
from klaverjas.rules.house import HOUSE_RULES, HouseRules
from klaverjas.store import competitions as stored
from klaverjas.store.connecting.database import long_read
from klaverjas.store.connecting.transactions import transact
from klaverjas.web.competitions import fields
from klaverjas.web.competitions.access import AnOrganiser, APerson, TheOrganiser, not_allowed
from klaverjas.web.competitions.answers import download, page
from klaverjas.web.competitions.own import OWN
from klaverjas.web.shared.context import TheSite
from klaverjas.web.shared.rendering import redirect, render

router = APIRouter()

_RULES = [rule for rule in HOUSE_RULES if rule.game == "klaverjassen" and rule.name != "length"]
_CHOICES = {
    name: choices
    for name, field in Regulations.model_fields.items()
    if (choices := get_args(field.annotation))
}
_NUMBERS = {
    name: (field["minimum"], field["maximum"])
    for name, field in Regulations.model_json_schema()["properties"].items()
    if field["type"] == "integer"
}


@router.get("/competitions")
async def competitions_page(
    request: Request, site: TheSite, person: APerson, organiser: AnOrganiser
) -> Response:
    own = await transact(site.database, keeping.listing, organiser=organiser) if organiser else None
    return render(
        request,
        site,
        "competitions/index.html",
        own=own,
        listed=await transact(site.database, keeping.listing, is_listed=True),
        person=person,
        has_own_page=OWN.read(request) is not None,
        once=secrets.token_hex(8),
        asked=request.query_params,
    )


@router.post("/competitions/new")
def found(
    request: Request, site: TheSite, organiser: AnOrganiser, name: fields.Text = "", once: fields.Text = ""
) -> Response:
    if organiser is None:
        raise not_allowed(request)
    name = fields.words(name, fields.LONGEST_TITLE, is_needed=True)
    competition_id = fields.id_from(once, organiser, name)
    with site.database.begin() as connection:
        keeping.found(connection, competition_id, organiser, name)
    return redirect(request, f"competitions/{competition_id}/people")


@router.get("/competitions/{competition}/rules")
def rules_page(caller: TheOrganiser) -> Response:
    return page(caller, "rules", house_rules=_RULES, choices=_CHOICES)


async def _form(request: Request) -> FormData:
    return await request.form()


@router.post("/competitions/{competition}/rules")
def revise(
    caller: TheOrganiser,
    form: Annotated[FormData, Depends(_form)],
    name: fields.Text = "",
    is_listed: fields.Ticked = False,
) -> Response:
    name = fields.words(name, fields.LONGEST_TITLE, is_needed=True)
    was = caller.competition.regulations
    chosen: dict[str, Any] = {
        it: _choice(form, it, choices, getattr(was, it)) for it, choices in _CHOICES.items()
    }
    for it, bounds in _NUMBERS.items():
        chosen[it] = fields.number(str(form.get(it, "")), *bounds, blank=getattr(was, it))
    with caller.site.database.begin() as connection:
        rules = _house_rules(form, caller.competition.rules)
        keeping.revise(
            connection, caller.competition.id, name, rules, Regulations(**chosen), is_listed=is_listed
        )
    return redirect(caller.request, caller.home, done="saved")


@router.post("/competitions/{competition}/keys")
def renew_keys(caller: TheOrganiser) -> Response:
    with caller.changing() as (connection, competition):
        keeping.renew_keys(connection, competition.id)
    return redirect(caller.request, f"{caller.home}/rules", done="saved")


@router.get("/competitions/{competition}/download")
def download_all(caller: TheOrganiser) -> Response:
    with long_read(caller.site.database) as connection:
        whole = stored.whole(connection, caller.competition.id)
    return download("competition.json", stored.as_json(whole))


@router.post("/competitions/{competition}/erase")
def erase(caller: TheOrganiser, name: fields.Text = "") -> Response:
    if fields.words(name, fields.LONGEST_TITLE).casefold() != caller.competition.name.casefold():
        raise NotDoneError("type-its-name")
    erasing.erase(caller.site.database, "competition", caller.competition.id, caller.site.now())
    return redirect(caller.request, "competitions", done="erased")


def _house_rules(form: FormData, was: HouseRules) -> HouseRules:
    chosen = {rule.name: _choice(form, rule.name, rule.choices, getattr(was, rule.name)) for rule in _RULES}
    return replace(AS_CLUBS_PLAY, **chosen)


def _choice(form: FormData, name: str, choices: tuple[object, ...], was: object) -> Any:
    by_value = {str(choice).lower(): choice for choice in choices}
    if (value := str(form.get(name, was)).lower()) not in by_value:
        raise NotDoneError("choice")
    return by_value[value]
