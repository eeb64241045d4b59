"""Random tokens for cookies. Only their hashes are stored, so a copy of the database opens no seat."""

import hashlib
import hmac
import re
import secrets

_TOKEN = re.compile(r"[A-Za-z0-9_-]{43}")


def new_token() -> str:
    return secrets.token_urlsafe(32)


def is_token(text: str) -> bool:
    return _TOKEN.fullmatch(text) is not None


def hash_of(token: str) -> str:
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()


def signature(token: str, text: str) -> str:
    return hmac.new(token.encode(), text.encode(errors="replace"), "sha256").hexdigest()
