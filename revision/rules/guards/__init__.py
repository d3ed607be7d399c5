"""The built-in guards, by what they look at. Importing them registers them."""

from revision.rules.guards import clauses, layout, mentions, words

__all__ = ["clauses", "layout", "mentions", "words"]
