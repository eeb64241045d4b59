"""A guest is known by a cookie alone."""

from klaverjas.players.tokens import hash_of, is_token
from klaverjas.players.visitor import Visitor


def guest_with(token: str) -> Visitor | None:
    return Visitor(f"guest:{hash_of(token)}", "guest") if is_token(token) else None
