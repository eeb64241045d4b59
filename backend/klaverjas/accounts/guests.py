"""A guest is known by a cookie alone."""

from klaverjas.accounts.tokens import hash_of, is_token
from klaverjas.accounts.visitor import Visitor


def guest_with(token: str) -> Visitor | None:
    return Visitor(f"guest:{hash_of(token)}", "guest") if is_token(token) else None
