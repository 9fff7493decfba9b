"""A trellis whose candidates are other than the words' own readings."""

import numpy as np

from hybrid_tagger.decoding.trellis import CANDIDATE, POSITION, Trellis
from hybrid_tagger.lattice.layout import Array


def blank_trellis(tokens: Array, counts: Array) -> Trellis:
    """A position for each token, with that many candidates, whose `row` counts from 0."""
    positions = np.zeros(len(tokens), POSITION)
    positions["token"], positions["count"] = tokens, counts
    positions["first"] = positions["best"] = np.cumsum(counts) - counts
    owners = np.repeat(np.arange(len(tokens)), counts)
    candidates = np.zeros(len(owners), CANDIDATE)
    candidates["position"], candidates["potential"], candidates["marginal"] = owners, 1, 1
    candidates["row"] = np.arange(len(owners)) - positions["first"][owners]
    return Trellis(positions, candidates)
