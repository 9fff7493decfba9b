"""From a word to all its readings: lexicon, paradigms, stemmer and guesses."""
