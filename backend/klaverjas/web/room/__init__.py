"""The room's page, and the media that it fetches."""
