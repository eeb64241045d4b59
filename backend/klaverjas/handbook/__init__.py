"""The handbook: chapters in Markdown, with examples that the rules work out."""
