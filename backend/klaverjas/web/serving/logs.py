"""The log: one JSON object a line, or plain lines on a terminal. It tells nothing about a visitor."""

import logging
import re
import sys
import traceback
from datetime import UTC, datetime

from structlog.dev import ConsoleRenderer
from structlog.processors import JSONRenderer
from structlog.stdlib import ExtraAdder, ProcessorFormatter
from structlog.typing import EventDict

_QUERY = re.compile(r"\?[^\s'\"]+")
_CREDENTIALS = re.compile(r"(?<=://)[^\s/]+@")
_REMOTE_FRAME = re.compile(r'^  File "(.+)", line (\d+), in (\S+)$', re.MULTILINE)


def start_logging() -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(formatter(for_terminal=sys.stderr.isatty()))
    handler.addFilter(_is_not_about_a_visitor)
    logging.basicConfig(handlers=[handler], force=True)
    logging.captureWarnings(True)
    for name in ("klaverjas", "uvicorn.error"):
        logging.getLogger(name).setLevel(logging.INFO)
    # Dask gives itself a handler, and reports at length what the cluster module says in one line.
    logging.getLogger("distributed").handlers = [logging.NullHandler()]
    logging.getLogger("distributed").propagate = False


def formatter(*, for_terminal: bool) -> logging.Formatter:
    plain = ConsoleRenderer(colors=False, pad_event_to=0, event_key="message")
    rendering = [_shortened, plain] if for_terminal else [JSONRenderer()]
    return ProcessorFormatter(processors=[ExtraAdder(), _discreet, *rendering])


def _discreet(_logger: object, level: str, event: EventDict) -> EventDict:
    """The documented keys, what our own code gave as `extra`, and where an exception came from."""
    record, message = event.pop("_record"), event.pop("event")
    if record.name == "asyncio":  # it goes on to quote a task's arguments and its exception
        message = re.split(r"[(\n]", message)[0]
    moment = datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds")
    line = {"time": moment, "level": level, "logger": record.name, "message": _scrubbed(message.strip())}
    _, error, _ = event.pop("exc_info", (None, None, None))
    if record.name.startswith("klaverjas"):
        for name in sorted(event.keys() - {"_from_structlog", *line}):
            line[name] = value if isinstance(value := event[name], int | float) else _scrubbed(str(value))
    return line | ({"error": type(error).__name__, "trace": _trace(error)} if error else {})


def _shortened(_logger: object, _level: str, line: EventDict) -> EventDict:
    del line["time"], line["logger"]
    line["exception"] = line.pop("trace", None)
    return line


def _trace(error: BaseException) -> str:
    """Without the exceptions' own words, which may quote a name, a token or a row."""
    chain: list[BaseException] = []
    link: BaseException | None = error
    while link is not None and link not in chain:
        chain.append(link)
        link = link.__cause__ or link.__context__
    return "\n".join(line for each in reversed(chain) for line in (*_places(each), type(each).__name__))


def _places(error: BaseException) -> list[str]:
    if type(error).__name__ == "RemoteTraceback":  # a worker process sends its trace as text
        return [f"  {path}:{line} {name}" for path, line, name in _REMOTE_FRAME.findall(str(error))]
    return [f"  {at.filename}:{at.lineno} {at.name}" for at in traceback.extract_tb(error.__traceback__)]


def _scrubbed(text: str) -> str:
    return _CREDENTIALS.sub("", _QUERY.sub("", text))


def _is_not_about_a_visitor(record: logging.LogRecord) -> bool:
    """Even without its access log, uvicorn notes every WebSocket with the visitor's address."""
    is_routine = record.name.startswith("uvicorn") and record.levelno <= logging.INFO
    return not (is_routine and "WebSocket" in str(record.msg))
