"""The log: one JSON object a line, or plain lines on a terminal. It tells nothing about a visitor."""

import json
import logging
import re
import sys
import traceback
from datetime import UTC, datetime

_STANDARD_FIELDS = {*vars(logging.makeLogRecord({})), "message", "asctime"}
_QUERY = re.compile(r"\?[^\s'\"]+")
_CREDENTIALS = re.compile(r"(?<=://)[^\s/]+@")
_REMOTE_FRAME = re.compile(r'^  File "(.+)", line (\d+), in (\S+)$', re.MULTILINE)


def start_logging() -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(_Plain() if sys.stderr.isatty() else JsonLines())
    handler.addFilter(_is_not_about_a_visitor)
    logging.basicConfig(handlers=[handler], force=True)
    logging.captureWarnings(True)
    for name in ("klaverjas", "uvicorn.error"):
        logging.getLogger(name).setLevel(logging.INFO)
    # Dask gives itself a handler, and reports at length what the cluster module says in one line.
    logging.getLogger("distributed").handlers = [logging.NullHandler()]
    logging.getLogger("distributed").propagate = False


class JsonLines(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        moment = datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds")
        head = {"time": moment, "level": record.levelname.lower(), "logger": record.name}
        return json.dumps(head | {"message": _message(record)} | _fields(record))


class _Plain(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        fields = _fields(record)
        trace = fields.pop("trace", "")
        details = "".join(f" {name}={value}" for name, value in fields.items())
        return f"{record.levelname + ':':<9} {_message(record)}{details}\n{trace}".rstrip()


def _message(record: logging.LogRecord) -> str:
    text = record.getMessage()
    if record.name == "asyncio":  # it goes on to quote a task's arguments and its exception
        text = re.split(r"[(\n]", text)[0]
    return _scrubbed(text.strip())


def _fields(record: logging.LogRecord) -> dict[str, object]:
    """What our own code gave as `extra`, and where an exception came from."""
    fields: dict[str, object] = {}
    if record.name.startswith("klaverjas"):
        for name in sorted(vars(record).keys() - _STANDARD_FIELDS):
            value = getattr(record, name)
            fields[name] = value if isinstance(value, int | float) else _scrubbed(str(value))
    if record.exc_info and (error := record.exc_info[1]):
        fields |= {"error": type(error).__name__, "trace": _trace(error)}
    return fields


def _trace(error: BaseException) -> str:
    """Without the exceptions' own words, which may quote a name, a token or a row."""
    chain: list[BaseException] = []
    link: BaseException | None = error
    while link is not None and link not in chain:
        chain.append(link)
        link = link.__cause__ or link.__context__
    return "\n".join(line for each in reversed(chain) for line in (*_places(each), type(each).__name__))


def _places(error: BaseException) -> list[str]:
    if type(error).__name__ == "_RemoteTraceback":  # a worker process sends its trace as text
        return [f"  {path}:{line} {name}" for path, line, name in _REMOTE_FRAME.findall(str(error))]
    return [f"  {at.filename}:{at.lineno} {at.name}" for at in traceback.extract_tb(error.__traceback__)]


def _scrubbed(text: str) -> str:
    return _CREDENTIALS.sub("", _QUERY.sub("", text))


def _is_not_about_a_visitor(record: logging.LogRecord) -> bool:
    """Even without its access log, uvicorn notes every WebSocket with the visitor's address."""
    text = str(record.msg)
    is_routine = record.name.startswith("uvicorn") and record.levelno <= logging.INFO
    return not (is_routine and ("WebSocket" in text or text.startswith("connection ")))
