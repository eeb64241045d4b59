"""Why a move was chosen, and what the others would have brought."""
