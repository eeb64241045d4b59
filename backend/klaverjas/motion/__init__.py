"""Reads motion capture of seated people and reduces it to the joints that the room's figures share."""
