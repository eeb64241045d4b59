import json

import pytest

from klaverjas.engine.lines import reply_to

NINE = ["7H", "8H", "JH", "7C", "AC", "9D", "TD", "KS", "8S"]
CARD = {"op": "choose", "decision": "card", "seat": 0, "dealer": 1, "hand": NINE, "turned": "KH", "ms": 1}
CARD |= {"trump": "H", "maker": 0, "bottom": "AS"}


def line(request):
    return json.dumps({"game": "klaberjass", **request})


def test_legal_and_trick():
    legal = {"op": "legal", "trump": "H", "hand": NINE[:3] + NINE[5:]}
    assert reply_to(line(legal | {"trick": ["TC"]})) == {"cards": ["7H", "8H", "JH"]}
    assert reply_to(line(legal | {"trick": ["AH"]})) == {"cards": ["JH"]}
    trick = {"op": "trick", "trump": "H", "cards": ["QH", "KH"]}
    assert reply_to(line(trick)) == {"winner": 1, "points": 7, "roem": 0}


@pytest.mark.parametrize(
    ("request_", "cause"),
    [
        ({"op": "legal", "trump": "H", "trick": ["AS", "7S"], "hand": ["9H"]}, "trick"),
        (CARD | {"seat": 2}, "seat"),
        (CARD | {"bottom": "AC"}, "AC occurs twice"),
        (CARD | {"bottom": None}, "bottom are needed"),
        (CARD | {"swapped": 1}, "7H occurs twice"),
        (CARD | {"swapped": 1, "trump": "C"}, "swapped"),
        (CARD | {"dealer": 0, "plays": ["AS"]}, "AS occurs twice"),
        (CARD | {"decision": "bid"}, "expected 6 cards"),
        (CARD | {"decision": "swap", "trump": "C"}, "no swap decision"),
        (CARD | {"announced": [[], [["7D", "8D"]]]}, "announced"),
    ],
)
def test_an_error_names_its_cause(request_, cause):
    assert cause in reply_to(line(request_))["error"]
