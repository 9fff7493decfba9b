"""Telling gold from raw text, for `compare`, which takes either."""

import os
from dataclasses import replace
from itertools import chain

from hybrid_tagger.errors import TaggerError
from hybrid_tagger.formats import Corpus
from hybrid_tagger.reports.comparison import Comparison
from hybrid_tagger.tagger import Tagger
from hybrid_tagger.text.files import STDIN, read_text


def compare_corpus(comparison: Comparison, tagger: Tagger, corpus: Corpus) -> Comparison:
    """Compare on a corpus as gold if it has tags, and else as text."""
    if any(file == STDIN or not os.path.isfile(file) for file in corpus.files):
        # A pipe can be read only once.
        texts = (read_text(file, corpus.encoding) for file in corpus.files)
        corpus = replace(corpus, text="\n\n".join(texts))
    if corpus.column:
        return comparison.add_text(tagger, corpus.sentences(tagger))
    try:
        return comparison.add_gold(tagger, replace(corpus, tagged=True).sentences())
    except TaggerError as error:
        fault = error
    sentences = corpus.sentences(tagger)
    try:
        first = next(sentences)
    except (TaggerError, StopIteration):
        raise fault from None
    # Gold with a mistake in it must not pass for text.
    if any(each.upos or each.xpos for each in first.annotations) or "\t" in first.text:
        raise fault
    return comparison.add_text(tagger, chain([first], sentences))
