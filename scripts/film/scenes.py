"""What is on the table and on the page when a shot begins, and what happens during one."""

from collections.abc import Callable
from datetime import UTC, datetime

from klaverjas.rules.actions import Deal, Draw
from klaverjas.store.games import Entry
from scripts.film import examples
from scripts.film.hand.filmed import SETTINGS, VIEWER
from scripts.film.set import Set
from scripts.film.shot import Cue
from scripts.rehearsal import rehearsal
from scripts.studio import Update, own_turn
from tests.support import people

Moment = Callable[[Update], object]


def in_phase(phase: str) -> Moment:
    return lambda update: update["view"]["phase"] == phase


def cards_played(count: int) -> Moment:
    return lambda update: in_phase("play")(update) and sum(update["view"]["card_counts"]) == 32 - count


def at(moment: Moment, then: int = 0, skip: float = 0) -> Cue:
    """Opens at that moment of the hand, or `skip` seconds into the `then` actions that follow it."""

    def setup(on: Set) -> None:
        on.jump_to(moment)
        on.play(then, skip)

    return setup


def at_page(path: str, loaded: str) -> Cue:
    def setup(on: Set) -> None:
        on.go_to(path, loaded)
        on.studio.direct("settle")
        on.studio.advance(1.5)

    return setup


def empty_chair(on: Set) -> None:
    others = on.studio.updates[0]["cast"][1:]
    on.studio.direct("stage.people.seat", [None, *(each["figure"] for each in others)])


def with_prices(on: Set) -> None:
    empty_chair(on)
    on.studio.direct("stage.club.showScreens", examples.prices())


def give_tip(on: Set) -> None:
    from scripts.film.hand.advice import tip_at  # loads numba

    on.studio.direct("receive", tip_at(on.hand, on.studio.sent))


def review_of(moment: Moment, card: str) -> Cue:
    """The review of the hand as it goes if the viewer plays that card at that moment."""

    def setup(on: Set) -> None:
        from scripts.film.hand.advice import played_otherwise  # loads numba

        hand = played_otherwise(on.hand, on.first(moment)["seq"], card)
        log = [
            Entry(
                each,
                "chance" if isinstance(each, Deal | Draw) else "person" if each.seat == VIEWER else "bot",
            )
            for each in hand.actions
        ]
        player = people.player_called(on.database, examples.VIP)
        game = people.play(on.database, player, SETTINGS, datetime.now(UTC), log=log).game_id
        on.studio.updates = [update | {"game": game} for update in hand.updates()]
        on.jump_to(in_phase("hand-over"))
        on.go_to(f"./?window=review/{game}/1", ".moments[aria-busy=false]")

    return setup


def among_friends(on: Set) -> None:
    seating = examples.friends(on.studio.updates[0]["game"])
    for each in seating["cast"]:
        on.studio.direct("stage.people.invite", each["figure"])
    shared = {key: seating[key] for key in ("cast", "terms")}
    on.studio.updates = [update | shared for update in rehearsal()]
    on.studio.direct("receive", seating)
    on.jump_to(cards_played(1))


def says(seat: int, phrase: str) -> Cue:
    return lambda on: on.studio.direct(
        "receive", {"type": "said", "seat": seat, "phrase": phrase, "text": None}
    )


def klaberjass(on: Set) -> None:
    on.studio.updates = rehearsal("klaberjass")
    on.jump_to(own_turn("swap"))
    on.play()
