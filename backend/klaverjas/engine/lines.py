"""One JSON object a line in, one out. A bad line gets an error, and the engine reads on."""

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
            reply = reply_to(line)
        print(json.dumps(reply, separators=(",", ":")), file=sink, flush=True)


def reply_to(line: bytes | str) -> dict[str, object]:
    try:
        return answer(parse(line if isinstance(line, str) else line.decode("utf-8-sig")))
    except UnicodeDecodeError:
        return {"error": "the line is not valid JSON, which is UTF-8"}
    except ImpossibleError as error:
        return {"error": str(error)}
