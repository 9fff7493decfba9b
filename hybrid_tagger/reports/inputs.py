"""Telling gold from raw text, for the commands that take either."""

import os
from dataclasses import replace

from hybrid_tagger.errors import TaggerError
from hybrid_tagger.formats import Corpus
from hybrid_tagger.formats.inline import SEPARATORS
from hybrid_tagger.reports.outcomes import Judge
from hybrid_tagger.tagger import Tagger
from hybrid_tagger.text.files import STDIN, read_text
from hybrid_tagger.text.sentence import Sentence


def rereadable(corpus: Corpus) -> Corpus:
    """The corpus, with its text in memory if it comes through a pipe."""
    if all(file != STDIN and os.path.isfile(file) for file in corpus.files):
        return corpus
    texts = (read_text(file, corpus.encoding) for file in corpus.files)
    return replace(corpus, text="\n\n".join(texts))


def read_gold(corpus: Corpus, tagger: Tagger, tagset: str | None = None) -> list[Sentence] | None:
    """The sentences of a corpus that can be read twice, if it has tags. If it is text, None."""
    if corpus.column:
        return None
    try:
        return Judge(tagger, replace(corpus, tagged=True).sentences(), tagset).gold
    except TaggerError as error:
        fault = error
    try:
        first = next(replace(corpus).sentences(tagger), Sentence([]))
    except TaggerError:
        raise fault from None
    # Gold with a mistake in it must not pass for text.
    if _looks_tagged(first):
        raise fault
    return None


def _looks_tagged(sentence: Sentence) -> bool:
    """Whether it has tags, the many tabs of a token a line, or mostly `word/tag` and its kin."""
    if any(each.upos or each.xpos for each in sentence.annotations):
        return True
    written = sentence.text.split()
    paired = sum(any(mark in each[1:-1] for mark in SEPARATORS) for each in written)
    return sentence.text.count("\t") > len(sentence) / 3 or paired > max(2, len(written) / 2)
