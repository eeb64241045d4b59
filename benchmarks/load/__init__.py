"""How much a club holds. docs/capacity.md has the method and the results."""
