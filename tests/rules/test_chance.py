from collections import Counter
from hashlib import sha256

from klaverjas.rules.cards import DECK, PLAIN_ORDER
from klaverjas.rules.chance import deal, draw_for_lead, shuffled


def test_the_shuffle_is_the_documented_one():
    cards = [rank + suit for rank in "789TJQKA" for suit in "CDHS"]
    assert shuffled("abc") == sorted(cards, key=lambda card: sha256(f"abc:{card}".encode()).hexdigest())


def test_cards_are_dealt_three_two_three_from_voorhand():
    deck, hands = shuffled("abc"), deal("abc", voorhand=2)
    assert list(hands[2]) == deck[0:3] + deck[12:14] + deck[20:23]
    assert list(hands[1]) == deck[9:12] + deck[18:20] + deck[29:32]


def test_every_card_is_as_likely_to_reach_every_seat():
    deals = 2000
    counts = Counter(
        (seat, card) for n in range(deals) for seat in range(4) for card in deal(str(n), 0)[seat]
    )
    chi_square = sum(
        (counts[seat, card] - deals / 4) ** 2 / (deals / 4) for seat in range(4) for card in DECK
    )
    assert 55 < chi_square < 150  # 93 degrees of freedom


def test_only_those_tied_for_highest_draw_again():
    draws = [draw_for_lead(str(n)) for n in range(600)]
    assert max(len(drawn.rounds) for drawn in draws) >= 3
    assert {drawn.winner for drawn in draws} == {0, 1, 2, 3}
    for drawn in draws:
        drawing, face_up = [0, 1, 2, 3], {}
        for cards in drawn.rounds:
            assert len(drawing) > 1
            assert [laid.seat for laid in cards] == drawing
            face_up |= {laid.seat: laid.card for laid in cards}
            assert len(set(face_up.values())) == 4
            highest = max((laid.card[0] for laid in cards), key=PLAIN_ORDER.index)
            drawing = [laid.seat for laid in cards if laid.card[0] == highest]
        assert drawing == [drawn.winner]
