"""The built-in selectors. One that finds nothing gives no words, and no edit. Importing registers them."""

from revision.rules.selectors import nouns, stretches

__all__ = ["nouns", "stretches"]
