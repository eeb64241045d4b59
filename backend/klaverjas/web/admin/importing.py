"""Importing a members' list: the names are shown first, and only those that were shown are added.

The server keeps no upload. The file travels in the preview's form, so any process can take the next step.
"""

import base64
from dataclasses import dataclass, field
from typing import Annotated

from fastapi import APIRouter, Form, Response, UploadFile

from klaverjas.catalogue import worded
from klaverjas.players.credentials import plans
from klaverjas.players.errors import AccountError
from klaverjas.players.lists.roster import Choice, read_roster
from klaverjas.web.admin.forms import Done, Submission, TheForm, Ticked
from klaverjas.web.admin.gate import Field

_PIECE = 500_000  # a field may hold 1 MB, and the encoded file can be larger
_Texts = Annotated[list[str] | None, Form()]

router = APIRouter()


@dataclass(frozen=True)
class _Wishes:
    choice: Choice = field(default_factory=Choice)
    plain: bool = False
    renew: bool = False


@router.post("/preview")
def preview_list(form: TheForm, file: UploadFile) -> Response:
    return form.answer(lambda: _import(form, file.file.read(), _Wishes(), is_confirmed=False))


@router.post("/import")
def import_list(
    form: TheForm,
    piece: _Texts = None,
    sheet: Field = "",
    sheet_shown: Field = "",
    column: _Texts = None,
    first_line: Annotated[int | None, Form(ge=1)] = None,
    plain: Ticked = False,
    renew: Ticked = False,
    sure: Ticked = False,
) -> Response:
    def work() -> Done | Response:
        try:
            content = base64.b64decode("".join(piece or ()), validate=True)
            columns = [int(each) for each in column or () if each]
        except ValueError:
            raise AccountError(worded("admin.problem.damaged")) from None
        choice = Choice(sheet, columns, first_line) if sheet == sheet_shown else Choice(sheet)
        return _import(form, content, _Wishes(choice, plain, renew), is_confirmed=sure)

    return form.answer(work)


def _import(form: Submission, content: bytes, wishes: _Wishes, *, is_confirmed: bool) -> Done | Response:
    roster = read_roster(content, wishes.choice)
    plan = plans.to_import(form.operator.register(), roster.names, plain=wishes.plain, renew=wishes.renew)
    if is_confirmed and plan.grants and not roster.problems and form.has_seen(plan.grants):
        form.issue(plan.grants)
        return "imported"
    if is_confirmed and form.is_spent():
        return "before"
    encoded = base64.b64encode(content).decode()
    return form.operator.page(
        "preview",
        roster=roster,
        plan=plan,
        wishes=wishes,
        has_changed=is_confirmed,
        seen=form.operator.stamp(plan.grants),
        pieces=[encoded[start : start + _PIECE] for start in range(0, len(encoded), _PIECE)],
    )
