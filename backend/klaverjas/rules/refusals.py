"""Why an action is not allowed, as codes that a client translates."""

from typing import Final, Literal, TypeAlias

Refusal: TypeAlias = Literal[
    "follow-suit",
    "beat-trump-lead",
    "must-trump",
    "must-overtrump",
    "must-trump-partner",
    "must-overtrump-partner",
    "must-undertrump",
    "no-undertrump",
    "not-in-hand",
    "not-your-turn",
    "own-team",
    "wrong-suit",
    "wrong-phase",
]

EXPLANATIONS: Final[dict[Refusal, str]] = {
    "follow-suit": "the suit led must be followed",
    "beat-trump-lead": "on a trump lead the best trump must be beaten",
    "must-trump": "an opponent's trick must be trumped",
    "must-overtrump": "an opponent's trump must be overtrumped",
    "must-trump-partner": "in Rotterdam a partner's trick must be trumped too",
    "must-overtrump-partner": "in Rotterdam a partner's trump must be overtrumped too",
    "must-undertrump": "in Rotterdam a seat that cannot overtrump must play a lower trump",
    "no-undertrump": "a lower trump may only be played by a seat that holds nothing else",
    "not-in-hand": "the card is not in that seat's hand",
    "not-your-turn": "it is another seat's turn",
    "own-team": "a team cannot raise against itself",
    "wrong-suit": "the first round of bidding is for the turned suit, the second for the others",
    "wrong-phase": "the game is at another point",
}


class RefusedError(ValueError):
    def __init__(self, code: Refusal) -> None:
        super().__init__(EXPLANATIONS[code])
        self.code: Refusal = code
