"""Taking a score off the board and erasing a person. Neither can be undone, so both ask first."""

from fastapi import APIRouter, Response

from klaverjas.catalogue import worded
from klaverjas.players import personal_data
from klaverjas.results import board
from klaverjas.web.admin.forms import Done, TheForm, TheOperator
from klaverjas.web.admin.gate import Field

router = APIRouter()


@router.get("/remove-score")
def ask_to_remove(operator: TheOperator, score: str = "") -> Response:
    with operator.site.database.begin() as connection:
        entry = board.find(connection, score)
    text = worded("admin.scores.question", score=entry.score, name=entry.name)
    return operator.ask(text, "remove-score", worded("admin.scores.remove"), score, score=score)


@router.post("/remove-score")
def remove_score(form: TheForm, score: Field = "") -> Response:
    def remove() -> Done:
        form.expect(score)
        with form.spending() as connection:
            board.remove(connection, score)
        return "removed"

    return form.answer(remove)


@router.post("/erase")
def erase_person(form: TheForm, person: Field = "") -> Response:
    def erase() -> Done | Response:
        if not form.seen:
            with form.operator.site.database.begin() as connection:
                found = personal_data.find(connection, person)
            text = worded("admin.person.question", name=found.name)
            return form.operator.ask(text, "erase", worded("admin.person.erase"), found, person=person)
        with form.spending() as connection:
            form.expect(personal_data.find(connection, person))
            personal_data.erase(connection, person)
        return "erased"

    return form.answer(erase)
