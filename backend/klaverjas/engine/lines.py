"""One JSON object a line in, one out. A bad line gets an error, and the engine reads on."""

import codecs
import json
from typing import BinaryIO, TextIO

from klaverjas.engine.answers import answer
from klaverjas.engine.requests import ImpossibleError, parse

LONGEST_LINE = 65_536


def converse(source: BinaryIO, sink: TextIO) -> None:
    while line := source.readline(LONGEST_LINE + 1):
        if len(line) > LONGEST_LINE:
            while line and not line.endswith(b"\n"):
                line = source.readline(LONGEST_LINE)
            reply: dict[str, object] = {"error": f"the line is longer than {LONGEST_LINE} bytes"}
        else:
            reply = reply_to(line.removeprefix(codecs.BOM_UTF8))
        print(json.dumps(reply, separators=(",", ":")), file=sink, flush=True)


def reply_to(line: bytes | str) -> dict[str, object]:
    try:
        return answer(parse(line))
    except ImpossibleError as error:
        return {"error": str(error)}
