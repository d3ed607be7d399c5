"""The parse of a source, its coreference and its quotations."""
