"""What every table in this process shares."""

import secrets
from collections.abc import Callable
from dataclasses import dataclass, field
from datetime import UTC, datetime, timedelta
from functools import cached_property

from sqlalchemy import Engine

from klaverjas.settings import DEFAULT_PATIENCE_SECONDS
from klaverjas.store.connecting.transactions import SharedTransactions
from klaverjas.tables.finished import Handlers
from klaverjas.tables.live.alarm import Alarm
from klaverjas.tables.live.tasks import BackgroundTasks
from klaverjas.tables.notices import Character
from klaverjas.tables.steps import Step, save_all
from klaverjas.thinking.pool import BotPool

PROCESS_DIGITS = 16
# A busy process commits its tables' moves this often. A transaction costs as much as several moves in it.
_GATHER_SECONDS = 0.02


@dataclass(frozen=True)
class Services:
    database: Engine
    bots: BotPool
    cast: tuple[Character, ...]
    handlers: Handlers
    now: Callable[[], datetime] = lambda: datetime.now(UTC)
    patience: timedelta = timedelta(seconds=DEFAULT_PATIENCE_SECONDS)
    has_talk: bool = True
    has_open_tables: bool = True
    listen_url: str | None = field(default=None, repr=False)
    process: str = field(default_factory=lambda: secrets.token_hex(PROCESS_DIGITS // 2))
    tasks: BackgroundTasks = field(default_factory=BackgroundTasks)
    alarm: Alarm = field(default_factory=Alarm)

    @cached_property
    def steps(self) -> SharedTransactions[Step, bool]:
        return SharedTransactions(self.database, save_all, _GATHER_SECONDS)
