"""The engine protocol: other programs talk to our rules and players through it."""
