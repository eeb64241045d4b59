"""Whether a server can use its database: at its start, and while it runs."""
