"""How the admin page changes things, so that a double click, Back and reload repeat nothing.

A form counts once, and only while its subject is as the operator saw it. Its answer is a redirect.
"""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Annotated, Literal, TypeAlias

from anyio import from_thread
from fastapi import Depends, Form, HTTPException, Request, Response
from fastapi.responses import RedirectResponse
from sqlalchemy import Connection

from klaverjas.catalogue import worded
from klaverjas.players.credentials import sessions, vips
from klaverjas.players.credentials.handout import SHOWN_FOR, Handout
from klaverjas.players.credentials.vips import Grant, Register
from klaverjas.players.errors import AccountError
from klaverjas.players.tokens import new_token, signature
from klaverjas.store import tallies
from klaverjas.web.admin.gate import Field, OperatorSession, form_token, require_operator
from klaverjas.web.shared.context import Site, TheSite
from klaverjas.web.shared.rendering import render

Done: TypeAlias = Literal[
    "added",
    "imported",
    "renewed",
    "renamed",
    "revoked",
    "removed",
    "erased",
    "appointed",
    "dismissed",
    "before",
]
Ticked = Annotated[bool, Form()]


@dataclass(frozen=True)
class Operator:
    """A request from someone who has logged in."""

    request: Request
    site: Site
    token: str

    def page(self, template: str, status: int = 200, **values: object) -> Response:
        tokens = {"csrf": form_token(self.request), "once": new_token()}
        return render(self.request, self.site, f"admin/{template}.html", status, tokens=tokens, **values)

    def ask(self, text: str, form: str, answer: str, subject: object, **fields: str) -> Response:
        seen = self.stamp(subject)
        return self.page("question", text=text, action=form, answer=answer, fields=fields | {"seen": seen})

    def stamp(self, subject: object) -> str:
        """Changes with the subject, such as a VIP with the hash of their login, and tells nothing of it."""
        return signature(self.token, f"seen {subject!r}")

    def register(self) -> Register:
        with self.site.database.begin() as connection:
            return Register.read(connection)


def _operator(request: Request, site: TheSite, session: OperatorSession) -> Operator:
    if session is None:
        raise HTTPException(303, "Log in first.", {"Location": "../admin"})
    return Operator(request, site, session)


TheOperator = Annotated[Operator, Depends(_operator)]


@dataclass(frozen=True)
class Submission:
    operator: Operator
    key: str
    seen: str

    def answer(self, work: Callable[[], Done | Response]) -> Response:
        try:
            outcome = "before" if self.is_spent() else work()
        except AccountError as error:
            if not self.is_spent():  # by the other half of a double click
                return self.operator.page("refusal", 422, problem=error)
            outcome = "before"
        return RedirectResponse(f"../admin?done={outcome}", 303) if isinstance(outcome, str) else outcome

    def has_seen(self, subject: object) -> bool:
        return self.seen == self.operator.stamp(subject)

    def expect(self, subject: object) -> None:
        if not self.has_seen(subject):
            raise AccountError(worded("admin.problem.changed"))

    @contextmanager
    def spending(self) -> Iterator[Connection]:
        """The transaction in which the form has its one effect."""
        site = self.operator.site
        with site.database.begin() as connection:
            if tallies.count(connection, self.key, site.now(), site.now() + sessions.LIFETIME) > 1:
                raise AccountError(worded("admin.problem.sentBefore"))
            yield connection

    def issue(self, grants: Sequence[Grant]) -> None:
        site, logins = self.operator.site, []
        handout = Handout(self.operator.token, site.now() + SHOWN_FOR)
        for grant in grants:
            logins.append(handout.issue(grant))
            if from_thread.run(self.operator.request.is_disconnected):
                raise AccountError(worded("admin.problem.left"))
        with self.spending() as connection:
            vips.store(connection, logins, site.now())
            handout.keep(connection, logins)

    def is_spent(self) -> bool:
        site = self.operator.site
        with site.database.begin() as connection:
            return tallies.full_until(connection, self.key, 1, site.now()) is not None


async def _submission(
    operator: TheOperator, _: Annotated[None, Depends(require_operator)], seen: Field = ""
) -> Submission:
    """A form is known by all that it holds, with the token that each showing of a page has of its own."""
    fields = (await operator.request.form()).multi_items()
    key = signature(operator.token, f"form {operator.request.url.path} {fields!r}")
    return Submission(operator, key, seen)


TheForm = Annotated[Submission, Depends(_submission)]
