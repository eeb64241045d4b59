"""Reading exported hands (JSON Lines) into the form that training takes."""

import json
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np

from klaverjas.bots.belief.imagination import history_of
from klaverjas.bots.board.bitboards import mask_of
from klaverjas.bots.board.position import Array
from klaverjas.files.text import decode
from klaverjas.rules.cards import DECK, SUITS
from klaverjas.rules.play.course import Course
from klaverjas.rules.play.hand import Hand
from klaverjas.rules.play.recorded import IllegalPlayError, play_through, ready_to_play
from klaverjas.rules.play.scoring import score_hand
from klaverjas.rules.seats import SEATS, clockwise_from, team_of


class RecordError(Exception):
    """A file of hands cannot be learned from; the message names the line and the cause."""


@dataclass(frozen=True)
class Record:
    hands: Array  # by seat
    history: Array  # the position before each card
    from_maker: Array  # the hands again, starting with the maker's
    scores: tuple[int, int]  # undoubled: the maker's team's, and the other's


def _replayed(line: dict[str, Any]) -> Hand:
    """The hand played out under the rules. Kraken changes no card, so it is left out."""
    dealt, voorhand = tuple(tuple(cards) for cards in line["hands"]), line["voorhand"]
    maker = voorhand if line.get("maker") is None else line["maker"]
    if [len(cards) for cards in dealt] != [8] * 4 or set().union(*dealt) != set(DECK):
        raise ValueError("the hands are not the 32 cards in four eights")
    if voorhand not in SEATS or maker not in SEATS or line["trump"] not in SUITS:
        raise ValueError("voorhand, maker or trump is out of range")
    if len(line["plays"]) != len(DECK):
        raise ValueError("there are not 32 plays")
    return play_through(ready_to_play(dealt, Course(voorhand, maker, line["trump"])), line["plays"])[-1]


def _record(hand: Hand) -> Record:
    course = hand.course
    assert course.trump is not None
    hands = np.array([mask_of(cards, course.trump) for cards in hand.dealt], np.int64)
    score, players = score_hand(course).undoubled, team_of(course.maker)
    from_maker = hands[list(clockwise_from(course.maker))]
    return Record(hands, history_of(course, course.trump), from_maker, (score[players], score[1 - players]))


def read_records(path: Path) -> list[Record]:
    """The file's hands of klaverjassen; those of other games or under house rules are passed over."""
    records = []
    try:
        lines = decode(path.read_bytes()).text.split("\n")
    except UnicodeError as error:
        raise RecordError(f"{path}: {error}") from error
    for number, text in enumerate(lines, start=1):
        if not text.strip():
            continue
        try:
            line = json.loads(text)
            if not isinstance(line, dict):
                raise TypeError("it is not a JSON object")
            if line.get("game", Course.kind) == Course.kind and not line.get("rules"):
                records.append(_record(_replayed(line)))
        except KeyError as error:
            raise RecordError(f"{path}, line {number}: {error} is missing") from error
        except IllegalPlayError as error:
            raise RecordError(f"{path}, line {number}: a play breaks the rules ({error})") from error
        except (ValueError, TypeError) as error:
            raise RecordError(f"{path}, line {number}: {error}") from error
    return records
