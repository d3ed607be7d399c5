"""Showing results: on a terminal, as Markdown, as a page, and as JSON."""
