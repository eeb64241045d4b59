"""The form in which someone says where the names are in a members' list.

The server keeps no upload. The file travels in the form, so any process can take the next step.
"""

import base64
from dataclasses import dataclass
from typing import Annotated

from fastapi import Depends, Form

from klaverjas.catalogue import worded
from klaverjas.players.errors import AccountError
from klaverjas.players.lists.roster import Choice

_PIECE = 500_000  # a field may hold 1 MB, and the encoded file can be larger


@dataclass(frozen=True)
class ListForm:
    piece: Annotated[list[str] | None, Form()] = None
    sheet: Annotated[str, Form()] = ""
    sheet_shown: Annotated[str, Form()] = ""
    column: Annotated[list[str] | None, Form()] = None
    first_line: Annotated[int | None, Form(ge=1)] = None

    def read(self) -> tuple[bytes, Choice]:
        try:
            content = base64.b64decode("".join(self.piece or ()), validate=True)
            columns = [int(each) for each in self.column or () if each]
        except ValueError:
            raise AccountError(worded("admin.problem.damaged")) from None
        is_same_sheet = self.sheet == self.sheet_shown
        return content, Choice(self.sheet, columns, self.first_line) if is_same_sheet else Choice(self.sheet)


TheListForm = Annotated[ListForm, Depends()]


def pieces_of(content: bytes) -> list[str]:
    encoded = base64.b64encode(content).decode()
    return [encoded[start : start + _PIECE] for start in range(0, len(encoded), _PIECE)]
