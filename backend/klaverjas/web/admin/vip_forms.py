"""Adding, renewing, renaming and revoking VIPs. Addresses hold a VIP's id, so that logs hold no name."""

from typing import Annotated

from fastapi import APIRouter, Form, Response

from klaverjas.catalogue import worded
from klaverjas.players.credentials import plans, vips
from klaverjas.players.credentials.vips import Register
from klaverjas.players.lists.roster import first_few
from klaverjas.web.admin.forms import Done, Operator, TheForm, TheOperator, Ticked
from klaverjas.web.admin.gate import Field

router = APIRouter()


@router.post("/add")
def add_vip(form: TheForm, name: Field = "", plain: Ticked = False) -> Response:
    def add() -> Done | Response:
        (grant,) = plans.to_add(form.operator.register(), name, plain=plain).grants
        if grant.holder and not form.has_seen(grant):
            return _ask_to_revive(form.operator, grant)
        form.issue([grant])
        return "added"

    return form.answer(add)


@router.get("/revive")
def ask_to_revive(operator: TheOperator, vip: str = "") -> Response:
    register = operator.register()
    return _ask_to_revive(operator, vips.grant_to_add(register, register.with_id(vip).name, plain=False))


def _ask_to_revive(operator: Operator, grant: vips.Grant) -> Response:
    revival = worded("admin.plan.revival", name=grant.name)
    text = worded("admin.revive.question", name=grant.name, revival=revival)
    answer = worded("admin.revive.button")
    return operator.ask(text, "add", answer, grant, name=grant.name, plain=str(grant.plain))


@router.post("/renew")
def renew_logins(
    form: TheForm, vip: Annotated[list[str] | None, Form()] = None, everyone: Ticked = False
) -> Response:
    def renew() -> Done | Response:
        register, ids = form.operator.register(), " ".join(vip or ()).split()
        plan = plans.to_renew(register.vips if everyone else [register.with_id(each) for each in ids])
        if form.seen:
            form.expect(plan.grants)
            form.issue(plan.grants)
            return "renewed"
        text = worded("admin.renew.question", names=first_few([grant.name for grant in plan.grants]))
        answer = worded("admin.renew.button", count=plan.renewed)
        chosen = " ".join(grant.holder.player for grant in plan.grants if grant.holder)
        return form.operator.ask(text, "renew", answer, plan.grants, vip=chosen)

    return form.answer(renew)


@router.get("/rename")
def ask_for_a_name(operator: TheOperator, vip: str = "") -> Response:
    holder = operator.register().with_id(vip)
    return operator.page("rename", vip=holder, seen=operator.stamp(holder))


@router.post("/rename")
def rename_vip(form: TheForm, vip: Field = "", name: Field = "") -> Response:
    def rename() -> Done:
        register = form.operator.register()
        form.expect(holder := register.with_id(vip))
        form.issue(plans.to_rename(register, holder, name).grants)
        return "renamed"

    return form.answer(rename)


@router.get("/revoke")
def ask_to_revoke(operator: TheOperator, vip: str = "") -> Response:
    holder = operator.register().with_id(vip)
    if holder.is_revoked:
        return operator.page("refusal", problem=worded("admin.problem.revoked", name=holder.name))
    text = worded("admin.revoke.question", name=holder.name)
    return operator.ask(text, "revoke", worded("admin.revoke.button"), holder, vip=vip)


@router.post("/revoke")
def revoke_vip(form: TheForm, vip: Field = "") -> Response:
    def revoke() -> Done:
        with form.spending() as connection:
            form.expect(holder := Register.hold(connection).with_id(vip))
            vips.revoke(connection, holder.name)
        return "revoked"

    return form.answer(revoke)
