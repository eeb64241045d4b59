"""Writes the client's message types and its rulebook from the server's: `python -m scripts.message_types`."""

import json
import subprocess
from dataclasses import asdict
from pathlib import Path
from typing import Any

from pydantic import TypeAdapter
from pydantic.json_schema import GenerateJsonSchema

from klaverjas.rules.cards import PLAIN_ORDER, TRUMP_ORDER, points
from klaverjas.rules.house import HOUSE_RULES
from klaverjas.rules.variants import VARIANTS
from klaverjas.scoresheet import SheetChange, SheetView
from klaverjas.web.table.messages import CLIENT_MESSAGE, SERVER_MESSAGE

FRONTEND = Path(__file__).parents[1] / "frontend"
TARGET = FRONTEND / "src" / "net" / "messages.ts"
RULEBOOK = TARGET.with_name("rulebook.ts")
SCORESHEET = TARGET.with_name("scoresheet.ts")
_VARIANT_FACTS = ("seats", "page", "chapter", "fixed_target", "has_levels", "has_board", "draws_for")
_BANNER = "// Generated from the server's models by scripts/message_types.py. Do not edit."


class _ForTypeScript(GenerateJsonSchema):
    def field_title_should_be_set(self, schema: Any) -> bool:
        return False

    def field_is_required(self, field: Any, total: bool) -> bool:
        # The server always sends a field, also when it has its default value. Dataclasses travel
        # both ways, so the client does the same with them and one type serves.
        is_whole = self.mode == "serialization" or field["type"] == "dataclass-field"
        return is_whole or super().field_is_required(field, total)

    def default_schema(self, schema: Any) -> dict[str, Any]:
        """Beside a default, json2ts would copy a type under a numbered name."""
        return self.generate_inner(schema["schema"])

    def tuple_schema(self, schema: Any) -> dict[str, Any]:
        """json2ts reads the older spelling of tuples."""
        written = super().tuple_schema(schema)
        if "prefixItems" in written:
            written["items"] = written.pop("prefixItems")
        return written


def generate() -> str:
    roots, definitions = TypeAdapter.json_schemas(
        [
            ("ClientMessage", "validation", CLIENT_MESSAGE),
            ("ServerMessage", "serialization", SERVER_MESSAGE),
        ],
        schema_generator=_ForTypeScript,
    )
    schema = {"anyOf": [{**root, "title": name} for (name, _), root in roots.items()], **definitions}
    return _as_typescript({**schema, "title": "Message"})


def generate_scoresheet() -> str:
    both: TypeAdapter[SheetView | SheetChange] = TypeAdapter(SheetView | SheetChange)
    schema = both.json_schema(mode="serialization", schema_generator=_ForTypeScript)
    hands = schema["$defs"]["Sheet"]["properties"]["hands"]
    del hands["minItems"], hands["maxItems"]  # or json2ts would write all sixteen out
    return _as_typescript({**schema, "title": "SheetMessage"})


def _as_typescript(schema: dict[str, Any]) -> str:
    command = ["node", "node_modules/json-schema-to-typescript/dist/src/cli.js"]
    options = ["--no-additionalProperties", "--bannerComment", _BANNER]
    return subprocess.check_output(command + options, input=json.dumps(schema), text=True, cwd=FRONTEND)


def generate_rulebook() -> str:
    """What a page must know about the games and the house rules before it has a view."""
    tables = {
        "VARIANTS": {
            kind: {fact: getattr(variant, fact) for fact in _VARIANT_FACTS}
            for kind, variant in VARIANTS.items()
        },
        "HOUSE_RULES": [asdict(rule) for rule in HOUSE_RULES],
        "CARD_VALUES": {
            kind: [(rank, points(rank + suit, "H")) for rank in reversed(order)]
            for kind, suit, order in (("trump", "H", TRUMP_ORDER), ("plain", "S", PLAIN_ORDER))
        },
    }
    exports = (
        f"export const {name} = {json.dumps(table, indent=2)} as const;" for name, table in tables.items()
    )
    return "\n\n".join((_BANNER, *exports)) + "\n"


if __name__ == "__main__":
    TARGET.write_text(generate(), encoding="utf-8")
    RULEBOOK.write_text(generate_rulebook(), encoding="utf-8")
    SCORESHEET.write_text(generate_scoresheet(), encoding="utf-8")
