"""Packs: finding, reading and checking the files that describe a language."""
