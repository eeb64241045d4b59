"""All the routes of competitions. A fixed word in an address must come before an id in the same place."""

from collections.abc import AsyncIterator

from fastapi import APIRouter, Depends, HTTPException, Request

from klaverjas.catalogue import in_language, translate
from klaverjas.competitions.refusals import DoubtError, MissingError
from klaverjas.players.errors import AccountError
from klaverjas.web.competitions import evenings, own, people, scores, sheets, showing, terms
from klaverjas.web.shared.language import language_of
from klaverjas.web.shared.security import refuse_other_sites


async def _refusals_in_words(request: Request) -> AsyncIterator[None]:
    """The page shows them beside the form, so they are in its language."""
    try:
        yield
    except AccountError as error:
        text = in_language(language_of(request), error)
        if isinstance(error, DoubtError):
            button = translate(language_of(request), f"contest.insist.{error.button}")
            raise HTTPException(409, {"text": text, "insisting": error.insisting, "button": button}) from None
        raise HTTPException(404 if isinstance(error, MissingError) else 422, text) from None


router = APIRouter(
    include_in_schema=False, dependencies=[Depends(refuse_other_sites), Depends(_refusals_in_words)]
)
for area in (own, terms, people, evenings, scores, sheets, showing):
    router.include_router(area.router)
