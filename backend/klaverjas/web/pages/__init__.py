"""The pages around the room."""
