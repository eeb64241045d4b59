"""The colour and surface maps of the club's materials."""
