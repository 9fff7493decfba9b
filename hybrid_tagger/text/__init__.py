"""Text and data types: sentences, tokens, files and the tokeniser."""
