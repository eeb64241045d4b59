"""Who would get a login. Making a plan changes nothing, so it can be shown before it is carried out."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from klaverjas.catalogue import worded
from klaverjas.players.credentials.vips import Grant, Register, grant_to_add, vip_name
from klaverjas.players.errors import AccountError
from klaverjas.players.names import key_of
from klaverjas.store.players.people import Person


@dataclass
class Plan:
    grants: list[Grant] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)

    @property
    def renewed(self) -> int:
        return sum(grant.holder is not None for grant in self.grants)

    @property
    def added(self) -> int:
        return len(self.grants) - self.renewed


def to_add(register: Register, name: str, *, plain: bool) -> Plan:
    grant = grant_to_add(register, name, plain=plain)
    plan = Plan([grant], _warnings(plain=plain))
    if grant.holder:
        plan.notes.append(worded("admin.plan.revival", name=grant.name))
    return plan


def to_import(register: Register, names: Iterable[str], *, plain: bool, renew: bool) -> Plan:
    """A revoked VIP stays revoked. Any other known one is left as they are, unless `renew` is set."""
    plan = Plan(notes=_warnings(plain=plain))
    for name in names:
        if (vip := register.called(name)) is None:
            plan.grants.append(Grant(name, plain))
        elif renew or vip.is_revoked:
            _renew(plan, vip)
        else:
            plan.notes.append(worded("admin.plan.known", name=vip.name))
    return plan


def to_renew(vips: Sequence[Person]) -> Plan:
    plan = Plan()
    for vip in dict.fromkeys(vips):
        _renew(plan, vip)
    if not plan.grants:
        raise AccountError(*plan.notes[:10], worded("accounts.nobody"))
    return plan


def to_rename(register: Register, vip: Person, name: str) -> Plan:
    """A login holds the name, so it changes too, unless the two spellings are the same to type."""
    name = vip_name(name)
    if other := register.without(vip).called(name):
        raise AccountError(worded("accounts.taken", name=other.name))
    if vip.is_revoked or key_of(name) == vip.name_key:
        stays = "They stay revoked." if vip.is_revoked else "Their login stays the same."
        return Plan([Grant(name, vip.plain, vip, keeps_login=True)], [stays])
    return Plan([Grant(name, vip.plain, vip)], ["Their old login no longer works."])


def _warnings(*, plain: bool) -> list[str]:
    return [worded("admin.plan.plain")] if plain else []


def _renew(plan: Plan, vip: Person) -> None:
    if vip.is_revoked:
        plan.notes.append(worded("admin.plan.revoked", name=vip.name))
    elif vip.plain:
        plan.notes.append(worded("admin.plan.nameAlone", name=vip.name))
    else:
        plan.grants.append(Grant(vip.name, False, vip))
