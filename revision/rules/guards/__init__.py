"""The built-in guards, by what they look at. Importing them registers them."""

from revision.rules.guards import clauses, cuts, joins, layout, lending, mentions, words

__all__ = ["clauses", "cuts", "joins", "layout", "lending", "mentions", "words"]
