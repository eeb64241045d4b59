"""One fixed hand as a browser is sent it. `python -m scripts.rehearsal` renews the client tests' copy."""

import json
from pathlib import Path
from typing import Any

from klaverjas.bots.fallback import safe_move
from klaverjas.rules.actions import Action, Deal, Draw, Kraak
from klaverjas.rules.events import events_between
from klaverjas.rules.game import Game, GameSettings
from klaverjas.rules.view import seat_view
from klaverjas.tables.notices import Update, default_cast
from klaverjas.web.messages import SERVER_MESSAGE

FIXTURE = Path(__file__).parents[1] / "frontend" / "tests" / "support" / "rehearsal.json"
CAST = default_cast("Tesla Mars", "Cheng Yi", "Tesla Volt")

# A tied draw, then a hand with a kraak, announced roem, stuk, and all four suits in the viewer's fan.
DRAW_SEED = "638"
DEAL_SEED = "55"


def rehearsal(draw_seed: str = DRAW_SEED, deal_seed: str = DEAL_SEED) -> list[dict[str, Any]]:
    game = Game(GameSettings(target=1500))
    updates: list[dict[str, Any]] = []
    while game.phase != "hand-over":
        before, game = seat_view(game, 0), game.after(_next_action(game, draw_seed, deal_seed))
        view = seat_view(game, 0)
        update = Update("0" * 32, len(updates) + 1, CAST, view, events_between(before, view))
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
