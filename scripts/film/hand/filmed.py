"""The film's hand, as it was found and stored, and as a browser is sent it."""

from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any

from pydantic import Field, TypeAdapter

from klaverjas.rules.actions import Action
from klaverjas.rules.game import GameSettings
from scripts.rehearsal import first_hand

VIEWER = 0
SETTINGS = GameSettings(target=1500)
_FILE = Path(__file__).with_name("hand.json")


@dataclass(frozen=True)
class FilmedHand:
    actions: tuple[Annotated[Action, Field(discriminator="type")], ...]

    @staticmethod
    def stored() -> "FilmedHand":
        return _JSON.validate_json(_FILE.read_bytes())

    def store(self) -> None:
        _FILE.write_bytes(_JSON.dump_json(self, indent=1) + b"\n")

    def updates(self) -> list[dict[str, Any]]:
        """Replayed through the rules, which refuse any action that is not legal."""
        actions = iter(self.actions)
        return first_hand(SETTINGS, lambda _: next(actions))


_JSON = TypeAdapter(FilmedHand)
