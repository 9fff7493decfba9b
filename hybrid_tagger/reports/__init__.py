"""Measuring a tagger against gold, and setting engines side by side."""
