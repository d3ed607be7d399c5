"""The rule language: loading, matching, guards and examples."""
