"""The rules, as immutable values and pure functions. The Dutch terms are explained in docs/rules.md."""
