"""The reason for a trump, a bid, a kraak or a swap. It is worded as strongly as the gain is large."""

from collections.abc import Collection, Sequence

from klaverjas.bots.explain.rivals import Rival
from klaverjas.bots.reasons import Explanation, Sentence, Theme, because
from klaverjas.rules.actions import Bid, Kraak, Move, NameTrump, Swap
from klaverjas.rules.cards import Card, Suit, of_suit, points, suit_of
from klaverjas.rules.play import roem
from klaverjas.rules.view import SeatView

# In undoubled points.
_SLIGHT, _LARGE = 4, 30
# Chances of the hand, in percent.
_SURE, _EVEN = 75, 45
_TRUMPS_FOR_A_KRAAK = 3


def explain_call(view: SeatView, move: Move, rivals: Sequence[Rival]) -> Explanation:
    rival, sentences = _runner_up(view, rivals), list[Sentence]()
    theme: Theme = "choosing"
    match move, rival.move:
        case Kraak(raises=raises), _:
            theme, sentences = "kraken", _kraak(view, raises, rival)
        case Swap(swaps=swaps), _:
            sentences = _swap(view, swaps)
        case Bid(suit=None), Bid(suit=str(suit)):
            outlook = because("would-go-nat" if rival.figures.other_chance < _EVEN else "too-thin", suit=suit)
            sentences = [
                _holding(view, suit),
                *([outlook] if of_suit(view.hand, suit) else []),
                _verdict(rival, "pass"),
            ]
        case Bid(suit=str(suit)), Bid(suit=None):
            sentences = [_holding(view, suit), _outlook(view, suit, rival), _verdict(rival, "play")]
        case (Bid(suit=str(suit)) | NameTrump(suit=suit), Bid(suit=str(other)) | NameTrump(suit=other)):
            sentences = [
                _holding(view, suit),
                *filter(None, [_asset(view, suit, rival), _flaw(view, suit, other, rival)]),
                _verdict(rival, "suit", suit=suit, other=other),
            ]
    return Explanation(tuple(sentences), theme, rival.figures)


def _runner_up(view: SeatView, rivals: Sequence[Rival]) -> Rival:
    """Of suits, the one that a player would think of next. Points may favour one that nobody would name."""
    suits = [getattr(rival.move, "suit", None) for rival in rivals]
    if rivals[0].worth < _SLIGHT or not all(suits):
        return rivals[0]
    holdings = [of_suit(view.hand, suit) for suit in suits if suit]
    looks = [sum({"J": 3, "9": 2}.get(card[0], 1) for card in cards) for cards in holdings]
    return rivals[looks.index(max(looks))]


def _verdict(rival: Rival, kind: str, **params: str) -> Sentence:
    size = "far" if rival.worth >= _LARGE else "clear" if rival.worth >= _SLIGHT else "close"
    return because(f"{kind}-{size}", **params)


def _honours(cards: Collection[Card], suit: Suit) -> str:
    return ("neither", "nine", "jack", "both")[2 * ("J" + suit in cards) + ("9" + suit in cards)]


def _holding(view: SeatView, suit: Suit) -> Sentence:
    if count := len(of_suit(view.hand, suit)):
        return because(f"holds-{_honours(view.hand, suit)}", count=count, suit=suit)
    return because("holds-none", suit=suit)


def _side_aces(view: SeatView, trump: Suit) -> int:
    return sum(card[0] == "A" and suit_of(card) != trump for card in view.hand)


def _outlook(view: SeatView, suit: Suit, rival: Rival) -> Sentence:
    stock = view.stock
    if stock and suit == suit_of(stock.turned) and stock.seven in view.hand and points(stock.turned, suit):
        return because("seven-fetches", kept=stock.turned)
    if aces := _side_aces(view, suit):
        return because("side-aces", count=aces)
    chance = rival.figures.chance
    return because("should-make" if chance >= _SURE else "may-make" if chance >= _EVEN else "lesser-evil")


def _asset(view: SeatView, suit: Suit, rival: Rival) -> Sentence | None:
    """What speaks for a suit, besides its length and its top cards."""
    hand, figures = view.hand, rival.figures
    if set(roem.stuk(suit).cards) <= set(hand):
        return because("has-stuk")
    if suit in view.doubling_suits and figures.chance >= max(_EVEN, figures.other_chance - 5):
        return because("doubles-gain")
    if view.phase == "trump" and _honours(hand, suit) == "neither" and figures.chance < _SURE:
        return because("must-choose")
    return because("side-aces", count=aces) if (aces := _side_aces(view, suit)) else None


def _flaw(view: SeatView, suit: Suit, other: Suit, rival: Rival) -> Sentence | None:
    """What speaks against the other suit."""
    hand = view.hand
    if "J" + suit in hand and "J" + other not in hand:
        return because("lacks-jack", other=other)
    if len(of_suit(hand, suit)) > len(of_suit(hand, other)):
        return because("shorter", other=other)
    if "9" + suit in hand and "9" + other not in hand:
        return because("lacks-nine", other=other)
    if other in view.doubling_suits and rival.figures.other_chance < _SURE:
        return because("doubles-risk")
    return because("ace-as-side", other=other) if "A" + other in hand and "A" + suit not in hand else None


def _kraak(view: SeatView, raises: bool, rival: Rival) -> list[Sentence]:
    assert view.course is not None
    assert view.course.trump is not None
    trump, chance = view.course.trump, rival.figures.chance
    holding, aces = _holding(view, trump), _side_aces(view, trump)
    if raises:
        outlook = because("kraak-sure" if chance >= _SURE else "kraak-likely")
        return [holding, *([because("side-aces", count=aces)] if aces else []), outlook]
    if chance < _EVEN:
        return [holding, because("kraak-hopeless" if 100 - chance >= _SURE else "kraak-unlikely")]
    is_strong = (
        _honours(view.hand, trump) != "neither" and len(of_suit(view.hand, trump)) >= _TRUMPS_FOR_A_KRAAK
    )
    if is_strong and not aces:
        return [holding, because("no-side-ace"), because("kraak-takes-more")]
    return [holding, because("kraak-too-risky" if is_strong else "kraak-takes-more")]


def _swap(view: SeatView, swaps: bool) -> list[Sentence]:
    assert view.stock is not None
    seven, turned = view.stock.seven, view.stock.turned
    if swaps:
        return [because("swap-up", kept=turned)]
    is_in_sequence = any(seven in run.cards for run in roem.runs(view.hand))
    if is_in_sequence:
        return [because("seven-in-sequence")]
    is_bare = len(of_suit(view.hand, suit_of(seven))) <= 2 and "J" + suit_of(seven) not in view.hand
    is_prey = is_bare and turned[0] in "9AT"
    return [because("swap-feeds" if is_prey else "swap-tells", kept=turned)]
