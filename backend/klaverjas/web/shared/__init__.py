"""What the routes of every area share."""
