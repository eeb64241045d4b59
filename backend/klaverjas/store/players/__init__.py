"""Queries about players: guests, VIPs and members, their sessions, and all that is held about one."""
