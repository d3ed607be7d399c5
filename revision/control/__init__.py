"""Which sentences and which edits make the revised summary."""
