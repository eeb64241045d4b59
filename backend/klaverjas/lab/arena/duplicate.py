"""Duplicate play: the same cards twice, with the contestants changing seats, so that luck cancels."""

import itertools
import math
import statistics
import zlib
from collections.abc import Sequence
from dataclasses import dataclass, replace

from klaverjas.lab.arena.contestants import Contestant
from klaverjas.rules.actions import Deal, Draw, Kraak, Move, NameTrump
from klaverjas.rules.cards import SUITS, Card, Suit, of_suit, points
from klaverjas.rules.game import GameSettings, new_game
from klaverjas.rules.house import Kind
from klaverjas.rules.play.hand import Hand
from klaverjas.rules.play.scoring import score_hand
from klaverjas.rules.seats import team_of
from klaverjas.rules.variants import variant_of
from klaverjas.rules.view import SeatView, hand_view, seat_view

Teams = tuple[Contestant, Contestant]


@dataclass(frozen=True)
class Result:
    """Both seatings of one deal or game, from the first contestant's side."""

    number: int
    lead: int
    hands: int
    wins: int


@dataclass(frozen=True)
class Summary:
    pairs: int
    hands: int
    wins: int
    lead: float  # points a hand
    error: float  # its standard error

    def __str__(self) -> str:
        return f"{self.lead:+.1f} ± {self.error:.1f}"


def summarise(results: Sequence[Result]) -> Summary:
    hands = sum(result.hands for result in results)
    lead = sum(result.lead for result in results) / hands
    # The two seatings of a pair are not independent, and games differ in length: a ratio estimate by pair.
    residuals = [result.lead - lead * result.hands for result in results]
    error = statistics.stdev(residuals) * math.sqrt(len(results)) / hands if len(results) > 1 else math.inf
    return Summary(len(results), hands, sum(result.wins for result in results), lead, error)


def fixed_trump(hand: Sequence[Card]) -> Suit:
    """The suit with the most points as trump, counting ten more for each card."""
    return max(SUITS, key=lambda suit: sum(10 + points(card, suit) for card in of_suit(hand, suit)))


def _ask(teams: Teams, view: SeatView, seed: str) -> Move:
    assert view.course is not None
    if len(view.legal) == 1:
        return view.legal[0]
    moment = f"{seed}/{view.hand_number}/{view.phase}/{view.seat}/{len(view.course.plays)}"
    return teams[team_of(view.seat)].choose(view, zlib.crc32(moment.encode()))


def ready_to_play(seed: str, voorhand: int, kind: Kind = "klaverjassen") -> Hand:
    """A deal with trump named by the fixed rule, no kraken, and roem announced. Bids are left to be made."""
    hand = variant_of(kind).hand_type.dealt_from(seed, voorhand)
    if hand.course.phase == "trump":
        hand = hand.after(NameTrump(voorhand, fixed_trump(hand.dealt[voorhand])))
    while hand.course.phase == "kraak" and (seat := hand.course.turn) is not None:
        hand = hand.after(Kraak(seat, raises=False))
    return hand


def finish_hand(teams: Teams, hand: Hand, seed: str) -> Hand:
    while (seat := hand.course.turn) is not None:
        hand = hand.after(_ask(teams, hand_view(hand.course, seat, hand.dealt[seat]), seed))
    return hand


def play_deal(
    first: Contestant, second: Contestant, seed: int, number: int, kind: Kind = "klaverjassen"
) -> Result:
    """One hand, undoubled: card play alone in klaverjassen, and with its bidding in Klaberjass."""
    name = f"arena/{seed}/{number}"
    start = ready_to_play(name, number % variant_of(kind).seats, kind)
    leads = []
    for team, teams in enumerate(((first, second), (second, first))):
        course = finish_hand(teams, start, name).course
        score = score_hand(course).undoubled if course.is_played_out else (0, 0)
        leads.append(score[team] - score[1 - team])
    return Result(number, sum(leads), 2, sum(lead > 0 for lead in leads))


def play_game(
    first: Contestant, second: Contestant, seed: int, number: int, settings: GameSettings
) -> Result:
    """A whole game, with trump, kraken and doubling. Both seatings get the same run of deals."""
    name = f"arena/{seed}/{number}"
    result = Result(number, 0, 0, 0)
    for team, teams in enumerate(((first, second), (second, first))):
        game = new_game(settings).after(Draw(name))
        deals = (Deal(f"{name}/{count}") for count in itertools.count())
        while game.winner is None:
            if game.turn is None:
                game = game.after(next(deals))
            else:
                game = game.after(_ask(teams, seat_view(game, game.turn), name))
        result = replace(
            result,
            lead=result.lead + game.totals[team] - game.totals[1 - team],
            hands=result.hands + len(game.sheet),
            wins=result.wins + (game.winner == team),
        )
    return result
