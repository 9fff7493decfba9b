"""The file formats that people have and need, each streamed."""

from hybrid_tagger.formats.corpus import Corpus, read_corpus
from hybrid_tagger.formats.kept import misc
from hybrid_tagger.formats.output import format_sentences, write_corpus
from hybrid_tagger.formats.rows import to_dataframe

__all__ = ["Corpus", "format_sentences", "misc", "read_corpus", "to_dataframe", "write_corpus"]
