"""Answer keys and the scores against them. Reads only text, so it can judge any summarizer."""
