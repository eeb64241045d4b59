"""The built client: which files a page needs, and serving them compressed and cached for good."""

import json
import re
from pathlib import Path

from fastapi import HTTPException
from fastapi.responses import FileResponse

BUILT_CLIENT = Path(__file__).parents[1] / "static"

_ENCODINGS = {"br": ".br", "gzip": ".gz"}
# Not `mimetypes`, which believes the Windows registry. A browser refuses a style sheet of the wrong type.
MEDIA_TYPES = {
    ".css": "text/css",
    ".glb": "model/gltf-binary",
    ".jpg": "image/jpeg",
    ".js": "text/javascript",
    ".json": "application/json",
    ".mp3": "audio/mpeg",
    ".mp4": "video/mp4",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".vtt": "text/vtt",
    ".webm": "video/webm",
    ".webp": "image/webp",
    ".woff": "font/woff",
    ".woff2": "font/woff2",
}
# Every file's name holds a hash of its content.
_FOR_GOOD = {"Cache-Control": "public, max-age=31536000, immutable", "Vary": "Accept-Encoding"}


class Bundle:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._manifest = json.loads((folder / "manifest.json").read_text(encoding="utf-8"))
        self._files = {path.name: path for path in (folder / "assets").iterdir()}

    def address(self, source: str) -> str:
        """Where the built form of a source file is, relative to the site's root."""
        return str(self._manifest[source]["file"])

    def files_of(self, style_sheet: str) -> list[str]:
        """It, and the pictures and Latin fonts that it names."""
        sheet = self.address(style_sheet)
        named = re.findall(r"[\w.-]+\.(?:png|woff2)", (self.folder / sheet).read_text(encoding="utf-8"))
        return [
            sheet,
            *(f"assets/{name}" for name in named if name.endswith("png") or re.search(r"-latin-\d", name)),
        ]

    def has(self, source: str) -> bool:
        return source in self._manifest

    def response(self, name: str, accept_encoding: str) -> FileResponse:
        path = self._files.get(name)
        if path is None:
            raise HTTPException(404)
        media_type = MEDIA_TYPES.get(path.suffix, "application/octet-stream")
        accepted = {part.strip() for part in accept_encoding.split(",")}
        for encoding, suffix in _ENCODINGS.items():
            if encoding in accepted and (packed := self._files.get(name + suffix)):
                headers = _FOR_GOOD | {"Content-Encoding": encoding}
                return FileResponse(packed, media_type=media_type, headers=headers)
        return FileResponse(path, media_type=media_type, headers=_FOR_GOOD)
