"""Limits on WebSocket frames, which an application never sees."""

import time

from websockets.frames import DATA_OPCODES, CloseCode, Frame, Opcode
from websockets.protocol import Event
from websockets.server import ServerProtocol

FRAMES_A_SECOND = 1000
MOST_FRAGMENTS = 100


class LimitedFrames(ServerProtocol):
    """The parser of the `websockets` library, which fails the connection past a limit."""

    has_refused = False
    _second = 0
    _frames_this_second = 0
    _message: tuple[Frame, ...] = ()

    def events_received(self) -> list[Event]:
        events = super().events_received()
        for event in events:
            if isinstance(event, Frame) and (objection := self._objection_to(event)):
                self.has_refused = True
                self.fail(*objection)
                return []
        return events

    def _objection_to(self, frame: Frame) -> tuple[CloseCode, str] | None:
        if (second := int(time.monotonic())) != self._second:
            self._second, self._frames_this_second = second, 0
        self._frames_this_second += 1
        if self._frames_this_second > FRAMES_A_SECOND:
            return CloseCode.POLICY_VIOLATION, f"at most {FRAMES_A_SECOND} frames a second"
        if frame.opcode not in DATA_OPCODES:
            return None
        message = (*self._message, frame)
        self._message = () if frame.fin else message
        if len(message) > MOST_FRAGMENTS:  # empty ones would never reach the limit on size
            return CloseCode.MESSAGE_TOO_BIG, f"at most {MOST_FRAGMENTS} fragments a message"
        if frame.fin and message[0].opcode is Opcode.TEXT:
            try:
                b"".join(fragment.data for fragment in message).decode()
            except UnicodeDecodeError:  # uvicorn would log a traceback for each
                return CloseCode.INVALID_DATA, "text must be UTF-8"
        return None
