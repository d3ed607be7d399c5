"""Topics, documents and summaries, and the readers of their files."""
