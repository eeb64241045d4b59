"""The operator's settings, read from KLAVERJAS_* environment variables. See docs/operating.md."""

import os
from pathlib import Path
from typing import Annotated, Literal

from platformdirs import user_data_path
from pydantic import AfterValidator, BeforeValidator, Field, HttpUrl, ValidationError
from pydantic_settings import BaseSettings, NoDecode, SettingsConfigDict
from sqlalchemy import make_url
from sqlalchemy.exc import ArgumentError

_PREFIX = "KLAVERJAS_"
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


def _comma_separated(value: object) -> object:
    return [part.strip() for part in value.split(",") if part.strip()] if isinstance(value, str) else value


class Settings(BaseSettings):
    model_config = SettingsConfigDict(env_prefix=_PREFIX, env_ignore_empty=True, frozen=True)

    database_url: Annotated[str, AfterValidator(_database_url)] = Field(
        default_factory=lambda: f"sqlite:///{_data_dir() / 'klaverjas.db'}"
    )
    media_dir: Path = Field(default_factory=lambda: _data_dir() / "media")
    brand: _Name = "Solaro Games"
    partner_name: _Name = "Cheng Yi"
    west_name: _Name = "Tesla Mars"
    east_name: _Name = "Tesla Volt"
    home_url: Annotated[str, AfterValidator(_link)] = "./games"
    allowed_origins: Annotated[tuple[HttpUrl, ...], NoDecode, BeforeValidator(_comma_separated)] = ()
    price_feed: Literal["off"] | HttpUrl = HttpUrl("https://api.kraken.com")
    bot_workers: int = Field(default_factory=lambda: min(os.cpu_count() or 1, 4), ge=1, le=256)
    keep_actions_days: float = Field(default=7, ge=0, le=36_500)
    bot_ms: float | None = Field(default=None, ge=1, le=10_000)


class BadSettingError(Exception):
    """Its message names the variable and the cause, but not the value, which may hold a password."""


def load_settings() -> Settings:
    try:
        return Settings()
    except ValidationError as error:
        problems = (
            f"{_PREFIX}{str(problem['loc'][0]).upper()}: {problem['msg'].removeprefix('Value error, ')}"
            for problem in error.errors()
        )
        raise BadSettingError("\n".join(problems)) from None
