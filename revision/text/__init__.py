"""Words, sentences, length and syllables: what the scorer and the reviser both need of plain text."""
