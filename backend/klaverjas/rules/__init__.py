"""The rules, as immutable values and pure functions. docs/develop/architecture.md explains the Dutch."""
