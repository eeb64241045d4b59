"""HTTP routes, pages and the WebSocket."""
