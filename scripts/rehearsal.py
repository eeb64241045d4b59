"""One fixed hand as a browser is sent it. `python -m scripts.rehearsal` renews the client tests' copy."""

import json
from collections.abc import Callable
from pathlib import Path
from typing import Any

from klaverjas.bots.fallback import safe_move
from klaverjas.rules.actions import Action, Deal, Draw, Kraak
from klaverjas.rules.events import events_between
from klaverjas.rules.game import Game, GameSettings, new_game
from klaverjas.rules.house import Kind
from klaverjas.rules.view import seat_view
from klaverjas.tables.notices import ShownTerms, Update, cast_for, default_cast
from klaverjas.web.table.messages import SERVER_MESSAGE

FIXTURE = Path(__file__).parents[1] / "frontend" / "tests" / "support" / "rehearsal.json"
CAST = default_cast("Tesla Mars", "Cheng Yi", "Tesla Volt")

# The seeds of the draw and the deal.
_SEEDS = {
    # A tied draw, then a kraak, announced roem, stuk, and all four suits in the viewer's fan.
    "klaverjassen": ("638", "55"),
    # The viewer swaps the seven, and a sequence is shown.
    "klaberjass": ("1", "22"),
}


def rehearsal(kind: Kind = "klaverjassen") -> list[dict[str, Any]]:
    settings = GameSettings(500 if kind == "klaberjass" else 1500, game=kind)
    return first_hand(settings, lambda game: _next_action(game, *_SEEDS[kind]))


def first_hand(settings: GameSettings, next_action: Callable[[Game], Action]) -> list[dict[str, Any]]:
    """What seat 0 is sent from the draw until a hand is scored."""
    game, cast = new_game(settings), cast_for(settings.game, CAST)
    updates: list[dict[str, Any]] = []
    while not game.sheet:
        before, game = seat_view(game, 0), game.after(next_action(game))
        view = seat_view(game, 0)
        terms = ShownTerms(shared=False, tip=True, off_record=False, for_board=False)
        update = Update(
            game="0" * 32,
            seq=len(updates) + 1,
            cast=cast,
            view=view,
            terms=terms,
            events=events_between(before, view),
        )
        updates.append(SERVER_MESSAGE.dump_python(update, mode="json"))
    return updates


def _next_action(game: Game, draw_seed: str, deal_seed: str) -> Action:
    if game.turn is None:
        return Draw(draw_seed) if game.phase == "idle" else Deal(deal_seed)
    view = seat_view(game, game.turn)
    return Kraak(game.turn, raises=view.kraak == 0) if view.phase == "kraak" else safe_move(view)


def fixture_text() -> str:
    return "[\n" + ",\n".join(json.dumps(update, separators=(",", ":")) for update in rehearsal()) + "\n]\n"


if __name__ == "__main__":
    FIXTURE.write_text(fixture_text(), encoding="utf-8")
