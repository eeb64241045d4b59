"""The operator's settings, read from KLAVERJAS_* environment variables. See docs/operate/operating.md."""

import os
import re
from difflib import get_close_matches
from importlib.util import find_spec
from ipaddress import IPv4Network, IPv6Network, ip_network
from pathlib import Path
from typing import Annotated, Literal
from zoneinfo import ZoneInfo

from platformdirs import user_data_path
from pydantic import AfterValidator, BeforeValidator, Field, HttpUrl, SecretStr, ValidationError
from pydantic_settings import BaseSettings, NoDecode, SettingsConfigDict
from sqlalchemy import make_url
from sqlalchemy.exc import ArgumentError

DEFAULT_TIMEZONE = ZoneInfo("Europe/Amsterdam")
DEFAULT_PATIENCE_SECONDS = 60
DEFAULT_MOST_TABLES = 1000
DEFAULT_CONNECTIONS_PER_ADDRESS = 500

_PREFIX = "KLAVERJAS_"
_OF_THE_TESTS = ("KLAVERJAS_TEST_", "KLAVERJAS_CHROMIUM")
_Name = Annotated[str, Field(min_length=1, max_length=32)]


def _data_dir() -> Path:
    return user_data_path("klaverjas", appauthor=False)


def _database_url(text: str) -> str:
    try:
        url = make_url(text)
    except (ArgumentError, ValueError):
        raise ValueError("expected a URL such as postgresql://user@host/name or sqlite:///path") from None
    if url.get_backend_name() in ("postgres", "postgresql"):
        # psycopg 3 is the one driver installed, whichever the URL names.
        return url.set(drivername="postgresql+psycopg").render_as_string(hide_password=False)
    if url.get_backend_name() != "sqlite":
        raise ValueError(f"only Postgres and SQLite are supported, not {url.get_backend_name()}")
    if url.database in (None, "", ":memory:"):
        raise ValueError("SQLite needs a file: a database in memory would lose every game")
    return text


def _link(text: str) -> str:
    if not text.startswith(("https://", "http://", "/", "./")):
        raise ValueError("expected an http(s) address, or a path that starts with /")
    return text


def _scheduler(text: str | None) -> str | None:
    if text is None:
        return None
    found = re.fullmatch(r"(?:(?:tcp|tls)://)?(?:[\w.-]+|\[[0-9a-fA-F:]+\]):([0-9]{1,5})", text)
    if not (found and 0 < int(found[1]) <= 65535):
        raise ValueError("expected an address such as tcp://scheduler:8786")
    if find_spec("distributed") is None:
        raise ValueError("Dask is not installed; install klaverjas with its extra, as klaverjas[cluster]")
    return text


def _comma_separated(value: object) -> object:
    return [part.strip() for part in value.split(",") if part.strip()] if isinstance(value, str) else value


def _base_path(text: str) -> str:
    if not re.fullmatch(r"(/[A-Za-z0-9_~-][A-Za-z0-9._~-]*)*/?", text):
        raise ValueError("expected a path such as /cards")
    return text.rstrip("/")


def _networks(value: object) -> object:
    parts = _comma_separated(value)
    try:
        return [ip_network(part) for part in parts] if isinstance(parts, list) else parts
    except ValueError:
        raise ValueError("expected addresses or networks, such as 127.0.0.1,10.0.0.0/8") from None


def _zone(value: object) -> object:
    try:
        return ZoneInfo(value) if isinstance(value, str) else value
    except (KeyError, ValueError, OSError):
        raise ValueError("expected a time zone such as Europe/Amsterdam") from None


def _at_least(length: int) -> AfterValidator:
    def check(secret: SecretStr | None) -> SecretStr | None:
        if secret is not None and len(secret) < length:
            raise ValueError(f"expected at least {length} characters")
        return secret

    return AfterValidator(check)


class Settings(BaseSettings):
    model_config = SettingsConfigDict(env_prefix=_PREFIX, env_ignore_empty=True, frozen=True)

    database_url: Annotated[str, AfterValidator(_database_url)] = Field(
        default_factory=lambda: f"sqlite:///{_data_dir() / 'klaverjas.db'}"
    )
    listen_url: Annotated[str, AfterValidator(_database_url)] | None = None
    media_dir: Path = Field(default_factory=lambda: _data_dir() / "media")
    brand: _Name = "Solaro Games"
    partner_name: _Name = "Cheng Yi"
    west_name: _Name = "Tesla Mars"
    east_name: _Name = "Tesla Volt"
    home_url: Annotated[str, AfterValidator(_link)] = "./games"
    join_url: Annotated[str, AfterValidator(_link)] | None = None
    timezone: Annotated[ZoneInfo, BeforeValidator(_zone)] = DEFAULT_TIMEZONE
    admin_password: Annotated[SecretStr | None, _at_least(12)] = None
    member_secret: Annotated[SecretStr | None, _at_least(32)] = None
    base_path: Annotated[str, AfterValidator(_base_path)] = ""
    trusted_proxies: Annotated[
        tuple[IPv4Network | IPv6Network, ...], NoDecode, BeforeValidator(_networks)
    ] = ()
    allowed_origins: Annotated[tuple[HttpUrl, ...], NoDecode, BeforeValidator(_comma_separated)] = ()
    talk: bool = True
    open_tables: bool = True
    price_feed: Literal["off"] | HttpUrl = HttpUrl("https://api.kraken.com")
    bot_workers: int = Field(default_factory=lambda: min(os.cpu_count() or 1, 4), ge=1, le=256)
    scheduler: Annotated[str | None, AfterValidator(_scheduler)] = None
    metrics_port: int | None = Field(default=None, ge=1, le=65535)
    metrics_host: str = "127.0.0.1"
    keep_actions_days: float | None = Field(default=None, ge=0, le=36_500)
    keep_guest_games_days: float | None = Field(default=None, ge=1, le=36_500)
    backup_days: int = Field(default=7, ge=0, le=3650)
    bot_ms: float | None = Field(default=None, ge=1, le=10_000)
    patience_seconds: float = Field(default=DEFAULT_PATIENCE_SECONDS, ge=0.1, le=3600)
    most_tables: int = Field(default=DEFAULT_MOST_TABLES, ge=1, le=10_000)
    connections_per_address: int = Field(default=DEFAULT_CONNECTIONS_PER_ADDRESS, ge=1, le=10_000)


class BadSettingError(Exception):
    """Its message names the variable and the cause, but not the value, which may hold a password."""


def unknown_settings() -> list[str]:
    """A warning for each variable that looks like ours but is not, since a typing error is easily missed."""
    known = [_PREFIX + name.upper() for name in Settings.model_fields]
    warnings = []
    for name in sorted(os.environ):
        if name.startswith(_PREFIX) and name not in known and not name.startswith(_OF_THE_TESTS):
            guess = "".join(f" Did you mean {near}?" for near in get_close_matches(name, known, 1, 0.8))
            warnings.append(f"Warning: {name} is not a setting.{guess}")
    return warnings


def load_settings() -> Settings:
    try:
        return Settings()
    except ValidationError as error:
        problems = (
            f"{_PREFIX}{str(problem['loc'][0]).upper()}: {problem['msg'].removeprefix('Value error, ')}"
            for problem in error.errors()
        )
        raise BadSettingError("\n".join(problems)) from None
