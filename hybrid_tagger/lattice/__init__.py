"""Sentences as arrays: each word a type, and each token the set of its live readings."""
