"""Importing a members' list: the names are shown first, and only those that were shown are added."""

from dataclasses import dataclass, field

from fastapi import APIRouter, Response, UploadFile

from klaverjas.players.credentials import plans
from klaverjas.players.lists.roster import Choice, read_roster
from klaverjas.web.admin.forms import Done, Submission, TheForm, Ticked
from klaverjas.web.shared.list_forms import TheListForm, pieces_of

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
    listed: TheListForm,
    plain: Ticked = False,
    renew: Ticked = False,
    sure: Ticked = False,
) -> Response:
    def work() -> Done | Response:
        content, choice = listed.read()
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
    return form.operator.page(
        "preview",
        roster=roster,
        plan=plan,
        wishes=wishes,
        has_changed=is_confirmed,
        seen=form.operator.stamp(plan.grants),
        pieces=pieces_of(content),
    )
