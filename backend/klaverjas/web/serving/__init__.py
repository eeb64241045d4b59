"""Below the routes: the server process, its limits, its log and its health."""
