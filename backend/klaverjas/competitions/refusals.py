"""Why a change to a competition was not made."""

from klaverjas.catalogue import translate


class NotDoneError(Exception):
    """Nothing was changed. The catalogue has the reason under `contest.refusal`."""

    def __init__(self, code: str, **values: object) -> None:
        super().__init__(code)
        self.code, self._values = code, values

    def in_words(self, language: str) -> str:
        return translate(language, f"contest.refusal.{self.code}", **self._values)


class MissingError(Exception):
    """There is no such competition, evening, table or person, or not any more."""
