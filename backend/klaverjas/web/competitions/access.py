"""Which competition a request is about, and what its sender may do there."""

import hmac
import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import date, timedelta
from typing import Annotated

from fastapi import Depends, HTTPException, Request
from sqlalchemy import Connection

from klaverjas.catalogue import translate
from klaverjas.competitions import reading
from klaverjas.competitions.model import Competition, Evening
from klaverjas.competitions.refusals import MissingError
from klaverjas.competitions.seasons import Season
from klaverjas.players import organisers
from klaverjas.players.tokens import is_token
from klaverjas.players.visitor import Visitor
from klaverjas.store.connecting.transactions import transact
from klaverjas.web.shared.context import Site, TheSite
from klaverjas.web.shared.cookies import TokenCookie
from klaverjas.web.shared.identity import person_of
from klaverjas.web.shared.language import language_of

SCORER = TokenCookie("klaverjas_scorer", seconds=2 * 24 * 3600)

_ID = re.compile("[0-9a-f]{16}")
_SCORER_HAS = timedelta(days=1)  # after the evening's day


@dataclass(frozen=True)
class Caller:
    """Someone who has a competition's link."""

    request: Request
    site: Site
    season: Season
    is_organiser: bool

    @property
    def competition(self) -> Competition:
        return self.season.competition

    @property
    def home(self) -> str:
        return f"competitions/{self.competition.id}"

    @property
    def today(self) -> date:
        return self.site.now().astimezone(self.site.settings.timezone).date()

    def scorers_key(self, evening: Evening) -> str:
        return self.competition.key_for(f"scores {evening.id}")

    def may_score(self, evening: Evening) -> bool:
        """A second person at the desk needs a link, since an organiser is logged in on one device only."""
        has_key = hmac.compare_digest(SCORER.read(self.request) or "", self.scorers_key(evening))
        return self.is_organiser or (has_key and self.today <= evening.day + _SCORER_HAS)

    @contextmanager
    def changing(self) -> Iterator[tuple[Connection, Competition]]:
        with self.site.database.begin() as connection:
            yield connection, reading.held(connection, self.competition.id)

    @contextmanager
    def changing_evening(self, evening_id: str) -> Iterator[tuple[Connection, Competition, Evening]]:
        self.season.evening(evening_id)
        with self.site.database.begin() as connection:
            competition = reading.held(connection, self.competition.id, evening_id)
            yield connection, competition, reading.evening(connection, competition.id, evening_id)


async def _person(request: Request, site: TheSite) -> Visitor | None:
    return await person_of(request, site)


APerson = Annotated[Visitor | None, Depends(_person)]


async def organiser_of(person: APerson, site: TheSite) -> str | None:
    if person is None:
        return None
    return person.player if await transact(site.database, organisers.is_organiser, person.player) else None


AnOrganiser = Annotated[str | None, Depends(organiser_of)]


def checked_id(competition: str) -> str:
    if not _ID.fullmatch(competition):
        raise MissingError
    return competition


def check_key(given: str, right: str) -> None:
    if not is_token(given) or not hmac.compare_digest(given, right):
        raise MissingError


def caller_at(competition: str, request: Request, site: TheSite, organiser: AnOrganiser) -> Caller:
    season = site.seasons.of(checked_id(competition))
    return Caller(request, site, season, organiser is not None and organiser == season.competition.organiser)


TheCaller = Annotated[Caller, Depends(caller_at)]


def not_allowed(request: Request) -> HTTPException:
    return HTTPException(403, translate(language_of(request), "contest.refusal.not-yours"))


def _organiser(caller: TheCaller) -> Caller:
    if not caller.is_organiser:
        raise not_allowed(caller.request)
    return caller


def _scorer(caller: TheCaller, evening: str) -> Caller:
    if not caller.may_score(caller.season.evening(evening)):
        raise not_allowed(caller.request)
    return caller


TheOrganiser = Annotated[Caller, Depends(_organiser)]
TheScorer = Annotated[Caller, Depends(_scorer)]
