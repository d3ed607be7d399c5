"""Cases, their records, the baseline and the gate. Knows nothing of pytest."""
