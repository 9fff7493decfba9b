"""Whether confidence means what it says."""

from bisect import bisect_right
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from hybrid_tagger.reports.outcomes import Outcome
from hybrid_tagger.reports.scores import Score

_EDGES = (0.0, 0.55, 0.65, 0.75, 0.85, 0.95, 0.99, 1.0)


class Band(NamedTuple):
    """The words with a confidence from `low` up to `high`: its mean, and how many were right."""

    low: float
    high: float
    mean: float
    score: Score


class Calibration(NamedTuple):
    """Accuracy by confidence, and the share of all errors that the least confident tenth holds."""

    bands: list[Band]
    about_nine_tenths: Score
    errors_in_last_tenth: Score


def calibration(outcomes: Sequence[Outcome]) -> Calibration:
    """A confidence is that of the whole tag, so UPOS and XPOS must both be right."""
    ranked = sorted(((each.confidence, each.right) for each in outcomes), key=lambda pair: pair[0])
    members: list[list[tuple[float, bool]]] = [[] for _ in _EDGES[1:]]
    for pair in ranked:
        members[bisect_right(_EDGES[1:-1], pair[0])].append(pair)
    bands = [
        Band(*edges, round(sum(c for c, _ in own) / len(own), 4), Score.of(r for _, r in own))
        for edges, own in zip(pairwise(_EDGES), members, strict=True)
        if own
    ]
    near = next((band.score for band in bands if band.low < 0.9 < band.high), Score())
    tenth = round(len(ranked) / 10)
    caught = Score.of(rank < tenth for rank, (_, right) in enumerate(ranked) if not right)
    return Calibration(bands, near, caught)
