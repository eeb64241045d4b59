"""Writes the types of the routes that the client asks for: `python -m scripts.http_types`."""

import json
import re
import subprocess
from pathlib import Path
from typing import Any

from fastapi import APIRouter
from fastapi.openapi.utils import get_openapi
from fastapi.routing import iter_route_contexts

from klaverjas.web.app import routers

FRONTEND = Path(__file__).parents[1] / "frontend"
TARGET = FRONTEND / "src" / "net" / "routes.ts"
_BANNER = "// Generated from the server's routes by scripts/http_types.py. Do not edit.\n"
_REQUEST = re.compile(r'\.(GET|POST|PUT|PATCH|DELETE)\(\s*"(/[^"]*)"')


def generate() -> str:
    command = ["node", "node_modules/openapi-typescript/bin/cli.js"]
    types = subprocess.check_output(command, input=json.dumps(_schema()), encoding="utf-8", cwd=FRONTEND)
    return _BANNER + types[types.index("export") :]


def _schema() -> dict[str, Any]:
    sources = (path.read_text(encoding="utf-8") for path in (FRONTEND / "src").rglob("*.ts*"))
    asked = sorted({request for source in sources for request in _REQUEST.findall(source)})
    served = {
        (method, route.path): route.endpoint
        for each in routers(media_dir=Path())
        for route in iter_route_contexts(each.routes)
        for method in route.methods or ()
    }
    # Anew, because the room's private routes keep out of a schema.
    router = APIRouter()
    for method, path in asked:
        if (endpoint := served.get((method, path))) is None:
            raise LookupError(f"The client asks for {method} {path}, which the server does not have.")
        router.add_api_route(path, endpoint, methods=[method])
    schema = get_openapi(title="klaverjas", version="1", routes=router.routes)
    for model in schema["components"]["schemas"].values():
        # The server always sends a field, also when it has its default value.
        model["required"] = list(model.get("properties", ()))
        for field in model.get("properties", {}).values():
            if "prefixItems" in field:  # openapi-fetch hands a tuple over as an array
                field["items"] = {"anyOf": field.pop("prefixItems")}
    return schema


if __name__ == "__main__":
    TARGET.write_text(generate(), encoding="utf-8")
