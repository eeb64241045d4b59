"""The rules, as immutable values and pure functions. Dutch terms are explained in docs/architecture.md."""
