"""The pages and forms of competitions."""
