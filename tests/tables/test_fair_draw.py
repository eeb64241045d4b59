"""The draw for the first voorhand is promised before anyone's salt, and proved at once."""

import json
from dataclasses import asdict
from hashlib import sha256

import pytest

from klaverjas.rules.chance import draw_for_lead
from klaverjas.tables.deal_sources import FairShuffle
from tests.support.friends import Friend, hear_on, play_together, start
from tests.support.recipe import run_recipe

SALTS = ["b" * 32, "a" * 32]


def digest(*parts):
    return sha256(":".join(parts).encode()).hexdigest()


def assert_proved(update, commitment, salts):
    proof = update["proof"]
    assert (digest(proof["secret"]), proof["salts"]) == (commitment, sorted(salts))
    assert proof["seed"] == digest(proof["secret"], *sorted(salts))
    assert update["view"]["drawn"] == json.loads(json.dumps(asdict(draw_for_lead(proof["seed"]))))
    assert commitment not in (update["commitment"], update["draw_commitment"]), "a shown secret is used again"


def test_a_game_of_ones_own_and_the_one_that_replaces_it(server):
    player = Friend(server)
    commitment = player.connect()["draw_commitment"]
    for salt in SALTS:
        update = player.new_game(salt=salt)
        assert_proved(update, commitment, [salt])
        commitment = update["draw_commitment"]
    assert player.connect()["proof"] == update["proof"]


def test_without_a_salt_the_commitment_does_not_give_the_cards_away():
    source = FairShuffle()
    for shuffle in (source.deal(0, "secret", []), source.draw("secret", [])):
        assert shuffle.seed == digest("secret", *shuffle.salts) != source.commitment("secret")


def test_friends_cut_in_the_lobby_and_for_the_rematch(server):
    friends = host, guest = Friend(server), Friend(server)
    guest.come(host.invite("Anna"))
    commitment = guest.seating["draw_commitment"]
    guest.sit(1, "Bep")
    for friend, salt in zip(friends, SALTS, strict=True):
        assert friend.seating["awaits_cut"]
        friend.does({"type": "cut", "salt": salt}, lambda seating: not seating["awaits_cut"])
    assert not guest.seating["started"]
    assert not any(chair["ready"] for chair in guest.seating["chairs"])
    start(friends)
    assert_proved(guest.latest, commitment, SALTS)

    guest.tell({"type": "cut", "salt": "c" * 32})  # too late, and no request for the deal
    host.does(host.request("deal"), lambda seating: seating["chairs"][0]["ready"])
    assert host.latest["seq"] == 1
    guest.get_ready()
    hear_on(friends)
    play_together(friends, lambda view: view["phase"] == "game-over")
    commitment = guest.seating["draw_commitment"]
    for friend, salt in zip(friends, SALTS, strict=True):
        friend.tell(friend.request("rematch", salt=salt))
    hear_on(friends)
    assert_proved(guest.latest, commitment, SALTS)


@pytest.mark.parametrize(("game", "seats"), [("klaverjassen", 4), ("klaberjass", 2)])
def test_the_recipe_draws_again_after_a_tie(game, seats):
    draws = (FairShuffle().draw(str(number), SALTS) for number in range(10_000))
    draw = next(each for each in draws if len(draw_for_lead(each.seed, seats).rounds) > 2)
    values = {**asdict(draw), "game": game, "draw": True, "commitment": digest(draw.secret), "salt": SALTS[0]}
    printed = [line.split("drawn ")[1].split() for line in run_recipe(json.dumps(values)).stdout.splitlines()]
    assert printed == [[laid.card for laid in each] for each in draw_for_lead(draw.seed, seats).rounds]
