"""How much a club holds. docs/operate/capacity.md has the method and the results."""
