"""Reaching the database: opening and migrating it, transactions, and noticing when it fails."""
