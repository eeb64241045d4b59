"""A card club for klaverjassen. Every module is private: see docs/interfaces.md for what is public."""
