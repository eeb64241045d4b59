"""Rebuilding the shipped models from self-play and from recorded hands."""
