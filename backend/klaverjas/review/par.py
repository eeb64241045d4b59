"""Playing a deal again, to find its par. It loads the search, so it runs in a worker."""

from collections.abc import Sequence

from klaverjas.bots.levels import STEADY_DEALS
from klaverjas.bots.player import decide
from klaverjas.rules.game import Game, Level
from klaverjas.rules.view import seat_view


def played_out(dealt: Game, levels: Sequence[Level]) -> Game:
    """By steady players, each from its own view. So they answer as they did at a rated table."""
    game, deals = dealt, STEADY_DEALS[dealt.settings.game]
    while (seat := game.turn) is not None:
        game = game.after(decide(seat_view(game, seat), level=levels[seat], deals=deals))
    return game
