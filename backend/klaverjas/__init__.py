"""A card club for klaverjassen. Only what docs/integrate/interfaces.md lists is public."""
