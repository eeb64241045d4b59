"""Making someone an organiser, and taking that back. Each undoes the other, so neither asks first."""

from fastapi import APIRouter, Response

from klaverjas.players import organisers
from klaverjas.web.admin.forms import Done, TheForm
from klaverjas.web.admin.gate import Field

router = APIRouter()


@router.post("/appoint")
def appoint_organiser(form: TheForm, organiser: Field = "") -> Response:
    def appoint() -> Done:
        with form.spending() as connection:
            organisers.appoint(connection, organiser)
        return "appointed"

    return form.answer(appoint)


@router.post("/dismiss")
def dismiss_organiser(form: TheForm, organiser: Field = "") -> Response:
    def dismiss() -> Done:
        with form.spending() as connection:
            form.expect(organisers.dismiss(connection, organiser).player)
        return "dismissed"

    return form.answer(dismiss)
