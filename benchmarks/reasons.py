"""The Tip's reasons for masters' real choices: how many name a cause, and each one for a reader to judge.

python -m benchmarks.reasons klaverjassen --choices 1000 [--show 100]
"""

import argparse
import random
from collections import Counter
from collections.abc import Iterator
from itertools import count, islice

from klaverjas.bots.player import decide, explain, warm_up
from klaverjas.bots.reasons import Explanation
from klaverjas.engine.wording import in_words
from klaverjas.rules.actions import Kraak, Move, answer_of
from klaverjas.rules.house import Kind
from klaverjas.rules.play.tricks import Laid
from klaverjas.rules.variants import VARIANTS
from klaverjas.rules.view import SeatView, hand_view

# These name no cause: they only say which way the play-outs lean.
BARE = {"on-balance", "for-the-game", "avoids-nat", "forces-nat", "you-need", "they-need"}
BARE |= {"last-more-likely", "for-a-pit", "against-a-pit", "as-good"}
EQUAL = {"alike", "hardly-matters", "little-in-it", "touching", "you-go-nat", "they-go-nat"}


def choices(game: Kind, seed: int) -> Iterator[tuple[SeatView, Move]]:
    """One in three, so that they come from many hands. Few passes on a kraak, which nobody asks about."""
    rng = random.Random(seed)
    for number in count():
        hand = VARIANTS[game].hand_type.dealt_from(f"reasons/{seed}/{number}", number % 2)
        while (seat := hand.course.turn) is not None:
            view = hand_view(hand.course, seat, hand.dealt[seat])
            is_taken = len(view.legal) > 1 and rng.random() < 1 / 3
            move = decide(view, deals=600 if is_taken else 24)
            if is_taken and (move != Kraak(seat, raises=False) or rng.random() < 1 / 3):
                yield view, move
            hand = hand.after(move)


def described(view: SeatView, move: Move, why: Explanation) -> str:
    course = view.course
    assert course is not None
    places = ("you", "left", "maat", "right") if course.seats == 4 else ("you", "opponent")

    def place(seat: int) -> str:
        return places[(seat - view.seat) % course.seats]

    def cards(trick: tuple[Laid, ...]) -> str:
        return " ".join(f"{place(laid.seat)}:{laid.card}" for laid in trick)

    announced = [
        f"{place(seat)}:{'-'.join(each.cards)}"
        for seat, own in enumerate(course.announcements or ())
        for each in own
    ]
    facts = {
        "trump": course.trump and f"{course.trump}, chosen by {place(course.maker)}",
        "stock shows": view.stock and f"{view.stock.face_up} {view.stock.bottom or ''}",
        "passes": view.stock and not course.trump and len(view.stock.bids),
        "announced": " ".join(announced),
        "tricks": " | ".join(cards(trick.cards) for trick in course.tricks),
        "on the table": cards(course.trick),
        "hand": " ".join(view.hand),
        f"advice ({view.phase})": str(answer_of(move)),
        "reason": in_words(why, view, "en"),
    }
    return "".join(f"  {name}: {fact}\n" for name, fact in facts.items() if fact)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=VARIANTS)
    parser.add_argument("--choices", type=int, default=1000)
    parser.add_argument("--show", type=int, default=0, help="print the first so many")
    parser.add_argument("--seed", type=int, default=0)
    given = parser.parse_args()
    warm_up()
    kinds = Counter[str]()
    for number, (view, move) in enumerate(islice(choices(given.game, given.seed), given.choices), 1):
        why = explain(view, move)
        if why.outdone_by:  # as for the Tip
            move, why = why.outdone_by, explain(view, why.outdone_by)
        codes = {sentence.code for sentence in why.sentences}
        kinds["equal" if codes & EQUAL else "no cause" if codes <= BARE else "a cause"] += 1
        if number <= given.show:
            print(f"{number}.\n{described(view, move, why)}")
    print(", ".join(f"{kind}: {number / given.choices:.1%}" for kind, number in kinds.most_common()))


if __name__ == "__main__":
    main()
