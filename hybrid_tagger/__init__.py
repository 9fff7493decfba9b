"""A part-of-speech tagger that gives a reason for every tag."""
