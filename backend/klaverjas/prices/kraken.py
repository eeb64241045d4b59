"""One day of candles from Kraken's public OHLC endpoint, which needs no key."""

from dataclasses import dataclass
from typing import Annotated, Any

import httpx
from pydantic import BaseModel, Field, TypeAdapter, ValidationError

DAY_SECONDS = 24 * 3600
_CANDLE_MINUTES = 15
_MOST_BYTES = 500_000

_Price = Annotated[float, Field(gt=0, allow_inf_nan=False)]
# time, open, high, low, close, vwap, volume, count
_CANDLES = TypeAdapter(list[tuple[int, _Price, Any, Any, _Price, Any, Any, Any]])


class FeedError(Exception):
    pass


class _Reply(BaseModel):
    error: list[str] = []
    result: dict[str, Any] = {}


@dataclass(frozen=True)
class Day:
    opened: float
    closes: tuple[float, ...]  # the last is the price now
    newest_candle: float  # when it began, in Unix seconds


async def fetch_day(client: httpx.AsyncClient, pair: str, now: float) -> Day:
    since = int(now) - DAY_SECONDS
    try:
        body = await _get(client, {"pair": pair, "interval": _CANDLE_MINUTES, "since": since})
        reply = _Reply.model_validate_json(body)
        # The candles come under Kraken's own name for the pair, which differs from ours.
        rows: object = next((rows for name, rows in reply.result.items() if name != "last"), [])
        candles = sorted(
            (row for row in _CANDLES.validate_python(rows) if row[0] >= since), key=lambda row: row[0]
        )
    except httpx.HTTPError as error:
        raise FeedError(f"{type(error).__name__}: {error}") from error
    except ValidationError as error:
        raise FeedError("the reply is not in the documented shape") from error
    if not candles:
        raise FeedError("; ".join(reply.error) or "the reply holds no candles")
    return Day(candles[0][1], tuple(candle[4] for candle in candles), candles[-1][0])


async def _get(client: httpx.AsyncClient, params: dict[str, str | int]) -> bytes:
    body = b""
    async with client.stream("GET", "0/public/OHLC", params=params) as response:
        response.raise_for_status()
        async for chunk in response.aiter_bytes():
            body += chunk
            if len(body) > _MOST_BYTES:
                raise FeedError(f"the reply is over {_MOST_BYTES} bytes")
    return body
