"""Scoring chunks."""

from collections.abc import Iterator, Sequence

from hybrid_tagger.reports.alignment import Alignment
from hybrid_tagger.reports.scores import Score
from hybrid_tagger.text.sentence import Sentence


def chunk_scores(
    gold: Sequence[Sentence], tagged: Sequence[Sentence], alignment: Alignment
) -> dict[str, Score]:
    """The labelled F1 of `chunks`, and the `chunk_heads` of those that were found.

    Gold sentences that have no chunks are left out.
    """
    stated = {(label, first, last): head for label, first, last, head in _chunks(gold)}
    if not stated:
        return {}
    is_chunked = [has for s in gold for has in [bool(s.chunks)] * len(s)]
    in_gold = {own: at for at, own in alignment.pairs}
    found, heads = 0, []
    for label, *words in _chunks(tagged):
        first, last, head = (in_gold.get(word, -1) for word in words)
        found += first < 0 or is_chunked[first]
        if (label, first, last) in stated:
            heads.append(stated[label, first, last] == head)
    return {"chunks": Score(len(heads), len(stated), found), "chunk_heads": Score.of(heads)}


def _chunks(sentences: Sequence[Sentence]) -> Iterator[tuple[str, int, int, int]]:
    """Each chunk's label, first word, last word and head, counted through the whole corpus."""
    before = 0
    for sentence in sentences:
        for label, start, end, head in sentence.chunks:
            yield label, before + start, before + end - 1, before + head
        before += len(sentence)
