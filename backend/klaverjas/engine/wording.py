"""A reason in words, as the room says it. The engine knows no names, so seats go by their places."""

from klaverjas.bots.reasons import Explanation, Sentence
from klaverjas.catalogue import first_known, translate
from klaverjas.rules.view import SeatView


def in_words(explanation: Explanation, view: SeatView, language: str) -> str:
    return " ".join(_sentence(each, view, language) for each in explanation.sentences)


def _sentence(sentence: Sentence, view: SeatView, language: str) -> str:
    def text(key: str, /, **values: object) -> str:
        forms = ("_one", "") if values.get("count") == 1 else ("",)
        keys = (prefix + key + form for prefix in (f"{view.game}.", "") for form in forms)
        return translate(language, first_known(language, keys), **values)

    def value_of(name: str, value: str | int) -> object:
        if isinstance(value, int):
            return text(f"place.{(value - view.seat) % len(view.card_counts)}") if name == "seat" else value
        suit = text(f"suit.{value[-1]}")
        return suit if len(value) == 1 else text("card", rank=text(f"rank.{value[0]}"), suit=suit)

    said = text(
        f"reason.{sentence.code}", **{name: value_of(name, it) for name, it in sentence.params.items()}
    )
    return said[0].upper() + said[1:]
