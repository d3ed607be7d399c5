"""Sentences whose words know their origin, the edits on them, and their rendering."""
