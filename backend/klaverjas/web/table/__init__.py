"""Playing: a table's WebSocket, and the review of its finished hands."""
