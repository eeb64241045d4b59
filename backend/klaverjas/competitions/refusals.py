"""Why a change to a competition was not made."""

from klaverjas.catalogue import worded
from klaverjas.players.errors import AccountError


class NotDoneError(AccountError):
    def __init__(self, code: str, **values: object) -> None:
        super().__init__(worded(f"contest.refusal.{code}", **values))


class DoubtError(NotDoneError):
    """The organiser may insist, by sending it again with these fields. `button` names the text for that."""

    def __init__(self, code: str, insisting: dict[str, str], button: str = "save", **values: object) -> None:
        super().__init__(code, **values)
        self.insisting, self.button = insisting, button


class MissingError(NotDoneError):
    """There is no such competition, evening, table or person, or not any more."""

    def __init__(self) -> None:
        super().__init__("missing")
