"""The database: its tables and queries."""
