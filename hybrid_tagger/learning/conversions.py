"""Learning the long shots: which tags a known word turns up with, though it never had them."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from typing import Any

from hybrid_tagger.learning.corpus import Counts
from hybrid_tagger.morphology.analyser import Analyser
from hybrid_tagger.morphology.support import FREQUENCIES, POSSIBLE

#: The bands of frequency that are rare enough to borrow from one another.
RARE_BANDS = range(5)


class Conversions:
    """Counts the words of held-out folds whose tag the rest of the corpus did not propose."""

    def __init__(self, analyser: Analyser) -> None:
        self._analyser, self._tagset = analyser, analyser.pack.tagset
        #: By usual tag, band and shape. None counts all the words.
        self._counts: dict[tuple[int, int, str], Counter[int | None]] = defaultdict(Counter)

    def observe(self, held_out: Counts) -> None:
        """Count a fold, while the analyser has the other folds' tables."""
        tags: dict[str, Counter[int]] = defaultdict(Counter)
        for (word, annotation), times in held_out.items():
            tags[word][self._tagset.matching(annotation.upos, annotation.xpos)[0]] += times
        for word, key in zip(tags, self._analyser.pack.spelling.keys(list(tags)), strict=True):
            clues = self._analyser.clues(word, key)
            if not (clues.cuts or clues.seen):
                continue
            support = self._analyser.support(clues)
            usual = max(support.shares, key=support.shares.__getitem__)
            if support.allowed is None or len(support.allowed) > len(support.shares):
                own = self._counts[usual, support.frequency, clues.shape]
                for tag, times in tags[word].items():
                    # A name that fills one article should not count as many words.
                    own[None] += (weight := min(times, 3 + 3 * support.frequency))
                    own[tag] += weight * (tag not in support.shares)

    def rows(self) -> Iterator[Sequence[Any]]:
        """The rows of `conversions`."""
        pooled: dict[object, Counter[int | None]] = defaultdict(Counter)
        for (usual, band, shape), own in self._counts.items():
            if band in RARE_BANDS:
                for group in (shape, (self._tagset[usual].coarse, shape), (usual, shape)):
                    pooled[group].update(own)
        rare = {(usual, band, shape) for usual, _, shape in self._counts for band in RARE_BANDS}
        for usual, band, shape in sorted(rare | set(self._counts)):
            shares: dict[int, float] = {}
            if band in RARE_BANDS:
                for group in (shape, (self._tagset[usual].coarse, shape), (usual, shape)):
                    shares = _refined(shares, pooled[group], 10)
            shares = _refined(shares, self._counts.get((usual, band, shape), Counter()), 100)
            for tag in sorted(shares, key=lambda tag: -shares[tag])[:12]:
                if tag != usual and shares[tag] > POSSIBLE:
                    names = self._tagset.names
                    yield names[usual], FREQUENCIES[band], shape, names[tag], round(shares[tag], 4)


def _refined(
    prior: dict[int, float], counts: Counter[int | None], weight: float
) -> dict[int, float]:
    tags = sorted({*prior, *(tag for tag in counts if tag is not None)})
    return {
        tag: (counts[tag] + weight * prior.get(tag, 0)) / (counts[None] + weight) for tag in tags
    }
